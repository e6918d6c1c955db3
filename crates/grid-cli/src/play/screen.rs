//! Drawing menus, text and the game, in a window of any size.

use anstyle::{Ansi256Color, Effects};
use grid_core::Size;
use grid_view::render::text::{Canvas, Emphasis};
use ratatui_core::layout::{Constraint, Layout, Rect};
use ratatui_core::style::{Color, Style, Stylize};
use ratatui_core::terminal::Frame;
use ratatui_core::text::{Line, Span, Text};

use crate::output::paint;

/// The rows that the board keeps, however much there is to say.
const LEAST_BOARD_ROWS: usize = 3;
/// The rows kept for a message, so that the board does not jump about.
const MESSAGE_ROWS: usize = 2;

/// A menu's titles are padded to this, so that the remarks after them line up.
const TITLE_CHARS: usize = 29;

/// Draws a menu's rows, each a title and a remark, as far as the one that is `chosen` at least.
pub(super) fn draw_rows(
    row: &mut dyn FnMut(usize) -> Option<(String, String)>,
    chosen: usize,
    area: Rect,
    frame: &mut Frame<'_>,
) {
    let room = usize::from(area.height);
    let first = (chosen + 1).saturating_sub(room);
    let mut list = Text::default();
    for index in first..first + room {
        let Some((title, remark)) = row(index) else { break };
        let words = format!("{title:TITLE_CHARS$} {remark}");
        if index == chosen {
            list.push_line(Line::from(format!("> {words}")).bold());
        } else {
            list.push_line(format!("  {words}"));
        }
    }
    frame.render_widget(list, area);
}

/// Draws `text` without up to `scrolled` of its first lines, and returns how many that was.
pub(super) fn draw_text(text: &str, scrolled: usize, area: Rect, frame: &mut Frame<'_>) -> usize {
    let mut text = wrapped(text, area);
    let scrolled = scrolled.min(text.height().saturating_sub(area.height.into()));
    text.lines.drain(..scrolled);
    frame.render_widget(text, area);
    scrolled
}

/// Draws a `heading` at the top and a `remark` and the `keys` at the bottom. Returns what is left.
pub(super) fn draw_surround(
    heading: &str,
    remark: &str,
    keys: &str,
    frame: &mut Frame<'_>,
) -> Rect {
    let remark = wrapped(remark, frame.area()).bold();
    let keys = wrapped(keys, frame.area()).dim();
    let rows = [Constraint::Length(2), Constraint::Fill(1), height_of(&remark), height_of(&keys)];
    let [top, middle, low, bottom] = Layout::vertical(rows).areas(frame.area());
    frame.render_widget(Line::from(heading).bold(), top);
    frame.render_widget(remark, low);
    frame.render_widget(keys, bottom);
    middle
}

/// The parts of a game's screen, from the top.
pub(super) struct GameScreen<'s> {
    pub(super) title: String,
    pub(super) score: String,
    /// The rows that the whole board would take.
    pub(super) board_rows: usize,
    /// As much of the board as fits in the given rows and columns of characters.
    pub(super) canvas: &'s dyn Fn(Size) -> Canvas,
    pub(super) status: String,
    pub(super) message: String,
    pub(super) legend: String,
    pub(super) keys: String,
}

impl GameScreen<'_> {
    pub(super) fn draw(self, frame: &mut Frame<'_>) {
        let area = frame.area();
        let mut title = Text::from(self.title).bold();
        let mut score = Text::from(self.score);
        let mut status = wrapped(&self.status, area);
        let mut message = wrapped(&self.message, area).bold();
        message.lines.resize(message.height().max(MESSAGE_ROWS), Line::default());
        let mut legend = wrapped(&self.legend, area).dim();
        let mut keys = wrapped(&self.keys, area).dim();

        let height = usize::from(area.height);
        let board_rows = self.board_rows.min(height / 2).max(LEAST_BOARD_ROWS);
        let least_needed_first =
            [&mut legend, &mut title, &mut status, &mut keys, &mut score, &mut message];
        clear_until_fit(least_needed_first, height.saturating_sub(board_rows));

        let above = [title, score];
        let below = [status, message, legend, keys];
        let mut rows = Vec::from_iter(above.iter().chain(&below).map(height_of));
        rows.insert(above.len(), Constraint::Fill(1));
        let mut areas = Layout::vertical(rows).split(area).to_vec();
        draw_board(self.canvas, areas.remove(above.len()), frame);
        for (text, area) in above.into_iter().chain(below).zip(areas) {
            frame.render_widget(text, area);
        }
    }
}

/// Empties `texts` in turn until the rest take at most `rows`.
fn clear_until_fit(texts: [&mut Text<'_>; 6], rows: usize) {
    let mut needed: usize = texts.iter().map(|text| text.height()).sum();
    for text in texts {
        if needed > rows {
            needed -= text.height();
            text.lines.clear();
        }
    }
}

fn draw_board(canvas: &dyn Fn(Size) -> Canvas, area: Rect, frame: &mut Frame<'_>) {
    let canvas = canvas(Size::new(area.height.into(), area.width.into()));
    let lines = canvas.lines().map(|line| Line::from_iter(line.runs().map(span)));
    let width = Constraint::Length(canvas.size().cols as u16);
    let height = Constraint::Length(canvas.size().rows as u16);
    frame.render_widget(Text::from_iter(lines), area.centered(width, height));
}

/// A run of characters as `explain` shows it.
fn span((text, emphasis): (&str, Emphasis)) -> Span<'static> {
    let painted = paint::style(emphasis);
    let mut style = Style::new();
    if let Some(anstyle::Color::Ansi(colour)) = painted.get_fg_color() {
        style = style.fg(Color::Indexed(Ansi256Color::from_ansi(colour).index()));
    }
    if painted.get_effects().contains(Effects::BOLD) {
        style = style.bold();
    }
    if painted.get_effects().contains(Effects::DIMMED) {
        style = style.dim();
    }
    Span::styled(text.to_owned(), style)
}

fn height_of(text: &Text<'_>) -> Constraint {
    Constraint::Length(text.height() as u16)
}

fn wrapped(text: &str, area: Rect) -> Text<'static> {
    let lines = textwrap::wrap(text, usize::from(area.width).max(1));
    lines.iter().map(|line| line.replace('\u{A0}', " ")).collect()
}
