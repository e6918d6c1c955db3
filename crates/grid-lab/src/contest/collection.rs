//! Puzzles that were found once, and are kept as text.

use grid_core::Parse;

/// Named groups of puzzles.
///
/// In the text, `[name]` opens a group, and a line that begins with `;` is a remark. The puzzles
/// are in the contest's format, with a blank line after each.
pub struct Collection<P> {
    groups: Vec<(&'static str, Vec<P>)>,
}

impl<P: Parse> Collection<P> {
    /// The collection that `text` describes.
    ///
    /// # Panics
    ///
    /// If it is malformed. The text is part of the program.
    pub fn new(text: &'static str) -> Self {
        let read_group = |group: &'static str| {
            let (name, body) = group.split_once("]\n").expect("a group has a name");
            let lines = Vec::from_iter(body.lines().filter(|line| !line.starts_with(';')));
            let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
            let read = |lines: &[&str]| P::parse_one(lines.join("\n")).expect("it is a puzzle");
            (name, paragraphs.map(read).collect())
        };
        Self { groups: text.split("\n[").skip(1).map(read_group).collect() }
    }

    /// Each group's name and puzzles.
    pub fn groups(&self) -> impl Iterator<Item = (&'static str, &[P])> {
        self.groups.iter().map(|(name, puzzles)| (*name, &puzzles[..]))
    }

    /// The puzzles of one group.
    ///
    /// # Panics
    ///
    /// If there is no such group.
    pub fn group(&self, name: &str) -> &[P] {
        self.groups().find(|group| group.0 == name).expect("the group is in the collection").1
    }
}
