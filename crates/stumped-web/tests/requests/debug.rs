//! Debugging a program by its outputs.

use std::process::{Command, Stdio};

use dice_maze::Maze;
use dungeon_arcade::Level;
use grid_core::{Parse, Puzzle};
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
    assert!(
        report["summary"]
            .as_str()
            .unwrap()
            .starts_with("All 30 answers are right. The output stops")
    );
    assert_eq!(report["evidence"]["fault"]["text"], boards[30].to_string());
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

    /// The description of the mistake that is named within so many `rounds` of the student's.
    fn named<P: Puzzle>(mistake: &str, rounds: usize) -> Value {
        let student = format!("{}/../{}/tests/student.py", env!("CARGO_MANIFEST_DIR"), P::SLUG);
        let mut session = Session::new::<P>();
        for _ in 0..rounds {
            let mut command = Command::new("python3");
            command.args([&student, mistake]).stdin(Stdio::piped()).stdout(Stdio::piped());
            let report = session.check(Ran::of(&mut command, session.input().as_bytes()).out);
            if !report["mistake"].is_null() {
                return report["mistake"]["description"].clone();
            }
            session.act(json!("next"), &[]).unwrap();
        }
        Value::Null
    }

    #[test]
    fn one_file_or_a_few_levels_name_a_mistake() {
        assert_eq!(named::<Board>("LOGS_MAY_CROSS", 1), "Logs may be laid across one another.");
        assert_eq!(named::<Maze>("END_IN_ANY_CASE", 1), "The name `end` ends the input.");
        assert_eq!(named::<Maze>("DEPTH_OF_100", 2), "It gives up after 100 rolls.");
        assert_eq!(
            named::<Level>("THE_EDGE_IS_A_FLOOR", 12),
            "The bottom of the map can be walked on."
        );
    }
}
