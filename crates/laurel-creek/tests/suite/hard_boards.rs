//! Hard boards, in the library and in every command.

use std::time::Duration;

use grid_view::View;
use grid_view::game::{Event, Game, Hint};
use laurel_creek::{Board, Budget, Limit, Metric, Options, Outcome, Parse, Rules, Solve};

use crate::PROGRAM;

const OPEN: &str = include_str!("../../../../benches/workloads/open.txt");
const FRONTIER: &str = include_str!("../../../../benches/workloads/frontier.txt");
const JOURNEYS: &str = include_str!("../../../../benches/workloads/journeys.txt");
/// Board 6 of the open ones takes 48 moves, by an independent solver, and over 4 MiB to prove.
const HARD: usize = 6;
const HARD_MOVES: u64 = 48;

pub(crate) fn open_board(number: usize) -> Board {
    Board::parse_file(OPEN).unwrap().remove(number - 1)
}

pub(crate) fn frontier_board(number: usize) -> Board {
    Board::parse_file(FRONTIER).unwrap().remove(number - 1)
}

/// In this much memory the search finds a route, and proves a bound, but not that the two meet.
#[test]
fn a_claim_outside_the_proven_bounds_is_wrong() {
    let input = Board::write_file(&[open_board(HARD)]);
    let check = |answer: &str| PROGRAM.check(&["--memory-limit=2M"], &input, answer);
    check(&format!("{HARD_MOVES}\n")).expect(3).says("undecided");
    check("2\n").expect(1).says("wrong: it says 2 moves, but the best route takes between");
    check("Case 1: 9999\n").expect(1).says("wrong: it says 9999 moves");
    for no_route in ["0\n", r#"{"status":"unsolvable"}"#] {
        check(no_route).expect(1).says("wrong: it says that there is no route");
    }

    // The route is only a legal one to lengthen: its first move is made and undone many times.
    let mut line = PROGRAM.run(&["--format=json"], &input).first_json();
    check(&line.to_string()).expect(3).says("undecided");
    let moves = line["moves"].as_array_mut().unwrap();
    let first = moves[0].as_str().unwrap().to_owned();
    let undoing = match first.parse::<grid_core::Dir>() {
        Ok(dir) => dir.opposite().to_string(),
        Err(_) => first.replace('+', "-"),
    };
    moves.splice(..0, [first, undoing].iter().cycle().take(1000).map(|it| it.as_str().into()));
    line["cost"] = (HARD_MOVES + 1000).into();
    check(&line.to_string()).expect(1).says("wrong: it says 1048 moves");
}

#[test]
fn a_search_that_gives_up_returns_a_legal_route() {
    for (board, metric) in
        [(open_board(HARD), Metric::Moves), (frontier_board(17), Metric::Placements)]
    {
        let options = Options::default().metric(metric);
        let report = board.solve(options, &Budget::default().memory(4 << 20));
        let Outcome::GaveUp { at_least, at_most, limit: Limit::Memory, .. } = report.outcome else {
            panic!("{report:?}")
        };
        let route = report.best_so_far.unwrap();
        assert_eq!(board.check_route(options, route.start, route.moves), Ok(route.cost));
        assert_eq!(at_most, Some(route.cost));
        assert!(0 < at_least && at_least <= route.cost);
        assert!(metric != Metric::Moves || (at_least..=route.cost).contains(&HARD_MOVES));
    }
}

#[test]
fn the_commands_show_the_best_route_so_far() {
    let run = |args: &[&str]| {
        PROGRAM
            .run(&[args, &["--memory-limit=4M"]].concat(), open_board(HARD).to_string())
            .expect(3)
    };
    let line = run(&["--format=json"]).json().remove(0);
    assert!(line["status"] == "gave-up" && line.get("cost").is_none());
    let cost = line["best"]["cost"].as_u64().unwrap();
    assert_eq!(line["best"]["moves"].as_array().unwrap().len() as u64, cost);
    let bounds = format!("between {} and {cost} moves", line["at_least"]);
    assert_eq!(run(&[]).says(&bounds).out, "?\n");
    let told = run(&["explain"]).out.replace('\n', " ");
    assert!(told.contains("not proven best") && told.contains(&bounds), "{told}");
    let steps = run(&["explain", "--format=json"]).json().remove(0)["steps"].take();
    assert_eq!(steps.as_array().unwrap().last().unwrap()["total"], cost);
}

