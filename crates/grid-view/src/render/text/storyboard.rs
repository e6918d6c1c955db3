//! A small board for each panel, side by side as the width allows.

use std::io;

use super::{Canvas, Fragment, INDENT, Writer};
use crate::View;
use crate::tileset::Tileset;

/// Columns between two boards.
const GUTTER: usize = 3;
/// The most lines that a storyboard may take.
const MOST_ROWS: usize = 1000;

impl<P: View> Writer<'_, P> {
    pub(super) fn storyboard(&mut self) -> io::Result<()> {
        let walkthrough = self.walkthrough;
        let panels = walkthrough.panels(&walkthrough.places());
        let cells = walkthrough.puzzle.size();
        let board = Canvas::extent(P::APPEARANCE, cells);
        let room = self.width - INDENT.len();
        let caption_chars = panels.iter().map(|panel| panel.caption.chars().count()).max();
        let column = board.cols.max(caption_chars.unwrap_or(0).min(room));
        let across = ((room + GUTTER) / (column + GUTTER)).max(1);
        // Each strip also has a caption above it and a blank line below.
        if panels.len().div_ceil(across) * (board.rows + 2) > MOST_ROWS {
            let pointer =
                "The storyboard is too long to show here; `--output F.html` steps through it.";
            return self.paragraph(pointer, "", "");
        }
        let mut playback = walkthrough.playback();
        let mut tileset = Tileset::new(walkthrough.puzzle);
        for strip in panels.chunks(across) {
            let mut captions = INDENT.to_owned();
            let mut rows = vec![vec![Fragment::plain(INDENT)]; board.rows];
            for panel in strip {
                captions += &format!("{:1$}", panel.caption, column + GUTTER);
                playback.skip_to(panel.moment);
                let canvas = Canvas::new(&mut tileset, playback.moment(), cells);
                for (row, part) in rows.iter_mut().zip(canvas.rows()) {
                    row.extend(part);
                    row.push(Fragment::plain(" ".repeat(column + GUTTER - board.cols)));
                }
            }
            self.line(vec![Fragment::plain(captions)])?;
            rows.into_iter().try_for_each(|row| self.line(row))?;
            self.blank_line()?;
        }
        P::APPEARANCE.piece_legend.map_or(Ok(()), |legend| self.paragraph(legend, INDENT, INDENT))
    }
}
