//! Inks in the terminal's own colours, which the user has chosen to be readable.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use grid_view::render::text::{self, Emphasis, Fragment};
use grid_view::scene::Ink;
use grid_view::walkthrough::Walkthrough;

pub(crate) fn style(emphasis: Emphasis) -> Style {
    match emphasis {
        Emphasis::Heading => Style::new().bold(),
        Emphasis::Ink(Ink::Faint | Ink::Sky) => Style::new().dimmed(),
        Emphasis::Ink(Ink::Tan | Ink::Brown) => AnsiColor::Yellow.on_default(),
        Emphasis::Ink(Ink::Blue) => AnsiColor::BrightCyan.on_default().bold(),
        Emphasis::Ink(Ink::Orange) => AnsiColor::BrightMagenta.on_default().bold(),
        Emphasis::Ink(Ink::Green) => AnsiColor::Green.on_default().bold(),
        Emphasis::Ink(_) | Emphasis::Plain => Style::new(),
    }
}

/// Writes a walkthrough's text in colour, in at most `width` columns.
pub(crate) fn walkthrough(
    walkthrough: &Walkthrough<'_>,
    width: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    text::write(walkthrough, width, &mut |fragments| line(fragments, out))
}

/// The same, for its puzzle without the route.
pub(crate) fn unsolved(
    walkthrough: &Walkthrough<'_>,
    wants_answer: bool,
    width: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    text::write_unsolved(walkthrough, wants_answer, width, &mut |fragments| line(fragments, out))
}

fn line(fragments: &[Fragment], out: &mut dyn Write) -> io::Result<()> {
    for fragment in fragments {
        let style = style(fragment.emphasis);
        write!(out, "{style}{}{style:#}", fragment.text)?;
    }
    writeln!(out)
}
