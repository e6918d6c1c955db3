//! Laying out one case's part of a picture. Lengths are in pixels.

use grid_core::Pos;

use crate::render::caption;
use crate::render::svg::Frame;
use crate::scene::CELL;
use crate::walkthrough::{Panel, Walkthrough};

pub(in crate::render) const PADDING: usize = 16;
pub(in crate::render) const LINE: usize = 20;
const LEAST_WIDTH: usize = 460;
pub(in crate::render) const USUAL_WIDTH: usize = 960;
const WIDEST_PANEL: usize = 2400;
/// A generous width for one character of the title, of the text, and of a caption.
pub(in crate::render) const TITLE_CHAR: usize = 9;
pub(in crate::render) const TEXT_CHAR: usize = 8;
const CAPTION_CHAR: usize = 7;
const MOST_PANELS: usize = 200;

pub(super) struct Section<'s> {
    pub(super) walkthrough: &'s Walkthrough<'s>,
    pub(super) places: Vec<Pos>,
    /// The panels that are shown.
    pub(super) panels: Vec<Panel>,
    pub(super) title: Vec<String>,
    pub(super) summary: Vec<String>,
    /// What is said of the panels that are left out.
    pub(super) footnote: Vec<String>,
    pub(super) cell_pixels: usize,
    /// How many panels stand side by side in a strip.
    pub(super) across: usize,
    pub(super) column_width: usize,
    pub(super) caption_height: usize,
    pub(super) strip_height: usize,
    pub(super) width: usize,
}

impl<'s> Section<'s> {
    pub(super) fn new(walkthrough: &'s Walkthrough<'s>) -> Self {
        let places = walkthrough.places();
        let mut panels = walkthrough.panels(&places);
        let all_panels = panels.len();
        panels.truncate(MOST_PANELS);

        let cell = CELL as usize;
        let Frame { width: board_width, height: board_height, .. } = Frame::of(walkthrough);
        let cell_pixels = cell_pixels(walkthrough);
        let caption_chars = panels.iter().map(|panel| panel.caption.chars().count()).max();
        let caption_width = CAPTION_CHAR * caption_chars.unwrap_or(0);
        let caption_height = if caption_width > 0 { LINE } else { 0 };
        let column_width = (board_width * cell_pixels / cell).max(caption_width) + PADDING;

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
            summary: wrap(&caption(walkthrough), width / TEXT_CHAR),
            footnote,
            cell_pixels,
            across,
            column_width,
            caption_height,
            strip_height: caption_height + board_height * cell_pixels / cell + PADDING,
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
}

/// The pixels that a cell takes: fewer than usual if the board is very wide.
pub(in crate::render) fn cell_pixels(walkthrough: &Walkthrough<'_>) -> usize {
    walkthrough
        .appearance
        .cell_pixels
        .min(CELL as usize * WIDEST_PANEL / Frame::of(walkthrough).width)
        .max(1)
}

pub(in crate::render) fn wrap(words: &str, chars: usize) -> Vec<String> {
    textwrap::wrap(words, chars).into_iter().map(String::from).collect()
}
