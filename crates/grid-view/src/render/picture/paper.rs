//! Putting words and boards on a picture's paper. Lengths are in pixels.

use std::io::{self, Write};

use svg::node::element::{Rectangle, Style, Text, Title};

use crate::View;
use crate::render::svg::{Frame, css};
use crate::scene::CELL;

pub(crate) const PADDING: usize = 16;
pub(crate) const LINE: usize = 20;
pub(crate) const USUAL_WIDTH: usize = 960;
const WIDEST_BOARD: usize = 2400;
/// A generous width for one character of a title, and of other text.
pub(crate) const TITLE_CHAR: usize = 9;
pub(crate) const TEXT_CHAR: usize = 8;

/// Begins a picture, on its paper.
pub(crate) fn open_document(
    title: &str,
    [width, height]: [usize; 2],
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(
        out,
        "<svg height=\"{height}\" role=\"img\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
         xmlns=\"http://www.w3.org/2000/svg\">"
    )?;
    writeln!(out, "{}", Title::new(title))?;
    writeln!(out, "{}", Style::new(css()))?;
    let paper = Rectangle::new().set("width", width).set("height", height).set("class", "f-paper");
    writeln!(out, "{paper}")
}

/// The pixels that a cell takes: fewer than usual if the board is very wide.
fn cell_pixels<P: View>(frame: Frame) -> usize {
    P::APPEARANCE.cell_pixels.min(CELL as usize * WIDEST_BOARD / frame.width).max(1)
}

/// The width and the height of a board in its frame.
pub(crate) fn board_size<P: View>(puzzle: &P) -> [usize; 2] {
    let frame = Frame::of(puzzle);
    [frame.width, frame.height].map(|length| length * cell_pixels::<P>(frame) / CELL as usize)
}

/// Begins a group in which a board is drawn, with its frame's corner at a place in the picture.
pub(crate) fn open_board<P: View>(
    puzzle: &P,
    [left, top]: [usize; 2],
    out: &mut dyn Write,
) -> io::Result<()> {
    let frame = Frame::of(puzzle);
    let scale = cell_pixels::<P>(frame) as f32 / 100.0;
    writeln!(
        out,
        "<g class=\"board\" transform=\"translate({left} {top}) scale({scale}) translate({} {})\">",
        frame.left, frame.top
    )
}

/// Writes `lines` downward from a place in the picture, and gives the top of what follows.
pub(crate) fn write_lines(
    lines: &[String],
    weight: &str,
    [left, mut top]: [usize; 2],
    out: &mut dyn Write,
) -> io::Result<usize> {
    for line in lines {
        writeln!(out, "{}", text(line, left, top).set("font-size", 14).set("font-weight", weight))?;
        top += LINE;
    }
    Ok(top)
}

pub(super) fn text(words: &str, left: usize, top: usize) -> Text {
    Text::new(words).set("x", left).set("y", top + 14).set("class", "f-text")
}

pub(crate) fn wrap(words: &str, chars: usize) -> Vec<String> {
    textwrap::wrap(words, chars).into_iter().map(String::from).collect()
}
