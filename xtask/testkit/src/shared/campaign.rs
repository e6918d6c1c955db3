//! The campaign, new puzzles for players, and saved progress.

use std::collections::BTreeSet;
use std::fs;
use std::time::Duration;

use grid_cli::play::CampaignCases;
use grid_core::Budget;
use grid_lab::Deadline;
use grid_lab::generate::Difficulty;

use super::subject::Subject;
use super::test::{Test, quick};
use crate::Tested;
use crate::naive;
use crate::playing::{player_of, wide, win_by_hints};

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        quick(the_levels_are_unique_tight_and_graded::<P>),
        quick(new_puzzles_are_as_hard_as_asked::<P>),
        quick(progress_is_saved_and_found_again::<P>),
        quick(unreadable_progress_is_left_alone::<P>),
    ]
}

fn the_levels_are_unique_tight_and_graded<P: Tested>(subject: &Subject) {
    let options = P::Options::default();
    let levels = grid_view::campaign::levels::<P>();
    assert_eq!(BTreeSet::from_iter(levels.iter().map(|level| level.name)).len(), 30);
    assert!(levels.is_sorted_by(|easier, harder| easier.par < harder.par));
    assert!(levels[..5].iter().all(|level| level.lesson.is_some()));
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

fn new_puzzles_are_as_hard_as_asked<P: Tested>(subject: &Subject) {
    let options = P::Options::default();
    let deadline = Deadline::after(Duration::from_secs(900), Budget::default());
    for difficulty in Difficulty::ALL {
        let made = difficulty.make::<P>(1, &deadline, &|_| {});
        let puzzle = made.unwrap();
        assert!(P::recipe(difficulty).costs.contains(&naive::cost(&puzzle, options).unwrap()));
        assert_eq!(naive::optimal_routes(&puzzle, options), 1);
        assert!(subject.is_tight(&P::write_file(&[puzzle])));
    }
}

fn progress_is_saved_and_found_again<P: Tested>(_: &Subject) {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("not/yet/made");
    let player = || player_of::<P>(CampaignCases::kept_in::<P>(&folder));
    let [mut one, mut other] = [player(), player()];
    assert!(wide(&mut one, " ").contains(grid_view::campaign::levels::<P>()[0].lesson.unwrap()));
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
        let mut player = player_of::<P>(CampaignCases::kept_in::<P>(folder.path()));
        assert!(wide(&mut player, "").contains(cause));
        wide(&mut player, " ");
        assert!(win_by_hints(&mut player).contains("Progress is not saved"));
        assert_eq!(fs::read_to_string(&file).unwrap(), saved);
    }
}
