//! What the three puzzles' tests share: the naive search, untidy forms, and the tests of the
//! commands, which are written once and run for each puzzle.

mod browser;
pub mod campaign;
pub mod checking;
pub mod designing;
pub mod drawing;
pub mod explaining;
pub mod fixtures;
pub mod naive;
pub mod packaging;
pub mod playing;
pub mod process;
mod program;
pub mod refining;
pub mod released;
mod safety;
pub mod solving;
pub mod storing;
pub mod terminal;
mod tools;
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
            fixtures::{
                pictures_in_the_manual_are_current
            }
            released::{
                released_command_lines_do_the_same,
                files_saved_by_the_release_still_serve
            }
            solving::{
                json_routes_pass_check,
                threads_do_not_change_the_output,
                one_case_can_be_picked,
                unreadable_files_get_plain_messages,
                sound_cases_before_a_fault_are_answered,
                a_closed_pipe_is_quiet,
                a_full_disk_is_status_2,
                bad_usage_is_status_2
            }
            checking::{
                validate_holds_to_the_letter,
                check_names_each_fault,
                json_answers_may_come_in_any_order,
                no_move_follows_the_goal,
                a_verdict_is_reached_though_nobody_reads_it
            }
            explaining::{
                explain_is_plain_when_piped,
                a_failed_picture_leaves_the_old_file
            }
            designing::{
                a_seed_names_the_same_legal_puzzles,
                requests_are_met,
                an_unmet_request_says_how_near_it_came,
                the_suite_is_legal_and_right,
                kept_tests_are_fair_and_keep_their_costs,
                saving_never_replaces_a_test,
                all_is_saved_though_nobody_reads_of_it,
                hardest_prints_its_best
            }
            refining::{
                graded_puzzles_are_tight_and_in_order,
                the_hardest_puzzle_can_be_tight,
                a_designers_puzzle_is_improved
            }
            drawing::{
                draw_gives_the_par_and_not_the_route,
                a_booklet_holds_any_number_of_puzzles,
                a_booklet_prints_on_both_papers
            }
            packaging::{
                a_package_holds_the_suite_and_every_mistake,
                a_package_is_never_overwritten,
                the_input_validator_agrees_with_validate,
                output_validators_follow_the_convention,
                check_can_ignore_whitespace
            }
            playing::{
                hints_and_keys_play_a_perfect_game,
                undo_redo_and_restart,
                any_window_will_do,
                the_rules_and_a_new_puzzle_are_a_key_away,
                play_needs_a_terminal
            }
            campaign::{
                the_levels_are_unique_tight_and_graded,
                new_puzzles_are_as_hard_as_asked,
                progress_is_saved_and_found_again,
                unreadable_progress_is_left_alone
            }
            terminal::{
                play_keeps_progress_in_the_users_folder,
                play_works_in_a_terminal_and_restores_it,
                play_obeys_the_wishes_about_colour,
                play_takes_a_piped_puzzle_and_any_case_of_a_long_file,
                completion_works_in_real_shells
            }
        }
    };
    ($puzzle:ty, $program:expr, $($module:ident::{$($test:ident),*})*) => {$($(
        #[test]
        fn $test() {
            $crate::$module::$test::<$puzzle>(&$program);
        }
    )*)*};
}
