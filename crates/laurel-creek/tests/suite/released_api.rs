//! A program written against release 0.1.0. It may be added to, but never changed.

use std::time::Duration;

use laurel_creek::{
    Board, Budget, Cell, Cost, Dir, Grid, Illegal, InvalidBoard, Limit, Metric, Misstep, Move,
    Options, Outcome, Parse, ParseError, Pos, Preset, Report, Request, Route, Rules, Size, Solve,
    State, Stats, Step, Style, Unmet, generate,
};

#[test]
fn boards_are_built_and_read() {
    let cells = vec![Cell::Begin, Cell::wood(Dir::Right), Cell::Stump, Cell::Water, Cell::End];
    let built: Result<Board, InvalidBoard> = Board::new(Grid::new(Size::new(1, 5), cells).unwrap());
    let board = built.unwrap();
    assert_eq!(Board::parse_one("1 5\nB-S.E"), Ok(board.clone()));
    assert_eq!(Board::write_file(&Board::parse_file("1 5\nB-S.E").unwrap()), "1\n1 5\nB-S.E\n");
    assert_eq!([board.begin(), board.stumps()[1], board.end()].map(|pos| pos.col), [0, 2, 4]);
    assert!(board.size().fits(Board::CONTEST_SIZE) && board.size().fits(Board::MAX_SIZE));
    assert_eq!([Board::CONTEST_STUMPS, Board::MAX_STUMPS], [15, 255]);
    let wood = board.grid()[Pos::new(0, 1)];
    assert!(wood.is_wood() && !wood.is_stump() && wood.symbol() == '-');
    let error: ParseError = "1 3\nB?E".parse::<Board>().unwrap_err();
    assert_eq!([error.line, error.column], [2, 2]);
}

#[test]
fn boards_are_solved_and_played() {
    let board: Board = "1 5\nB-S.E".parse().unwrap();
    let options = Options::default().metric(Metric::Moves).step_across(false);
    assert_eq!(options.metric.name(), "moves");
    let budget = Budget::unlimited().time(Duration::from_secs(600)).memory(1 << 30);
    let Report { outcome, stats: Stats { states, .. }, .. } = board.solve(options, &budget);
    assert!(states > 0);
    let Outcome::Solved(Route { cost, start, moves, .. }) = outcome else { panic!("no route") };
    assert_eq!(cost, 4);
    assert_eq!(moves[1..3], [Move::PickUp(Dir::Left), "-R".parse().unwrap()]);

    let start: State = board.start_at(options, start).unwrap();
    let steps: Vec<Step<Board>> = board.replay(options, &start, &moves).flatten().collect();
    assert_eq!(steps[1].after.carried(), Some(1));
    assert!(board.is_goal(&steps[3].after) && steps[3].after.at() == board.end());
    let rest = board.solve_from(options, &steps[0].after, &budget).outcome.map(|route| route.cost);
    assert_eq!(rest.into_result(), Ok::<Option<Cost>, Limit>(Some(3)));

    let misstep = board.replay(options, &start, &[Move::Walk(Dir::Left)]).next().unwrap();
    let Misstep::<Illegal> { index, at, .. } = misstep.unwrap_err();
    assert_eq!((index, at), (0, board.begin()));
}

#[test]
fn boards_are_generated() {
    let request = Request::new(1).min_cost(8).max_cost(30).duration(Duration::from_secs(900));
    let style = Style::default().size(Size::new(9, 9)).stumps(8).logs(3);
    assert_eq!(generate(&style, Options::default(), &request).unwrap().stumps().len(), 8);
    let toy = Style::default().preset(Preset::RiverCrossing);
    let unmet = generate(&toy, Options::default(), &request.unique().unsolvable());
    assert!(matches!(unmet, Err(Unmet::Impossible(_))));
}
