//! A still picture: for each case a heading, and the panels that show its route.

pub(super) mod section;

use std::io::{self, Write};

use grid_core::{Budget, TooLargeToDraw};
use svg::node::element::{Rectangle, Style, Text, Title};

use super::screen;
use super::svg::{self as drawing, BASE_CSS, Frame, Symbols, Theme};
use crate::View;
use crate::scene::check_cells;
use crate::walkthrough::{self, Panel, Playback, Walkthrough};
use section::{LINE, PADDING, Section};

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
pub fn write(walkthroughs: &[Walkthrough<'_>], out: &mut dyn Write) -> io::Result<()> {
    let sections = Vec::from_iter(walkthroughs.iter().map(Section::new));
    let width = sections.iter().map(|section| section.width).max().unwrap_or(0) + 2 * PADDING;
    let height = PADDING + sections.iter().map(Section::height).sum::<usize>();
    let titles = walkthroughs
        .iter()
        .map(|walkthrough| format!("{}. {}", walkthrough.title, walkthrough.summary));
    open_document(&Vec::from_iter(titles).join(" "), [width, height], out)?;
    let mut painter = Painter { symbols: Symbols::default(), top: PADDING, out };
    for (index, section) in sections.iter().enumerate() {
        painter.section(section, &format!("s{index}"))?;
    }
    painter.symbols.define(painter.out)?;
    writeln!(out, "</svg>")
}

/// Begins a picture, on its paper.
pub(super) fn open_document(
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
    writeln!(out, "{}", Style::new(format!("{BASE_CSS}{}", drawing::css(Theme::Light))))?;
    let paper = Rectangle::new().set("width", width).set("height", height).set("class", "f-paper");
    writeln!(out, "{paper}")
}

/// Begins a group in which a board is drawn, with its frame's corner at a place in the picture.
pub(super) fn open_board(
    frame: Frame,
    cell_pixels: usize,
    [left, top]: [usize; 2],
    out: &mut dyn Write,
) -> io::Result<()> {
    let scale = cell_pixels as f32 / 100.0;
    writeln!(
        out,
        "<g class=\"board\" transform=\"translate({left} {top}) scale({scale}) translate({} {})\">",
        frame.left, frame.top
    )
}

/// Writes `lines` downward from a place in the picture, and gives the top of what follows.
pub(super) fn write_lines(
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

/// Works down the picture.
struct Painter<'o> {
    symbols: Symbols,
    /// How far down it has come, in pixels.
    top: usize,
    out: &'o mut dyn Write,
}

impl Painter<'_> {
    fn section(&mut self, section: &Section<'_>, scenery_id: &str) -> io::Result<()> {
        self.paragraph(&section.title, "bold")?;
        self.paragraph(&section.summary, "normal")?;
        self.top += PADDING / 2;
        let mut playback = section.walkthrough.playback();
        writeln!(self.out, "<defs>\n<g id=\"{scenery_id}\">")?;
        self.symbols.scenery(section.walkthrough, self.out)?;
        writeln!(self.out, "</g>\n</defs>")?;
        for strip in section.panels.chunks(section.across) {
            for (column, panel) in strip.iter().enumerate() {
                let left = PADDING + column * section.column_width;
                if !panel.caption.is_empty() {
                    let caption = text(&panel.caption, left, self.top).set("font-size", 12);
                    writeln!(self.out, "{caption}")?;
                }
                let top = self.top + section.caption_height;
                open_board(
                    Frame::of(section.walkthrough),
                    section.cell_pixels,
                    [left, top],
                    self.out,
                )?;
                writeln!(self.out, "<use href=\"#{scenery_id}\"/>")?;
                self.panel(section, panel, &mut *playback)?;
                writeln!(self.out, "</g>")?;
            }
            self.top += section.strip_height;
        }
        if !section.footnote.is_empty() {
            self.paragraph(&section.footnote, "normal")?;
            self.top += PADDING;
        }
        Ok(())
    }

    /// Draws what lies over the scenery in one panel.
    fn panel(
        &mut self,
        section: &Section<'_>,
        panel: &Panel,
        playback: &mut dyn Playback,
    ) -> io::Result<()> {
        playback.skip_to(panel.moment);
        for piece in playback.pieces() {
            self.symbols.place(piece.pos, &piece.look, self.out)?;
        }
        drawing::arrows(section.walkthrough, &section.places, panel.moves.clone(), self.out)?;
        drawing::reached_marks(section.walkthrough, self.out)
    }

    fn paragraph(&mut self, lines: &[String], weight: &str) -> io::Result<()> {
        self.top = write_lines(lines, weight, [PADDING, self.top], self.out)?;
        Ok(())
    }
}

fn text(words: &str, left: usize, top: usize) -> Text {
    Text::new(words).set("x", left).set("y", top + 14).set("class", "f-text")
}
