//! Unsolved puzzles in one picture, set in rows. Lengths are in pixels.

use std::io::{self, Write};

use super::Layout;
use crate::render::picture::section::{
    LINE, PADDING, TEXT_CHAR, TITLE_CHAR, USUAL_WIDTH, cell_pixels, wrap,
};
use crate::render::picture::{self, write_lines};
use crate::render::svg::{Frame, Symbols};
use crate::scene::CELL;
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

impl Sheet {
    fn body_height(&self) -> usize {
        PADDING + self.row_top + self.row_height
    }
}

impl Layout for Sheet {
    fn add(
        &mut self,
        walkthrough: &Walkthrough<'_>,
        body: &mut dyn Write,
        key: Option<&mut dyn Write>,
    ) -> io::Result<()> {
        let instructions = walkthrough.playback().instructions();
        let frame = Frame::of(walkthrough);
        let cell_pixels = cell_pixels(walkthrough);
        let width = (frame.width * cell_pixels / CELL as usize).max(LEAST_WIDTH);
        if self.left > 0 && self.left + width > USUAL_WIDTH {
            self.left = 0;
            self.row_top += std::mem::take(&mut self.row_height);
        }
        let left = PADDING + self.left;
        let first_top = PADDING + self.row_top;
        let mut top = write_lines(
            &wrap(&walkthrough.heading, width / TITLE_CHAR),
            "bold",
            [left, first_top],
            body,
        )?;
        for words in std::iter::once(&walkthrough.par).chain(&instructions.setup) {
            top = write_lines(&wrap(words, width / TEXT_CHAR), "normal", [left, top], body)?;
        }
        picture::open_board(frame, cell_pixels, [left, top], body)?;
        self.symbols.unsolved(walkthrough, body)?;
        writeln!(body, "</g>")?;
        let bottom = top + frame.height * cell_pixels / CELL as usize + PADDING;
        self.row_height = self.row_height.max(bottom - first_top);
        self.left += width + PADDING;
        self.width = self.width.max(self.left + PADDING);

        let Some(key) = key else { return Ok(()) };
        let lines = wrap(
            &format!("{}: {}", walkthrough.heading, walkthrough.answer()),
            KEY_WIDTH / TEXT_CHAR,
        );
        self.key_height =
            write_lines(&lines, "normal", [PADDING, self.key_height], key)? + LINE / 2;
        self.width = self.width.max(KEY_WIDTH + 2 * PADDING);
        Ok(())
    }

    fn opening(&self, out: &mut dyn Write) -> io::Result<()> {
        let height = self.body_height() + self.key_height;
        picture::open_document("Puzzles to solve", [self.width, height], out)
    }

    fn key_opening(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "<g transform=\"translate(0 {})\">", self.body_height())
    }

    fn ending(&self, has_key: bool, out: &mut dyn Write) -> io::Result<()> {
        if has_key {
            writeln!(out, "</g>")?;
        }
        self.symbols.define(out)?;
        writeln!(out, "</svg>")
    }
}
