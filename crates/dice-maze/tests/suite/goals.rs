//! Mazes that run to a goal square.

use dice_maze::{Budget, Count, Maze, Options, Parse, Pos, analyze};
use proptest::prelude::*;
use proptest::sample::Index;
use testkit::naive;
use testkit::untidy::assert_refused;

use crate::{PROGRAM, strategies};

const MAZE: &str = "A 1 3 1 1 1 2 -1 1 4G END";

fn with_any_goal(maze: Maze, goal: Index) -> Maze {
    let size = maze.size();
    maze.with_goal(size.pos(goal.index(size.area()))).unwrap()
}

proptest! {
    #![proptest_config(testkit::seeded(5000))]

    #[test]
    fn the_solver_agrees_with_the_naive_search(
        maze in prop_oneof![strategies::maze(4), strategies::maze(13)],
        goal: Index,
        choices in naive::choices(),
    ) {
        naive::assert_solver_agrees(&with_any_goal(maze, goal), Options::default(), &choices);
    }

    #[test]
    fn a_goal_is_read_back_and_analysed(maze in strategies::maze(4), goal: Index) {
        let maze = with_any_goal(maze, goal);
        let options = Options::default();
        prop_assert_eq!(&Maze::parse_one(maze.to_string() + "END\n").unwrap(), &maze);
        let analysis = analyze(&maze, options, &Budget::default());
        prop_assert_eq!(analysis.optimal_routes, Ok(Count::Exactly(naive::optimal_routes(&maze, options))));
        let start = dice_maze::Rules::starts(&maze, options)[0];
        let states = naive::states(&maze, options, &start).count() as u64;
        prop_assert_eq!(analysis.reachable_states, Ok(Count::Exactly(states)));
    }
}

#[test]
fn the_route_ends_on_the_goal() {
    let answer = "A\n  (1,1),(1,2),(1,3)\n";
    assert_eq!(PROGRAM.output(&[], MAZE), answer);
    PROGRAM.check(&[], MAZE, answer).expect(0);
    PROGRAM.check(&[], MAZE, "A\n  (1,1),(1,2),(1,1)\n").expect(1).says("short of the goal");
    PROGRAM.check(&[], MAZE, "A\n  (1,1),(1,2),(1,3),(1,2)\n").expect(1).says("came to the goal");
    PROGRAM.run(&["explain"], MAZE).says("Its goal is (1,3)").says("{4}");
    PROGRAM.run(&["explain"], MAZE.replace("4G", "5G")).says("never beside the goal");
    PROGRAM.run(&["validate"], "A\n1 3 1 1 1 2\n-1 1 4G\nEND\n").expect(1).says("3:6").says("goal");
}

#[test]
fn a_goal_is_read_in_every_form() {
    let maze: Maze = "A 1 3 1 3 1 2 -1G 1 4 END".parse().unwrap();
    assert_eq!(maze.goal(), Some(Pos::new(0, 0)));
    for typed in ["Title\nA 1 3 1 3 1 2 *g 1 4 END", "A\n1,3,1,3,1,2\n–1G,1,4\nEND"] {
        assert_eq!(typed.parse::<Maze>().unwrap(), maze, "{typed}");
    }
    #[cfg(feature = "serde")]
    testkit::storing::assert_restored(&maze);
    assert!(maze.with_goal(Pos::new(1, 0)).is_err());
    assert_refused::<Maze>("A\n2 2 1 1 1 2\n1 2G\n3G 4\nEND", 4, "a second goal");
    assert_refused::<Maze>("A\n1 2 1 1 1 2\n1 7G\nEND", 3, "not a square");
}

#[test]
fn a_goal_apart_from_its_square_is_refused_as_that() {
    let header = "1 2 1 1 1 2\n-1 -1\nEND";
    for (squares, rest) in [
        ("-1 1 4 G", format!("B\n{header}")),
        ("-1 1 4 g", format!("2\n{header}")),
        ("-1 1 4 G", "END".to_owned()),
        ("-1,1,4,G", String::new()),
        ("-1 1 G 4", "END".to_owned()),
        ("G -1 1 4", "END".to_owned()),
    ] {
        let file = format!("A\n1 3 1 1 1 2\n{squares}\n{rest}");
        assert_refused::<Maze>(&file, 3, "`G` is written against its square");
    }
    let mazes = Maze::parse_file(format!("A\n1 3 1 1 1 2\n-1 1 4 G\n{header}")).unwrap();
    assert_eq!(mazes[1].name(), "G");
}

#[test]
fn goals_are_generated() {
    let file = testkit::designing::generate(
        &PROGRAM,
        "--seed 1 --goal --count 3 --min-cost 21 --max-cost 21",
    );
    for maze in Maze::parse_file(file).unwrap() {
        assert!(maze.goal().is_some_and(|goal| goal != maze.start()));
        assert_eq!(naive::cost(&maze, Options::default()), Some(21));
    }
}
