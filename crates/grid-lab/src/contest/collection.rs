//! Named groups of puzzles that were found once, and are kept as text.
//!
//! In the text, `[name]` opens a group, and a line that begins with `;` is a remark. The puzzles
//! are in the contest's format, with a blank line after each. The text is part of the program, so
//! a fault in it is a panic.

use grid_core::Parse;

/// Each group's name and puzzles.
pub fn groups<P: Parse>(text: &'static str) -> impl Iterator<Item = (&'static str, Vec<P>)> {
    text.split("\n[").skip(1).map(|group| {
        let (name, body) = group.split_once("]\n").expect("a group has a name");
        let lines = Vec::from_iter(body.lines().filter(|line| !line.starts_with(';')));
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        let read = |lines: &[&str]| P::parse_one(lines.join("\n")).expect("it is a puzzle");
        (name, paragraphs.map(read).collect())
    })
}

/// The puzzles of one group.
pub fn group<P: Parse>(text: &'static str, name: &str) -> Vec<P> {
    groups(text).find(|group| group.0 == name).expect("the group is in the collection").1
}
