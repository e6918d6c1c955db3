//! Drawing the menu and the game, in a window of any size.

use grid_core::{Pos, Size};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{List, ListState};

use super::{Player, Round};
use crate::scene::{Draw, Ink};
use crate::story::title;
use crate::view::canvas::Canvas;

/// The rows that the board keeps, however much there is to say.
const LEAST_BOARD_ROWS: u16 = 3;
/// The rows kept for a message, so that the board does not jump about.
const MESSAGE_ROWS: usize = 2;

impl<P: Draw> Player<P> {
    /// Draws one frame.
    pub fn draw(&self, frame: &mut Frame<'_>) {
        match &self.round {
            Some(round) => self.draw_round(round, frame),
            None => self.draw_menu(frame),
        }
    }

    fn draw_menu(&self, frame: &mut Frame<'_>) {
        let keys = wrapped("↑↓ choose · Enter plays · Q quits", frame.area());
        let rows =
            [Constraint::Length(2), Constraint::Fill(1), Constraint::Length(keys.height() as u16)];
        let [top, middle, bottom] = Layout::vertical(rows).areas(frame.area());
        frame.render_widget(Line::from(format!("{}: choose a {}", P::SLUG, P::NOUN)).bold(), top);
        let first = self.chosen.saturating_sub(usize::from(middle.height).saturating_sub(1));
        let titles = self.cases[first..]
            .iter()
            .take(middle.height.into())
            .map(|case| title(case, self.options));
        let list = List::new(titles).highlight_symbol("> ").highlight_style(Style::new().bold());
        frame.render_stateful_widget(
            list,
            middle,
            &mut ListState::default().with_selected(Some(self.chosen - first)),
        );
        frame.render_widget(keys.dim(), bottom);
    }

    fn draw_round(&self, round: &Round<P>, frame: &mut Frame<'_>) {
        let (area, case) = (frame.area(), &self.cases[self.chosen]);
        let armed = P::MANNER
            .action
            .filter(|_| self.is_armed)
            .map(|action| format!("Which side? A direction will {action}."));
        let mut message = wrapped(armed.as_ref().unwrap_or(&round.message), area).bold();
        message.lines.resize(message.lines.len().max(MESSAGE_ROWS), Line::default());
        let legend = format!("{}; {}", P::MANNER.legend, P::MANNER.piece_legend);
        // In screen order, each with its rank: when rows run short, the highest rank goes first.
        let mut parts = [
            (4, Text::from(title(case, self.options)).bold()),
            (1, Text::from(round.score())),
            (3, wrapped(&case.puzzle.status(round.game().now()), area)),
            (0, message),
            (5, wrapped(&legend, area).dim()),
            (2, wrapped(&self.keys(), area).dim()),
        ];
        let wanted = Canvas::<P>::extent(case.puzzle.size())
            .rows
            .min(usize::from(area.height) / 2)
            .max(LEAST_BOARD_ROWS.into());
        for rank in (0..parts.len()).rev() {
            if parts.iter().map(|(_, text)| text.height()).sum::<usize>() + wanted
                > area.height.into()
            {
                parts
                    .iter_mut()
                    .filter(|(other, _)| *other == rank)
                    .for_each(|(_, text)| text.lines.clear());
            }
        }
        let mut rows =
            Vec::from_iter(parts.iter().map(|(_, text)| Constraint::Length(text.height() as u16)));
        rows.insert(2, Constraint::Fill(1));
        let mut areas = Layout::vertical(rows).split(area).to_vec();
        draw_board(&case.puzzle, round, frame, areas.remove(2));
        parts.into_iter().zip(areas).for_each(|((_, text), area)| frame.render_widget(text, area));
    }

    fn keys(&self) -> String {
        let action = P::MANNER
            .action
            .map(|action| format!("with Shift or after Space: {action} · "))
            .unwrap_or_default();
        let others = if self.cases.len() > 1 { "N next · M menu · " } else { "" };
        format!(
            "Arrows or WASD move · {action}U undo · Y redo · R restart · H hint · {others}Q quit"
        )
    }
}

/// As much of the board as fits, round the player.
fn draw_board<P: Draw>(puzzle: &P, round: &Round<P>, frame: &mut Frame<'_>, area: Rect) {
    let (whole, room) = (
        puzzle.size(),
        Canvas::<P>::cells_within(Size::new(area.height.into(), area.width.into())),
    );
    let (cells, at) = (
        Size::new(whole.rows.min(room.rows), whole.cols.min(room.cols)),
        P::position(round.game().now()),
    );
    let first = |at: usize, shown: usize, all: usize| at.saturating_sub(shown / 2).min(all - shown);
    let origin =
        Pos::new(first(at.row, cells.rows, whole.rows), first(at.col, cells.cols, whole.cols));
    let canvas = Canvas::new(puzzle, origin, cells).with_pieces(puzzle, round.game());
    let lines = canvas.rows().map(|row| {
        Line::from_iter(row.iter().map(|patch| Span::styled(patch.text.as_str(), style(patch.ink))))
    });
    let extent = Canvas::<P>::extent(cells);
    frame.render_widget(
        Text::from_iter(lines),
        area.centered(
            Constraint::Length(extent.cols as u16),
            Constraint::Length(extent.rows as u16),
        ),
    );
}

fn wrapped(text: &str, area: Rect) -> Text<'static> {
    Text::from_iter(
        textwrap::wrap(text, usize::from(area.width).max(1))
            .into_iter()
            .map(|line| line.into_owned()),
    )
}

/// An ink as `explain` shows it. The terminal library leaves colours out under `NO_COLOR`.
fn style(ink: Ink) -> Style {
    let (plain, mut style) = (crate::view::palette::style(ink), Style::new());
    if let Some(anstyle::Color::Ansi(colour)) = plain.get_fg_color() {
        style = style.fg(Color::Indexed(anstyle::Ansi256Color::from_ansi(colour).index()));
    }
    match plain.get_effects() {
        effects if effects.contains(anstyle::Effects::BOLD) => style.bold(),
        effects if effects.contains(anstyle::Effects::DIMMED) => style.dim(),
        _ => style,
    }
}
