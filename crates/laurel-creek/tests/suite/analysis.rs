//! The findings against brute force.

use std::collections::{HashMap, HashSet};

use laurel_creek::{Board, Budget, Count, Metric, Options, Pos, Rules, State, analyze};
use proptest::prelude::*;
use testkit::naive;

use crate::strategies;

/// The game in which only placements count.
struct ByPlacements<'b> {
    board: &'b Board,
    options: Options,
}

impl ByPlacements<'_> {
    /// The states that `from` leads to at no cost.
    fn free_states(&self, from: &State) -> HashSet<State> {
        let mut seen = HashSet::from([from.clone()]);
        let mut pending = vec![from.clone()];
        while let Some(state) = pending.pop() {
            for (next, cost) in self.board.successors(self.options, &state) {
                if cost == 0 && seen.insert(next.clone()) {
                    pending.push(next);
                }
            }
        }
        seen
    }

    /// The one state that stands for all with the same logs and the same stumps in reach.
    fn settled(&self, state: &State) -> State {
        let states = self.free_states(state).into_iter();
        states.filter(|state| state.carried().is_none()).min_by_key(State::at).unwrap()
    }

    /// The settled states that one placement leads to.
    fn placements(&self, from: &State) -> HashSet<State> {
        let states = self.free_states(from);
        let moves = states.iter().flat_map(|state| self.board.successors(self.options, state));
        moves.filter(|&(_, cost)| cost == 1).map(|(next, _)| self.settled(&next)).collect()
    }

    /// The number of shortest series of placements.
    fn series(&self) -> u64 {
        let Some(best) = naive::cost(self.board, self.options) else { return 0 };
        let start = self.settled(&self.board.starts(self.options)[0]);
        let mut ways_to = HashMap::from([(start, 1)]);
        for _ in 0..best {
            for (state, ways) in std::mem::take(&mut ways_to) {
                for next in self.placements(&state) {
                    *ways_to.entry(next).or_default() += ways;
                }
            }
        }
        ways_to.retain(|from, _| self.free_states(from).iter().any(|to| self.board.is_goal(to)));
        ways_to.values().sum()
    }
}

fn assert_findings_agree(board: &Board, options: Options) {
    let found = analyze(board, options, &Budget::default());
    assert_eq!(found.optimal_routes, Ok(Count::Exactly(naive::optimal_routes(board, options))));
    assert_eq!(found.reachable_states, Ok(Count::Exactly(naive::state_count(board, options))));

    let options = options.metric(Metric::Placements);
    assert_eq!(found.placements, Ok(naive::cost(board, options)));
    let series = ByPlacements { board, options }.series();
    let found = analyze(board, options, &Budget::default());
    assert_eq!(found.optimal_routes, Ok(Count::Exactly(series)));
}

proptest! {
    #![proptest_config(testkit::seeded(1000))]

    #[test]
    fn counts_agree_with_brute_force(board in strategies::board(10), step_across: bool) {
        assert_findings_agree(&board, Options::default().step_across(step_across));
    }
}

#[test]
fn counts_agree_where_the_bound_prunes_them() {
    let board =
        "9 7\nB-S.S.S\n|......\nS.S.S.S\n.......\nS.S.S.S\n.......\nS.S.S.S\n.......\nS.S.S.E";
    assert_findings_agree(&board.parse().unwrap(), Options::default());
}

#[test]
fn removable_pieces_leave_the_answer_alone() {
    // Only the log from B is needed, and the stump that it leads to.
    let board: Board = "3 5\nB-S.E\n.....\nS-S..".parse().unwrap();
    let found = analyze(&board, Options::default(), &Budget::default());
    let spare = [Pos::new(2, 0), Pos::new(2, 2)];
    assert_eq!(found.removable_stumps.unwrap().listed, spare);
    assert_eq!(found.removable_logs, Ok(vec![spare]));
}
