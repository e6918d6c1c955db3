//! Rolling Block: a whole puzzle, with only what is required of one. `docs/add-a-puzzle.md` walks
//! through it.
//!
//! A block of 1 × 1 × 2 stands on `B`, and tips over an edge at each move. It must always lie wholly
//! on floor, and must end standing on `E`.

use std::fmt;
use std::process::ExitCode;

use grid_cli::Program;
use grid_core::grid_file::{GridFormat, GridReader, Header};
use grid_core::text::{Departures, Diagnostic, Fault, Text};
use grid_core::{CaseReader, Cost, Dir, Grid, Parse, Pos, Puzzle, Rules, Size, Solve};
use grid_lab::Judge;
use grid_view::scene::{Ink, Shape, TileText};
use grid_view::{Moment, View};

fn main() -> ExitCode {
    Program::<Level>::new("Rolling Block: tip a block from B to E in the fewest moves", "1.0").run()
}

// Parsing.

const HOLE: u8 = b'.';

struct Level {
    /// The characters of the input.
    cells: Grid<u8>,
    begin: Pos,
    end: Pos,
}

impl GridFormat for Level {
    const CELLS: &'static [u8] = b"#.BE";
    const LEGEND: &'static str = "the cells are `#` floor, `.` hole, `B` start and `E` end";
    const MAX_SIZE: Size = Size::new(5_000, 5_000);
}

fn read_level(
    grids: &mut GridReader<'_, Level>,
    header: &Header,
    departures: &mut Departures,
) -> Result<Level, Fault> {
    let cells = grids.read_grid(header, departures, |cell| cell)?;
    let only = |mark: u8| {
        let mut places = cells.iter().filter(|&(_, &cell)| cell == mark).map(|(pos, _)| pos);
        let mark = char::from(mark);
        match (places.next(), places.next()) {
            (Some(only), None) => Ok(only),
            (None, _) => {
                Diagnostic::new(header.span.clone(), format!("the level has no `{mark}`")).refuse()
            }
            (_, Some(second)) => {
                Diagnostic::new(grids.locate(second), format!("a second `{mark}`")).refuse()
            }
        }
    };
    let begin = only(b'B')?;
    let end = only(b'E')?;
    Ok(Level { cells, begin, end })
}

impl Parse for Level {
    const NOUN: &'static str = "level";

    fn reader<'t>(text: &'t Text<'_>) -> impl CaseReader<Self> + 't {
        GridReader::new(text, read_level)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.size().rows, self.size().cols)?;
        self.cells.rows().try_for_each(|row| writeln!(f, "{}", row.escape_ascii()))
    }
}

// The rules.

/// The cells under the block's two halves, in reading order. They are one cell if it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Block {
    first: Pos,
    last: Pos,
}

impl Block {
    fn standing_on(pos: Pos) -> Self {
        Self { first: pos, last: pos }
    }

    fn stands(self) -> bool {
        self.first == self.last
    }

    /// The block after it tips toward `dir`, unless that takes it off a map of `size`.
    fn tipped(self, dir: Dir, size: Size) -> Option<Self> {
        let first = size.step(self.first, dir)?;
        let last = size.step(self.last, dir)?;
        Some(if self.stands() {
            let beyond = size.step(first, dir)?;
            Self { first: first.min(beyond), last: first.max(beyond) }
        } else if first == self.last {
            Self::standing_on(last)
        } else if last == self.first {
            Self::standing_on(first)
        } else {
            Self { first, last }
        })
    }
}

#[derive(Debug, thiserror::Error)]
enum Illegal {
    #[error("the block would fall")]
    Falls,
    #[error("the game ended at E")]
    Finished,
}

impl Rules for Level {
    type Options = ();
    type State = Block;
    type Move = Dir;
    type Illegal = Illegal;

    const MOVES: &'static [Dir] = &Dir::ALL;

    fn starts(&self, (): ()) -> Vec<Block> {
        vec![Block::standing_on(self.begin)]
    }

    fn position(block: &Block) -> Pos {
        block.first
    }

    fn is_goal(&self, block: &Block) -> bool {
        *block == Block::standing_on(self.end)
    }

    fn apply(&self, (): (), block: &Block, dir: Dir) -> Result<(Block, Cost), Illegal> {
        if self.is_goal(block) {
            return Err(Illegal::Finished);
        }
        let next = block.tipped(dir, self.size()).ok_or(Illegal::Falls)?;
        if self.cells[next.first] == HOLE || self.cells[next.last] == HOLE {
            return Err(Illegal::Falls);
        }
        Ok((next, 1))
    }
}

/// The default is Dijkstra's algorithm over the rules.
impl Solve for Level {}

// The names.

impl Puzzle for Level {
    const SLUG: &'static str = "rolling-block";
    const TITLE: &'static str = "Rolling Block";

    fn unit((): ()) -> &'static str {
        "move"
    }

    fn size(&self) -> Size {
        self.cells.size()
    }
}

impl Judge for Level {
    fn no_route((): ()) -> &'static str {
        "impossible"
    }
}

// The look.

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Tile {
    Hole,
    Floor,
    End,
    Standing,
    Lying,
}

impl View for Level {
    type Tile = Tile;

    fn scenery(&self, pos: Pos) -> Tile {
        match self.cells[pos] {
            HOLE => Tile::Hole,
            _ if pos == self.end => Tile::End,
            _ => Tile::Floor,
        }
    }

    fn pieces(&self, Moment { state: block, .. }: Moment<'_, Self>) -> Vec<(Pos, Tile)> {
        if block.stands() {
            vec![(block.first, Tile::Standing)]
        } else {
            vec![(block.first, Tile::Lying), (block.last, Tile::Lying)]
        }
    }

    fn text(tile: Tile) -> TileText {
        match tile {
            Tile::Hole => TileText::new(['.'], Ink::Faint),
            Tile::Floor => TileText::new(['#'], Ink::Text),
            Tile::End => TileText::new(['E'], Ink::Green).landmark(),
            Tile::Standing => TileText::new(['@'], Ink::Orange).landmark(),
            Tile::Lying => TileText::new(['='], Ink::Orange).landmark(),
        }
    }

    fn shapes(tile: Tile) -> Vec<Shape> {
        let square = |ink| Shape::rect([4, 4], [92, 92], 8).fill(ink);
        match tile {
            Tile::Hole => Vec::new(),
            Tile::Floor => vec![square(Ink::Tan)],
            Tile::End => vec![square(Ink::Green)],
            Tile::Standing => vec![square(Ink::Orange).stroke(Ink::Black, 10)],
            Tile::Lying => vec![square(Ink::Orange)],
        }
    }

    fn legend(&self) -> &'static str {
        "# floor, . hole, E the end, @ the block standing, = the block lying"
    }

    fn rules(&self, (): ()) -> String {
        "Tip the block over an edge at each move. It is two cells tall, and must always lie wholly \
         on floor. Bring it to stand on the green cell. Par is the fewest moves."
            .to_owned()
    }
}
