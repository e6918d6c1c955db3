//! The contract of `validate` and `check`.

use std::fs;

use serde_json::json;

use super::subject::Subject;
use super::test::{Test, quick};
use crate::Tested;
use crate::fixtures::{self, read};
use crate::program::path_in;

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        quick(validate_holds_to_the_letter::<P>),
        quick(check_names_each_fault::<P>),
        quick(json_answers_may_come_in_any_order::<P>),
        quick(no_move_follows_the_goal::<P>),
        quick(a_missing_field_is_bad_format::<P>),
        quick(an_evident_fault_needs_no_solver::<P>),
        quick(a_verdict_is_reached_though_nobody_reads_it::<P>),
    ]
}

fn validate_holds_to_the_letter<P: Tested>(Subject { program, .. }: &Subject) {
    let input = read::<P>("sample.in");
    program.run(&["validate"], &input).expect(0).says(": valid");
    let mut illegal = fixtures::names::<P>();
    illegal.retain(|name| name.starts_with("untidy-") || name.starts_with("refused-"));
    assert!(illegal.len() > 20);
    for name in illegal {
        let ran = program.run(&["validate", "--format=json"], fixtures::input::<P>(&name));
        let has_place = ran.json()[0]["violations"][0]["line"].is_u64();
        assert!(ran.status == 1 && has_place, "{name}: {ran:?}");
    }
    let second_line = input.lines().nth(1).unwrap();
    let padded = input.replacen(&format!("\n{second_line}\n"), &format!("\n{second_line} \n"), 1);
    let place = format!("<stdin>:2:{}: ", second_line.len() + 1);
    program.run(&["validate"], padded).expect(1).says(&place);
}

fn check_names_each_fault<P: Tested>(Subject { program, .. }: &Subject) {
    let input = read::<P>("pictured.in");
    let answer = read::<P>("pictured.out");
    let with_mark = format!("\u{FEFF}{answer}");
    for right in [&answer, &answer.replace('\n', "\r\n"), answer.trim_end(), &with_mark] {
        assert_eq!(program.check(&[], &input, right).expect(0).out, "case 1: right\n");
    }
    program.check(&[], &input, &format!("{answer}\n")).expect(1).says("badly formatted");
    program.check(&[], &input, "").expect(1).says("missing");
    program.check(&[], &input, &answer.repeat(2)).expect(1).says("case 1: right").says("surplus");
    let escaping = program.check(&[], &input, "\x1B[2J\n").expect(1).says("wrong").says("expected");
    assert!(!escaping.out.contains('\x1B'));

    let line = program.run(&["--format=json"], &input).first_json();
    let moves = line["moves"].as_array().unwrap();
    for (key, value, fault) in [
        ("moves", json!(moves[..moves.len() - 1]), "short of the goal"),
        ("moves", json!(vec![&moves[0]; 99]), "is illegal"),
        ("moves", json!(["X"]), "move 1, `X`, is not a move"),
        ("moves", json!([moves[0], 7]), "move 2, `7`, is not a move"),
        ("moves", json!("R"), "not a list"),
        ("start", json!([0, 0]), "cannot start"),
        ("cost", json!(1), "its `cost` is 1"),
        ("cost", json!("one"), "not an answer in JSON"),
        ("status", json!("unsolvable"), "says that there is no route"),
    ] {
        let mut claim = line.clone();
        claim[key] = value;
        program.check(&[], &input, &claim.to_string()).expect(1).says(fault);
    }
}

fn json_answers_may_come_in_any_order<P: Tested>(Subject { program, .. }: &Subject) {
    let input = P::write_file(&fixtures::cases::<P>("random")[..5]);
    let output = program.output(&["--format=json"], &input);
    let lines = Vec::from_iter(output.split_inclusive('\n'));
    let check = |cases: &[usize]| {
        program.check(&[], &input, &String::from_iter(cases.iter().map(|case| lines[case - 1])))
    };
    check(&[4, 5, 1, 3, 2]).expect(0);
    let verdicts = check(&[1, 2, 2, 3, 5]).expect(1).out;
    let names =
        Vec::from_iter(verdicts.lines().map(|line| line.split(": ").take(2).last().unwrap()));
    assert_eq!(names[..5], ["right", "right", "right", "missing", "right"]);
    assert!(verdicts.lines().nth(5).unwrap().starts_with("surplus"));
}

fn no_move_follows_the_goal<P: Tested>(Subject { program, .. }: &Subject) {
    let input = read::<P>("pictured.in");
    let mut line = program.run(&["--format=json"], &input).first_json();
    let moves = line["moves"].as_array_mut().unwrap();
    let last: grid_core::Dir = moves.last().unwrap().as_str().unwrap().parse().unwrap();
    moves.extend([json!(last.opposite().to_string()), json!(last.to_string())]);
    let first_extra = format!("move {}, `{}` from", moves.len() - 1, last.opposite());
    program.check(&[], &input, &line.to_string()).expect(1).says(&first_extra).says("ended");
}

fn a_verdict_is_reached_though_nobody_reads_it<P: Tested>(Subject { program, .. }: &Subject) {
    const COPIES: usize = 5;
    let folder = tempfile::tempdir().unwrap();
    let path = |name| path_in(&folder, name);
    fs::write(path("many.in"), fixtures::repeated::<P>("random.in", COPIES)).unwrap();
    let right = read::<P>("random.out").repeat(COPIES);
    let last_answer = fixtures::answers::<P>("random").pop().unwrap();
    let without_the_last = right.strip_suffix(&last_answer).unwrap();
    for (answers, status) in [(&*right, 0), (without_the_last, 1), (&(right.clone() + "7\n"), 1)] {
        let ran = program.run_unheard(&["check", &path("many.in"), "-"], answers).expect(status);
        assert_eq!(ran.err, "");
    }
    fs::write(path("legal.in"), read::<P>("sample.in")).unwrap();
    fs::write(path("illegal.in"), read::<P>("untidy-crlf.in")).unwrap();
    program.run_unheard(&["validate", &path("legal.in"), &path("illegal.in")], "").expect(1);
}

fn a_missing_field_is_bad_format<P: Tested>(Subject { program, .. }: &Subject) {
    let input = read::<P>("pictured.in");
    let line = program.run(&["--format=json"], &input).first_json();
    for field in ["start", "moves", "cost", "status"] {
        let mut claim = line.clone();
        claim.as_object_mut().unwrap().remove(field).unwrap();
        let ran = program.check(&[], &input, &claim.to_string()).expect(1);
        ran.says("case 1: badly formatted").says(&format!("missing field `{field}`"));
    }
}

/// No search of this case fits in the memory.
fn an_evident_fault_needs_no_solver<P: Tested>(subject: &Subject) {
    let program = &subject.program;
    let input = read::<P>(subject.gives_up_midway);
    let check = |answer: &str| program.check(&["--memory-limit=1"], &input, answer);
    let mut line = program.run(&["--format=json"], &input).first_json();
    check(&line.to_string()).expect(3).says("undecided");
    check(&program.output(&[], &input)).expect(3).says("undecided");

    line["moves"] = json!(vec![&line["moves"][0]; 30_000]);
    check(&line.to_string()).expect(1).says("case 1: wrong: move ").says("is illegal");
    check("nonsense\n").expect(1).says("case 1: wrong").says("`nonsense`");
}
