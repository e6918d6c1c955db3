//! One case's part of a picture. Lengths are in pixels.

use std::io::{self, Write};

use grid_core::Pos;

use super::paper::{self, LINE, PADDING, TEXT_CHAR, TITLE_CHAR, USUAL_WIDTH, wrap, write_lines};
use crate::View;
use crate::render::svg::{self, Symbols};
use crate::walkthrough::{Panel, Walkthrough};

const LEAST_WIDTH: usize = 460;
/// A generous width for one character of a caption.
const CAPTION_CHAR: usize = 7;
const MOST_PANELS: usize = 200;

pub(super) struct Section<'s, P: View> {
    walkthrough: &'s Walkthrough<'s, P>,
    places: Vec<Pos>,
    /// The panels that are shown.
    panels: Vec<Panel>,
    title: Vec<String>,
    summary: Vec<String>,
    /// What is said of the panels that are left out.
    footnote: Vec<String>,
    /// How many panels stand side by side in a strip.
    across: usize,
    column_width: usize,
    caption_height: usize,
    strip_height: usize,
    pub(super) width: usize,
}

impl<'s, P: View> Section<'s, P> {
    pub(super) fn new(walkthrough: &'s Walkthrough<'s, P>) -> Self {
        let places = walkthrough.places();
        let mut panels = walkthrough.panels(&places);
        let all_panels = panels.len();
        panels.truncate(MOST_PANELS);

        let [board_width, board_height] = paper::board_size(walkthrough.puzzle);
        let caption_chars = panels.iter().map(|panel| panel.caption.chars().count()).max();
        let caption_width = CAPTION_CHAR * caption_chars.unwrap_or(0);
        let caption_height = if caption_width > 0 { LINE } else { 0 };
        let column_width = board_width.max(caption_width) + PADDING;

        // Strips are as few as fit the usual width or a square, and then as even as can be.
        let most_across = ((USUAL_WIDTH + PADDING) / column_width).max(panels.len().isqrt());
        let across = panels.len().div_ceil(panels.len().div_ceil(most_across));
        let width = (across * column_width - PADDING).max(LEAST_WIDTH);

        let mut footnote = Vec::new();
        if all_panels > MOST_PANELS {
            let words = format!(
                "These are the first {MOST_PANELS} panels of {all_panels}; \
                 the page (F.html) has every move."
            );
            footnote = wrap(&words, width / TEXT_CHAR);
        }
        Self {
            walkthrough,
            places,
            panels,
            title: wrap(&walkthrough.title, width / TITLE_CHAR),
            summary: wrap(&walkthrough.caption(), width / TEXT_CHAR),
            footnote,
            across,
            column_width,
            caption_height,
            strip_height: caption_height + board_height + PADDING,
            width,
        }
    }

    pub(super) fn height(&self) -> usize {
        let heading = LINE * (self.title.len() + self.summary.len()) + PADDING / 2;
        let strips = self.strip_height * self.panels.len().div_ceil(self.across);
        let footnote = match self.footnote.len() {
            0 => 0,
            lines => LINE * lines + PADDING,
        };
        heading + strips + footnote
    }

    /// Writes it downward from `top`. The scenery is defined once as `id`, for all the panels.
    pub(super) fn write(
        &self,
        id: &str,
        mut top: usize,
        symbols: &mut Symbols,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let Walkthrough { puzzle, reached, .. } = *self.walkthrough;
        top = write_lines(&self.title, "bold", [PADDING, top], out)?;
        top = write_lines(&self.summary, "normal", [PADDING, top], out)? + PADDING / 2;
        writeln!(out, "<defs>\n<g id=\"{id}\">")?;
        symbols.scenery(puzzle, out)?;
        writeln!(out, "</g>\n</defs>")?;
        let mut playback = self.walkthrough.playback();
        for strip in self.panels.chunks(self.across) {
            for (column, panel) in strip.iter().enumerate() {
                let left = PADDING + column * self.column_width;
                if !panel.caption.is_empty() {
                    let caption = paper::text(&panel.caption, left, top).set("font-size", 12);
                    writeln!(out, "{caption}")?;
                }
                paper::open_board(puzzle, [left, top + self.caption_height], out)?;
                writeln!(out, "<use href=\"#{id}\"/>")?;
                playback.skip_to(panel.moment);
                symbols.pieces(puzzle, playback.moment(), out)?;
                for arrow in P::APPEARANCE.arrows(&self.places, panel.moves.clone()) {
                    svg::shapes(&[arrow], out)?;
                }
                svg::reached_marks::<P>(reached, out)?;
                writeln!(out, "</g>")?;
            }
            top += self.strip_height;
        }
        write_lines(&self.footnote, "normal", [PADDING, top], out).map(drop)
    }
}
