//! What makes a level tricky, against brute force.

use dungeon_arcade::{Budget, Level, Options, Parse, Rules, Solve, Start, State};
use pathfinding::prelude::{bfs, dijkstra};
use serde_json::json;
use testkit::designing::generate;

use crate::PROGRAM;

#[test]
fn a_corridor_is_dull_whatever_its_dead_ends() {
    // The dead end lies behind the first door.
    let found = PROGRAM.analysis("2 8\n....*..*\n########\n");
    assert_eq!(found["avoidable_cells"], json!({"count": 0, "of": 4}));
    assert_eq!(found["by_fewest_steps"], found["cost"]);
    assert_eq!(found["longest_false_trail"], 4);
    assert_eq!(found["real_choices"], 1);
    assert_eq!(found["tricky"], false);
}

#[test]
fn the_measures_agree_with_brute_force() {
    for flags in ["", "--tricky"] {
        let flags = format!("--seed 1 --count 6 --size 9x14 --min-cost 70 --unique {flags}");
        for level in Level::parse_file(generate(&PROGRAM, &flags)).unwrap() {
            assert_measures_agree(&level);
        }
    }
}

fn assert_measures_agree(level: &Level) {
    let options = Options::default().start(Start::First);
    let line = "analyze --format=json --from=first";
    let found = PROGRAM.run_line(line, level.to_string()).expect(0).first_json();
    let start = level.starts(options)[0];
    let is_goal = |state: &State| level.is_goal(state);
    let onward = |state: &State| Vec::from_iter(level.successors(options, state));

    let route = level.solve(options, &Budget::default()).outcome.solved().unwrap();
    let steps = level.replay(options, &start, &route.moves);
    let avoidable = steps.map(|step| step.unwrap().after).filter(|avoided| {
        let around = |state: &State| {
            onward(state).into_iter().map(|(next, _)| next).filter(|next| next != avoided)
        };
        bfs(&start, around, is_goal).is_some()
    });
    let expected = json!({"count": avoidable.count(), "of": route.moves.len() + 1});
    assert_eq!(found["avoidable_cells"], expected, "{level}");

    const STEP: u64 = 1_000_000;
    let steps_first =
        |state: &State| onward(state).into_iter().map(|(next, seconds)| (next, STEP + seconds));
    let (_, cost) = dijkstra(&start, steps_first, is_goal).unwrap();
    assert_eq!(found["by_fewest_steps"], cost % STEP, "{level}");
}
