//! A program written against release 0.1.0. It may be added to, but never changed.

use std::ops::ControlFlow;
use std::time::Duration;

use dice_maze::{
    Budget, Die, Dir, Face, Grid, Illegal, InvalidMaze, Maze, Options, Outcome, Parse, Pos,
    Request, Rules, Size, Solve, Square, State, Style, Unmet, generate,
};

#[test]
fn mazes_are_built_and_read() {
    let die = Die::new(Face::ALL[0], Face::new(2).unwrap()).unwrap();
    assert_eq!([die.top(), die.front(), die.right()].map(Face::pips), [1, 2, 3]);
    assert_eq!(die.rolled(Dir::Right).top(), die.right().opposite());
    let squares = Grid::filled(Size::new(1, 2), Square::new(-1).unwrap());
    let built: Result<Maze, InvalidMaze> = Maze::new("A", squares, Pos::new(0, 0), die);
    let maze = built.unwrap();
    assert_eq!(Maze::parse_one("A 1 2 1 1 1 2 -1 -1 END"), Ok(maze.clone()));
    assert_eq!((maze.name(), maze.start().one_based(), maze.die()), ("A", [1, 1], die));
    assert_eq!(maze.squares().cells(), [Square::Star; 2]);
    assert!(maze.size().fits(Maze::CONTEST_SIZE) && maze.size().fits(Maze::MAX_SIZE));
    assert_eq!(Square::from(Face::One).value(), 1);
    assert_eq!(Square::Hole.face(), None);
    assert_eq!(Maze::write_file(&[maze]), "A\n1 2 1 1 1 2\n-1 -1\nEND\n");
}

#[test]
fn mazes_are_solved_and_played() {
    let maze: Maze = "A 1 2 1 1 1 2 -1 -1 END".parse().unwrap();
    let options = Options::default();
    let budget = Budget::default().states(1000).watch(|_| ControlFlow::Continue(()));
    assert_eq!(maze.solve(options, &budget).outcome.solved().unwrap().moves[0].word(), "right");
    assert_eq!(maze.least_cost(options, &budget).outcome, Outcome::Solved(2));
    let start: State = maze.starts(options)[0];
    let (next, cost) = maze.apply(options, &start, Dir::Right).unwrap();
    assert_eq!((next.at(), next.die().top(), cost), (Pos::new(0, 1), Face::Four, 1));
    assert_eq!(maze.successors(options, &start).count(), 1);
    let refused: Result<_, Illegal> = maze.apply(options, &start, Dir::Up);
    assert!(refused.is_err());
}

#[test]
fn mazes_are_generated() {
    let style = Style::default().size(Size::new(5, 6));
    let request = Request::new(1).duration(Duration::from_secs(900));
    let made: Result<Maze, Unmet> = generate(&style, Options::default(), &request);
    assert_eq!(Some(made.unwrap().size()), style.size);
}
