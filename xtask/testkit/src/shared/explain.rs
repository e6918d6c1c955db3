//! The contract of `explain`, and the pictures that the manual has from it.

use std::fs;

use super::subject::Subject;
use super::test::{Test, quick};
use crate::Tested;
use crate::fixtures::{self, read};
use crate::program::{path_in, words};

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        quick(explain_is_plain_when_piped::<P>),
        quick(a_failed_picture_leaves_the_old_file),
        quick(pictures_in_the_manual_are_current::<P>),
    ]
}

fn explain_is_plain_when_piped<P: Tested>(Subject { program, .. }: &Subject) {
    let text = program.output(&["explain"], read::<P>("random.in"));
    assert!(text.contains("Solved in") && text.contains("No solution."));
    for line in text.lines() {
        assert!(!line.contains('\x1B'), "{line}");
        assert!(line.chars().count() <= 80 && line == line.trim_end(), "{line}");
    }
}

fn a_failed_picture_leaves_the_old_file(Subject { program, .. }: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.svg");
    fs::write(&path, "old").unwrap();
    program.run(&["explain", "--output", path.to_str().unwrap()], "1 1\n").expect(2);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

/// Set `UPDATE_PICTURES` to write them afresh.
fn pictures_in_the_manual_are_current<P: Tested>(subject: &Subject) {
    let scratch = tempfile::tempdir().unwrap();
    let made = path_in(&scratch, "made.svg");
    let check = |command: &str, fixture: &str, suffix: &str| {
        let kept =
            fixtures::root().join(format!("docs/pictures/{}-{fixture}{suffix}.svg", P::SLUG));
        let flags = fixtures::flags_in(&fixtures::folder::<P>(), fixture);
        let args = [&[command, "--output", &made], &words(&flags)[..]].concat();
        subject.program.output(&args, fixtures::input::<P>(fixture));
        if std::env::var_os("UPDATE_PICTURES").is_some() {
            fs::copy(&made, &kept).unwrap();
        }
        let is_current = fs::read(&made).unwrap() == fs::read(&kept).unwrap();
        assert!(is_current, "{} is stale: run the tests with UPDATE_PICTURES=1", kept.display());
    };
    for fixture in subject.solved_pictures {
        check("explain", fixture, "");
    }
    for fixture in subject.unsolved_pictures {
        check("draw", fixture, "-unsolved");
    }
}
