//! The parser sees all that the contest promises of a board.

use grid_lab::Validate;

use crate::Board;

#[doc(hidden)]
impl Validate for Board {
    type Task = ();
}
