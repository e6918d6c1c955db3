//! Debugging a program by its outputs.

use std::process::{Command, Stdio};

use dice_maze::Maze;
use dungeon_arcade::Level;
use grid_core::{Parse, Puzzle};
use grid_lab::Contest;
use grid_lab::contest::collection;
use laurel_creek::Board;
use serde_json::{Value, json};
use testkit::{Ran, naive};

use crate::subject::Subject;

struct Session {
    subject: Subject,
    debugging: Value,
}

impl Session {
    fn new<P: Puzzle>() -> Self {
        let mut session = Self { subject: Subject::new::<P>(""), debugging: json!("anything") };
        session.act(json!("look"), &[]).unwrap();
        session
    }

    fn act(&mut self, action: Value, file: &[u8]) -> Result<(), String> {
        let question = json!({ "debug": { "debugging": self.debugging, "action": action } });
        self.debugging = self.subject.try_asking_of(question, file)?;
        Ok(())
    }

    fn input(&self) -> String {
        self.debugging["round"]["input"].as_str().unwrap().to_owned()
    }

    fn check(&mut self, output: impl AsRef<[u8]>) -> Value {
        self.act(json!({ "check": { "ignoresWhitespace": false } }), output.as_ref()).unwrap();
        self.debugging["report"].clone()
    }
}

/// The naive search's answers to a file of boards, with each cost changed by `mistake`.
fn answers(input: &str, mistake: fn(u64) -> u64) -> String {
    let cost = |board| naive::cost::<Board>(&board, Default::default()).map_or(0, mistake);
    Board::parse_file(input).unwrap().into_iter().map(|it| format!("{}\n", cost(it))).collect()
}

#[test]
fn a_right_output_passes_as_powershell_saves_it_and_the_large_cases_follow() {
    let mut session = Session::new::<Board>();
    assert!(session.input().len() < 8000);
    let output =
        format!("\u{feff}{}", answers(&session.input(), |cost| cost).replace('\n', "\r\n"));
    let report = session.check(Vec::from_iter(output.encode_utf16().flat_map(u16::to_le_bytes)));
    assert_eq!(report["isRight"], true, "{report}");
    assert!(report["next"].as_str().unwrap().ends_with("large boards"));
}

#[test]
fn an_output_that_is_cut_short_blames_its_first_missing_case() {
    let mut session = Session::new::<Board>();
    let boards = Board::parse_file(session.input()).unwrap();
    let report = session.check(answers(&Board::write_file(&boards[..30]), |cost| cost));
    let summary = report["summary"].as_str().unwrap();
    assert!(
        summary.starts_with("The output stops at case 31 of")
            && summary.ends_with("The 30 answers before that are right.")
    );
    assert_eq!(report["evidence"]["fault"]["text"], boards[30].to_string());
}

#[test]
fn an_output_that_breaks_off_names_its_case_whatever_came_before() {
    let maze = |name| format!("{name}\n1 2 1 1 1 2\n-1 -1\n");
    let input = ["A", "B", "C", "D"].map(maze).concat() + "END\n";
    let whole = "A\n  No Solution Possible\nB\n  (1,1),(1,2),(1,1)\nC\n  (1,1),(1,2),(1,1)";
    let mut session = Session::new::<Maze>();
    session.act(json!({ "own": { "input": input } }), &[]).unwrap();
    for end in whole.find('C').unwrap()..whole.len() {
        let report = session.check(&whole[..end]);
        assert!(
            report["summary"].as_str().unwrap().starts_with("The output stops at case 3 of 4"),
            "{report}"
        );
    }
}

#[test]
fn the_samples_come_first() {
    let samples = collection::groups::<Level>(Level::PROBLEM.samples);
    let mut session = Session::new::<Level>();
    for (_, sample) in samples {
        assert_eq!(session.input(), Level::write_file(&sample));
        let cost = naive::cost::<Level>(&sample[0], Default::default());
        session.check(cost.map_or("neda sa".to_owned(), |cost| cost.to_string()));
        session.act(json!("next"), &[]).unwrap();
    }
    let (_, sample) = collection::groups::<Board>(Board::PROBLEM.samples).next().unwrap();
    assert_eq!(Board::parse_file(Session::new::<Board>().input()).unwrap()[0], sample[0]);
}

#[test]
fn a_cause_is_given_only_once_it_is_shown() {
    let mut session = Session::new::<Board>();
    session.act(json!({ "own": { "input": "2\n1 3\nB-E\n1 5\nB-S-E\n" } }), &[]).unwrap();
    assert_eq!(session.check("1 move\n2 moves\n")["evidence"]["cause"]["kind"], "extra-text");
    let report = session.check("1\n3\n");
    assert_eq!(
        (&report["evidence"]["cause"], &report["offersAlone"]),
        (&Value::Null, &json!(true))
    );
    session.act(json!("alone"), &[]).unwrap();
    let still_wrong = session.check("3\n");
    assert_eq!(
        (&still_wrong["evidence"]["cause"], &still_wrong["offersAlone"]),
        (&Value::Null, &json!(false))
    );
    let report = session.check("2\n");
    assert_eq!(
        (&report["evidence"]["cause"]["kind"], &report["isRight"]),
        (&json!("earlier-case"), &json!(false))
    );
}

