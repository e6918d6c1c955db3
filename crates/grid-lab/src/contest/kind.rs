//! A kind of test, and how its files come about.

use super::maker::Attempt;
use super::{Contest, Group};

/// A kind of test: one or more input files with the same purpose.
pub struct TestKind<P: Contest> {
    /// Its name, for a file.
    pub name: &'static str,
    /// How many files it has in a suite.
    pub files: usize,
    pub(super) recipe: Recipe<P>,
}

pub(super) enum Recipe<P: Contest> {
    /// Each file has `cases` new cases.
    Random { cases: usize, attempt: Attempt<P> },
    /// One file has all of these, and then a variation of each.
    Together(Vec<P>),
    /// Each file has one of these.
    Apart(Vec<P>),
    /// Each file has a variation of one of these, which are dear to solve.
    Hard(Vec<P>),
}

impl<P: Contest> TestKind<P> {
    /// A file of `cases` new cases.
    pub fn random(name: &'static str, cases: usize, attempt: Attempt<P>) -> Self {
        Self { name, files: 1, recipe: Recipe::Random { cases, attempt } }
    }

    /// One file with every image of `puzzles`. Within each image they keep their order.
    pub fn together(name: &'static str, puzzles: &[P]) -> Self {
        Self { name, files: 1, recipe: Recipe::Together(every_image(puzzles)) }
    }

    /// A file for each image of each of `puzzles`.
    pub fn apart(name: &'static str, puzzles: &[P]) -> Self {
        let images = every_image(puzzles);
        Self { name, files: images.len(), recipe: Recipe::Apart(images) }
    }

    /// A file for each image of each of `puzzles`, which every seed varies in its own way.
    pub fn hard(name: &'static str, puzzles: &[P]) -> Self {
        let images = every_image(puzzles);
        Self { name, files: images.len(), recipe: Recipe::Hard(images) }
    }

    /// The same kind, with another number of files.
    #[must_use]
    pub fn files(self, files: usize) -> Self {
        Self { files, ..self }
    }

    /// The group whose points it counts for.
    pub fn group(&self) -> Group {
        let regrouped = P::REGROUPED.iter().find(|(_, names)| names.contains(&self.name));
        match (regrouped, &self.recipe) {
            (Some(&(group, _)), _) => group,
            (None, Recipe::Together(_) | Recipe::Apart(_)) => Group::Rules,
            (None, Recipe::Random { .. }) => Group::Random,
            (None, Recipe::Hard(_)) => Group::Largest,
        }
    }

    /// Whether its cases are left to chance.
    pub fn is_random(&self) -> bool {
        matches!(self.recipe, Recipe::Random { .. })
    }

    /// Whether a right solution may need seconds for it.
    pub fn is_hard(&self) -> bool {
        matches!(self.recipe, Recipe::Hard(_))
    }
}

/// The first image of each puzzle, then the second of each, and so on, without repeats.
fn every_image<P: Contest>(puzzles: &[P]) -> Vec<P> {
    let mut images = Vec::from_iter(puzzles.iter().map(|puzzle| distinct(puzzle.images())));
    let mut all = Vec::new();
    loop {
        let count = all.len();
        all.extend(images.iter_mut().filter_map(Iterator::next));
        if all.len() == count {
            return all;
        }
    }
}

fn distinct<P: PartialEq>(puzzles: Vec<P>) -> impl Iterator<Item = P> {
    let mut kept = Vec::new();
    for puzzle in puzzles {
        if !kept.contains(&puzzle) {
            kept.push(puzzle);
        }
    }
    kept.into_iter()
}
