//! A block's squares by byte shuffles, for processors with AVX2. That makes the workload `batch` 1.2 times
//! as fast.

use std::arch::x86_64::{_mm_cvtsi64_si128, _mm_cvtsi128_si64, _mm_shuffle_epi8};

use bytemuck::cast;
use grid_core::simd::{Avx2, front_packing};

use super::{BLOCK, MOST_IN_BLOCK, read_blocks};
use crate::Square;

/// The bytes that one shuffle takes.
const GROUP: usize = 8;

/// For each set of a group's bytes, the shuffle that moves them to the front.
static SHUFFLES: [i64; 256] = {
    let mut shuffles = [0; 256];
    let mut bytes = 0;
    while bytes < shuffles.len() {
        shuffles[bytes] = i64::from_le_bytes(front_packing(bytes as u8));
        bytes += 1;
    }
    shuffles
};

/// The same as [`plain_squares`](super::plain_squares).
#[inline]
#[expect(unsafe_code, reason = "the module's header has the gain")]
pub(super) fn plain_squares<'t>(
    _: Avx2,
    text: &'t [u8],
    squares: &mut Vec<Square>,
    total: usize,
) -> &'t [u8] {
    // SAFETY: an `Avx2` exists only on a processor that has these features.
    unsafe { read_with_avx2(text, squares, total) }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn read_with_avx2<'t>(text: &'t [u8], squares: &mut Vec<Square>, total: usize) -> &'t [u8] {
    read_blocks(text, squares, total, |block, starts| take(block, starts))
}

/// The squares that begin at the bits of `starts`, followed by junk.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn take(block: &[u8; BLOCK], starts: u64) -> [Square; MOST_IN_BLOCK] {
    let mut firsts = [0; BLOCK + GROUP];
    let mut taken = 0;
    let groups: [i64; BLOCK / GROUP] = cast(*block);
    for (group, starts) in groups.into_iter().zip(starts.to_le_bytes()) {
        let shuffle = _mm_cvtsi64_si128(SHUFFLES[usize::from(starts)]);
        let packed = _mm_cvtsi128_si64(_mm_shuffle_epi8(_mm_cvtsi64_si128(group), shuffle));
        firsts[taken..taken + GROUP].copy_from_slice(&packed.to_le_bytes());
        taken += starts.count_ones() as usize;
    }
    std::array::from_fn(|index| square(firsts[index]))
}

/// The square that begins with `byte`. This is arithmetic, so it is done on a whole vector at once.
#[inline(always)]
fn square(byte: u8) -> Square {
    // The minus sign wraps round to a large value.
    match byte.wrapping_sub(b'0').min(7) {
        0 => Square::Hole,
        1 => Square::One,
        2 => Square::Two,
        3 => Square::Three,
        4 => Square::Four,
        5 => Square::Five,
        6 => Square::Six,
        _ => Square::Star,
    }
}
