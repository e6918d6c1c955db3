//! The inner loop for processors with AVX2, which finds the same states in the same order. It is 1.4
//! times as fast as the portable one on the workload `wide`.
//!
//! One vector holds all eight moves from a state, and one shuffle moves the legal ones to its front.
//! So a whole stride of states becomes a plain list of candidates, with no branch to guess. Those
//! are looked up eight at a time, and another shuffle keeps the new ones.
//!
//! The three steps are three loops. In one, each look at the table would wait until it was known
//! where the last state had been written, which takes twice as long.

use std::arch::x86_64::{
    __m256i, _mm256_and_si256, _mm256_broadcastsi128_si256, _mm256_castsi256_ps,
    _mm256_cmpeq_epi32, _mm256_movemask_ps, _mm256_or_si256, _mm256_permutevar8x32_epi32,
    _mm256_set1_epi32, _mm256_xor_si256,
};

use bytemuck::cast;
use grid_core::simd::{Avx2, front_packing};

use super::machine::{MOVES, Machine};
use super::packed::{self, GOAL, Packed, STUMP};
use super::stride::{Discovered, STRIDE, Stride};
use super::table::StateSet;

const LANES: usize = 8;

/// For each set of lanes, the shuffle that moves them to the front.
static SHUFFLES: [[u32; LANES]; 256] = {
    let mut shuffles = [[0; LANES]; 256];
    let mut index = 0;
    while index < 256 * LANES {
        let (lanes, lane) = (index / LANES, index % LANES);
        shuffles[lanes][lane] = front_packing(lanes as u8)[lane] as u32;
        index += 1;
    }
    shuffles
};

/// Puts the new neighbours of a stride's states in `room`.
#[inline]
#[expect(unsafe_code, reason = "the module's header has the gain")]
pub(super) fn expand(
    _: Avx2,
    stride: &Stride<'_>,
    room: &mut [Packed],
    seen: &mut impl StateSet,
) -> Discovered {
    // SAFETY: an `Avx2` exists only on a processor that has these features.
    unsafe { expand_with_avx2(stride, room, seen) }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn expand_with_avx2(
    stride: &Stride<'_>,
    room: &mut [Packed],
    seen: &mut impl StateSet,
) -> Discovered {
    let Stride { machine, states, .. } = *stride;
    let mut candidates = 0;
    for &state in states {
        let legal = legal_moves(machine, state) & stride.tried(state);
        let targets = to_front(targets(machine, state), legal);
        room[candidates..candidates + LANES].copy_from_slice(&targets);
        candidates += legal.count_ones() as usize;
    }
    // The last vector is filled up with a state that has been seen.
    let end = candidates.next_multiple_of(LANES);
    room[candidates..][..LANES].fill(states[0]);

    let mut are_new = [0u8; STRIDE];
    let (vectors, _) = room[..end].as_chunks::<LANES>();
    for (are_new, vector) in are_new.iter_mut().zip(vectors) {
        for (lane, &state) in vector.iter().enumerate() {
            *are_new |= u8::from(seen.insert(state)) << lane;
        }
    }

    let mut kept = 0;
    let mut wins = 0;
    for (index, &are_new) in are_new[..end / LANES].iter().enumerate() {
        let vector: [Packed; LANES] = *room[LANES * index..].first_chunk().expect("it is whole");
        room[kept..][..LANES].copy_from_slice(&to_front(cast(vector), are_new));
        kept += are_new.count_ones() as usize;
        wins |= are_new & at_goal(cast(vector));
    }
    Discovered { count: kept, has_won: wins != 0 }
}

/// A bit for each of `states` that is at the goal.
#[inline]
#[target_feature(enable = "avx2")]
fn at_goal(states: __m256i) -> u8 {
    let stumps = _mm256_and_si256(states, splat(STUMP));
    bits(_mm256_cmpeq_epi32(stumps, splat(GOAL)))
}

/// A bit for each lane that has passed a test.
#[inline]
#[target_feature(enable = "avx2")]
fn bits(passed: __m256i) -> u8 {
    _mm256_movemask_ps(_mm256_castsi256_ps(passed)) as u8
}

/// A bit for each of the moves from `state` that the logs allow.
#[inline]
#[target_feature(enable = "avx2")]
fn legal_moves(machine: &Machine, state: Packed) -> u8 {
    let sides = &machine.sides[packed::stump(state) as usize];
    let twice = |four: [Packed; 4]| _mm256_broadcastsi128_si256(cast(four));
    let watched = _mm256_and_si256(splat(state), cast([sides.footing, sides.watched]));
    let has_footing = _mm256_cmpeq_epi32(watched, twice(sides.footing));
    // In a walk's lanes this adds nothing, since a footing has no bit of the hand.
    let can_put_down = _mm256_cmpeq_epi32(watched, twice(sides.held));
    bits(_mm256_or_si256(has_footing, can_put_down))
}

/// Where each of the [`MOVES`] would lead.
#[inline]
#[target_feature(enable = "avx2")]
fn targets(machine: &Machine, state: Packed) -> __m256i {
    let sides = &machine.sides[packed::stump(state) as usize];
    let flips: [Packed; MOVES] = cast([sides.walking, sides.handling]);
    _mm256_xor_si256(splat(state), cast(flips))
}

#[inline]
#[target_feature(enable = "avx2")]
fn splat(state: Packed) -> __m256i {
    _mm256_set1_epi32(packed::without_undo(state).cast_signed())
}

/// The `lanes` of `vector`, followed by junk.
#[inline]
#[target_feature(enable = "avx2")]
fn to_front(vector: __m256i, lanes: u8) -> [Packed; LANES] {
    cast(_mm256_permutevar8x32_epi32(vector, cast(SHUFFLES[usize::from(lanes)])))
}
