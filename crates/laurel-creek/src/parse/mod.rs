//! Boards from text: in the contest's format, or else in one of those that count in pegs.

mod pegs;

use std::str::FromStr;

use grid_core::text::{Departures, Diagnostic, Fault, GridFormat, GridReader, Header, Kind};
use grid_core::text::{Span, Spelling, Text, lex};
use grid_core::{Case, CaseReader, Dir, Parse, ParseError, Pos, Size};

use crate::{Board, Cell, InvalidBoard};

const LOOSE_WOOD: Kind = Kind::warning("loose wood");
const TOUCHING: Kind = Kind::warning("touching stumps");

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
    const NOUN: &'static str = "board";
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

/// A file is the contest's if its first board can be read as such, so that no title, however it
/// is worded, can make it anything else.
enum AnyReader<'t> {
    Undecided(&'t Text<'t>),
    Cells(Reader<'t>),
    Pegs(pegs::Reader<'t>),
}

impl CaseReader<Board> for AnyReader<'_> {
    fn next_case(&mut self, departures: &mut Departures) -> Result<Option<Case<Board>>, Fault> {
        let text = match self {
            AnyReader::Cells(reader) => return reader.next_case(departures),
            AnyReader::Pegs(reader) => return reader.next_case(departures),
            AnyReader::Undecided(text) => *text,
        };
        let earlier_departures = departures.clone();
        let mut reader = Reader { grids: GridReader::new(text) };
        let first = reader.next_case(departures);
        if first.is_err()
            && let Some(reader) = pegs::Reader::of(text)
        {
            *departures = earlier_departures;
            *self = AnyReader::Pegs(reader);
            return self.next_case(departures);
        }
        *self = AnyReader::Cells(reader);
        first
    }
}

struct Reader<'t> {
    grids: GridReader<'t, Format>,
}

impl CaseReader<Board> for Reader<'_> {
    fn next_case(&mut self, departures: &mut Departures) -> Result<Option<Case<Board>>, Fault> {
        let Some(header) = self.grids.next_header(departures)? else { return Ok(None) };
        let cell_of = |byte| CELL_OF[usize::from(byte)];
        let Case { puzzle: grid, span, .. } = self.grids.read_grid(&header, departures, cell_of)?;
        let board = Board::new(grid).map_err(|invalid| self.fault(invalid, &header))?;
        self.note_too_many_stumps(&board, departures);
        note_loose_wood(&board, &|pos| self.grids.locate(pos), departures);
        self.note_touching_stumps(&board, departures);
        Ok(Some(Case::new(board, span)))
    }
}

impl Reader<'_> {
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

    fn note_too_many_stumps(&self, board: &Board, departures: &mut Departures) {
        let Some(&extra) = board.stumps().get(Board::CONTEST_STUMPS) else { return };
        departures.add(Kind::LIMIT, || {
            let count = board.stumps().len();
            let message = format!("{count} stumps; the contest allows {}", Board::CONTEST_STUMPS);
            Diagnostic::new(self.grids.locate(extra), message)
        });
    }

    fn note_touching_stumps(&self, board: &Board, departures: &mut Departures) {
        for gap in &board.flaws.touching {
            departures.add(TOUCHING, || self.touching_stumps(board.ends(*gap)));
        }
    }

    fn touching_stumps(&self, [first, second]: [Pos; 2]) -> Diagnostic {
        let message = "two stumps touch, and only `--step-across` allows a step between them";
        Diagnostic::new(self.grids.locate(second), message)
            .related(self.grids.locate(first), "the other stump")
            .help("if this is a peg board, put a cell between neighbouring pegs: `S.S`")
    }
}

/// Warns once of each piece of loose wood, at its first cell.
#[inline]
fn note_loose_wood(board: &Board, locate: &dyn Fn(Pos) -> Span, departures: &mut Departures) {
    let message = "loose wood: it cannot be walked on or picked up, and it blocks its cells";
    let help = "a log reaches from stump to stump: `-` along a row, `|` along a column";
    for pos in board.flaws.loose_wood() {
        if begins_a_piece(board, pos) {
            departures.add(LOOSE_WOOD, || Diagnostic::new(locate(pos), message).help(help));
        }
    }
}

/// Whether the wood at `pos` is the leftmost or topmost cell of its piece.
fn begins_a_piece(board: &Board, pos: Pos) -> bool {
    let wood = board.grid()[pos];
    let back = if wood == Cell::Across { Dir::Left } else { Dir::Up };
    board.size().step(pos, back).is_none_or(|before| board.grid()[before] != wood)
}

impl Parse for Board {
    const NOUN: &'static str = Format::NOUN;

    fn reader<'t>(text: &'t Text<'_>) -> impl CaseReader<Self> + 't {
        AnyReader::Undecided(text)
    }

    fn write_file(boards: &[Self]) -> String {
        let mut file = format!("{}\n", boards.len());
        file.extend(boards.iter().map(Board::to_string));
        file
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_one(text)
    }
}
