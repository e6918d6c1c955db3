//! Part of a board as rows of coloured characters.

use grid_core::{Dir, Grid, Pos, Size};

use super::{Emphasis, StyledLine};
use crate::scene::{Appearance, Ink, TileText, heading};
use crate::{Moment, View};

/// The mark of a cell that can be reached.
pub(super) const REACHED: char = '•';
/// The colour of arrows and marks.
const MARKING: Ink = Ink::Blue;

/// One character of the canvas.
#[derive(Clone, Copy)]
struct Glyph {
    symbol: char,
    ink: Ink,
    is_landmark: bool,
    /// A bit for each direction in which the route goes over it.
    ways: u8,
}

impl Glyph {
    const BLANK: Self = Self { symbol: ' ', ink: Ink::Text, is_landmark: false, ways: 0 };

    /// Adds an arrow. One that is used both ways has two heads.
    fn add_arrow(&mut self, dir: Dir) {
        self.ways |= 1 << dir as u8;
        let goes = Dir::ALL.map(|dir| self.ways & (1 << dir as u8) != 0);
        self.symbol = match goes {
            [true, false, false, false] => '↑',
            [false, true, false, false] => '↓',
            [false, false, true, false] => '←',
            [false, false, false, true] => '→',
            [true, true, false, false] => '↕',
            [false, false, true, true] => '↔',
            _ => '+',
        };
    }
}

/// A grid of characters that shows some cells of a board.
#[derive(Clone)]
pub struct Canvas {
    appearance: &'static Appearance,
    /// The rows and columns of cells that it shows.
    cells: Size,
    glyphs: Grid<Glyph>,
}

impl Canvas {
    /// The rows and columns of characters that `cells` take.
    pub fn extent(appearance: &Appearance, cells: Size) -> Size {
        let pitch = pitch(appearance);
        let gutter = appearance.gutter_chars;
        Size::new(cells.rows * pitch.rows - gutter, cells.cols * pitch.cols - gutter)
    }

    /// The most cells that fit in `chars`, and at least one.
    pub fn cells_within(appearance: &Appearance, chars: Size) -> Size {
        let pitch = pitch(appearance);
        let rows = (chars.rows + appearance.gutter_chars) / pitch.rows;
        let cols = (chars.cols + appearance.gutter_chars) / pitch.cols;
        Size::new(rows.max(1), cols.max(1))
    }

    /// The cells round a game's player, as many as there is `room` for.
    pub fn around_player<P: View>(puzzle: &P, moment: Moment<'_, P>, room: Size) -> Self {
        let board = puzzle.size();
        let cells = Size::new(board.rows.min(room.rows), board.cols.min(room.cols));
        let player = P::position(moment.state);
        let top = player.row.saturating_sub(cells.rows / 2).min(board.rows - cells.rows);
        let left = player.col.saturating_sub(cells.cols / 2).min(board.cols - cells.cols);
        let glyphs = Grid::filled(Self::extent(P::APPEARANCE, cells), Glyph::BLANK);
        let mut canvas = Self { appearance: P::APPEARANCE, cells, glyphs };
        for cell in cells.positions() {
            let tile = puzzle.scenery(Pos::new(top + cell.row, left + cell.col));
            canvas.put(cell, P::text(tile));
        }
        for (pos, tile) in puzzle.pieces(moment) {
            if let Some(row) = pos.row.checked_sub(top)
                && let Some(col) = pos.col.checked_sub(left)
                && cells.contains(Pos::new(row, col))
            {
                canvas.put(Pos::new(row, col), P::text(tile));
            }
        }
        canvas
    }

    /// Its rows and columns of characters.
    pub fn size(&self) -> Size {
        self.glyphs.size()
    }

    /// Each row of its characters, as a line of its own.
    pub fn lines(&self) -> impl Iterator<Item = StyledLine> {
        (0..self.size().rows).map(|row| {
            let mut line = StyledLine::default();
            self.write_row(row, &mut line);
            line
        })
    }

