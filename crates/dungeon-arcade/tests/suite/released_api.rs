//! A program written against release 0.1.0. It may be added to, but never changed.

use std::time::Duration;

use dungeon_arcade::{
    Budget, Cell, Dir, Grid, Illegal, InvalidLevel, Level, Limit, Options, Outcome, Parse, Pos,
    Request, Rules, Size, Solve, Start, State, Style, Unmet, generate,
};

#[test]
fn levels_are_built_and_read() {
    let mut grid = Grid::from_fn(Size::new(1, 3), |_| Cell::Door);
    grid[Pos::new(0, 1)] = Cell::Ladder;
    let built: Result<Level, InvalidLevel> = Level::new(&grid);
    let level = built.unwrap();
    assert_eq!(Level::parse_file("1 3\n*|*"), Ok(vec![level.clone()]));
    assert_eq!(level.to_grid(), grid);
    assert_eq!(level.doors().map(|door| level.cell(door).symbol()), ['*'; 2]);
    assert!(level.size().fits(Level::CONTEST_SIZE) && level.size().fits(Level::MAX_SIZE));
    assert_eq!(Level::write_file(&[level]), "1 3\n*|*\n");
}

#[test]
fn levels_are_solved_and_played() {
    let level: Level = "1 3\n*|*".parse().unwrap();
    let options = Options::default().start(Start::Second);
    let route = level.solve(options, &Budget::default()).outcome.solved().unwrap();
    assert_eq!((route.cost, route.start), (5, Pos::new(0, 2)));
    let start: State = level.starts(options)[0];
    assert_eq!([start.goal(), start.at()], level.doors());
    assert_eq!(Level::position(&start), route.start);
    let refused: Result<_, Illegal> = level.apply(options, &start, Dir::Up);
    assert!(refused.is_err());
    let starved = level.least_cost(options, &Budget::default().memory(0)).outcome;
    assert!(matches!(starved, Outcome::GaveUp { limit: Limit::Memory, .. }));
}

#[test]
fn levels_are_generated() {
    let style = Style::default().size(Size::new(9, 9)).no_walls(true);
    let request = Request::new(1).duration(Duration::from_secs(900));
    let made: Result<Level, Unmet> = generate(&style, Options::default(), &request);
    assert!(!made.unwrap().to_grid().cells().contains(&Cell::Wall));
}
