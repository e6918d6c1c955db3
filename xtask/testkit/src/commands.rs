//! The contract of `solve`, `validate`, `check` and `explain`. Each function is a test.
#![expect(missing_docs, reason = "a test's name says what it pins")]

use std::fs;
use std::io::Write;

use grid_lab::Judge;
use serde_json::json;

use crate::fixtures::read;
use crate::{Program, naive};

fn many<P: Judge>() -> (String, String) {
    (read::<P>("random.in"), read::<P>("random.out"))
}

pub fn json_routes_pass_check<P: Judge>(program: &Program) {
    let (input, _) = many::<P>();
    let ran = program.run(&["solve", "--format", "json"], &input).expect(0);
    for (number, (line, case)) in (1..).zip(ran.json().iter().zip(P::parse_file(&input).unwrap())) {
        let best = naive::cost(&case, P::Options::default());
        let status = if best.is_some() { "solved" } else { "unsolvable" };
        assert_eq!(
            [&line["case"], &line["status"], &line["cost"]],
            [&json!(number), &json!(status), &json!(best)]
        );
        assert_eq!([line.get("moves").is_some(), line.get("start").is_some()], [best.is_some(); 2]);
        assert!(line["states"].is_u64() && line.get("file").is_none());
    }
    program.check(&[], &input, &ran.out).expect(0);
}

pub fn threads_do_not_change_the_output<P: Judge>(program: &Program) {
    let (input, answers) = many::<P>();
    let cases = P::parse_file(input).unwrap();
    let input = P::write_file(&vec![cases; 40].concat());
    for jobs in ["1", "2", "5"] {
        assert!(program.output(&["--jobs", jobs], &input) == answers.repeat(40));
    }
    assert!(
        program.output(&["--format=json", "-j1"], &input)
            == program.output(&["--format=json", "-j3"], &input)
    );
}

pub fn one_case_can_be_picked<P: Judge>(program: &Program) {
    let (input, answers) = many::<P>();
    let third = P::split_output(&P::parse_file(&input).unwrap(), &answers).0[2];
    assert_eq!(program.output(&["--case", "3"], &input), third);
    for given in [third, &answers] {
        assert_eq!(program.check(&["--case", "3"], &input, given).expect(0).out, "case 3: right\n");
    }
    program.run(&["--case", "99999"], &input).expect(2).says("there is no case 99999");
}

pub fn a_limit_gives_up_with_a_bound<P: Judge>(program: &Program) {
    let input = read::<P>("hardest.in");
    assert!(
        program
            .run(&["--memory-limit", "100"], &input)
            .expect(3)
            .says("memory limit")
            .out
            .ends_with("?\n")
    );
    let line = program
        .run(&["--memory-limit", "100", "--format", "json"], &input)
        .expect(3)
        .json()
        .remove(0);
    let best = naive::cost(&P::parse_one(&input).unwrap(), P::Options::default());
    assert!(
        line["status"] == "gave-up"
            && line.get("cost").is_none()
            && line["at_least"].as_u64().unwrap() <= best.unwrap()
    );
    program.run(&["analyze", "--memory-limit", "100"], &input).expect(3).says("unknown");
}

pub fn unreadable_files_get_plain_messages<P: Judge>(program: &Program) {
    let folder = tempfile::tempdir().unwrap();
    let [missing, sound, huge] = ["missing\x1B", "sound", "huge"]
        .map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    program.run(&[folder.path().to_str().unwrap()], "").expect(2).says("it is a folder");
    program.run(&[], " \n").expect(2).says("empty");
    program.run(&[], b"\x7FELF\x02\x01\x01\0\0").expect(2).says("binary");
    fs::File::create(&huge).unwrap().set_len((512 << 20) + 1).unwrap();
    program.run(&[&huge], "").expect(2).says("512 MiB");
    fs::write(&sound, read::<P>("sample.in")).unwrap();
    let ran = program.run(&[&missing, &sound], "").expect(2).says("cannot read");
    assert!(ran.out == read::<P>("sample.out") && !ran.err.contains('\x1B'));
    assert_eq!(program.run(&["--format=json", &sound], "").json()[0]["file"], sound);
}

pub fn sound_cases_before_a_fault_are_answered<P: Judge>(program: &Program) {
    let (input, answers) = many::<P>();
    let cases = P::parse_file(&input).unwrap();
    let mut broken = P::write_file(&cases[..3]);
    let last_cell = broken.trim_end().trim_end_matches("END").trim_end().len();
    broken.replace_range(last_cell - 1..last_cell, "\x1B");
    let ran = program.run(&[], broken).expect(2).says("\\u{1b}");
    assert!(
        ran.out == P::split_output(&cases, &answers).0[..2].concat() && !ran.err.contains('\x1B')
    );
}

