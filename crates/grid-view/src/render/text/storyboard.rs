//! A small board for each panel, side by side as the width allows.

use std::io;

use super::{Canvas, INDENT, Writer};
use crate::View;
use crate::walkthrough::Panel;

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
        for strip in panels.chunks(across) {
            let mut canvases = Vec::new();
            self.line.push_plain(INDENT);
            for Panel { caption, moment, .. } in strip {
                self.line.push_plain(caption);
                self.line.pad((column + GUTTER).saturating_sub(caption.chars().count()));
                playback.skip_to(*moment);
                canvases.push(Canvas::around_player(walkthrough.puzzle, playback.moment(), cells));
            }
            self.end_line()?;
            for row in 0..board.rows {
                self.line.push_plain(INDENT);
                for canvas in &canvases {
                    canvas.write_row(row, &mut self.line);
                    self.line.pad(column + GUTTER - board.cols);
                }
                self.end_line()?;
            }
            self.end_line()?;
        }
        P::APPEARANCE.piece_legend.map_or(Ok(()), |legend| self.paragraph(legend, INDENT, INDENT))
    }
}
