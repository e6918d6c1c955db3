//! Unsolved puzzles in one picture, set in rows. Lengths are in pixels.

use std::io::{self, Read, Write};

use super::Layout;
use crate::View;
use crate::render::picture::paper::{
    self, LINE, PADDING, TEXT_CHAR, TITLE_CHAR, USUAL_WIDTH, wrap, write_lines,
};
use crate::render::svg::Symbols;
use crate::walkthrough::Walkthrough;

/// No puzzle is narrower than this, so that its heading has room.
const LEAST_WIDTH: usize = 200;
const KEY_WIDTH: usize = 640;

/// One picture of unsolved puzzles.
#[derive(Default)]
pub struct Sheet {
    symbols: Symbols,
    /// Where the next puzzle goes in the present row.
    left: usize,
    row_top: usize,
    row_height: usize,
    width: usize,
    key_height: usize,
}

impl<P: View> Layout<P> for Sheet {
    fn add(
        &mut self,
        walkthrough: &Walkthrough<'_, P>,
        body: &mut dyn Write,
        key: Option<&mut dyn Write>,
    ) -> io::Result<()> {
        let (puzzle, heading) = (walkthrough.puzzle, &walkthrough.printed_heading());
        let [board_width, board_height] = paper::board_size(puzzle);
        let width = board_width.max(LEAST_WIDTH);
        if self.left > 0 && self.left + width > USUAL_WIDTH {
            self.left = 0;
            self.row_top += std::mem::take(&mut self.row_height);
        }
        let left = PADDING + self.left;
        let first_top = PADDING + self.row_top;
        let lines = wrap(heading, width / TITLE_CHAR);
        let mut top = write_lines(&lines, "bold", [left, first_top], body)?;
        for note in walkthrough.notes() {
            top = write_lines(&wrap(&note, width / TEXT_CHAR), "normal", [left, top], body)?;
        }
        paper::open_board(puzzle, [left, top], body)?;
        self.symbols.scenery(puzzle, body)?;
        self.symbols.pieces(puzzle, walkthrough.start.moment(), body)?;
        writeln!(body, "</g>")?;
        let bottom = top + board_height + PADDING;
        self.row_height = self.row_height.max(bottom - first_top);
        self.left += width + PADDING;
        self.width = self.width.max(self.left + PADDING);

        let Some(key) = key else { return Ok(()) };
        let lines = wrap(&format!("{heading}: {}", walkthrough.answer()), KEY_WIDTH / TEXT_CHAR);
        self.key_height =
            write_lines(&lines, "normal", [PADDING, self.key_height], key)? + LINE / 2;
        self.width = self.width.max(KEY_WIDTH + 2 * PADDING);
        Ok(())
    }

    fn finish(
        &self,
        body: &mut dyn Read,
        key: Option<&mut dyn Read>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let body_height = PADDING + self.row_top + self.row_height;
        paper::open_document("Puzzles to solve", [self.width, body_height + self.key_height], out)?;
        io::copy(body, out)?;
        if let Some(key) = key {
            writeln!(out, "<g transform=\"translate(0 {body_height})\">")?;
            io::copy(key, out)?;
            writeln!(out, "</g>")?;
        }
        self.symbols.define(out)?;
        writeln!(out, "</svg>")
    }
}
