//! The contract of `package`, and of the flags for judges.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use grid_lab::contest::Plan;
use zip::ZipArchive;

use super::solution::{CPP, PYTHON, compile};
use super::subject::Subject;
use super::test::{Test, quick, slow};
use crate::Tested;
use crate::designing::generate;
use crate::fixtures::{self, read};
use crate::program::{Program, Ran, path_in, piped};

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    let mut tests = vec![
        slow(a_package_holds_the_suite_and_every_mistake::<P>),
        slow(a_scored_zip_has_the_files_at_its_root::<P>),
        quick(a_package_is_never_overwritten::<P>),
        slow(the_input_validator_agrees_with_validate::<P>).needs(PYTHON),
        quick(check_can_be_an_output_validator::<P>),
        quick(check_can_ignore_whitespace::<P>),
    ];
    if P::PROBLEM.output_validator.is_some() {
        tests.push(slow(the_output_validator_follows_the_convention::<P>).needs(CPP));
    }
    tests
}

fn package<P: Tested>(program: &Program, dir: &Path) -> PathBuf {
    program.run(&["package", "--seed=5", dir.to_str().unwrap()], "").expect(0).says("wrote");
    dir.join(P::SLUG.replace('-', ""))
}

fn texts(folder: &Path, extension: &str) -> Vec<String> {
    let mut paths =
        Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    paths.retain(|path| path.extension().is_some_and(|it| it == extension));
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn a_package_holds_the_suite_and_every_mistake<P: Tested>(Subject { program, .. }: &Subject) {
    let dir = tempfile::tempdir().unwrap();
    let root = package::<P>(program, &dir.path().join("new/folder"));
    generate(program, &format!("--seed 5 --suite --save {}", dir.path().display()));
    let suite = dir.path().join(P::SLUG);
    let is_packaged = Plan::<P>::new(None).packaged();
    for (packaged, saved) in [("in", "in"), ("ans", "out")] {
        let saved = texts(&suite, saved).into_iter().zip(&is_packaged).filter(|(_, is)| **is);
        assert_eq!(
            texts(&root.join("data/secret"), packaged),
            Vec::from_iter(saved.map(|it| it.0))
        );
    }
    let [samples, secret] =
        ["data/sample", "data/secret"].map(|it| texts(&root.join(it), "in").len());
    assert_eq!(samples + secret, (samples + texts(&suite, "in").len()).min(100));
    for switch in P::PROBLEM.switches() {
        let name = format!("submissions/{}/{}.cpp", switch.verdict, switch.name.to_lowercase());
        let source = fs::read_to_string(root.join(name)).unwrap();
        assert!(source.contains(&format!("// {}\n", switch.name)), "{}", switch.name);
        assert!(!source.contains("#if") && !source.contains("#include \""));
    }
    let page = fs::read_to_string(root.join("problem.html")).unwrap();
    for sample in texts(&root.join("data/sample"), "in") {
        program.output(&["validate"], &sample);
        assert!(page.contains(&sample) && page.contains("<svg"));
    }
    assert!(fs::read(root.join("problem_statement/picture.png")).unwrap().starts_with(b"\x89PNG"));
}

fn a_scored_zip_has_the_files_at_its_root<P: Tested>(Subject { program, .. }: &Subject) {
    let dir = tempfile::tempdir().unwrap();
    let args = ["package", "--seed=5", "--zip", "--scored", dir.path().to_str().unwrap()];
    program.run(&args, "").expect(0);
    program.run(&args, "").expect(2).says("never overwritten");
    let zip = File::open(dir.path().join(P::SLUG.replace('-', "") + ".zip")).unwrap();
    let mut zip = ZipArchive::new(zip).unwrap();
    let mut text = |path: &str| io::read_to_string(zip.by_name(path).unwrap()).unwrap();
    let limit = format!("timelimit = {}\n", P::PROBLEM.seconds);
    assert!(text("domjudge-problem.ini").contains(&limit));
    assert!(text("problem.md").contains(&text("data/sample/1.in")));
    assert!(text("problem.yaml").contains("type: scoring"));
    assert!(text("data/secret/2-rules/testdata.yaml").contains("accept_score: 30\n"));
    assert!(!text("data/secret/2-rules/001-smallest.ans").is_empty());
}

fn a_package_is_never_overwritten<P: Tested>(Subject { program, .. }: &Subject) {
    let dir = tempfile::tempdir().unwrap();
    let root = dir.path().join(P::SLUG.replace('-', ""));
    fs::create_dir(&root).unwrap();
    program.run(&["package", dir.path().to_str().unwrap()], "").expect(2).says("never overwritten");
    assert_eq!(fs::read_dir(root).unwrap().count(), 0);
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
}

fn the_input_validator_agrees_with_validate<P: Tested>(Subject { program, .. }: &Subject) {
    let mut statuses = Vec::new();
    for name in fixtures::names::<P>() {
        let input = fixtures::input::<P>(&name);
        let mut command = Command::new(PYTHON);
        piped(&mut command).args(["-c", P::PROBLEM.input_validator]);
        let status = program.run(&["validate", "--icpc"], &input).status;
        assert_eq!(Ran::of(&mut command, &input).status, status, "{name}");
        statuses.push(status);
    }
    statuses.sort_unstable();
    statuses.dedup();
    assert_eq!(statuses, [42, 43]);
}

fn check_can_be_an_output_validator<P: Tested>(Subject { program, .. }: &Subject) {
    assert_follows_the_convention::<P>(program, &[program.0, "check", "--icpc"]);

    let dir = tempfile::tempdir().unwrap();
    let [input, answer] =
        ["sample.in", "sample.out"].map(|it| path_in(fixtures::folder::<P>(), it));
    let feedback = dir.path().to_str().unwrap();
    program.run(&["check", &input, &answer, feedback], "junk").expect(2).says("--icpc");
    let right = read::<P>("sample.out");
    program.run(&["check", "--icpc", &input, &answer, &answer], right).expect(2).says("folder");
}

fn the_output_validator_follows_the_convention<P: Tested>(Subject { program, .. }: &Subject) {
    let dir = tempfile::tempdir().unwrap();
    let source =
        package::<P>(program, dir.path()).join("output_validators/route/validate_output.cpp");
    let validator = path_in(&dir, "validator");
    compile(&source, &validator);
    assert_follows_the_convention::<P>(program, &[&validator]);
}

/// The command `validator` gives 42 for a right output, and 43 with a message for a wrong one.
fn assert_follows_the_convention<P: Tested>(program: &Program, validator: &[&str]) {
    let dir = tempfile::tempdir().unwrap();
    let files = ["sample.in", "sample.out"].map(|name| fixtures::folder::<P>().join(name));
    let right = read::<P>("sample.out");
    let json = program.output(&["--format=json"], read::<P>("sample.in"));
    let accepted = [right.clone(), right.replace('\n', "\r\n"), right.trim_end().to_owned()];
    let mut rejected = vec![String::new(), "junk\n".to_owned(), json, right.repeat(2)];
    rejected.extend([right.replace('\n', " \n"), right.replacen(['2', '8', '0'], "3", 1)]);
    let verdicts = accepted.into_iter().map(|output| (output, 42));
    for (output, status) in verdicts.chain(rejected.into_iter().map(|output| (output, 43))) {
        let mut command = Command::new(validator[0]);
        piped(&mut command).args(&validator[1..]).args(&files).arg(dir.path());
        assert_eq!(Ran::of(&mut command, output.as_bytes()).expect(status).out, "");
        let message = dir.path().join("judgemessage.txt");
        assert!(status == 42 || !fs::read_to_string(&message).unwrap().is_empty());
        fs::remove_file(message).unwrap();
    }
}

fn check_can_ignore_whitespace<P: Tested>(Subject { program, .. }: &Subject) {
    let input = read::<P>("sample.in");
    let right = read::<P>("sample.out");
    let check = |output: &str| program.check(&["--ignore-whitespace"], &input, output);
    let indented = format!("\n  {}", right.replace('\n', "\t\n\n"));
    for loose in
        [indented, right.replace(' ', "\n"), right.replace("\n  ", "\n").replace(',', ", ")]
    {
        check(&loose).expect(0);
    }
    check(&format!("{right}7\n")).expect(1);
    check(&right.replacen(['2', '8', '0'], "3", 1)).expect(1);
}