#[test]
fn rounds_that_release_0_1_1_stored_open_whole() {
    let mut session = Session::new::<Level>();
    let fault = json!({ "cells": 2, "text": "1 2\n**\n", "input": "1 2\n**\n", "expected": "0\n", "got": "5\n",
        "detail": "Case 1: wrong: expected `0`, found `5`.", "isOfFormat": false, "hasForerunners": false });
    let evidence = json!({ "fingerprint": "", "fault": fault, "variants": [] });
    session.debugging = json!({
        "release": "0.1.1",
        "round": { "number": 1, "kind": "own", "contents": "your own input", "input": "1 2\n**\n" },
        "report": { "summary": "That answer is wrong.", "isRight": false, "evidence": evidence, "mistake": null, "next": null },
        "earlier": { "fingerprint": "", "fault": null, "variants": [] },
    });
    session.act(json!("look"), &[]).unwrap();
    assert_eq!(session.debugging["earlier"]["ownInput"], "1 2\n**\n");
    assert_eq!(session.debugging["report"]["summary"], "That answer is wrong.");
    assert_eq!(session.debugging["report"]["evidence"]["fault"]["got"], "5\n");
}

#[test]
fn rounds_of_variants_make_the_case_smaller() {
    let mistake = |cost| if cost > 2 { cost + 1 } else { cost };
    let mut session = Session::new::<Board>();
    let input = "1\n3 9\nB-S-S-S-E\n.........\nS.......S\n";
    session.act(json!({ "own": { "input": input } }), &[]).unwrap();
    let mut report = session.check(answers(input, mistake));
    assert_eq!(report["evidence"]["fault"]["got"], "5\n");
    while session.act(json!("smaller"), &[]).is_ok() {
        report = session.check(answers(&session.input(), mistake));
    }
    // No board of fewer cells takes more than two moves.
    assert_eq!(report["evidence"]["fault"]["cells"], 5, "{report}");
}

#[test]
fn an_input_of_ones_own_may_be_unreadable() {
    let mut session = Session::new::<Maze>();
    session.act(json!({ "own": { "input": "A\n1 2 1 1 1 2\n-1 x\n" } }), &[]).unwrap();
    let check = json!({ "check": { "ignoresWhitespace": false } });
    assert!(session.act(check, b"A").unwrap_err().contains("line 3"));
}

mod slow {
    use super::*;

    /// The last report on a student with this `mistake`, who carries each round that is offered.
    fn last_report<P: Puzzle>(mistake: &str) -> Value {
        let student = format!("{}/../{}/tests/student.py", env!("CARGO_MANIFEST_DIR"), P::SLUG);
        let mut session = Session::new::<P>();
        loop {
            let mut command = Command::new("python3");
            command
                .args([&student, mistake])
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::null());
            let report = session.check(Ran::of(&mut command, session.input().as_bytes()).out);
            if report["next"].is_null() {
                assert!(session.debugging["round"]["number"].as_u64().unwrap() <= 12);
                assert_ne!(report["advice"], "");
                return report;
            }
            session.act(json!("next"), &[]).unwrap();
        }
    }

    fn named<P: Puzzle>(mistake: &str) -> Value {
        last_report::<P>(mistake)["mistake"]["description"].clone()
    }

    #[test]
    fn a_few_rounds_name_a_mistake() {
        assert_eq!(named::<Board>("LOGS_MAY_CROSS"), "Logs may be laid across one another.");
        assert_eq!(named::<Maze>("DEPTH_OF_100"), "It gives up on long routes.");
        assert_eq!(
            named::<Level>("THE_EDGE_IS_A_FLOOR"),
            "The bottom of the map can be walked on."
        );
    }

    #[test]
    fn the_rounds_of_a_dungeon_end_on_the_case_that_failed() {
        for mistake in ["ROWS_WRAP_AROUND", "NEGATIVE_INDEXES_WRAP", "THE_STEP_FROM_A_DOOR_IS_PAID"]
        {
            let report = last_report::<Level>(mistake);
            assert!(!report["evidence"]["fault"].is_null(), "{mistake}");
            assert!(
                report["isRight"] == false && report["summary"].as_str().unwrap().contains("wrong"),
                "{report}"
            );
        }
    }
}

#[test]
fn a_pasted_report_of_a_crash_is_not_taken_for_answers() {
    let traceback = "Traceback (most recent call last):\n  File \"a.py\", line 3, in f\n    g[9]\nIndexError: out\n";
    for (crash, cause) in
        [(traceback, "at line 3 of a.py"), ("Segmentation fault\n", "named no line")]
    {
        let mut session = Session::new::<Board>();
        let right = answers(&session.input(), |cost| cost);
        let report = session.check(String::from_iter(right.split_inclusive('\n').take(9)) + crash);
        assert!(report["summary"].as_str().unwrap().contains("stops at case 10 "), "{report}");
        assert_eq!(report["evidence"]["fault"]["index"], 9);
        assert!(report["evidence"]["cause"]["description"].as_str().unwrap().contains(cause));
    }
}

#[test]
fn the_cause_of_a_later_round_is_not_given_to_an_earlier_fault() {
    let mut session = Session::new::<Board>();
    session.check(answers(&session.input(), |cost| cost + 1));
    session.act(json!("alone"), &[]).unwrap();
    let report = session.check(answers(&session.input(), |cost| cost) + "Done\n");
    assert_eq!(report["evidence"]["cause"], Value::Null, "{report}");
}