pub fn a_closed_pipe_is_quiet<P: Judge>(program: &Program) {
    for command in ["solve", "explain", "analyze"] {
        let mut child = program.command(&[command]).spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(read::<P>("sample.in").as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

pub fn bad_usage_is_status_2<P: Judge>(program: &Program) {
    let input = read::<P>("sample.in");
    for args in [
        &["--jobs", "0"][..],
        &["--time-limit", "-1"],
        &["--memory-limit", "lots"],
        &["--case", "0"],
        &["stress"],
        &["explain", "-o", "a.png"],
    ] {
        assert_eq!(program.run(args, &input).expect(2).out, "");
    }
}

pub fn completions_name_the_commands<P: Judge>(program: &Program) {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        program
            .run(&["completions", shell], "")
            .expect(0)
            .says(P::SLUG)
            .says("stress")
            .says("memory-limit");
    }
}

pub fn validate_holds_to_the_letter<P: Judge>(program: &Program) {
    let input = read::<P>("sample.in");
    program.run(&["validate"], &input).expect(0).says(": valid");
    for name in crate::fixtures::names::<P>()
        .iter()
        .filter(|name| name.starts_with("untidy-") || name.starts_with("refused-"))
    {
        let bytes = fs::read(crate::fixtures::folder::<P>().join(format!("{name}.in"))).unwrap();
        let ran = program.run(&["validate", "--format=json"], bytes);
        assert!(
            ran.status == 1 && ran.json()[0]["violations"][0]["line"].is_u64(),
            "{name}: {ran:?}"
        );
    }
    let second_line = input.lines().nth(1).unwrap();
    let padded = input.replacen(&format!("\n{second_line}\n"), &format!("\n{second_line} \n"), 1);
    program
        .run(&["validate"], padded)
        .expect(1)
        .says(&format!("<stdin>:2:{}: ", second_line.len() + 1));
}

pub fn check_names_each_fault<P: Judge>(program: &Program) {
    let (input, answer) = (read::<P>("pictured.in"), read::<P>("pictured.out"));
    for right in [answer.clone(), answer.replace('\n', "\r\n"), answer.trim_end().to_owned()] {
        assert_eq!(program.check(&[], &input, &right).expect(0).out, "case 1: right\n");
    }
    program.check(&[], &input, &format!("{answer}\n")).expect(1).says("badly formatted");
    program.check(&[], &input, "").expect(1).says("missing");
    program.check(&[], &input, &answer.repeat(2)).expect(1).says("case 1: right").says("surplus");
    assert!(
        !program
            .check(&[], &input, "\x1B[2J\n")
            .expect(1)
            .says("wrong")
            .says("expected")
            .out
            .contains('\x1B')
    );

    let line = program.run(&["--format=json"], &input).json().remove(0);
    let moves = line["moves"].as_array().unwrap();
    for (key, value, fault) in [
        ("moves", json!(moves[..moves.len() - 1]), "short of the goal"),
        ("moves", json!(vec![&moves[0]; 99]), "is illegal"),
        ("moves", json!(["X"]), "move 1, `X`, is not a move"),
        ("start", json!([0, 0]), "cannot start"),
        ("cost", json!(1), "its `cost` is 1"),
        ("status", json!("unsolvable"), "says that there is no route"),
    ] {
        let mut claim = line.clone();
        claim[key] = value;
        program.check(&[], &input, &claim.to_string()).expect(1).says(fault);
    }
}

pub fn explain_is_plain_when_piped<P: Judge>(program: &Program) {
    let text = program.output(&["explain"], many::<P>().0);
    assert!(text.contains("Solved in") && text.contains("No solution."));
    assert!(text.lines().all(|line| !line.contains('\x1B')
        && line.chars().count() <= 80
        && line == line.trim_end()));
}

pub fn a_failed_picture_leaves_the_old_file<P: Judge>(program: &Program) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.svg");
    fs::write(&path, "old").unwrap();
    program.run(&["explain", "--output", path.to_str().unwrap()], "1 1\n").expect(2);
    assert_eq!(
        (fs::read_to_string(&path).unwrap().as_str(), fs::read_dir(&folder).unwrap().count()),
        ("old", 1)
    );
}
