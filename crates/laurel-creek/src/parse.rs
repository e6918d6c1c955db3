//! Boards from text.

use std::str::FromStr;

use grid_core::text::{Departures, Diagnostic, Fault, Frame, GridFormat, GridReader, Kind};
use grid_core::text::{Spelling, Text, lex};
use grid_core::{Case, CaseReader, Dir, Grid, Parse, ParseError, Size};

use crate::{Board, Cell, InvalidBoard};

const LOOSE_WOOD: Kind = Kind::warning("loose wood");
const TOUCHING: Kind = Kind::warning("touching stumps");

const CELL_OF: [Cell; 256] = {
    let mut cells = [Cell::Water; 256];
    (cells[b'-' as usize], cells[b'|' as usize]) = (Cell::Across, Cell::Along);
    (cells[b'B' as usize], cells[b'E' as usize]) = (Cell::Begin, Cell::End);
    cells[b'S' as usize] = Cell::Stump;
    cells
};

struct Format;

impl GridFormat for Format {
    const NOUN: &'static str = "board";
    const CELLS: &'static [u8] = b".-|SBE";
    const LEGEND: &'static str =
        "the cells are `.` water, `S` stump, `B` begin, `E` end, and `-` or `|` for a log";
    const MAX_SIZE: Size = Board::MAX_SIZE;
    const CONTEST_SIZE: Size = Board::CONTEST_SIZE;
    const COUNTED: bool = true;

    fn spelling(c: char) -> Option<Spelling> {
        Some(match c {
            's' => Spelling::Sure(b"S"),
            'b' => Spelling::Sure(b"B"),
            'e' => Spelling::Sure(b"E"),
            '—' => Spelling::Ambiguous(
                "an em dash, which could stand for `--` or for `---`",
                "an editor has probably rewritten the log; type a plain `-` for each of its cells",
            ),
            _ if lex::is_short_dash(c) => Spelling::Likely(b'-'),
            _ => return None,
        })
    }
}

struct Reader<'t>(GridReader<'t, Format>);

impl CaseReader<Board> for Reader<'_> {
    fn next_case(&mut self, departures: &mut Departures) -> Result<Option<Case<Board>>, Fault> {
        let mut cells = Vec::with_capacity(Board::CONTEST_SIZE.area());
        let on_row = |row: &[u8]| cells.extend(row.iter().map(|&byte| CELL_OF[usize::from(byte)]));
        let Some(frame) = self.0.next_grid(departures, on_row)? else { return Ok(None) };
        let grid = Grid::new(frame.size, cells).expect("every row has the frame's width");
        let board = Board::new(grid).map_err(|invalid| self.fault(invalid, &frame))?;
        self.note_flaws(&board, departures);
        Ok(Some(Case::new(board, frame.span)))
    }
}

impl Reader<'_> {
    fn fault(&self, invalid: InvalidBoard, frame: &Frame) -> Fault {
        let at = |span| Diagnostic::new(span, invalid.to_string());
        Box::new(match invalid {
            InvalidBoard::TooLarge => at(frame.header.clone()),
            InvalidBoard::TooManyStumps(extra) => {
                at(self.0.locate(extra)).help("remove some stumps")
            }
            InvalidBoard::Missing(Cell::Begin) => {
                at(frame.header.clone()).help("mark the stump to begin on with `B`")
            }
            InvalidBoard::Missing(_) => {
                at(frame.header.clone()).help("mark the stump to end on with `E`")
            }
            InvalidBoard::Repeated { first, second, .. } => at(self.0.locate(second))
                .related(self.0.locate(first), "the first is here")
                .help("make one of them a plain stump, `S`"),
        })
    }

    fn note_flaws(&self, board: &Board, departures: &mut Departures) {
        if let Some(&extra) = board.stumps().get(Board::CONTEST_STUMPS) {
            departures.add(Kind::LIMIT, || {
                let (count, most) = (board.stumps().len(), Board::CONTEST_STUMPS);
                Diagnostic::new(
                    self.0.locate(extra),
                    format!("{count} stumps; the contest allows {most}"),
                )
            });
        }
        for pos in board.flaws.loose_wood() {
            let wood = board.grid()[pos];
            let back = if wood == Cell::Across { Dir::Left } else { Dir::Up };
            if board.size().step(pos, back).is_none_or(|before| board.grid()[before] != wood) {
                departures.add(LOOSE_WOOD, || {
                    Diagnostic::new(
                        self.0.locate(pos),
                        "loose wood: it cannot be walked on or picked up, and it blocks its cells",
                    )
                    .help("a log reaches from stump to stump: `-` along a row, `|` along a column")
                });
            }
        }
        for gap in &board.flaws.touching {
            let [first, second] = board.ends(*gap);
            departures.add(TOUCHING, || {
                Diagnostic::new(
                    self.0.locate(second),
                    "two stumps touch, and only `--step-across` allows a step between them",
                )
                .related(self.0.locate(first), "the other stump")
                .help("if this is a peg board, put a cell between neighbouring pegs: `S.S`")
            });
        }
    }
}

impl Parse for Board {
    const NOUN: &'static str = Format::NOUN;

    fn reader<'t>(text: &'t Text<'_>) -> impl CaseReader<Self> + 't {
        Reader(GridReader::new(text))
    }

    fn write_file(boards: &[Self]) -> String {
        let count = format!("{}\n", boards.len());
        std::iter::once(count).chain(boards.iter().map(Board::to_string)).collect()
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_one(text)
    }
}
