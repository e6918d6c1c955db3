//! Random numbers that are the same on every platform.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng as _, SeedableRng};

/// One ChaCha stream. All sampling is integer arithmetic on its 64-bit words, so it depends neither
/// on the platform nor on a library's choice of method.
#[derive(Debug)]
pub struct Rng(ChaCha8Rng);

impl Clone for Rng {
    fn clone(&self) -> Self {
        Self(ChaCha8Rng::deserialize_state(&self.0.serialize_state()))
    }
}

impl Rng {
    /// The stream numbered `stream` of `seed`.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut chacha = ChaCha8Rng::from_seed(key);
        chacha.set_stream(stream);
        Self(chacha)
    }

    /// Any 64 bits.
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, or 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included, or `high` if that is less than `low`.
    #[inline]
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        high - self.below(high.saturating_sub(low) + 1)
    }

    /// True `percent` times in 100.
    #[inline]
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of `items`, if there are any.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// One of `items`, which may not be empty.
    pub fn one_of<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.below(N)]
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A number that exceeds `n` times `median` about once in 2ⁿ draws.
    pub(crate) fn exponential(&mut self, median: u64) -> u64 {
        let word = self.word();
        let whole = median * u64::from(word.leading_zeros());
        let fraction = (median * (word & 0xFFFF)) >> 16;
        whole + fraction
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_chacha8() {
        // The published keystream for a zero key and nonce begins 3e 00 ef 2f 89 5f 40 d6.
        assert_eq!(
            Rng::new(0, 0).word().to_le_bytes(),
            [0x3E, 0x00, 0xEF, 0x2F, 0x89, 0x5F, 0x40, 0xD6]
        );
    }

    #[test]
    fn between_covers_its_range_and_no_more() {
        let mut rng = Rng::new(1, 0);
        let seen: std::collections::BTreeSet<_> = (0..200).map(|_| rng.between(3, 6)).collect();
        assert_eq!(Vec::from_iter(seen), [3, 4, 5, 6]);
    }
}
