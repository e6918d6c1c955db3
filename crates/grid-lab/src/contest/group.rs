//! The groups of tests that points are given for.

/// A group scores its points only if all of its tests pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// The statement's samples.
    Samples,
    /// Small puzzles, each of which one rule decides.
    Rules,
    /// The edges of the grid, odd shapes, and what is left over from an earlier case.
    EdgeCases,
    /// Puzzles that were left to chance.
    Random,
    /// The longest routes and the largest searches.
    Largest,
}

impl Group {
    /// From the easiest to the hardest.
    pub const ALL: [Group; 5] =
        [Group::Samples, Group::Rules, Group::EdgeCases, Group::Random, Group::Largest];

    /// Its name, for a column or a folder.
    pub fn name(self) -> &'static str {
        match self {
            Group::Samples => "samples",
            Group::Rules => "rules",
            Group::EdgeCases => "edge-cases",
            Group::Random => "random",
            Group::Largest => "largest",
        }
    }

    /// Between them the groups have 100.
    pub fn points(self) -> u32 {
        match self {
            Group::Samples => 10,
            Group::Rules => 30,
            Group::EdgeCases => 15,
            Group::Random => 20,
            Group::Largest => 25,
        }
    }
}
