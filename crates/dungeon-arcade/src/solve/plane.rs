//! Two bits for each cell of a level, with a border all round.

use bitvec::field::BitField;
use bitvec::vec::BitVec;
use grid_core::{Dir, Limit, Meter, Metered, Pos};

use crate::Level;
use crate::level::WALL_BITS;

/// A cell's number in a [`Plane`]. Its neighbours are 1 and one stride away.
pub(super) type Spot = u32;

/// In the plane of footings: the cell is directly above a wall.
pub(super) const FLOOR: u8 = 0b01;
/// In the plane of footings: the cell can be climbed.
pub(super) const LADDER: u8 = 0b10;
/// Both bits of a cell.
pub(super) const PAIR: u8 = 0b11;

pub(super) const CELLS_A_BYTE: Spot = 4;
/// Room at both ends for a word round any cell.
const MARGIN_BYTES: usize = size_of::<u64>();

pub(super) struct Plane {
    bits: Metered<BitVec<u8>>,
    stride: Spot,
}

impl Plane {
    /// All zeros, with room for `level`, a row above it and a row below.
    pub(super) fn blank(level: &Level, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let border_bytes = level.row_bytes() + MARGIN_BYTES;
        let bytes = Metered::filled(level.packed().len() + 2 * border_bytes, 0, meter)?;
        let stride = CELLS_A_BYTE * level.row_bytes() as Spot;
        Ok(Self { bits: bytes.map(BitVec::from_vec), stride })
    }

    /// What each cell offers to stand on: [`FLOOR`], [`LADDER`], both or nothing. A door counts as
    /// a ladder, since it is entered in the same ways.
    pub(super) fn footings(level: &Level, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let mut plane = Self::blank(level, meter)?;
        let cells = level.packed();
        let row_bytes = level.row_bytes();
        let footings = &mut plane.bits.as_raw_mut_slice()[MARGIN_BYTES + row_bytes..];
        let footings = &mut footings[..cells.len()];
        // A level has its ladder bits where the plane has, and its wall bits where floors go.
        footings.copy_from_slice(cells);
        let (upper_rows, lowest_row) = footings.split_at_mut(cells.len() - row_bytes);
        for (four, below) in upper_rows.iter_mut().zip(&cells[row_bytes..]) {
            let ladders = *four & !WALL_BITS;
            let floors = below & !*four & WALL_BITS;
            *four = ladders | floors;
        }
        for four in lowest_row {
            *four &= !WALL_BITS;
        }
        for door in level.doors() {
            let spot = plane.spot(door);
            plane.pairs().add(spot, LADDER);
        }
        Ok(plane)
    }

    #[inline]
    pub(super) fn stride(&self) -> Spot {
        self.stride
    }

    pub(super) fn spot(&self, pos: Pos) -> Spot {
        let first_cell = CELLS_A_BYTE * MARGIN_BYTES as Spot + self.stride;
        first_cell + pos.row as Spot * self.stride + pos.col as Spot
    }

    /// The two bits of a cell.
    pub(super) fn get(&self, spot: Spot) -> u8 {
        self.bits[2 * spot as usize..][..2].load_le()
    }

    #[inline]
    pub(super) fn pairs(&mut self) -> Pairs<'_> {
        Pairs { bytes: self.bits.as_raw_mut_slice() }
    }
}

/// The cell beside `spot`, in a plane whose rows are `stride` cells long.
#[inline]
pub(super) fn neighbour(spot: Spot, dir: Dir, stride: Spot) -> Spot {
    spot.wrapping_add(dir.offset(stride as usize) as Spot)
}

/// Something for each side of a cell.
#[derive(Clone, Copy)]
pub(super) struct Beside<T> {
    pub(super) left: T,
    pub(super) right: T,
}

/// A plane's bytes, borrowed so that the hot loop keeps them in registers.
#[derive(Default)]
pub(super) struct Pairs<'p> {
    bytes: &'p mut [u8],
}

/// The byte that holds a cell.
#[inline]
pub(super) fn byte_of(spot: Spot) -> usize {
    (spot / CELLS_A_BYTE) as usize
}

/// Where in its byte a cell lies.
#[inline]
fn shift_of(spot: Spot) -> u32 {
    2 * (spot % CELLS_A_BYTE)
}

impl Pairs<'_> {
    #[inline]
    pub(super) fn get(&self, spot: Spot) -> u8 {
        (self.bytes[byte_of(spot)] >> shift_of(spot)) & PAIR
    }

    #[inline]
    pub(super) fn add(&mut self, spot: Spot, bits: u8) {
        self.bytes[byte_of(spot)] |= bits << shift_of(spot);
    }

    /// Clears the bits that `bits` has set. They must all be set in the plane.
    #[inline]
    pub(super) fn remove(&mut self, spot: Spot, bits: u8) {
        self.bytes[byte_of(spot)] ^= bits << shift_of(spot);
    }

    /// Clears the cells to the left and right of `spot`, and returns what they held.
    #[inline]
    pub(super) fn take_beside(&mut self, spot: Spot) -> Beside<u8> {
        const OUTER_TWO_OF_THREE: u16 = 0b11_00_11;
        let shift = shift_of(spot - 1);
        let bytes = self.window(byte_of(spot - 1));
        let word = u16::from_le_bytes(*bytes);
        *bytes = (word & !(OUTER_TWO_OF_THREE << shift)).to_le_bytes();
        let three = (word >> shift) as u8;
        Beside { left: three & PAIR, right: (three >> 4) & PAIR }
    }

    /// The `N` bytes from `first` on.
    #[inline]
    pub(super) fn window<const N: usize>(&mut self, first: usize) -> &mut [u8; N] {
        self.bytes[first..].first_chunk_mut().expect("there is a margin")
    }
}
