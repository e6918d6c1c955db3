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

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(test)]
mod tests;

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
    text: &'t [u8],
    squares: &mut Vec<Square>,
    total: usize,
) -> &'t [u8] {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = grid_core::simd::Avx2::detect() {
        return avx2::plain_squares(avx2, text, squares, total);
    }
    read_blocks(text, squares, total, take)
}

/// The same, given a way to [`take`] the squares of a block.
#[inline(always)]
fn read_blocks<'t>(
    mut text: &'t [u8],
    squares: &mut Vec<Square>,
    total: usize,
    take: impl Fn(&[u8; BLOCK], u64) -> [Square; MOST_IN_BLOCK],
) -> &'t [u8] {
    while squares.len() < total
        && let Some(block) = text.first_chunk::<BLOCK>()
    {
        let starts = plain_starts(block);
        if starts == 0 {
            break;
        }
        let len = squares.len();
        let in_block = starts.count_ones() as usize;
        let count = in_block.min(total - len);
        let taken = take(block, starts);
        // Copying the most that a block can hold, and cutting back, leaves no branch to guess.
        squares.extend_from_slice(&taken);
        squares.truncate(len + count);
        // The block may go on into the next maze's header, whose numbers look like squares.
        let last_start =
            if count == in_block { starts.ilog2() as usize } else { nth_bit(starts, count - 1) };
        let last_len = 1 + usize::from(block[last_start] == b'-');
        text = &text[last_start + last_len..];
    }
    text
}

/// The digits on the line after the line end that `text` begins with. A plain square has one each.
/// It gives no count for a line that is too near the end of the text.
#[inline]
pub(super) fn digits_on_next_line(text: &[u8]) -> Option<usize> {
    let ([b'\n', line @ ..] | [b'\r', b'\n', line @ ..]) = text else { return None };
    let mut count = 0;
    for block in line.as_chunks::<BLOCK>().0 {
        let ends = mask(block, |bytes| is(bytes, b'\n'));
        count += (mask(block, is_0_to_6) & ends.wrapping_sub(1) & !ends).count_ones() as usize;
        if ends != 0 {
            return Some(count);
        }
    }
    None
}

/// The place of the bit that is set in `bits` and has `before` others below it.
#[inline(always)]
fn nth_bit(bits: u64, before: usize) -> usize {
    let mut place = 0;
    for step in [32, 16, 8, 4, 2, 1] {
        let below = bits & ((1 << (place + step)) - 1);
        place += step * usize::from(below.count_ones() as usize <= before);
    }
    place
}

/// The squares that begin at the bits of `starts`, followed by junk.
#[inline]
fn take(block: &[u8; BLOCK], mut starts: u64) -> [Square; MOST_IN_BLOCK] {
    /// Keeps the index inside the block once `starts` has run out.
    const LAST_BYTE: u64 = 1 << (BLOCK - 1);

    std::array::from_fn(|_| {
        let index = (starts | LAST_BYTE).trailing_zeros() as usize;
        starts &= starts.wrapping_sub(1);
        SQUARES[usize::from(block[index])]
    })
}

/// The first byte of each of the block's leading plain squares.
#[inline(always)]
fn plain_starts(block: &[u8; BLOCK]) -> u64 {
    let blanks = mask(block, |bytes| is(bytes, b' ') | is(bytes, b'\n') | is(bytes, b'\r'));
    let digits = mask(block, is_0_to_6);
    let minuses = mask(block, |bytes| is(bytes, b'-'));
    let ones = mask(block, |bytes| is(bytes, b'1'));

    let after_blank = blanks << 1;
    let stars = after_blank & minuses & (ones >> 1) & (blanks >> 2);
    let numbers = after_blank & digits & (blanks >> 1);
    let odd = !(blanks | stars | (stars << 1) | numbers);
    let before_first_odd = odd.wrapping_sub(1) & !odd;
    (stars | numbers) & before_first_odd
}

#[inline]
fn is(bytes: u8x16, byte: u8) -> u8x16 {
    bytes.simd_eq(u8x16::splat(byte))
}

#[inline]
fn is_0_to_6(bytes: u8x16) -> u8x16 {
    // A byte below `0` wraps round to a large value.
    let values = bytes - u8x16::splat(b'0');
    is(values.saturating_sub(u8x16::splat(6)), 0)
}

/// A bit for each byte of `block` that passes `test`, with the first byte's lowest.
#[inline]
fn mask(block: &[u8; BLOCK], test: impl Fn(u8x16) -> u8x16) -> u64 {
    let (vectors, _) = block.as_chunks::<16>();
    let mut mask = 0;
    for &vector in vectors.iter().rev() {
        mask = (mask << 16) | u64::from(test(u8x16::new(vector)).to_bitmask());
    }
    mask
}
