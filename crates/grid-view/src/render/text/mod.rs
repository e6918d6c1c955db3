//! A walkthrough as lines of text. It reads the same without its colours.

mod canvas;
mod storyboard;
mod styled;

use std::io;

use grid_core::text::counted;

use crate::View;
use crate::walkthrough::{Walkthrough, heading};
pub use canvas::Canvas;
use canvas::REACHED;
pub use styled::{Emphasis, StyledLine};

const INDENT: &str = "  ";
/// What parts two boards on one line.
const BETWEEN: &str = "    ";
/// The tallest board that is shown. A taller one cannot be read in a terminal.
const MOST_ROWS: usize = 100;
/// The most lines of steps that are listed beside a board, and without one.
const MOST_LINES: usize = 500;
const MOST_LINES_UNSEEN: usize = 40;
/// How many are listed when there are more.
const FIRST_LINES: usize = 10;

/// Gives `on_line` each line of the explanation, in at most `width` columns.
pub fn write<P: View>(
    walkthrough: &Walkthrough<'_, P>,
    width: usize,
    on_line: &mut dyn FnMut(&StyledLine) -> io::Result<()>,
) -> io::Result<()> {
    let mut writer = Writer { walkthrough, width, line: StyledLine::default(), on_line };
    writer.heading(&walkthrough.title)?;
    writer.paragraph(&walkthrough.summary, "", "")?;
    writer.end_line()?;
    let is_shown = writer.has_room();
    if is_shown { writer.board() } else { writer.pointer() }?;
    if let Some(route_len) = walkthrough.route_len {
        writer.end_line()?;
        writer.steps(route_len, if is_shown { MOST_LINES } else { MOST_LINES_UNSEEN })?;
        if is_shown && P::APPEARANCE.has_storyboard {
            writer.end_line()?;
            writer.storyboard()?;
        }
    }
    Ok(())
}

/// The same for the puzzle without its route, and then its answer if one `wants_answer`.
pub fn write_unsolved<P: View>(
    walkthrough: &Walkthrough<'_, P>,
    wants_answer: bool,
    width: usize,
    on_line: &mut dyn FnMut(&StyledLine) -> io::Result<()>,
) -> io::Result<()> {
    let mut writer = Writer { walkthrough, width, line: StyledLine::default(), on_line };
    writer.heading(&format!("{}. {}", walkthrough.number, heading(walkthrough.puzzle)))?;
    for note in walkthrough.notes() {
        writer.paragraph(&note, "", "")?;
    }
    writer.end_line()?;
    if writer.has_room() {
        writer.side_by_side(&[writer.bare_board()])?;
        writer.end_line()?;
        writer.paragraph(walkthrough.puzzle.legend(), INDENT, INDENT)?;
    } else {
        writer.pointer()?;
    }
    if wants_answer {
        writer.end_line()?;
        writer.paragraph(&walkthrough.answer(), "Answer: ", INDENT)?;
    }
    Ok(())
}

struct Writer<'w, P: View> {
    walkthrough: &'w Walkthrough<'w, P>,
    width: usize,
    /// The line that is being written.
    line: StyledLine,
    on_line: &'w mut dyn FnMut(&StyledLine) -> io::Result<()>,
}

