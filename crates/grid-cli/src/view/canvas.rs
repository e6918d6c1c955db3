//! Part of a board as rows of coloured characters, for `explain` and for `play`.

use std::marker::PhantomData;

use grid_core::{Grid, Pos, Size};
use rustc_hash::FxHashMap;

use super::palette;
use crate::scene::{Draw, Game, Ink, Trail};

/// The mark of a cell that can be reached.
pub(crate) const REACHED: char = '•';

/// The characters of one cell, or of the space between two.
#[derive(Clone)]
pub(crate) struct Patch {
    pub(crate) text: String,
    pub(crate) ink: Ink,
}

pub(crate) struct Canvas<P> {
    origin: Pos,
    patches: Grid<Patch>,
    puzzle: PhantomData<P>,
}

impl<P: Draw> Canvas<P> {
    /// Patches from one cell to the next: 2 if arrows go between them.
    const PITCH: usize = if matches!(P::MANNER.trail, Trail::Numbered) { 2 } else { 1 };

    /// The rows and columns of characters that `cells` take.
    pub(crate) fn extent(cells: Size) -> Size {
        let between = Self::PITCH - 1;
        Size::new(
            cells.rows * Self::PITCH - between,
            cells.cols * (P::MANNER.cell_chars + between) - between,
        )
    }

    /// The most cells that fit in `chars`, and at least one.
    pub(crate) fn cells_within(chars: Size) -> Size {
        let between = Self::PITCH - 1;
        Size::new(
            ((chars.rows + between) / Self::PITCH).max(1),
            ((chars.cols + between) / (P::MANNER.cell_chars + between)).max(1),
        )
    }

    /// The scenery of `cells` cells from `origin` on.
    pub(crate) fn new(puzzle: &P, origin: Pos, cells: Size) -> Self {
        let size =
            Size::new((cells.rows - 1) * Self::PITCH + 1, (cells.cols - 1) * Self::PITCH + 1);
        let blank = |at: Pos| Patch {
            text: " ".repeat(if at.col.is_multiple_of(Self::PITCH) {
                P::MANNER.cell_chars
            } else {
                1
            }),
            ink: Ink::Text,
        };
        let mut canvas = Self { origin, patches: Grid::from_fn(size, blank), puzzle: PhantomData };
        for pos in cells.positions().map(|at| Pos::new(origin.row + at.row, origin.col + at.col)) {
            canvas.put(pos, puzzle.scenery(pos));
        }
        canvas
    }

    /// The whole board, with the pieces as they stand at the end of `game`.
    pub(crate) fn of(puzzle: &P, game: Game<'_, P>) -> Self {
        Self::new(puzzle, Pos::default(), puzzle.size()).with_pieces(puzzle, game)
    }

    pub(crate) fn with_pieces(mut self, puzzle: &P, game: Game<'_, P>) -> Self {
        puzzle.pieces(game).into_iter().for_each(|(pos, tile)| self.put(pos, tile));
        self
    }

    /// Draws the route of `game` as arrows. One that is used both ways has two heads.
    pub(crate) fn draw_route(&mut self, game: Game<'_, P>) {
        let mut arrows = FxHashMap::<Pos, char>::default();
        for index in 0..game.steps.len() {
            let [Some(from), Some(to)] =
                [index, index + 1].map(|moves| self.patch_of(P::position(game.after(moves))))
            else {
                continue;
            };
            let Some(dir) = super::arrows::heading(from, to) else { continue };
            let between = self.patches.size().ray(from, dir).take_while(|&at| at != to);
            let (one_way, two_way) =
                (['↑', '↓', '←', '→'][dir as usize], if dir.is_sideways() { '↔' } else { '↕' });
            for at in between.chain((P::MANNER.trail == Trail::Line && index > 0).then_some(from)) {
                let arrow = arrows.entry(at).or_insert(one_way);
                *arrow = match *arrow {
                    old if old == one_way => old,
                    old if "←→↔".contains(old) == dir.is_sideways() && old != '+' => two_way,
                    _ => '+',
                };
            }
        }
        for (at, arrow) in arrows {
            let width = self.patches[at].text.chars().count();
            self.patches[at] = Patch { text: format!("{arrow:^width$}"), ink: Ink::Blue };
        }
    }

    /// Marks cells as reached: in a spare last character, or else in place of a cell's only one.
    pub(crate) fn mark(&mut self, cells: &[Pos]) {
        for &pos in cells {
            let Some(patch) = self.patch_of(pos).map(|at| &mut self.patches[at]) else { continue };
            if patch.text.ends_with(' ') || P::MANNER.cell_chars == 1 && patch.ink != Ink::Green {
                patch.text.pop();
                patch.text.push(REACHED);
            }
            patch.ink = Ink::Blue;
        }
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Patch]> {
        self.patches.rows()
    }

    /// Each row as text in colour, all of one width.
    pub(crate) fn lines(&self) -> Vec<String> {
        let paint = |run: &[Patch]| {
            let (style, text) = (
                palette::style(run[0].ink),
                String::from_iter(run.iter().map(|patch| &*patch.text)),
            );
            format!("{style}{text}{style:#}")
        };
        self.rows().map(|row| row.chunk_by(|a, b| a.ink == b.ink).map(paint).collect()).collect()
    }

    fn patch_of(&self, pos: Pos) -> Option<Pos> {
        let at = Pos::new(
            pos.row.checked_sub(self.origin.row)? * Self::PITCH,
            pos.col.checked_sub(self.origin.col)? * Self::PITCH,
        );
        self.patches.size().contains(at).then_some(at)
    }

    fn put(&mut self, pos: Pos, tile: P::Tile) {
        if let Some(at) = self.patch_of(pos) {
            let look = P::look(tile);
            self.patches[at] =
                Patch { text: format!("{:1$}", look.text, P::MANNER.cell_chars), ink: look.ink };
        }
    }
}
