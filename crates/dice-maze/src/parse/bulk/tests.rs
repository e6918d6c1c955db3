//! Both ways to read a block give what the words say.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{BLOCK, plain_squares, read_blocks, take};
use crate::Square;

proptest! {
    #[test]
    fn both_paths_read_the_leading_words(
        words in vec((-1..=6i64, select(&[" ", " ", "\n", "  ", "\r\n"])), 0..150),
        total in 1..160usize,
    ) {
        let text: String = words.iter().map(|(value, blank)| format!("{blank}{value}")).collect();
        let text = text + " 17" + &" 1".repeat(BLOCK);
        let read = &words[..total.min(words.len())];
        let wanted = Vec::from_iter(read.iter().map(|&(value, _)| Square::new(value).unwrap()));
        let len: usize = read.iter().map(|(value, blank)| format!("{blank}{value}").len()).sum();

        let mut widest = Vec::new();
        assert_eq!(plain_squares(text.as_bytes(), &mut widest, total), &text.as_bytes()[len..]);
        assert_eq!(widest, wanted);
        let mut portable = Vec::new();
        assert_eq!(read_blocks(text.as_bytes(), &mut portable, total, take), &text.as_bytes()[len..]);
        assert_eq!(portable, wanted);
    }
}
