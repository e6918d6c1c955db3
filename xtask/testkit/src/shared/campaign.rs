//! The campaign, new puzzles for players, and saved progress.

use std::collections::BTreeSet;
use std::fs;
use std::time::Duration;

use grid_cli::play::CampaignCases;
use grid_core::Budget;
use grid_lab::Deadline;
use grid_lab::generate::Difficulty;
use grid_view::campaign;

use super::subject::Subject;
use super::test::{Test, quick};
use crate::Tested;
use crate::naive;
use crate::playing::{player_of, wide, win_by_hints};

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        quick(the_levels_are_unique_tight_and_graded::<P>),
        quick(the_campaign_teaches_with_tricky_levels_and_no_near_copies::<P>),
        quick(a_name_in_both_sets_is_one_level::<P>),
        quick(new_puzzles_are_as_hard_as_asked::<P>),
        quick(progress_is_saved_and_found_again::<P>),
        quick(unreadable_progress_is_left_alone::<P>),
    ]
}

fn the_levels_are_unique_tight_and_graded<P: Tested>(subject: &Subject) {
    let options = P::Options::default();
    for levels in [campaign::levels::<P>(), campaign::classic::<P>()] {
        assert_eq!(BTreeSet::from_iter(levels.iter().map(|level| level.name)).len(), 30);
        assert!(levels.is_sorted_by(|easier, harder| easier.par < harder.par));
        for level in levels {
            let puzzle = P::parse_one(level.text).unwrap();
            assert_eq!(naive::cost(&puzzle, options), Some(level.par), "{}", level.name);
            // The browser begins a level there without a search.
            let first_start = &puzzle.starts(options)[0];
            assert_eq!(naive::cost_from(&puzzle, options, first_start), Some(level.par));
            assert_eq!(naive::optimal_routes(&puzzle, options), 1, "{}", level.name);
            assert!(subject.is_tight(&P::write_file(&[puzzle])), "{}", level.name);
        }
    }
}

fn the_campaign_teaches_with_tricky_levels_and_no_near_copies<P: Tested>(subject: &Subject) {
    let levels = campaign::levels::<P>();
    assert_eq!(BTreeSet::from_iter(levels.iter().map(|level| level.lesson.unwrap())).len(), 30);
    // The first five teach the rules.
    for (index, level) in levels.iter().enumerate().skip(5) {
        let puzzle = P::parse_one(level.text).unwrap();
        assert!(subject.is_tricky(&P::write_file(&[puzzle])), "{}", level.name);
        for earlier in &levels[..index] {
            assert!(!is_near_copy(level.text, earlier.text), "{}, {}", level.name, earlier.name);
        }
    }
}

/// Whether they are of one shape, and alike in over two thirds of the places where either has something.
fn is_near_copy(one: &str, other: &str) -> bool {
    let is_blank = |mark: char| mark == '.' || mark.is_whitespace();
    let places = one.chars().zip(other.chars()).filter(|&(a, b)| !is_blank(a) || !is_blank(b));
    let (alike, unlike): (Vec<_>, Vec<_>) = places.partition(|(a, b)| a == b);
    one.len() == other.len() && alike.len() > 2 * unlike.len()
}

/// Wins are stored by name.
fn a_name_in_both_sets_is_one_level<P: Tested>(_: &Subject) {
    let levels = campaign::levels::<P>();
    let mut shared = 0;
    for classic in campaign::classic::<P>() {
        if let Some(level) = levels.iter().find(|level| level.name == classic.name) {
            assert_eq!(level.text, classic.text, "{}", level.name);
            shared += 1;
        }
    }
    assert_eq!(shared, 5);
}

fn new_puzzles_are_as_hard_as_asked<P: Tested>(subject: &Subject) {
    let options = P::Options::default();
    let deadline = Deadline::after(Duration::from_secs(900), Budget::default());
    for difficulty in Difficulty::ALL {
        let made = difficulty.make::<P>(1, &deadline, &|_| {});
        let puzzle = made.unwrap();
        assert!(P::recipe(difficulty).costs.contains(&naive::cost(&puzzle, options).unwrap()));
        assert_eq!(naive::optimal_routes(&puzzle, options), 1);
        let file = P::write_file(&[puzzle]);
        assert!(subject.is_tight(&file) && subject.is_tricky(&file), "{file}");
    }
}

fn progress_is_saved_and_found_again<P: Tested>(_: &Subject) {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("not/yet/made");
    let player = || player_of::<P>(CampaignCases::kept_in::<P>(campaign::levels::<P>(), &folder));
    let [mut one, mut other] = [player(), player()];
    assert!(wide(&mut one, " ").contains(campaign::levels::<P>()[0].lesson.unwrap()));
    win_by_hints(&mut one);
    wide(&mut other, "ss ");
    win_by_hints(&mut other);

    let menu = wide(&mut player(), "");
    let is_won = |line: &&str| line.contains("★★·") && line.ends_with("with hints");
    let won = Vec::from_iter(menu.lines().filter(is_won).map(|line| &line[..10]));
    assert_eq!(won, ["  Level 1:", "  Level 3:"], "{menu}");
    assert!(menu.contains("> Level 2: "), "{menu}");
}

fn unreadable_progress_is_left_alone<P: Tested>(_: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(format!("{}.json", P::SLUG));
    for (saved, cause) in [(r#"{"version":2}"#, "in format 2"), ("{", "damaged")] {
        fs::write(&file, saved).unwrap();
        let mut player =
            player_of::<P>(CampaignCases::kept_in::<P>(campaign::levels::<P>(), folder.path()));
        assert!(wide(&mut player, "").contains(cause));
        wide(&mut player, " ");
        assert!(win_by_hints(&mut player).contains("Progress is not saved"));
        assert_eq!(fs::read_to_string(&file).unwrap(), saved);
    }
}
