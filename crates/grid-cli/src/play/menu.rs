//! The puzzles that a player can choose from.

use grid_view::campaign::Win;

/// The puzzles on offer. They need not all be in memory.
pub trait Cases<P> {
    /// How many there are: at least one.
    fn count(&self) -> usize;

    /// The heading of one, counted from 0.
    fn title(&mut self, index: usize) -> Option<String>;

    /// One of them, unless it can no longer be had.
    fn load(&mut self, index: usize) -> Option<P>;

    /// The one that the menu picks out at first.
    fn first_choice(&self) -> usize {
        0
    }

    /// What the menu says after its title.
    fn remark(&self, _index: usize) -> String {
        String::new()
    }

    /// What its player is told at the start, if anything is to be taught.
    fn lesson(&self, _index: usize) -> Option<&'static str> {
        None
    }

    /// Notes that it has been won.
    fn add_win(&mut self, _index: usize, _win: Win) {}

    /// What has gone wrong in keeping wins, if anything has.
    fn trouble(&self) -> Option<&str> {
        None
    }
}
