//! The contract of `explain`. Each function is a test.
#![expect(missing_docs, reason = "a test's name says what it pins")]

use std::fs;

use grid_cli::App;

use crate::Program;
use crate::fixtures::read;

pub fn explain_is_plain_when_piped<P: App>(program: &Program) {
    let text = program.output(&["explain"], read::<P>("random.in"));
    assert!(text.contains("Solved in") && text.contains("No solution."));
    for line in text.lines() {
        assert!(!line.contains('\x1B'), "{line}");
        assert!(line.chars().count() <= 80 && line == line.trim_end(), "{line}");
    }
}

pub fn a_failed_picture_leaves_the_old_file<P: App>(program: &Program) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.svg");
    fs::write(&path, "old").unwrap();
    program.run(&["explain", "--output", path.to_str().unwrap()], "1 1\n").expect(2);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
