//! A still picture: for each case a heading, and the panels that show its route.

pub(super) mod paper;
mod section;

use std::io::{self, Write};

use grid_core::Budget;

use super::screen;
use super::svg::Symbols;
use crate::scene::check_cells;
use crate::walkthrough::{self, Walkthrough};
use crate::{TooLargeToDraw, View};
use paper::PADDING;
use section::Section;

/// Solves one puzzle, and draws the outcome.
pub fn of_puzzle<P: View>(
    puzzle: &P,
    options: P::Options,
    budget: &Budget,
) -> Result<String, TooLargeToDraw> {
    check_cells(puzzle.size().area())?;
    let mut obstacle = None;
    let report =
        budget.search_for_route(|meter| walkthrough::solve(puzzle, options, &mut obstacle, meter));
    let walkthrough = Walkthrough::new(1, puzzle, options, &report, obstacle.as_ref());
    walkthrough.check_drawable()?;
    Ok(screen::written(|out| write(&[walkthrough], out)))
}

/// Writes the picture of `walkthroughs`, each of which is drawable.
pub fn write<P: View>(walkthroughs: &[Walkthrough<'_, P>], out: &mut dyn Write) -> io::Result<()> {
    let sections = Vec::from_iter(walkthroughs.iter().map(Section::new));
    let width = sections.iter().map(|section| section.width).max().unwrap_or(0) + 2 * PADDING;
    let height = PADDING + sections.iter().map(Section::height).sum::<usize>();
    let titles = walkthroughs.iter().map(|case| format!("{}. {}", case.title, case.summary));
    paper::open_document(&Vec::from_iter(titles).join(" "), [width, height], out)?;
    let mut symbols = Symbols::default();
    let mut top = PADDING;
    for (index, section) in sections.iter().enumerate() {
        section.write(&format!("s{index}"), top, &mut symbols, out)?;
        top += section.height();
    }
    symbols.define(out)?;
    writeln!(out, "</svg>")
}
