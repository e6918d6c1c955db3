//! The contract of `draw`.

use std::fs;
use std::path::Path;
use std::process::Command;

use grid_view::campaign;

use super::chromium;
use super::subject::Subject;
use super::test::{Test, quick, slow};
use crate::Tested;
use crate::fixtures::read;
use crate::naive;
use crate::program::Program;

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        quick(a_title_has_no_control_characters::<P>),
        quick(draw_gives_the_par_and_not_the_route::<P>),
        quick(a_booklet_holds_any_number_of_puzzles::<P>),
        quick(a_booklet_goes_on_from_another_and_names_the_levels::<P>),
        quick(the_size_of_a_cell_can_be_chosen::<P>),
        slow(a_booklet_prints_on_both_papers::<P>).needs(&chromium::program()).needs("pdftotext"),
    ]
}

fn draw(program: &Program, file: &Path, flags: &[&str], input: &str) -> String {
    program.output(&[&["draw", "--output", file.to_str().unwrap()], flags].concat(), input);
    fs::read_to_string(file).unwrap().replace("<span>", "").replace("</span>", "")
}

fn draw_gives_the_par_and_not_the_route<P: Tested>(Subject { program, .. }: &Subject) {
    let input = read::<P>("pictured.in");
    let options = P::Options::default();
    let par = format!(
        "Par: {}",
        P::units(options, naive::cost(&P::parse_one(&input).unwrap(), options).unwrap())
    );
    let plain = program.run(&["draw"], &input).expect(0).says(&par).out;
    assert!(!plain.contains(['↑', '↓', '←', '→']) && !plain.contains("Answer"), "{plain}");
    let keyed = program.output(&["draw", "--key"], &input);
    let answer = keyed.strip_prefix(&plain).unwrap().trim().strip_prefix("Answer: ").unwrap();
    let opening = &answer[..9];

    let folder = tempfile::tempdir().unwrap();
    for name in ["a.svg", "a.html"] {
        let file = folder.path().join(name);
        let unsolved = draw(program, &file, &[], &input);
        assert!(unsolved.contains(&par) && !unsolved.contains(opening));
        assert!(draw(program, &file, &["--key"], &input).contains(opening));
    }
    let page = draw(program, &folder.path().join("a.html"), &["--title=<b>&"], &input);
    assert!(page.contains("<h1>&lt;b&gt;&amp;</h1>"));
}

fn a_booklet_holds_any_number_of_puzzles<P: Tested>(Subject { program, .. }: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    let cases = vec![P::parse_one(read::<P>("pictured.in")).unwrap(); 300];
    let page = draw(program, &folder.path().join("a.html"), &["--key"], &P::write_file(&cases));
    assert_eq!(page.matches("<figure").count(), 300);
    assert_eq!(page.matches("<b>300. ").count(), 2);
    assert!(!page.contains(&format!(". A {} of", P::NOUN)), "a puzzle is titled by its size");
    let (_, key) = page.split_once("<h2>Answers</h2>").unwrap();
    let drawn = key
        .split("<article>")
        .filter(|answer| answer.contains("s-blue") && answer.contains("<use"));
    assert_eq!(drawn.count(), 300);
}

fn a_booklet_goes_on_from_another_and_names_the_levels<P: Tested>(subject: &Subject) {
    let program = &subject.program;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.html");
    let levels = campaign::levels::<P>();
    let input = P::write_file(&[0, 29].map(|index| P::parse_one(levels[index].text).unwrap()));
    let page = draw(program, &file, &["--key", "--first-number=13"], &input);
    let counts = ["<b>1. ", "<b>13. ", "<b>14. "].map(|number| page.matches(number).count());
    assert_eq!(counts, [0, 2, 2]);
    assert!(page.find("<em>Easy</em>").unwrap() < page.find("<em>Fiendish</em>").unwrap());
    assert!(draw(program, &file, &["--case=2", "--first-number=7"], &input).contains("<b>7. "));
    program.run_line("draw --first-number=0", &input).expect(2).says("--first-number");
}

fn the_size_of_a_cell_can_be_chosen<P: Tested>(Subject { program, .. }: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    let input = read::<P>("pictured.in");
    let [small, large] = ["--cell-size=5", "--cell-size=10mm"].map(|flag| {
        let page = draw(program, &folder.path().join("a.html"), &[flag], &input);
        let (_, width) = page.split_once("<figure style=\"width:").unwrap();
        width.split_once("mm").unwrap().0.parse::<usize>().unwrap()
    });
    assert!(small >= 5 * P::parse_one(&input).unwrap().size().cols);
    assert!(large.abs_diff(2 * small) <= 1, "{small}, {large}");
    program.run_line("draw -o a.html --cell-size=0", &input).expect(2).says("millimetres");
}

/// There are several puzzles to a page, from the first page on, and the key begins a new one.
fn a_booklet_prints_on_both_papers<P: Tested>(Subject { program, .. }: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    let cases = vec![P::parse_one(read::<P>("pictured.in")).unwrap(); 30];
    let page = folder.path().join("a.html");
    let booklet = draw(program, &page, &["--key", "--cell-size=7"], &P::write_file(&cases));
    for paper in ["A4", "letter"] {
        fs::write(&page, booklet.replace("@page {", &format!("@page {{ size: {paper};"))).unwrap();
        let pdf = folder.path().join(format!("{paper}.pdf"));
        chromium::print(&page, &pdf);
        let text = Command::new("pdftotext").arg(pdf).arg("-").output().unwrap().stdout;
        let text = String::from_utf8(text).unwrap();
        let pages = Vec::from_iter(text.split('\x0C'));
        let key = pages.iter().position(|page| page.starts_with("Answers")).unwrap();
        let pars = Vec::from_iter(pages[..key].iter().map(|page| page.matches("Par: ").count()));
        assert_eq!(pars.iter().sum::<usize>(), 30);
        assert!(pars[..key - 1].iter().all(|&count| count >= 2), "{paper}: {pars:?}");
    }
}

fn a_title_has_no_control_characters<P: Tested>(Subject { program, .. }: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    let input = crate::fixtures::read::<P>("pictured.in");
    let page = draw(program, &folder.path().join("a.html"), &["--title=a\x1B[2J\u{202E}b"], &input);
    assert!(page.contains(r"<h1>a\u{1b}[2J\u{202e}b</h1>"), "{page:.2000}");
    assert!(!page.contains(['\x1B', '\u{202E}']));
}
