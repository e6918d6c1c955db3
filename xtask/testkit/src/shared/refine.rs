//! The contract of `generate --tight`, `--tricky`, `--graded` and `--improve`.

use grid_lab::generate::Difficulty;
use grid_view::campaign;

use super::subject::Subject;
use super::test::{Test, quick};
use crate::Tested;
use crate::designing::{generate, hardest};
use crate::{fixtures, naive};

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        quick(graded_puzzles_are_tight_and_in_order::<P>),
        quick(the_hardest_puzzle_can_be_tight::<P>),
        quick(tricky_combines_with_the_other_requests::<P>),
        quick(a_dull_puzzle_is_made_tricky::<P>),
        quick(a_designers_puzzle_is_improved::<P>),
    ]
}

fn graded_puzzles_are_tight_and_in_order<P: Tested>(subject: &Subject) {
    let program = &subject.program;
    let options = P::Options::default();
    let flags = "--seed 2 --graded --count 5 --min-cost 12 --max-cost 44 --tight --unique";
    let file = generate(program, &format!("{flags} --jobs 1"));
    assert_eq!(file, generate(program, &format!("{flags} --jobs 3")));
    let cases = P::parse_file(file).unwrap();
    let costs = Vec::from_iter(cases.iter().map(|case| naive::cost(case, options).unwrap()));
    assert!(costs.is_sorted_by(|easier, harder| easier < harder), "{costs:?}");
    assert!(matches!(costs[..], [12..=14, _, _, _, 42..=44]), "{costs:?}");
    for case in cases {
        assert_eq!(naive::optimal_routes(&case, options), 1);
        assert!(subject.is_tight(&P::write_file(&[case])));
    }

    program.run(&["generate", "--graded"], "").expect(2).says("--max-cost");
}

fn the_hardest_puzzle_can_be_tight<P: Tested>(subject: &Subject) {
    let file = hardest(&subject.program, "--tight").out;
    assert!(subject.is_tight(&file) && P::parse_one(file).is_ok());
}

fn tricky_combines_with_the_other_requests<P: Tested>(subject: &Subject) {
    let program = &subject.program;
    let options = P::Options::default();
    let costs = P::recipe(Difficulty::Medium).costs;
    let bounds = format!("--min-cost {} --max-cost {}", costs.start(), costs.end());
    let flags = format!("--seed 1 --tricky --graded --count 3 --tight --unique {bounds}");
    let file = generate(program, &format!("{flags} --jobs 1"));
    assert_eq!(file, generate(program, &format!("{flags} --jobs 3")));
    let cases = P::parse_file(file).unwrap();
    assert_eq!(cases.len(), 3);
    for case in cases {
        assert!(costs.contains(&naive::cost(&case, options).unwrap()));
        assert_eq!(naive::optimal_routes(&case, options), 1);
        let file = P::write_file(&[case]);
        assert!(subject.is_tight(&file) && subject.is_tricky(&file), "{file}");
    }
    assert!(subject.is_tricky(&hardest(program, "--tricky").out));
    program.run_line("generate --tricky --unsolvable", "").expect(2).says("tricky");
}

fn a_dull_puzzle_is_made_tricky<P: Tested>(subject: &Subject) {
    let options = P::Options::default();
    let levels = campaign::classic::<P>().into_iter().skip(10);
    let mut files = levels.map(|level| P::write_file(&[P::parse_one(level.text).unwrap()]));
    let dull = files.find(|file| !subject.is_tricky(file)).unwrap();
    let line = "generate --seed=1 --duration=900 --tricky --improve=-";
    let better = subject.program.run_line(line, &dull).expect(0).out;
    assert!(subject.is_tricky(&better), "{better}");
    let [before, after] = [dull, better].map(|file| P::parse_one(file).unwrap());
    assert!(naive::cost(&after, options) >= naive::cost(&before, options));
}

fn a_designers_puzzle_is_improved<P: Tested>(subject: &Subject) {
    let program = &subject.program;
    let options = P::Options::default();
    let text = fixtures::read::<P>("pictured.in");
    let original = P::parse_one(&text).unwrap();
    let cost = naive::cost(&original, options).unwrap();
    let improve = |flags: &[&str], text: &str| {
        let usual = ["generate", "--seed=1", "--duration=900", "--format=json", "--improve=-"];
        let ran = program.run(&[&usual[..], flags].concat(), text).expect(0);
        let result = ran.first_json();
        let changes = result["changes"].as_array().unwrap().clone();
        assert!(changes.iter().take(3).all(|change| ran.err.contains(change.as_str().unwrap())));
        (result["input"].as_str().unwrap().to_owned(), changes.len())
    };

    let (harder, changes) = improve(&[&format!("--min-cost={}", cost + 2)], &text);
    let harder = P::parse_one(harder).unwrap();
    assert!(naive::cost(&harder, options).unwrap() >= cost + 2);
    assert!((1..=4).contains(&changes) && harder.size() == original.size(), "{changes}");

    let (better, _) = improve(&[], &text);
    assert!(subject.is_tight(&better));
    let case = P::parse_one(&better).unwrap();
    assert!(
        naive::cost(&case, options) >= Some(cost) && naive::optimal_routes(&case, options) == 1
    );
    assert_eq!(improve(&[], &better), (better, 0));

    // No puzzle of this size can cost so much, so any duration gives the same.
    let hopeless = ["generate", "--improve=-", "--min-cost=99999", "--duration=0.3"];
    let both = P::write_file(&[original.clone(), original]);
    let ran = program.run(&hopeless, &both).expect(1).says("Case 1").says("Case 2");
    assert_eq!(ran.says("left as it is").out, both);
    program.run(&["generate", "--improve=no-such-file"], "").expect(2).says("no-such-file");
}