#[test]
fn hints_keep_to_an_unproven_route_when_later_searches_find_none() {
    let starved = Budget::default().time(Duration::ZERO).states(0);
    let mut game = Game::new(open_board(HARD), Options::default(), &starved);
    let Event::Hint(Ok(Some(first))) = game.hint(&Budget::default().memory(4 << 20)) else {
        panic!("there is no hint")
    };
    assert!(!first.is_optimal);
    while let Event::Hint(hint) = game.hint(&starved) {
        let Hint { action, to_go, .. } = hint.unwrap().unwrap();
        assert_eq!(game.cost() + to_go, first.to_go);
        game.try_move(Board::gesture_for(game.moment().state, action).unwrap());
    }
    assert_eq!(game.cost(), first.to_go);
}

#[test]
fn a_route_that_meets_the_bound_is_an_answer_though_memory_ran_out() {
    let options = Options::default().metric(Metric::Placements).step_across(true);
    let boards = Board::parse_file(testkit::fixtures::read::<Board>("large.in")).unwrap();
    for board in [5, 19, 20, 26, 27, 34].map(|number| &boards[number - 1]) {
        let report = board.solve(options, &Budget::default().memory(2 << 20));
        let Outcome::Solved(route) = report.outcome else { panic!("{report:?} on\n{board}") };
        assert_eq!(board.check_route(options, route.start, route.moves), Ok(route.cost));
    }
}

mod slow {
    use super::*;

    /// These states take about a second. The next test checks the costs.
    #[test]
    fn a_long_river_is_soon_decided_by_moves_and_crossed_by_placements() {
        let budget = Budget::default().states(1_000_000);
        for board in Board::parse_file(JOURNEYS).unwrap() {
            assert!(
                board.least_cost(Options::default(), &budget).outcome.solved().is_some(),
                "{board}"
            );
            match board.least_cost(Options::default().metric(Metric::Placements), &budget).outcome {
                Outcome::GaveUp { at_least, at_most, .. } => {
                    assert!(2 * at_most.unwrap() < 3 * at_least)
                }
                outcome => assert!(outcome.solved().is_some(), "{board}"),
            }
        }
    }

    /// Most of these are decided within the limit, and the bounds of the others must be true.
    #[test]
    fn the_hard_sets_have_their_known_answers() {
        const WORKLOADS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../benches/workloads");
        let answers = std::fs::read_to_string(format!("{WORKLOADS}/answers.txt")).unwrap();
        let mut undecided = 0;
        for line in answers.lines().filter(|line| !line.starts_with('#')) {
            let words = Vec::from_iter(line.split_whitespace());
            let [file, metric, number, least, most, _] = words[..].try_into().unwrap();
            let boards = Board::parse_file(std::fs::read(format!("{WORKLOADS}/{file}")).unwrap());
            let board = boards.unwrap().remove(number.parse::<usize>().unwrap() - 1);
            let metric = if metric == "moves" { Metric::Moves } else { Metric::Placements };
            let budget = Budget::default().states(500_000);
            let found = match board.least_cost(Options::default().metric(metric), &budget).outcome {
                Outcome::Solved(cost) => cost..=cost,
                Outcome::GaveUp { at_least, at_most, .. } => at_least..=at_most.unwrap_or(u64::MAX),
                _ => u64::MAX..=u64::MAX,
            };
            let [least, most] = [least, most].map(|cost| cost.parse().unwrap_or(u64::MAX));
            assert!(*found.start() <= most && least <= *found.end(), "{line}: {found:?}");
            undecided += usize::from(found.start() < found.end());
        }
        assert!(undecided <= 48, "{undecided}");
    }
}
