//! The tests that cover Laurel Creek, and how a failing board shrinks.

use grid_core::{Budget, Cost, Dir, Grid, Pos, Size};
use grid_lab::shrink::Cut;
use grid_lab::{Cover, Theme};

use crate::solve::{self, river::River};
use crate::{Board, Cell, Move, Options, Style};

type Studio<'w> = grid_lab::Studio<'w, Board>;

/// The most states that a test may have. Accepted solutions size their tables for the contest's own
/// data, and one crashes at about a million.
const FAIR_STATES: u64 = 200_000;

impl Cover for Board {
    const THEMES: &'static [Theme<Self>] = &[
        Theme { name: "smallest", attempt: |studio| studio.several(1, |studio| pair(studio, 1)) },
        Theme {
            name: "longest-log",
            attempt: |studio| studio.several(4, |studio| pair(studio, 13)),
        },
        Theme {
            name: "one-row",
            attempt: |studio| studio.several(3, |studio| designed(studio, Size::new(1, 15))),
        },
        Theme {
            name: "one-column",
            attempt: |studio| studio.several(3, |studio| designed(studio, Size::new(15, 1))),
        },
        Theme { name: "small", attempt: |studio| studio.several(10, small) },
        Theme {
            name: "wide",
            attempt: |studio| {
                studio.several(3, |studio| {
                    designed(studio, Size::new(5, 15)).filter(|board| board.begin().col >= 5)
                })
            },
        },
        Theme {
            name: "tall",
            attempt: |studio| {
                studio.several(3, |studio| {
                    designed(studio, Size::new(15, 5)).filter(|board| board.begin().row >= 5)
                })
            },
        },
        Theme {
            name: "carrying",
            attempt: |studio| {
                studio.several(3, |studio| small(studio).filter(|board| carries_far(studio, board)))
            },
        },
        Theme {
            name: "crossing-logs",
            attempt: |studio| {
                studio.several(2, |studio| {
                    middling(studio).filter(|board| crossing_matters(studio, board))
                })
            },
        },
        Theme { name: "unsolvable", attempt: |studio| studio.several(3, unsolvable) },
        Theme { name: "several", attempt: |studio| studio.several(30, any) },
        Theme {
            name: "largest",
            attempt: |studio| studio.several(3, |studio| at_least(studio, full(), 20)),
        },
        Theme {
            name: "many-logs",
            attempt: |studio| studio.several(2, |studio| at_least(studio, full().logs(12), 16)),
        },
        Theme {
            name: "long-route",
            attempt: |studio| studio.several(1, |studio| at_least(studio, full(), 80)),
        },
    ];

    /// Validation already keeps out loose wood and touching stumps.
    fn is_fair(&self, options: Options) -> bool {
        Budget::default()
            .states(FAIR_STATES)
            .search(|meter| self.reach(options, meter).map(Some))
            .outcome
            .solved()
            .is_some()
    }

    fn reductions(&self) -> Vec<Self> {
        let cut = Cut::all(self.size()).map(|cut| Board::new(cut.apply(self.grid())).ok());
        let stumps = self.stumps().iter().map(|&stump| self.without_stump(stump));
        cut.chain(stumps).chain(self.logs().map(|log| self.without_log(log))).flatten().collect()
    }
}

/// Just `B` and `E`, either way round, with or without a log of `len` between them.
fn pair(studio: &mut Studio<'_>, len: usize) -> Option<Board> {
    let dir = studio.rng.one_of([Dir::Right, Dir::Down]);
    let size = if dir.is_sideways() { Size::new(1, len + 2) } else { Size::new(len + 2, 1) };
    let mut grid =
        Grid::filled(size, if studio.rng.chance(75) { Cell::wood(dir) } else { Cell::Water });
    (grid[Pos::default()], grid[size.pos(len + 1)]) =
        studio.rng.one_of([(Cell::Begin, Cell::End), (Cell::End, Cell::Begin)]);
    Board::new(grid).ok()
}

fn full() -> Style {
    Style::default().size(Board::CONTEST_SIZE).stumps(Board::CONTEST_STUMPS)
}

fn designed(studio: &mut Studio<'_>, size: Size) -> Option<Board> {
    let moves = studio.rng.between(1, size.area().min(36) / 3) as Cost;
    at_least(studio, Style::default().size(size), moves)
}

/// A board of at least about `moves` moves, whichever metric is in use.
fn at_least(studio: &mut Studio<'_>, style: Style, moves: Cost) -> Option<Board> {
    let cost = if studio.options.metric == crate::Metric::Moves { moves } else { moves / 5 };
    studio.forge(style, 2 * u32::from(moves > 40), |wish| wish.min_cost(cost))
}

fn small(studio: &mut Studio<'_>) -> Option<Board> {
    let size = Size::new(studio.rng.between(3, 7), studio.rng.between(3, 7));
    designed(studio, size)
}

fn middling(studio: &mut Studio<'_>) -> Option<Board> {
    let stumps = studio.rng.between(7, 12);
    at_least(studio, Style::default().stumps(stumps), 10)
}

fn unsolvable(studio: &mut Studio<'_>) -> Option<Board> {
    studio.forge(Style::default(), 0, |wish| wish.unsolvable())
}

fn any(studio: &mut Studio<'_>) -> Option<Board> {
    let size = Size::new(studio.rng.between(1, 15), studio.rng.between(1, 15));
    match studio.rng.below(8) {
        0 => unsolvable(studio),
        1 => {
            let board = designed(studio, size)?;
            board.without_log(studio.rng.pick(&Vec::from_iter(board.logs()))?)
        }
        _ => designed(studio, size),
    }
}

/// Whether the best route walks at least two logs with one in hand.
fn carries_far(studio: &Studio<'_>, board: &Board) -> bool {
    let is_carry =
        |moves: &[Move]| matches!(moves, [Move::PickUp(_), Move::Walk(_), Move::Walk(_)]);
    studio.route(board).is_some_and(|route| route.moves.windows(3).any(is_carry))
}

/// Whether the answer would differ if logs could cross.
fn crossing_matters(studio: &Studio<'_>, board: &Board) -> bool {
    let mut river = River::at_start(board, false);
    river.let_logs_cross();
    let report = Budget::default()
        .search(|meter| solve::least_cost(river.clone(), studio.options.metric, meter));
    report.outcome.solved() != studio.cost(board)
}