impl<P: View> Writer<'_, P> {
    /// Whether the board is small enough to show.
    fn has_room(&self) -> bool {
        let extent = Canvas::extent(P::APPEARANCE, self.walkthrough.puzzle.size());
        extent.rows <= MOST_ROWS && INDENT.len() + extent.cols <= self.width
    }

    /// Ends the line, without the blanks at its end.
    fn end_line(&mut self) -> io::Result<()> {
        self.line.trim_end();
        (self.on_line)(&self.line)?;
        self.line.clear();
        Ok(())
    }

    fn heading(&mut self, words: &str) -> io::Result<()> {
        self.line.styled(Emphasis::Heading).push_str(words);
        self.end_line()
    }

    fn plain_line(&mut self, words: &str) -> io::Result<()> {
        self.line.push_plain(words);
        self.end_line()
    }

    /// Wraps `words`, with `first` before the first line and `hanging` before the others.
    fn paragraph(&mut self, words: &str, first: &str, hanging: &str) -> io::Result<()> {
        if first.len() + words.len() <= self.width {
            self.line.push_plain(first);
            return self.plain_line(words);
        }
        let options =
            textwrap::Options::new(self.width).initial_indent(first).subsequent_indent(hanging);
        let lines = textwrap::wrap(words, options);
        lines.into_iter().try_for_each(|line| self.plain_line(&line))
    }

    /// Says where to see a board that is too large for text.
    fn pointer(&mut self) -> io::Result<()> {
        let better = if self.walkthrough.check_drawable().is_ok() {
            "; `--output F.html` or `--output F.svg` draws it"
        } else if self.walkthrough.route_len.is_some() {
            "; `solve --format json` gives its whole route"
        } else {
            ""
        };
        let words = format!("The {} is too large to show here{better}.", P::NOUN);
        self.paragraph(&words, "", "")
    }

    fn bare_board(&self) -> Canvas {
        let Walkthrough { puzzle, start, .. } = self.walkthrough;
        Canvas::around_player(*puzzle, start.moment(), puzzle.size())
    }

    /// The board with its route or its reach; and before it the bare board, if those hide any of it.
    fn board(&mut self) -> io::Result<()> {
        let walkthrough = self.walkthrough;
        let bare = self.bare_board();
        let mut marked = bare.clone();
        marked.draw_route(&walkthrough.places());
        marked.mark_reached(walkthrough.reached);
        if !marked.hides_some_of(&bare) {
            self.side_by_side(&[marked])?;
        } else if INDENT.len() + BETWEEN.len() + 2 * bare.size().cols <= self.width {
            self.side_by_side(&[bare, marked])?;
        } else {
            self.side_by_side(&[bare])?;
            self.end_line()?;
            self.side_by_side(&[marked])?;
        }
        self.end_line()?;
        let mut legend = walkthrough.puzzle.legend().to_owned();
        if walkthrough.route_len.is_some() {
            legend += "; arrows are the route";
        } else if !walkthrough.reached.is_empty() {
            legend += &format!("; {REACHED} can be reached");
        }
        self.paragraph(&legend, INDENT, INDENT)
    }

    fn side_by_side(&mut self, canvases: &[Canvas]) -> io::Result<()> {
        for row in 0..canvases[0].size().rows {
            self.line.push_plain(INDENT);
            for canvas in canvases {
                canvas.write_row(row, &mut self.line);
                self.line.push_plain(BETWEEN);
            }
            self.end_line()?;
        }
        Ok(())
    }

    /// The steps in words, each line after the cost so far; or the first few, if over `most` lines.
    fn steps(&mut self, route_len: usize, most: usize) -> io::Result<()> {
        let walkthrough = self.walkthrough;
        let is_too_long = route_len > most && walkthrough.lines().nth(most).is_some();
        let listed = if is_too_long { FIRST_LINES } else { most };
        let heading = format!("{}s", P::unit(walkthrough.options));
        let mut playback = walkthrough.playback();
        playback.skip_to(route_len);
        let column = playback.total.to_string().len().max(heading.len());
        let hanging = " ".repeat(INDENT.len() + column + 2);
        self.plain_line(&format!("{INDENT}{heading:>column$}"))?;
        let mut untold = route_len;
        for line in walkthrough.lines().take(listed) {
            self.paragraph(&line.text, &format!("{INDENT}{:>column$}  ", line.total), &hanging)?;
            untold -= line.moves;
        }
        if untold > 0 {
            let more = counted(untold, "more move");
            let words = format!("… and {more}; `--format json` lists them all");
            self.paragraph(&words, &hanging, &hanging)?;
        }
        Ok(())
    }
}
