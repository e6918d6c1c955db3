//! Boards in the contest's format: a count, and for each board a size and rows of cells.

use grid_core::text::{Departures, Diagnostic, Fault, GridFormat, GridReader, Header, Kind};
use grid_core::text::{Spelling, Text, lex};
use grid_core::{Case, CaseReader, Parse, Size};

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

struct Format;

impl GridFormat for Format {
    const NOUN: &'static str = Board::NOUN;
    const CELLS: &'static [u8] = b".-|SBE";
    const LEGEND: &'static str =
        "the cells are `.` water, `S` stump, `B` begin, `E` end, and `-` or `|` for a log";
    const BARS: &'static str = "logs";
    const MAX_SIZE: Size = Board::MAX_SIZE;
    const CONTEST_SIZE: Size = Board::CONTEST_SIZE;
    const COUNTED: bool = true;

    fn spelling(c: char) -> Option<Spelling> {
        Some(match c {
            's' => Spelling::Sure(b"S"),
            'b' => Spelling::Sure(b"B"),
            'e' => Spelling::Sure(b"E"),
            '—' => Spelling::Ambiguous {
                readings: "an em dash, which could stand for `--` or for `---`",
                help: "an editor has probably rewritten the log; type a plain `-` for each of its cells",
            },
            _ if lex::is_short_dash(c) => Spelling::Likely(b'-'),
            _ => return None,
        })
    }
}

pub(super) struct Reader<'t> {
    grids: GridReader<'t, Format>,
}

impl CaseReader<Board> for Reader<'_> {
    fn next_case(&mut self, departures: &mut Departures) -> Result<Option<Case<Board>>, Fault> {
        let Some(header) = self.grids.next_header(departures)? else { return Ok(None) };
        let cells = self.grids.read_grid(&header, departures, |byte| CELL_OF[usize::from(byte)])?;
        let board = Board::new(cells.puzzle).map_err(|invalid| self.fault(invalid, &header))?;
        if let Some(&extra) = board.stumps().get(Board::CONTEST_STUMPS) {
            departures.add(Kind::LIMIT, || {
                let count = board.stumps().len();
                let message =
                    format!("{count} stumps; the contest allows {}", Board::CONTEST_STUMPS);
                Diagnostic::new(self.grids.locate(extra), message)
            });
        }
        warnings::note(&board, |pos| self.grids.locate(pos), departures);
        Ok(Some(Case::new(board, cells.span)))
    }
}

impl<'t> Reader<'t> {
    pub(super) fn new(text: &'t Text<'_>) -> Self {
        Self { grids: GridReader::new(text) }
    }

    fn fault(&self, invalid: InvalidBoard, header: &Header) -> Fault {
        let at_header = Diagnostic::new(header.span.clone(), invalid.to_string());
        let at_cell = |pos| Diagnostic::new(self.grids.locate(pos), invalid.to_string());
        let diagnostic = match invalid {
            InvalidBoard::TooLarge => at_header,
            InvalidBoard::TooManyStumps(extra) => at_cell(extra).help("remove some stumps"),
            InvalidBoard::Missing(Cell::Begin) => {
                at_header.help("mark the stump to begin on with `B`")
            }
            InvalidBoard::Missing(_) => at_header.help("mark the stump to end on with `E`"),
            InvalidBoard::Repeated { first, second, .. } => at_cell(second)
                .related(self.grids.locate(first), "the first is here")
                .help("make one of them a plain stump, `S`"),
        };
        diagnostic.into()
    }
}
