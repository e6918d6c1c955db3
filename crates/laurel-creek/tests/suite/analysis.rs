//! The findings against brute force.

use std::collections::{HashMap, HashSet};

use grid_lab::Rng;
use grid_lab::analysis::{Count, Value};
use laurel_creek::{Board, Metric, Options, Pos, Rules, State};
use proptest::prelude::*;
use testkit::naive;

/// The number of shortest series of placements, where a placement is known by the board that it
/// leaves and by the stumps that can then be walked to.
fn placement_series(board: &Board, options: Options) -> u64 {
    let free_moves = |from: &State| {
        let (mut seen, mut pending) = (HashSet::from([from.clone()]), vec![from.clone()]);
        while let Some(state) = pending.pop() {
            pending.extend(
                board
                    .successors(options, &state)
                    .filter(|(next, cost)| *cost == 0 && seen.insert(next.clone()))
                    .map(|(next, _)| next),
            );
        }
        seen
    };
    let first = |state: &State| {
        free_moves(state)
            .into_iter()
            .filter(|state| state.carried().is_none())
            .min_by_key(State::at)
            .unwrap()
    };
    let mut layer = HashMap::from([(first(&board.starts(options)[0]), 1)]);
    for _ in 0..naive::cost(board, options).unwrap() {
        for (state, ways) in std::mem::take(&mut layer) {
            let states = free_moves(&state);
            let placed = states
                .iter()
                .flat_map(|state| board.successors(options, state))
                .filter(|&(_, cost)| cost == 1);
            for next in placed.map(|(next, _)| first(&next)).collect::<HashSet<_>>() {
                *layer.entry(next).or_default() += ways;
            }
        }
    }
    layer
        .iter()
        .filter(|(state, _)| free_moves(state).iter().any(|state| board.is_goal(state)))
        .map(|(_, ways)| ways)
        .sum()
}

proptest! {
    #![proptest_config(testkit::seeded(1500))]

    #[test]
    fn counts_agree_with_brute_force(seed: u64, step_across: bool) {
        let mut rng = Rng::new(seed, 0);
        let (board, options) = (crate::solver::any_board(rng.between(4, 12), &mut rng), Options::default().step_across(step_across));
        naive::assert_counts_agree(&board, options);
        let by_placements = options.metric(Metric::Placements);
        let best = naive::cost(&board, by_placements);
        assert_eq!(naive::findings(&board, options)["placements"], Value::Cost(best, "placement"));
        let series = best.map_or(0, |_| placement_series(&board, by_placements));
        assert_eq!(naive::findings(&board, by_placements)["optimal_routes"], Value::Count(Count::Exactly(series)), "{board}");
    }
}

#[test]
fn counts_agree_where_the_bound_prunes_them() {
    let board: Board =
        "9 7\nB-S.S.S\n|......\nS.S.S.S\n.......\nS.S.S.S\n.......\nS.S.S.S\n.......\nS.S.S.E"
            .parse()
            .unwrap();
    naive::assert_counts_agree(&board, Options::default());
}

#[test]
fn removable_pieces_leave_the_answer_alone() {
    // Only the log from B is needed, and the stump that it leads to.
    let found =
        naive::findings(&"3 5\nB-S.E\n.....\nS-S..".parse::<Board>().unwrap(), Options::default());
    assert_eq!(found["removable_stumps"], Value::Places(2, vec![Pos::new(2, 0), Pos::new(2, 2)]));
    assert_eq!(found["removable_logs"], Value::Links(vec![[Pos::new(2, 0), Pos::new(2, 2)]]));
}
