//! What a board may have, but its author may not have meant.

use grid_core::text::{Departures, Diagnostic, Kind, Span};
use grid_core::{Dir, Pos};

use crate::{Board, Cell};

const LOOSE_WOOD: Kind = Kind::warning("loose wood");
const TOUCHING: Kind = Kind::warning("touching stumps");

/// Warns of each piece of loose wood, and of stumps that touch. `locate` finds a cell in the text.
#[inline]
pub(super) fn note(board: &Board, locate: impl Fn(Pos) -> Span, departures: &mut Departures) {
    for pos in board.flaws.loose_wood().filter(|&pos| begins_a_piece(board, pos)) {
        let message = "loose wood: it cannot be walked on or picked up, and it blocks its cells";
        let help = "a log reaches from stump to stump: `-` along a row, `|` along a column";
        departures.add(LOOSE_WOOD, || Diagnostic::new(locate(pos), message).help(help));
    }
    for &gap in &board.flaws.touching {
        let [first, second] = board.ends(gap);
        let message = "two stumps touch, and only `--step-across` allows a step between them";
        departures.add(TOUCHING, || {
            Diagnostic::new(locate(second), message)
                .related(locate(first), "the other stump")
                .help("if this is a peg board, put a cell between neighbouring pegs: `S.S`")
        });
    }
}

/// Whether the wood at `pos` is the leftmost or topmost cell of its piece.
fn begins_a_piece(board: &Board, pos: Pos) -> bool {
    let wood = board.grid()[pos];
    let back = if wood == Cell::Across { Dir::Left } else { Dir::Up };
    board.size().step(pos, back).is_none_or(|before| board.grid()[before] != wood)
}
