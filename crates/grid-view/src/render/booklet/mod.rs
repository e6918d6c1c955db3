//! Puzzles without their solutions, for print: as a booklet in HTML, or as one picture.
//!
//! Either takes any number of puzzles, one at a time, and keeps none of them.

mod sheet;

use std::io::{self, Write};

use grid_core::text::printable;
use html_escape::encode_text as text;

use super::svg::{self, BASE_CSS, Frame, Symbols, Theme};
use crate::scene::CELL;
use crate::walkthrough::Walkthrough;
pub use sheet::Sheet;

/// Puzzles that are being set out. The body and the key grow side by side, and are put in order at
/// the end, when the opening can be known.
pub trait Layout {
    /// Adds a drawable puzzle to the `body`, and its answer to the `key` if there is one.
    fn add(
        &mut self,
        walkthrough: &Walkthrough<'_>,
        body: &mut dyn Write,
        key: Option<&mut dyn Write>,
    ) -> io::Result<()>;

    /// What comes before the body.
    fn opening(&self, out: &mut dyn Write) -> io::Result<()>;

    /// What comes between the body and the key.
    fn key_opening(&self, out: &mut dyn Write) -> io::Result<()>;

    /// What comes last.
    fn ending(&self, has_key: bool, out: &mut dyn Write) -> io::Result<()>;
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

impl Layout for Booklet {
    fn add(
        &mut self,
        walkthrough: &Walkthrough<'_>,
        body: &mut dyn Write,
        key: Option<&mut dyn Write>,
    ) -> io::Result<()> {
        let instructions = walkthrough.playback().instructions();
        add_once(&mut self.rules, instructions.rules);
        add_once(&mut self.shorthand_legends, instructions.shorthand_legend);
        let frame = Frame::of(walkthrough);
        let millimetres =
            (frame.width * walkthrough.appearance.print_microns).div_ceil(1000 * CELL as usize);
        writeln!(body, "<figure style=\"width:{millimetres}mm\">\n<figcaption>")?;
        writeln!(
            body,
            "<b>{}</b>\n<span>{}</span>",
            text(&walkthrough.heading),
            text(&walkthrough.par)
        )?;
        if let Some(setup) = &instructions.setup {
            writeln!(body, "<span>{}</span>", text(setup))?;
        }
        writeln!(body, "</figcaption>\n<svg role=\"img\" viewBox=\"{}\">", frame.view_box())?;
        writeln!(body, "<title>{}</title>\n<g class=\"board\">", text(&walkthrough.title))?;
        self.symbols.unsolved(walkthrough, body)?;
        writeln!(body, "</g>\n</svg>\n</figure>")?;
        let Some(key) = key else { return Ok(()) };
        write!(key, "<p><b>{}</b>", text(&walkthrough.heading))?;
        walkthrough
            .answer()
            .split(' ')
            .try_for_each(|word| write!(key, " <span>{}</span>", text(word)))?;
        writeln!(key, "</p>")
    }

    fn opening(&self, out: &mut dyn Write) -> io::Result<()> {
        let title = text(&self.title);
        let style = format!("{}{BASE_CSS}{}", include_str!("booklet.css"), svg::css(Theme::Light));
        writeln!(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
        writeln!(out, "<meta name=\"viewport\" content=\"width=device-width\">")?;
        writeln!(out, "<title>{title}</title>\n<style>\n{style}</style>\n<h1>{title}</h1>")?;
        self.rules.iter().try_for_each(|rules| writeln!(out, "<p>{}</p>", text(rules)))?;
        writeln!(out, "<main>")
    }

    fn key_opening(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "</main>\n<section>\n<h2>Answers</h2>")?;
        self.shorthand_legends
            .iter()
            .try_for_each(|legend| writeln!(out, "<p><i>{}</i></p>", text(legend)))
    }

    fn ending(&self, has_key: bool, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", if has_key { "</section>" } else { "</main>" })?;
        self.symbols.define_in_page(out)?;
        writeln!(out, "</html>")
    }
}
