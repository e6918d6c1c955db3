//! Corridors: stretches of floor with no ladder, which the search takes a word at a time.

use grid_core::Dir;

use super::plane::{self, Beside, CELLS_A_BYTE, FLOOR, PAIR, Pairs, Spot};

/// The most cells that one corridor takes. A longer stretch is taken as several. The corridors on
/// both sides of a cell, and the cells after them, lie within one word.
pub(super) const LONGEST_CORRIDOR: u32 = 13;

/// Times a pair of bits, this is a word in which every cell holds that pair.
const EVERY_CELL: u64 = 0x5555_5555_5555_5555;
/// A word in which every cell is a floor and not a ladder.
const BARE_FLOORS: u64 = EVERY_CELL * FLOOR as u64;

/// The bare floor on one side of a cell.
#[derive(Clone, Copy)]
pub(super) struct Corridor {
    /// The number of cells, which may be 0.
    pub(super) len: u32,
    /// Whether the cell after it has a footing and has not been reached.
    pub(super) leads_on: bool,
}

/// The word of a plane that holds a cell and all that its corridors can reach.
struct Window<'p> {
    bytes: &'p mut [u8; 8],
    /// The cell's first bit in it.
    at: u32,
}

impl<'p> Window<'p> {
    #[inline]
    fn round(spot: Spot, plane: &'p mut Pairs<'_>) -> Self {
        let first_byte = plane::byte_of(spot - LONGEST_CORRIDOR - 1);
        let at = 2 * (spot - CELLS_A_BYTE * first_byte as Spot);
        Self { bytes: plane.window(first_byte), at }
    }
}

/// The bits from `start` up to `end`.
#[inline]
fn bits(start: u32, end: u32) -> u64 {
    (1 << end) - (1 << start)
}

/// Clears the corridors that lead on from `spot`, and returns them. This does not branch.
#[inline]
pub(super) fn take(unreached: &mut Pairs<'_>, spot: Spot) -> Beside<Corridor> {
    let Window { bytes, at } = Window::round(spot, unreached);
    let word = u64::from_le_bytes(*bytes);

    // The cells to the left, nearest in the top bits; and those to the right, nearest in the bottom.
    let leftward = word << (u64::BITS - at);
    let rightward = word >> (at + 2);
    let left = ((leftward ^ BARE_FLOORS).leading_zeros() / 2).min(LONGEST_CORRIDOR);
    let right = ((rightward ^ BARE_FLOORS).trailing_zeros() / 2).min(LONGEST_CORRIDOR);

    let taken = bits(at - 2 * left, at + 2 + 2 * right);
    *bytes = (word & !taken).to_le_bytes();

    let after_left = (leftward << (2 * left)) >> (u64::BITS - 2);
    let after_right = (rightward >> (2 * right)) & u64::from(PAIR);
    Beside {
        left: Corridor { len: left, leads_on: after_left != 0 },
        right: Corridor { len: right, leads_on: after_right != 0 },
    }
}

/// Records that each cell of `corridors` was reached by a step away from `spot`.
#[inline]
pub(super) fn record_steps(steps: &mut Pairs<'_>, spot: Spot, corridors: Beside<Corridor>) {
    let Window { bytes, at } = Window::round(spot, steps);
    let left = bits(at - 2 * corridors.left.len, at) & (EVERY_CELL * Dir::Left as u64);
    let right = bits(at + 2, at + 2 + 2 * corridors.right.len) & (EVERY_CELL * Dir::Right as u64);
    *bytes = (u64::from_le_bytes(*bytes) | left | right).to_le_bytes();
}

/// The step out of the far end of a corridor: twice the spot that it enters, plus 1 if it goes right.
#[derive(Clone, Copy)]
pub(super) struct Arrival(Spot);

impl Arrival {
    #[inline]
    pub(super) fn new(spot: Spot, dir: Dir) -> Self {
        Self(2 * spot + Spot::from(dir == Dir::Right))
    }

    #[inline]
    pub(super) fn spot(self) -> Spot {
        self.0 / 2
    }

    #[inline]
    pub(super) fn dir(self) -> Dir {
        [Dir::Left, Dir::Right][self.0 as usize % 2]
    }
}
