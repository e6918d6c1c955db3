//! A set of gaps or of stumps, in as few words as the board needs.

use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, BitXor, Not};

use bitvec::array::BitArray;

const WORD: usize = usize::BITS as usize;

/// A set of numbers below [`CAPACITY`](Self::CAPACITY), in `W` machine words.
///
/// `BitArray` hashes and compares bit by bit, which is over ten times slower than by words. This
/// wrapper works on the words.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Bits<const W: usize>(BitArray<[usize; W]>);

impl<const W: usize> Bits<W> {
    pub(crate) const CAPACITY: usize = W * WORD;
    pub(crate) const EMPTY: Self = Self(BitArray::ZERO);

    #[inline]
    fn from_fn(word: impl FnMut(usize) -> usize) -> Self {
        Self(BitArray::new(std::array::from_fn(word)))
    }

    #[inline]
    fn words(&self) -> &[usize; W] {
        &self.0.data
    }

    #[inline]
    pub(crate) fn only(member: impl Into<usize>) -> Self {
        Self::only_if(true, member)
    }

    /// [`only`](Self::only) or nothing, without a branch.
    #[inline]
    pub(crate) fn only_if(is_member: bool, member: impl Into<usize>) -> Self {
        let member = member.into();
        Self::from_fn(|word| {
            usize::from(is_member & (word == member / WORD % W)) << (member % WORD)
        })
    }

    #[inline]
    pub(crate) fn has(self, member: impl Into<usize>) -> bool {
        let member = member.into();
        self.words()[member / WORD % W] >> (member % WORD) & 1 != 0
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The members, in rising order.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = usize> {
        let (mut words, mut index) = (*self.words(), 0);
        std::iter::from_fn(move || {
            while *words.get(index)? == 0 {
                index += 1;
            }
            let lowest = words[index].trailing_zeros() as usize;
            words[index] &= words[index] - 1;
            Some(index * WORD + lowest)
        })
    }

    /// Members 0 to 7, as a number.
    #[inline]
    pub(crate) fn low_byte(self) -> u8 {
        self.words()[0] as u8
    }

    /// The same set, with `byte` for members 0 to 7.
    #[inline]
    pub(crate) fn with_low_byte(mut self, byte: u8) -> Self {
        self.0.data[0] = self.0.data[0] & !0xFF | usize::from(byte);
        self
    }
}

impl<const W: usize> PartialEq for Bits<W> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (0..W).fold(0, |differing, word| differing | self.words()[word] ^ other.words()[word]) == 0
    }
}

impl<const W: usize> Hash for Bits<W> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        // A product carries bits only upward, so fold the high half down first.
        self.words().iter().for_each(|&word| hasher.write_usize(word ^ word >> (WORD / 2)));
    }
}

impl<const W: usize> FromIterator<usize> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::only(member))
    }
}

impl<const W: usize> Not for Bits<W> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_fn(|word| !self.words()[word])
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl<const W: usize> $operator for Bits<W> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|word| self.words()[word].$method(other.words()[word]))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);
