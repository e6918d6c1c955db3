//! A set of gaps or of stumps, in as few words as the board needs.

use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use bitvec::array::BitArray;

const WORD: usize = usize::BITS as usize;

/// A set of small numbers, in `W` machine words.
///
/// `BitArray` hashes and compares bit by bit, which is over ten times slower than by words. So what
/// the searches do for every state works on the words, and the rest is left to `BitArray`.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Bits<const W: usize>(BitArray<[usize; W]>);

impl<const W: usize> Bits<W> {
    pub(crate) const EMPTY: Self = Self(BitArray::ZERO);

    /// Adds a member. This is for setting a search up.
    #[inline(never)]
    pub(crate) fn insert(&mut self, member: impl Into<usize>) {
        self.0.set(member.into(), true);
    }

    /// The least member.
    #[inline]
    pub(crate) fn first(self) -> Option<usize> {
        self.iter().next()
    }

    #[inline]
    fn words(&self) -> &[usize; W] {
        &self.0.data
    }

    /// Which word holds `member`. The remainder changes nothing, but spares a check of the index.
    #[inline]
    fn word_of(member: usize) -> usize {
        (member / WORD) % W
    }

    /// The set of one member.
    #[inline]
    pub(crate) fn only(member: impl Into<usize>) -> Self {
        Self::only_if(true, member)
    }

    /// [`only`](Self::only) or nothing, without a branch.
    #[inline]
    pub(crate) fn only_if(is_member: bool, member: impl Into<usize>) -> Self {
        let member = member.into();
        let mut set = Self::EMPTY;
        // Writing every word lets them stay in registers.
        for index in 0..W {
            let is_here = is_member & (index == Self::word_of(member));
            set.0.data[index] = usize::from(is_here) << (member % WORD);
        }
        set
    }

    #[inline]
    pub(crate) fn with(self, member: impl Into<usize>) -> Self {
        self | Self::only(member)
    }

    #[inline]
    pub(crate) fn without(self, member: impl Into<usize>) -> Self {
        self & !Self::only(member)
    }

    #[inline]
    pub(crate) fn has(self, member: impl Into<usize>) -> bool {
        let member = member.into();
        let word = self.words()[Self::word_of(member)];
        (word >> (member % WORD)) & 1 != 0
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Whether the two sets share a member.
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
    pub(crate) fn iter(self) -> Members<W> {
        Members { words: *self.words(), index: 0 }
    }

    /// Members 0 to 7, as a number.
    #[inline]
    pub(crate) fn low_byte(self) -> u8 {
        self.words()[0] as u8
    }

    /// The same set, with `byte` for members 0 to 7.
    #[inline]
    pub(crate) fn with_low_byte(mut self, byte: u8) -> Self {
        self.0.data[0] = (self.0.data[0] & !0xFF) | usize::from(byte);
        self
    }
}

/// The members of a set that have not been yielded yet.
pub(crate) struct Members<const W: usize> {
    words: [usize; W],
    /// The words before this one are empty.
    index: usize,
}

impl<const W: usize> Iterator for Members<W> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while *self.words.get(self.index)? == 0 {
            self.index += 1;
        }
        let word = &mut self.words[self.index];
        let lowest = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(self.index * WORD + lowest)
    }
}

impl<const W: usize> PartialEq for Bits<W> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let mut differing = 0;
        for index in 0..W {
            differing |= self.words()[index] ^ other.words()[index];
        }
        differing == 0
    }
}

impl<const W: usize> Hash for Bits<W> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for &word in self.words() {
            // A product carries bits only upward, so fold the high half down first.
            hasher.write_usize(word ^ (word >> (WORD / 2)));
        }
    }
}

impl<const W: usize> Not for Bits<W> {
    type Output = Self;

    #[inline]
    fn not(mut self) -> Self {
        for index in 0..W {
            self.0.data[index] = !self.0.data[index];
        }
        self
    }
}

macro_rules! word_by_word {
    ($operator:ident, $method:ident) => {
        impl<const W: usize> $operator for Bits<W> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..W {
                    self.0.data[index] = self.0.data[index].$method(other.0.data[index]);
                }
                self
            }
        }
    };
}

word_by_word!(BitAnd, bitand);
word_by_word!(BitOr, bitor);
word_by_word!(BitXor, bitxor);

impl<const W: usize> BitOrAssign for Bits<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> BitXorAssign for Bits<W> {
    #[inline]
    fn bitxor_assign(&mut self, other: Self) {
        *self = *self ^ other;
    }
}
