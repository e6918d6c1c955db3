//! Plain squares, 64 bytes at a time.
//!
//! Vector comparisons turn a block of text into one bit a byte for digits, minus signs and white
//! space. Shifts of those masks find the first byte that is not part of a plain `0` to `6` or `-1`,
//! and every digit before it is a square:
//!
//! ```text
//! text     ␣ 4 ␣ - 1 ␣ 6 ␣ 1 2 ␣
//! digits   . x . . x . x . x x .
//! odd      . . . . . . . . x x .     a digit touches another
//! ```

use wide::u8x16;

use crate::Square;

const BLOCK: usize = 64;

/// Indexed by a digit's low three bits, plus 8 if a minus sign comes before it.
const SQUARES: [Square; 16] = {
    let mut squares = [Square::Star; 16];
    let mut digit = 0;
    while let Some(square) = Square::new(digit) {
        squares[digit as usize] = square;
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
    while let Some(block) = text.first_chunk::<BLOCK>() {
        let (mut digits, after_minus) = plain_digits(block);
        let count = (digits.count_ones() as usize).min(total - squares.len());
        if count == 0 {
            break;
        }
        let mut last = 0;
        squares.extend((0..count).map(|_| {
            last = digits.trailing_zeros() as usize % BLOCK;
            digits &= digits - 1;
            SQUARES[usize::from(block[last] & 7) | (after_minus >> last & 1) as usize * 8]
        }));
        text = &text[last + 1..];
    }
    text
}

/// The digits that end the block's leading plain squares, and the bytes that follow a minus sign.
#[inline]
fn plain_digits(block: &[u8; BLOCK]) -> (u64, u64) {
    let is = |bytes: u8x16, byte| bytes.simd_eq(u8x16::splat(byte));
    let blanks = mask(block, |bytes| is(bytes, b' ') | is(bytes, b'\n') | is(bytes, b'\r'));
    let digits =
        mask(block, |bytes| is((bytes - u8x16::splat(b'0')).saturating_sub(u8x16::splat(6)), 0));
    let (minuses, ones) =
        (mask(block, |bytes| is(bytes, b'-')), mask(block, |bytes| is(bytes, b'1')));
    let sound_minuses = minuses & blanks << 1 & ones >> 1;
    let sound_digits = digits & (blanks | minuses) << 1 & blanks >> 1;
    let odd = !(blanks | sound_minuses | sound_digits);
    (digits & odd.wrapping_sub(1) & !odd, minuses << 1)
}

#[inline]
fn mask(block: &[u8; BLOCK], test: impl Fn(u8x16) -> u8x16) -> u64 {
    let lanes = block.as_chunks::<16>().0.iter().rev();
    lanes.fold(0, |mask, &lane| mask << 16 | u64::from(test(u8x16::from_array(lane)).to_bitmask()))
}
