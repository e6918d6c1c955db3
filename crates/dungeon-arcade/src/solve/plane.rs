//! Two bits for each cell of a level, with a border all round.

use bitvec::vec::BitVec;
use grid_core::{Limit, Meter, Pos};

use crate::Level;
use crate::level::WALL_BITS;

/// A cell's number in a [`Plane`]. Its neighbours are 1 and one stride away.
pub(super) type Spot = u32;

/// In the plane of footings: the cell is directly above a wall.
pub(super) const FLOOR: u8 = 0b01;
/// In the plane of footings: the cell can be climbed.
pub(super) const LADDER: u8 = 0b10;

/// The most cells that one corridor takes. It and the cell after it lie within one word.
pub(super) const LONGEST_CORRIDOR: u32 = 13;
/// Room at both ends for a word round any cell.
const MARGIN_BYTES: usize = 8;

pub(super) struct Plane {
    bits: BitVec<u8>,
    stride: Spot,
}

impl Plane {
    /// All zeros, with room for `level`, a row above it and a row below.
    pub(super) fn blank(level: &Level, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let bytes =
            meter.filled(level.packed().len() + 2 * (level.row_bytes() + MARGIN_BYTES), 0)?;
        Ok(Self { bits: BitVec::from_vec(bytes), stride: 4 * level.row_bytes() as Spot })
    }

    /// What each cell offers to stand on: [`FLOOR`], [`LADDER`], both or nothing. A door counts as
    /// a ladder, since it is entered in the same ways.
    pub(super) fn footings(level: &Level, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let mut plane = Self::blank(level, meter)?;
        let (cells, row) = (level.packed(), level.row_bytes());
        let footings = &mut plane.bits.as_raw_mut_slice()[MARGIN_BYTES + row..][..cells.len()];
        footings.copy_from_slice(cells);
        let (upper, lowest) = footings.split_at_mut(cells.len() - row);
        for (four, below) in upper.iter_mut().zip(&cells[row..]) {
            *four = *four & !WALL_BITS | below & !*four & WALL_BITS;
        }
        lowest.iter_mut().for_each(|four| *four &= !WALL_BITS);
        for door in level.doors().map(|door| plane.spot(door)) {
            plane.pairs().add(door, LADDER);
        }
        Ok(plane)
    }

    pub(super) fn stride(&self) -> Spot {
        self.stride
    }

    pub(super) fn spot(&self, pos: Pos) -> Spot {
        4 * MARGIN_BYTES as Spot + (pos.row as Spot + 1) * self.stride + pos.col as Spot
    }

    pub(super) fn pairs(&mut self) -> Pairs<'_> {
        Pairs(self.bits.as_raw_mut_slice())
    }
}

/// A plane's bytes, borrowed so that the hot loop keeps them in registers.
#[derive(Default)]
pub(super) struct Pairs<'p>(&'p mut [u8]);

impl Pairs<'_> {
    #[inline]
    pub(super) fn get(&self, spot: Spot) -> u8 {
        self.0[spot as usize / 4] >> (spot % 4 * 2) & 0b11
    }

    #[inline]
    pub(super) fn add(&mut self, spot: Spot, bits: u8) {
        self.0[spot as usize / 4] |= bits << (spot % 4 * 2);
    }

    /// Clears the cells to the left and right of `spot`, and returns what they held.
    #[inline]
    pub(super) fn take_beside(&mut self, spot: Spot) -> [u8; 2] {
        let (index, shift) = ((spot - 1) as usize / 4, (spot - 1) % 4 * 2);
        let bytes: &mut [u8; 2] = self.0[index..].first_chunk_mut().expect("a border row follows");
        let word = u16::from_le_bytes(*bytes);
        *bytes = (word & !(0b11_00_11 << shift)).to_le_bytes();
        [0, 4].map(|offset| (word >> shift >> offset) as u8 & 0b11)
    }

    /// Clears the cells with a bare floor that lead on from `spot`, to the left and to the right.
    /// For each side, returns how many there were, and whether the cell after them has a footing.
    #[inline]
    pub(super) fn take_corridors(&mut self, spot: Spot) -> [(u32, bool); 2] {
        const BARE_FLOORS: u64 = u64::MAX / 3 * FLOOR as u64;
        let first = (spot - LONGEST_CORRIDOR - 1) as usize / 4;
        let bytes: &mut [u8; 8] = self.0[first..].first_chunk_mut().expect("there is a margin");
        let (word, at) = (u64::from_le_bytes(*bytes), 2 * (spot - 4 * first as Spot));
        let (before, after) = (word << (64 - at), word >> (at + 2));
        let left = ((before ^ BARE_FLOORS).leading_zeros() / 2).min(LONGEST_CORRIDOR);
        let right = ((after ^ BARE_FLOORS).trailing_zeros() / 2).min(LONGEST_CORRIDOR);
        *bytes = (word & !((1 << (at + 2 + 2 * right)) - (1 << (at - 2 * left)))).to_le_bytes();
        [(left, before << (2 * left) >> 62 != 0), (right, after >> (2 * right) & 0b11 != 0)]
    }

    /// Clears the bits that `bits` has set. They must all be set in the plane.
    #[inline]
    pub(super) fn remove(&mut self, spot: Spot, bits: u8) {
        self.0[spot as usize / 4] ^= bits << (spot % 4 * 2);
    }
}
