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

/// A booklet that prints on A4 and on Letter.
pub struct Booklet {
    title: String,
    /// The rules of the puzzles so far, each paragraph once.
    rules: Vec<String>,
    /// How their answers are written, likewise.
    shorthand_legends: Vec<&'static str>,
    symbols: Symbols,
}

impl Booklet {
    /// An empty booklet.
    pub fn new(title: &str) -> Self {
        Self {
            title: printable(title).into_owned(),
            rules: Vec::new(),
            shorthand_legends: Vec::new(),
            symbols: Symbols::default(),
        }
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
        let millimetres = (width * P::APPEARANCE.print_microns).div_ceil(1000 * CELL as usize);
        writeln!(body, "<figure style=\"width:{millimetres}mm\">\n<figcaption>\n<b>{heading}</b>")?;
        for note in walkthrough.notes() {
            writeln!(body, "<span>{}</span>", text(&note))?;
        }
        writeln!(body, "</figcaption>")?;
        writeln!(body, "<svg role=\"img\" viewBox=\"-{left} -{top} {width} {height}\">")?;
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
