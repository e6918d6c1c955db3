//! Reading boards, tidy or not.

use grid_lab::Rng;
use laurel_creek::{Board, Parse};
use proptest::prelude::*;
use testkit::{fixtures, untidy};

fn any_file(rng: &mut Rng) -> (Vec<Board>, Vec<u8>) {
    let boards = Vec::from_iter((0..rng.between(1, 3)).map(|_| crate::solver::any_board(8, rng)));
    let file = Board::write_file(&boards);
    assert_eq!(Board::parse_file(&file).as_ref(), Ok(&boards));
    // Without its count line; and a lone board also without its size, and then without dashes.
    let dropped = rng.below(if boards.len() == 1 { 3 } else { 2 });
    let spellings = [
        ("S", "s"),
        ("B", "b"),
        ("E", "e"),
        ("|", "¦"),
        ("|", "│"),
        ("...", "…"),
        ("-", "–"),
        ("-", "−"),
    ];
    let file = untidy::respelled(
        file.splitn(dropped + 1, '\n').last().unwrap(),
        &spellings[..if dropped == 2 { 6 } else { 8 }],
        rng,
    );
    (boards, untidy::saved(&file, &[" ", "\t", "\u{A0} "], rng))
}

proptest! {
    #![proptest_config(testkit::seeded(3000))]

    #[test]
    fn printing_and_any_mix_of_untidy_forms_keep_the_boards(seed: u64) {
        let (boards, file) = any_file(&mut Rng::new(seed, 0));
        assert_eq!(Board::parse_file(&file), Ok(boards), "{}", String::from_utf8_lossy(&file));
    }

    #[test]
    fn no_bytes_cause_a_panic(seed: u64, noise: Vec<u8>) {
        let mut rng = Rng::new(seed, 0);
        untidy::assert_read_safely::<Board>(&untidy::damaged(any_file(&mut rng).1, &mut rng));
        untidy::assert_read_safely::<Board>(&noise);
    }
}

#[test]
fn messages() {
    insta::assert_snapshot!(
        ["refused-", "untidy-", "warned-"]
            .map(|kind| fixtures::messages::<Board>(&crate::PROGRAM, kind))
            .concat()
    );
}
