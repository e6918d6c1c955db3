//! Inks in the terminal's own colours, which the user has chosen to be readable.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use grid_view::render::text::{Emphasis, StyledLine};
use grid_view::scene::Ink;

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

/// Writes one line of a walkthrough, `in_colour` or not.
pub(crate) fn line(line: &StyledLine, in_colour: bool, out: &mut impl Write) -> io::Result<()> {
    if in_colour {
        for (text, emphasis) in line.runs() {
            let style = style(emphasis);
            write!(out, "{style}{text}{style:#}")?;
        }
    } else {
        out.write_all(line.text().as_bytes())?;
    }
    out.write_all(b"\n")
}
