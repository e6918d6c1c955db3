//! Reading levels, tidy or not.

use dungeon_arcade::{Level, Parse};
use grid_lab::Rng;
use proptest::prelude::*;
use testkit::{fixtures, untidy};

fn any_file(rng: &mut Rng) -> (Vec<Level>, Vec<u8>) {
    let levels = Vec::from_iter(
        (0..rng.between(1, 3)).map(|_| crate::solver::any_level(rng.one_of([5, 70]), rng)),
    );
    let file = Level::write_file(&levels);
    assert_eq!(Level::parse_file(&file).as_ref(), Ok(&levels));
    let file =
        if levels.len() == 1 && rng.chance(30) { file.split_once('\n').unwrap().1 } else { &file };
    let file = untidy::respelled(file, &[("|", "¦"), ("|", "│"), ("...", "…")], rng);
    (levels, untidy::saved(&file, &[" ", "\t", "\u{A0} "], rng))
}

proptest! {
    #![proptest_config(testkit::seeded(2000))]

    #[test]
    fn printing_and_any_mix_of_untidy_forms_keep_the_levels(seed: u64) {
        let (levels, file) = any_file(&mut Rng::new(seed, 0));
        assert_eq!(Level::parse_file(&file), Ok(levels), "{}", String::from_utf8_lossy(&file));
    }

    #[test]
    fn no_bytes_cause_a_panic(seed: u64, noise: Vec<u8>) {
        let mut rng = Rng::new(seed, 0);
        untidy::assert_read_safely::<Level>(&untidy::damaged(any_file(&mut rng).1, &mut rng));
        untidy::assert_read_safely::<Level>(&noise);
    }
}

#[test]
fn messages() {
    insta::assert_snapshot!(
        ["refused-", "untidy-"]
            .map(|kind| fixtures::messages::<Level>(&crate::PROGRAM, kind))
            .concat()
    );
}
