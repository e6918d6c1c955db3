//! How a failing board shrinks.

use grid_lab::Shrink;
use grid_lab::shrink::Cut;

use crate::Board;

#[doc(hidden)]
impl Shrink for Board {
    fn reductions(&self) -> Vec<Self> {
        let cut = Cut::all(self.size()).filter_map(|cut| Board::new(cut.apply(self.grid())).ok());
        let fewer_stumps = self.stumps().iter().filter_map(|&stump| self.without_stump(stump));
        let fewer_logs = self.logs().filter_map(|log| self.without_log(log));
        cut.chain(fewer_stumps).chain(fewer_logs).collect()
    }
}
