//! Puzzles without their solutions, for print: as a booklet in HTML, or as one picture.
//!
//! Either takes any number of puzzles, one at a time, and keeps none of them.

mod placing;
mod sheet;

use std::io::{self, Read, Write};

use grid_core::Size;
use grid_core::text::printable;
use html_escape::encode_text as text;

use super::svg::{self, Frame, Symbols};
use crate::View;
use crate::scene::{CELL, Ink, PrintSize, Shape};
use crate::walkthrough::Walkthrough;
use placing::Placing;
pub use sheet::Sheet;

/// Puzzles that are being set out. The body and the key grow side by side, and are put in order at
/// the end, when the opening can be known.
pub trait Layout<P: View> {
    /// Adds a drawable puzzle to the `body`, and its answer to the `key` if there is one.
    fn add(
        &mut self,
        walkthrough: &Walkthrough<'_, P>,
        body: &mut dyn Write,
        key: Option<&mut dyn Write>,
    ) -> io::Result<()>;

    /// Writes the whole document, given all that was added to the `body` and the `key`.
    fn finish(
        &self,
        body: &mut dyn Read,
        key: Option<&mut dyn Read>,
        out: &mut dyn Write,
    ) -> io::Result<()>;
}

/// The millimetres of a cell in the key, within those that a drawing there may take across.
const KEY_CELL: usize = 2;
const KEY_WIDTHS: std::ops::RangeInclusive<usize> = 48..=110;

/// A booklet that prints on A4 and on Letter.
pub struct Booklet {
    title: String,
    /// The side of a cell, if the user has chosen it.
    cell_millimetres: Option<f64>,
    /// How many puzzles it has.
    count: usize,
    /// The rules of the puzzles so far, each paragraph once.
    rules: Vec<String>,
    /// How their answers are written, likewise.
    shorthand_legends: Vec<&'static str>,
    symbols: Symbols,
}

impl Booklet {
    /// An empty booklet.
    pub fn new(title: &str, cell_millimetres: Option<f64>) -> Self {
        Self {
            title: printable(title).into_owned(),
            cell_millimetres,
            count: 0,
            rules: Vec::new(),
            shorthand_legends: Vec::new(),
            symbols: Symbols::default(),
        }
    }
}

/// Lines between the cells. Every fifth is heavier, to help with counting.
fn ruling(Size { rows, cols }: Size) -> impl Iterator<Item = Shape> {
    let [right, bottom] = [cols, rows].map(|cells| CELL * cells as i32);
    let lines = |end: i32| (0..=end).step_by(CELL as usize);
    let across = lines(bottom).map(move |y| (y, [[0, y], [right, y]]));
    let down = lines(right).map(move |x| (x, [[x, 0], [x, bottom]]));
    let width = |at: i32| if at % (5 * CELL) == 0 { 5 } else { 2 };
    across.chain(down).map(move |(at, ends)| Shape::path(&ends).stroke(Ink::Faint, width(at)))
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

impl<P: View> Layout<P> for Booklet {
    fn add(
        &mut self,
        walkthrough: &Walkthrough<'_, P>,
        body: &mut dyn Write,
        key: Option<&mut dyn Write>,
    ) -> io::Result<()> {
        let puzzle = walkthrough.puzzle;
        add_once(&mut self.rules, puzzle.rules(walkthrough.options));
        add_once(&mut self.shorthand_legends, puzzle.shorthand_legend());
        let heading = text(&walkthrough.printed_heading()).into_owned();
        let frame @ Frame { left, top, width, height } = Frame::of(puzzle);
        let view_box = format!("viewBox=\"-{left} -{top} {width} {height}\"");
        let size = P::APPEARANCE.print_size;
        let placing = Placing::of(frame, size, self.cell_millimetres, self.count == 0);
        self.count += 1;
        let class = if placing.is_turned { " class=\"turned\"" } else { "" };
        let side = if placing.is_turned { "--side" } else { "width" };
        writeln!(
            body,
            "<figure{class} style=\"{side}:{}mm\">\n<div>\n<figcaption>",
            placing.figure
        )?;
        let setup = puzzle.setup_picture(&walkthrough.start.state);
        if !setup.is_empty() {
            writeln!(
                body,
                "<svg class=\"board\" aria-hidden=\"true\" viewBox=\"0 0 {CELL} {CELL}\">"
            )?;
            svg::shapes(&setup, body)?;
            writeln!(body, "</svg>")?;
        }
        writeln!(body, "<b>{heading}</b>")?;
        if let Some(level) = walkthrough.level() {
            writeln!(body, "<em>{level}</em>")?;
        }
        for note in walkthrough.notes() {
            writeln!(body, "<span>{}</span>", text(&note))?;
        }
        writeln!(body, "</figcaption>")?;
        let style = placing.board.map(|width| format!(" style=\"max-width:{width}mm\""));
        writeln!(body, "<svg role=\"img\" {view_box}{}>", style.unwrap_or_default())?;
        writeln!(body, "<title>{}</title>", text(&walkthrough.title))?;
        writeln!(body, "<g class=\"board\" id=\"b{}\">", self.count)?;
        self.symbols.scenery(puzzle, body)?;
        if let PrintSize::Ruled = size {
            write!(body, "{}", svg::merged(ruling(puzzle.size())))?;
        }
        self.symbols.pieces(puzzle, walkthrough.start.moment(), body)?;
        writeln!(body, "</g>\n</svg>\n</div>\n</figure>")?;

        let Some(key) = key else { return Ok(()) };
        writeln!(key, "<article>")?;
        if let Some(sketch) = walkthrough.sketch() {
            let across = KEY_CELL * width / CELL as usize;
            let across = across.clamp(*KEY_WIDTHS.start(), *KEY_WIDTHS.end());
            writeln!(key, "<svg aria-hidden=\"true\" {view_box} style=\"width:{across}mm\">")?;
            writeln!(key, "<use href=\"#b{}\"/>\n<g class=\"board\">", self.count)?;
            svg::shapes(&sketch, key)?;
            writeln!(key, "</g>\n</svg>")?;
        }
        write!(key, "<p><b>{heading}</b>")?;
        for word in walkthrough.answer().split(' ') {
            write!(key, " <span>{}</span>", text(word))?;
        }
        writeln!(key, "</p>\n</article>")
    }

    fn finish(
        &self,
        body: &mut dyn Read,
        key: Option<&mut dyn Read>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let title = text(&self.title);
        let style = include_str!("booklet.css").to_owned() + &svg::css();
        writeln!(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
        writeln!(out, "<meta name=\"viewport\" content=\"width=device-width\">")?;
        writeln!(out, "<title>{title}</title>\n<style>\n{style}</style>\n<h1>{title}</h1>")?;
        self.rules.iter().try_for_each(|rules| writeln!(out, "<p>{}</p>", text(rules)))?;
        writeln!(out, "<main>")?;
        io::copy(body, out)?;
        writeln!(out, "</main>")?;
        if let Some(key) = key {
            writeln!(out, "<section>\n<h2>Answers</h2>")?;
            for legend in &self.shorthand_legends {
                writeln!(out, "<p><i>{}</i></p>", text(legend))?;
            }
            io::copy(key, out)?;
            writeln!(out, "</section>")?;
        }
        let unseen = r#"width="0" height="0" aria-hidden="true" style="position:absolute""#;
        writeln!(out, "<svg {unseen}>")?;
        self.symbols.define(out)?;
        writeln!(out, "</svg>\n</html>")
    }
}