    /// Adds one row of its characters to `line`.
    pub(super) fn write_row(&self, row: usize, line: &mut StyledLine) {
        for glyph in self.glyphs.row(row) {
            line.styled(Emphasis::Ink(glyph.ink)).push(glyph.symbol);
        }
    }

    /// Whether it has replaced any character of `bare`, which is the same canvas without marks.
    pub(super) fn hides_some_of(&self, bare: &Canvas) -> bool {
        let mut pairs = bare.glyphs.cells().iter().zip(self.glyphs.cells());
        pairs.any(|(under, over)| under.symbol != ' ' && under.symbol != over.symbol)
    }

    /// Draws the route through `places` on a whole board, as arrows: in the gutters if there are
    /// any, and otherwise over each cell that it leaves or passes.
    pub(super) fn draw_route(&mut self, places: &[Pos]) {
        for (&from, &to) in places.iter().zip(&places[1..]) {
            let Some(dir) = heading(from, to) else { continue };
            let beyond = self.cells.ray(from, dir).take_while(|&cell| cell != to);
            for cell in std::iter::once(from).chain(beyond) {
                if self.appearance.gutter_chars > 0 {
                    self.draw_in_gutter(cell, dir);
                } else {
                    self.draw_over(cell, dir);
                }
            }
        }
    }

    fn draw_in_gutter(&mut self, cell: Pos, dir: Dir) {
        let first = self.first_glyph(cell);
        let middle = first.col + self.appearance.cell_chars / 2;
        let at = match dir {
            Dir::Up => Pos::new(first.row - 1, middle),
            Dir::Down => Pos::new(first.row + 1, middle),
            Dir::Left => Pos::new(first.row, first.col - 1),
            Dir::Right => Pos::new(first.row, first.col + self.appearance.cell_chars),
        };
        self.glyphs[at].add_arrow(dir);
        self.glyphs[at].ink = MARKING;
    }

    fn draw_over(&mut self, cell: Pos, dir: Dir) {
        let first = self.first_glyph(cell);
        if !self.glyphs[first].is_landmark {
            self.glyphs[first].add_arrow(dir);
            self.recolour(cell);
        }
    }

    /// Marks cells of a whole board as reached: in a spare last character, or else in place of a
    /// cell's only one.
    pub(super) fn mark_reached(&mut self, cells: &[Pos]) {
        for &cell in cells {
            let first = self.first_glyph(cell);
            let chars = self.appearance.cell_chars;
            let last = &mut self.glyphs[Pos::new(first.row, first.col + chars - 1)];
            if last.symbol == ' ' || (chars == 1 && !last.is_landmark) {
                last.symbol = REACHED;
            }
            self.recolour(cell);
        }
    }

    fn recolour(&mut self, cell: Pos) {
        for at in self.glyphs_of(cell) {
            self.glyphs[at].ink = MARKING;
        }
    }

    #[inline]
    fn put(&mut self, cell: Pos, TileText { chars, ink, is_landmark }: TileText) {
        for (at, symbol) in self.glyphs_of(cell).zip(chars) {
            self.glyphs[at] = Glyph { symbol, ink, is_landmark, ways: 0 };
        }
    }

    #[inline]
    fn first_glyph(&self, cell: Pos) -> Pos {
        let pitch = pitch(self.appearance);
        Pos::new(cell.row * pitch.rows, cell.col * pitch.cols)
    }

    #[inline]
    fn glyphs_of(&self, cell: Pos) -> impl Iterator<Item = Pos> + use<> {
        let Pos { row, col } = self.first_glyph(cell);
        (col..col + self.appearance.cell_chars).map(move |col| Pos::new(row, col))
    }
}

/// The characters from one cell to the next.
#[inline]
fn pitch(appearance: &Appearance) -> Size {
    Size::new(1 + appearance.gutter_chars, appearance.cell_chars + appearance.gutter_chars)
}
