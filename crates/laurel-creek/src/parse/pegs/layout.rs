//! A peg board that is being read, with the place in the text of each of its parts.

use grid_core::text::{Departures, Diagnostic, Fault, Span};
use grid_core::{Dir, Grid, Pos, Size};
use rustc_hash::FxHashMap;

use crate::board::notation::Notation;
use crate::parse::warnings;
use crate::{Board, Cell, InvalidBoard};

/// The most pegs along a side.
const MOST_PEGS: usize = Board::MAX_SIZE.rows.div_ceil(2);

pub(super) struct Layout {
    /// The board's first line.
    pub(super) opening: Span,
    notation: Notation,
    pub(super) grid: Grid<Cell>,
    /// Where each cell that is not water was written.
    spans: FxHashMap<Pos, Span>,
}

/// One end of a plank, or one stump.
#[derive(Clone)]
pub(super) struct Peg {
    pub(super) cell: Pos,
    pub(super) span: Span,
}

pub(super) fn hexagonal(span: Span) -> Fault {
    Diagnostic::new(
        span,
        "a diagonal plank, as on a hexagonal board; only square boards are solved",
    )
    .help("on a square board, a plank's two pegs share a row or a column")
    .into()
}

impl Layout {
    /// An empty board with the rows and columns of `pegs`, whose size is written at `opening`.
    pub(super) fn new(pegs: Size, opening: Span, notation: Notation) -> Result<Self, Fault> {
        if pegs.area() == 0 || !pegs.fits(Size::new(MOST_PEGS, MOST_PEGS)) {
            let message = format!("a board has from 1 to {MOST_PEGS} pegs along a side");
            return Diagnostic::new(opening, message).refuse();
        }
        let grid = Grid::filled(Size::new(2 * pegs.rows - 1, 2 * pegs.cols - 1), Cell::Water);
        Ok(Self { opening, notation, grid, spans: FxHashMap::default() })
    }

    pub(super) fn set(&mut self, pos: Pos, cell: Cell, span: Span) {
        self.grid[pos] = cell;
        self.spans.insert(pos, span);
    }

    /// Lays a plank between two stumps. Every stump has been set.
    pub(super) fn lay_plank(&mut self, [from, to]: &[Peg; 2]) -> Result<(), Fault> {
        let span = from.span.start..to.span.end;
        let first = from.cell.min(to.cell);
        let last = from.cell.max(to.cell);
        let dir = match (first.row == last.row, first.col == last.col) {
            (true, true) => return Diagnostic::new(span, "a plank needs two pegs").refuse(),
            (true, false) => Dir::Right,
            (false, true) => Dir::Down,
            (false, false) => return Err(hexagonal(span)),
        };
        for pos in self.grid.size().ray(first, dir).take_while(|&pos| pos != last) {
            let (message, other) = match self.grid[pos] {
                Cell::Water => {
                    self.set(pos, Cell::wood(dir), span.clone());
                    continue;
                }
                cell if cell.is_stump() => ("this plank passes over a stump", "the stump"),
                cell if cell == Cell::wood(dir) => ("this plank lies on another", "the other"),
                _ => ("this plank crosses another", "the other"),
            };
            return Diagnostic::new(span, message)
                .related(self.spans[&pos].clone(), other)
                .refuse();
        }
        Ok(())
    }

    pub(super) fn finish(self, departures: &mut Departures) -> Result<Board, Fault> {
        let Self { opening, notation, grid, spans } = self;
        let locate = |pos: Pos| spans[&pos].clone();
        let role = |cell| if cell == Cell::Begin { "start" } else { "goal" };
        let board = Board::new(grid).map_err(|invalid| match invalid {
            InvalidBoard::Missing(cell) => {
                Diagnostic::new(opening, format!("this board has no {}", role(cell)))
            }
            InvalidBoard::Repeated { cell, first, second } => {
                Diagnostic::new(locate(second), format!("a second {}; a board has one", role(cell)))
                    .related(locate(first), "the first is here")
            }
            InvalidBoard::TooManyStumps(extra) => {
                Diagnostic::new(locate(extra), invalid.to_string())
            }
            InvalidBoard::TooLarge => Diagnostic::new(opening, invalid.to_string()),
        })?;
        warnings::note(&board, locate, departures);
        Ok(board.written_in(notation))
    }
}
