//! What release 0.1.0 did and saved, as `fixtures/released` records it, still holds.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use super::subject::Subject;
use super::test::{Test, quick};
use crate::Tested;
use crate::fixtures;
use crate::patience::with_time_enough;
use crate::program::{Ran, words};

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        quick(released_command_lines_do_the_same::<P>),
        quick(files_saved_by_the_release_still_serve::<P>),
    ]
}

/// Fields whose values may change between versions. They must still be there, with their types.
const FREE_FIELDS: [&str; 10] = [
    "states", "at_least", "summary", "text", "input", "answer", "runs", "passed", "expected",
    "detail",
];

fn folder<P: Tested>() -> PathBuf {
    fixtures::root().join("fixtures/released").join(P::SLUG)
}

/// Each line of `commands.jsonl` has a command's `args` and `status`; and its `stdout`, or its
/// `json`, where that is promised.
fn released_command_lines_do_the_same<P: Tested>(Subject { program, .. }: &Subject) {
    let records = fs::read_to_string(folder::<P>().join("commands.jsonl")).unwrap();
    assert!(records.lines().count() > 25);
    let scratch = tempfile::tempdir().unwrap();
    for record in records.lines() {
        let record: Value = serde_json::from_str(record).unwrap();
        let args = record["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let mut command = program.command(&[]);
        command.args(args.map(|word| word.replace("$SCRATCH", scratch.path().to_str().unwrap())));
        command.current_dir(folder::<P>());
        // A recorded `--duration` cannot be raised, so a run that it was too short for is made again.
        let ran = with_time_enough(|_| {
            Ran::of(&mut command, b"").provided(|ran| !ran.err.contains("not met in time"))
        });
        assert_eq!(record["status"], ran.status, "{}: {ran:?}", record["args"]);
        if let Some(stdout) = record["stdout"].as_str() {
            assert_eq!(ran.out, stdout, "{}", record["args"]);
        }
        if let Some(json) = record.get("json") {
            assert!(keeps(json, &ran.json().into()), "{}: {}", record["args"], ran.out);
        }
    }
}

/// Whether `new` is `old`, but for added fields and the values of free ones.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old.iter().all(|(key, old)| {
            new.get(key).is_some_and(|new| {
                let is_free = FREE_FIELDS.contains(&key.as_str());
                if is_free { same_type(old, new) } else { keeps(old, new) }
            })
        }),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ => old == new,
    }
}

fn same_type(old: &Value, new: &Value) -> bool {
    std::mem::discriminant(old) == std::mem::discriminant(new)
}

/// Each `NAME.in` has the `NAME.out` and any `NAME-flags` of `--save`, and its routes in `NAME.json`.
fn files_saved_by_the_release_still_serve<P: Tested>(Subject { program, .. }: &Subject) {
    let names = fixtures::names_in(&folder::<P>());
    assert!(names.len() >= 5);
    for name in names {
        let read = |suffix| fs::read_to_string(folder::<P>().join(format!("{name}{suffix}")));
        let input = read(".in").unwrap();
        let answers = read(".out").unwrap();
        let flags = fixtures::flags_in(&folder::<P>(), &name);
        let flags = words(&flags);
        assert_eq!(program.output(&flags, &input), answers, "{name}");
        assert_eq!(P::write_file(&P::parse_file(&input).unwrap()), input, "{name}");
        program.output(&["validate"], &input);
        program.check(&flags, &input, &answers).expect(0);
        program.check(&flags, &input, &read(".json").unwrap()).expect(0);
    }
}
