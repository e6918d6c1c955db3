//! Boards in the contest's format: a count, and for each board a size and rows of cells.

use grid_core::Size;
use grid_core::grid_file::{GridFormat, GridReader, Header};
use grid_core::text::{Departures, Diagnostic, Fault, Kind};

use super::warnings;
use crate::{Board, Cell, InvalidBoard};

/// The cell that each of the contest's characters stands for.
const CELL_OF: [Cell; 256] = {
    let mut cells = [Cell::Water; 256];
    cells[b'-' as usize] = Cell::Across;
    cells[b'|' as usize] = Cell::Along;
    cells[b'S' as usize] = Cell::Stump;
    cells[b'B' as usize] = Cell::Begin;
    cells[b'E' as usize] = Cell::End;
    cells
};

impl GridFormat for Board {
    const CELLS: &'static [u8] = b".-|SBE";
    const LEGEND: &'static str =
        "the cells are `.` water, `S` stump, `B` begin, `E` end, and `-` or `|` for a log";
    const BAR: &'static str = "log";
    const MAX_SIZE: Size = Board::MAX_SIZE;
    const CONTEST_SIZE: Size = Board::CONTEST_SIZE;
    const COUNTED: bool = true;
}

pub(super) fn read_board(
    grids: &mut GridReader<'_, Board>,
    header: &Header,
    departures: &mut Departures,
) -> Result<Board, Fault> {
    let cells = grids.read_grid(header, departures, |byte| CELL_OF[usize::from(byte)])?;
    let board = Board::new(cells).map_err(|invalid| explain(invalid, grids, header))?;
    if let Some(&extra) = board.stumps().get(Board::CONTEST_STUMPS) {
        departures.add(Kind::LIMIT, || {
            let count = board.stumps().len();
            let message = format!("{count} stumps; the contest allows {}", Board::CONTEST_STUMPS);
            Diagnostic::new(grids.locate(extra), message)
        });
    }
    warnings::note(&board, |pos| grids.locate(pos), departures);
    Ok(board)
}

fn explain(invalid: InvalidBoard, grids: &GridReader<'_, Board>, header: &Header) -> Diagnostic {
    let at_header = Diagnostic::new(header.span.clone(), invalid.to_string());
    let at_cell = |pos| Diagnostic::new(grids.locate(pos), invalid.to_string());
    match invalid {
        InvalidBoard::TooLarge => at_header,
        InvalidBoard::TooManyStumps(extra) => at_cell(extra).help("remove some stumps"),
        InvalidBoard::Missing(Cell::Begin) => at_header.help("mark the stump to begin on with `B`"),
        InvalidBoard::Missing(_) => at_header.help("mark the stump to end on with `E`"),
        InvalidBoard::Repeated { first, second, .. } => at_cell(second)
            .related(grids.locate(first), "the first is here")
            .help("make one of them a plain stump, `S`"),
    }
}
