//! What the three puzzles' tests share: the naive search, untidy forms, and tests of the commands
//! that are written once and run for each puzzle.

pub mod browser;
pub mod commands;
pub mod designing;
pub mod fixtures;
pub mod naive;
pub mod playing;
mod program;
mod safety;
pub mod stress;
pub mod untidy;

pub use program::{Program, Ran};
use proptest::test_runner::{Config, RngSeed};

/// A property test of `cases` cases, which are the same on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(810), failure_persistence: None, ..Config::default() }
}

/// Declares a test for each of the checks that every puzzle's program must pass.
#[macro_export]
macro_rules! shared_tests {
    ($puzzle:ty, $program:expr) => {
        $crate::shared_tests! { $puzzle, $program,
            fixtures::{small_fixtures_agree_with_the_naive_search, pictures_in_the_manual_are_current}
            commands::{
                json_routes_pass_check, threads_do_not_change_the_output, one_case_can_be_picked,
                a_limit_gives_up_with_a_bound, unreadable_files_get_plain_messages, sound_cases_before_a_fault_are_answered,
                a_closed_pipe_is_quiet, bad_usage_is_status_2, completions_name_the_commands,
                validate_holds_to_the_letter, check_names_each_fault, explain_is_plain_when_piped,
                a_failed_picture_leaves_the_old_file
            }
            designing::{
                a_seed_names_the_same_legal_puzzles, requests_are_met, an_unmet_request_says_how_near_it_came,
                the_suite_is_legal_and_right, saving_never_replaces_a_test, hardest_prints_its_best
            }
            playing::{
                hints_and_keys_play_a_perfect_game, undo_redo_and_restart, any_window_will_do,
                the_built_in_puzzles_have_routes, play_needs_a_terminal
            }
            browser::{the_page_works_in_a_browser}
        }
    };
    ($puzzle:ty, $program:expr, $($module:ident::{$($test:ident),*})*) => {$($(
        #[test]
        fn $test() {
            $crate::$module::$test::<$puzzle>(&$program);
        }
    )*)*};
}
