//! Plain squares, 64 bytes at a time.
//!
//! Vector comparisons turn a block of text into one bit a byte for digits, minus signs and white
//! space. Shifts of those masks find the first byte that is not part of a plain `0` to `6` or `-1`,
//! and every word before it is a square:
//!
//! ```text
//! text     ␣ 4 ␣ - 1 ␣ 6 ␣ 1 2 ␣
//! starts   . x . x . . x . . . .
//! odd      . . . . . . . . x x .     a digit touches another
//! ```

use wide::u8x16;

use crate::Square;

const BLOCK: usize = 64;
/// The most squares in one block, and so the spare room that the squares should have.
pub(super) const MOST_IN_BLOCK: usize = BLOCK / 2;

/// Indexed by a square's first byte: a digit, or the minus sign.
const SQUARES: [Square; 256] = {
    let mut squares = [Square::Star; 256];
    let mut digit = 0;
    while let Some(square) = Square::new(digit) {
        squares[b'0' as usize + digit as usize] = square;
        digit += 1;
    }
    squares
};

/// Appends the plain squares at the start of `text` until there are `total`, and returns the rest.
/// It may stop early, but only at the end of a square. `text` must not begin inside a word.
#[inline]
pub(super) fn plain_squares<'t>(
    mut text: &'t [u8],
    squares: &mut Vec<Square>,
    total: usize,
) -> &'t [u8] {
    while squares.len() < total
        && let Some(block) = text.first_chunk::<BLOCK>()
        && let mut starts @ 1.. = plain_starts(block)
    {
        let mut count = starts.count_ones() as usize;
        while squares.len() + count > total {
            (starts, count) = (starts ^ 1 << starts.ilog2(), count - 1);
        }
        let last = starts.ilog2() as usize;
        text = &text[last + 1 + usize::from(block[last] == b'-')..];
        // Always the most that a block can hold, since a loop of varying length would be mispredicted.
        let len = squares.len();
        squares.extend_from_slice(&[Square::Hole; MOST_IN_BLOCK]);
        for square in &mut squares[len..len + MOST_IN_BLOCK] {
            *square =
                SQUARES[usize::from(block[(starts | 1 << (BLOCK - 1)).trailing_zeros() as usize])];
            starts &= starts.wrapping_sub(1);
        }
        squares.truncate(len + count);
    }
    text
}

/// The first byte of each of the block's leading plain squares.
#[inline]
fn plain_starts(block: &[u8; BLOCK]) -> u64 {
    let is = |bytes: u8x16, byte| bytes.simd_eq(u8x16::splat(byte));
    let blanks = mask(block, |bytes| is(bytes, b' ') | is(bytes, b'\n') | is(bytes, b'\r'));
    let digits =
        mask(block, |bytes| is((bytes - u8x16::splat(b'0')).saturating_sub(u8x16::splat(6)), 0));
    let (minuses, ones) =
        (mask(block, |bytes| is(bytes, b'-')), mask(block, |bytes| is(bytes, b'1')));
    let stars = blanks << 1 & minuses & ones >> 1 & blanks >> 2;
    let numbers = blanks << 1 & digits & blanks >> 1;
    let odd = !(blanks | stars | stars << 1 | numbers);
    (stars | numbers) & odd.wrapping_sub(1) & !odd
}

#[inline]
fn mask(block: &[u8; BLOCK], test: impl Fn(u8x16) -> u8x16) -> u64 {
    let lanes = block.as_chunks::<16>().0.iter().rev();
    lanes.fold(0, |mask, &lane| mask << 16 | u64::from(test(u8x16::from_array(lane)).to_bitmask()))
}
