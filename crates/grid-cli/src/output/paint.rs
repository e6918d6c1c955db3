//! Inks in the terminal's own colours, which the user has chosen to be readable.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use grid_view::render::text::{Emphasis, Fragment};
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
pub(crate) fn line(fragments: &[Fragment], in_colour: bool, out: &mut dyn Write) -> io::Result<()> {
    for fragment in fragments {
        if in_colour {
            let style = style(fragment.emphasis);
            write!(out, "{style}{}{style:#}", fragment.text)?;
        } else {
            out.write_all(fragment.text.as_bytes())?;
        }
    }
    writeln!(out)
}
