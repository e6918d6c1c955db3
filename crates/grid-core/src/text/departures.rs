//! The ways in which a readable file departs from the contest's format.

use super::Diagnostic;

/// A kind of departure. Every kind fails validation; some also deserve a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kind {
    name: &'static str,
    warns: bool,
}

impl Kind {
    /// The encoding, or the line ends.
    pub const FORM: Kind = Kind::quiet("file format");
    /// Blanks or line breaks where the contest has none.
    pub const SPACING: Kind = Kind::quiet("spacing");
    /// Another way to write a cell, a number or a keyword.
    pub const SPELLING: Kind = Kind::quiet("spelling");
    /// More than the contest allows.
    pub const LIMIT: Kind = Kind::quiet("contest limit");
    /// Lines that are not part of any case, and were skipped.
    pub const SKIPPED: Kind = Kind::warning("skipped text");
    /// A sign that the file may have been cut off.
    pub const CUT_OFF: Kind = Kind::warning("cut-off file");

    /// A kind that matters only to validation.
    #[must_use]
    pub const fn quiet(name: &'static str) -> Self {
        Self { name, warns: false }
    }

    /// A kind that may not be what its author meant.
    #[must_use]
    pub const fn warning(name: &'static str) -> Self {
        Self { name, warns: true }
    }

    /// What it is called.
    #[must_use]
    pub const fn name(self) -> &'static str {
        self.name
    }
}

/// One departure.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Departure {
    /// Its kind.
    pub kind: Kind,
    /// Its place and its description.
    pub diagnostic: Diagnostic,
}

/// Collects departures: the first few of each kind in full, and the rest as a count.
#[derive(Clone, Debug)]
pub struct Departures {
    wants_quiet: bool,
    kept_of_a_kind: usize,
    kept: Vec<Departure>,
    /// How many of each kind have been added, kept or not.
    tallies: Vec<(Kind, usize)>,
}

impl Departures {
    /// Collects departures of every kind.
    #[inline]
    #[must_use]
    pub fn all(kept_of_a_kind: usize) -> Self {
        Self { wants_quiet: true, kept_of_a_kind, kept: Vec::new(), tallies: Vec::new() }
    }

    /// Collects those that deserve a warning.
    #[inline]
    #[must_use]
    pub fn warnings(kept_of_a_kind: usize) -> Self {
        Self { wants_quiet: false, ..Self::all(kept_of_a_kind) }
    }

    /// Keeps nothing.
    #[inline]
    #[must_use]
    pub fn ignored() -> Self {
        Self::warnings(0)
    }

    /// Whether this kind is collected, and so is worth looking for.
    #[inline]
    #[must_use]
    pub fn wants(&self, kind: Kind) -> bool {
        kind.warns || self.wants_quiet
    }

    /// Adds a departure. `describe` is called only if it is kept.
    #[inline]
    pub fn add(&mut self, kind: Kind, describe: impl FnOnce() -> Diagnostic) {
        if !self.wants(kind) {
            return;
        }
        let count = self.count_one(kind);
        if count <= self.kept_of_a_kind {
            self.kept.push(Departure { kind, diagnostic: describe() });
        }
    }

    /// Takes the departures kept since the last call, in the order of their places.
    pub fn take(&mut self) -> Vec<Departure> {
        self.kept.sort_by_key(|departure| departure.diagnostic.span.start);
        std::mem::take(&mut self.kept)
    }

    /// How many of each kind were counted but not kept.
    pub fn omitted(&self) -> impl Iterator<Item = (Kind, usize)> {
        let over = self.tallies.iter().filter(|&&(_, count)| count > self.kept_of_a_kind);
        over.map(|&(kind, count)| (kind, count - self.kept_of_a_kind))
    }

    /// Counts one more of `kind`, and returns how many that makes.
    fn count_one(&mut self, kind: Kind) -> usize {
        if let Some((_, count)) = self.tallies.iter_mut().find(|(known, _)| *known == kind) {
            *count += 1;
            return *count;
        }
        self.tallies.push((kind, 1));
        1
    }
}
