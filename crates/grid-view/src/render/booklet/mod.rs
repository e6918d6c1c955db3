//! Puzzles without their solutions, for print: as a booklet in HTML, or as one picture.
//!
//! Either takes any number of puzzles, one at a time, and keeps none of them.

mod sheet;

use std::io::{self, Read, Write};

use grid_core::text::printable;
use html_escape::encode_text as text;

use super::svg::{self, Frame, Symbols};
use crate::View;
use crate::scene::CELL;
use crate::walkthrough::Walkthrough;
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

/// The millimetres across and down that a page has for a board, as `booklet.css` sets it.
const ROOM: [usize; 2] = [176, 205];

/// A booklet that prints on A4 and on Letter.
pub struct Booklet {
    title: String,
    /// The side of a cell, if the user has chosen it.
    cell_microns: Option<usize>,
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
            cell_microns: cell_millimetres.map(|side| (1000.0 * side) as usize),
            rules: Vec::new(),
            shorthand_legends: Vec::new(),
            symbols: Symbols::default(),
        }
    }

    /// The millimetres across of a drawing that is so wide and high.
    fn printed_width<P: View>(&self, extent: [usize; 2]) -> usize {
        let at = |microns: usize| {
            extent.map(|length| length.saturating_mul(microns).div_ceil(1000 * CELL as usize))
        };
        let fits =
            |microns: &usize| at(*microns).iter().zip(ROOM).all(|(&length, room)| length <= room);
        let sizes = P::APPEARANCE.print_microns.iter().copied();
        let microns = self.cell_microns.or(sizes.clone().find(fits)).or(sizes.last());
        at(microns.expect("a puzzle has a size in print"))[0]
    }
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
        let heading = text(&walkthrough.heading);
        let Frame { left, top, width, height } = Frame::of(puzzle);
        let millimetres = self.printed_width::<P>([width, height]);
        writeln!(body, "<figure style=\"width:{millimetres}mm\">\n<figcaption>")?;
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
        // A narrow board otherwise grows to the width of its caption.
        let style = self.cell_microns.map(|_| format!(" style=\"max-width:{millimetres}mm\""));
        let style = style.unwrap_or_default();
        writeln!(body, "<svg role=\"img\" viewBox=\"-{left} -{top} {width} {height}\"{style}>")?;
        writeln!(body, "<title>{}</title>\n<g class=\"board\">", text(&walkthrough.title))?;
        self.symbols.scenery(puzzle, body)?;
        self.symbols.pieces(puzzle, walkthrough.start.moment(), body)?;
        writeln!(body, "</g>\n</svg>\n</figure>")?;
        let Some(key) = key else { return Ok(()) };
        write!(key, "<p><b>{heading}</b>")?;
        for word in walkthrough.answer().split(' ') {
            write!(key, " <span>{}</span>", text(word))?;
        }
        writeln!(key, "</p>")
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
