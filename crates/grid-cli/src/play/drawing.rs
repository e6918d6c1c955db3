//! What each screen of a session says.

use grid_core::Size;
use grid_lab::generate::Difficulty;
use grid_view::View;
use grid_view::game::{Event, words};
use grid_view::render::text::Canvas;
use ratatui_core::terminal::Frame;

use super::keys;
use super::screen::{GameScreen, draw_rows, draw_surround, draw_text};
use super::session::{Overlay, Playing, Session};

impl<P: View> Session<'_, P> {
    /// Draws one frame.
    pub fn draw(&mut self, frame: &mut Frame<'_>) {
        match &self.overlay {
            None => self.draw_game(frame),
            Some(Overlay::NewPuzzle { chosen, remark }) => {
                self.draw_difficulties(*chosen, remark, frame)
            }
            Some(Overlay::Making(difficulty)) => {
                self.draw_difficulties(*difficulty as usize, "Making it…", frame);
            }
            &Some(Overlay::Rules { scrolled }) => {
                let heading = format!("{}: the rules", P::TITLE);
                let area = draw_surround(&heading, "", keys::RULES_HELP, frame);
                let scrolled = draw_text(&self.rules(), scrolled, area, frame);
                self.overlay = Some(Overlay::Rules { scrolled });
            }
        }
    }

    fn rules(&mut self) -> String {
        let of = |puzzle: &P| {
            let legend = format!("On the board: {}.", words::legend(puzzle, "; "));
            vec![puzzle.rules(self.options), legend]
        };
        let mut paragraphs = match &self.playing {
            Some(playing) => of(playing.game.puzzle()),
            None => self.cases.load(self.chosen).as_ref().map(of).unwrap_or_default(),
        };
        paragraphs.push(self.keys());
        paragraphs.join("\n\n")
    }

    fn keys(&self) -> String {
        keys::help(P::ACTION, self.has_menu(), self.new_puzzles.is_some())
    }

    fn draw_menu(&mut self, frame: &mut Frame<'_>) {
        let heading = format!("{}: choose a {}", P::TITLE, P::NOUN);
        let keys = keys::menu_help(self.new_puzzles.is_some());
        let area = draw_surround(&heading, self.cases.trouble().unwrap_or_default(), keys, frame);
        let mut row = |index| Some((self.cases.title(index)?, self.cases.remark(index)));
        draw_rows(&mut row, self.chosen, area, frame);
    }

    fn draw_difficulties(&self, chosen: usize, remark: &str, frame: &mut Frame<'_>) {
        let heading = format!("{}: a new {}", P::TITLE, P::NOUN);
        let area = draw_surround(&heading, remark, keys::NEW_PUZZLE_HELP, frame);
        let mut row = |index| {
            let &difficulty: &Difficulty = Difficulty::ALL.get(index)?;
            Some((difficulty.name().to_owned(), (self.new_puzzles.as_ref()?.in_words)(difficulty)))
        };
        draw_rows(&mut row, chosen, area, frame);
    }

    fn message(&self, Playing { game, event, new_title, is_armed }: &Playing<P>) -> String {
        if let (Some(action), true) = (P::ACTION, is_armed) {
            return format!("Which side? A direction will {action}.");
        }
        let lesson = self.cases.lesson(self.chosen).filter(|_| new_title.is_none());
        let told = words::message(game, event);
        match event {
            Event::Began if let Some(lesson) = lesson => lesson.to_owned(),
            Event::Won if let Some(trouble) = self.cases.trouble() => format!("{told} {trouble}"),
            _ => told,
        }
    }

    fn draw_game(&mut self, frame: &mut Frame<'_>) {
        let Some(playing) = &self.playing else { return self.draw_menu(frame) };
        let title = playing.new_title.clone().or_else(|| self.cases.title(self.chosen));
        let game = &playing.game;
        let puzzle = game.puzzle();
        let moment = game.moment();
        let canvas = |room: Size| {
            Canvas::around_player(puzzle, moment, Canvas::cells_within(P::APPEARANCE, room))
        };
        let cost = P::units(game.options(), game.cost());
        let best = game.best().as_ref().map(words::best).unwrap_or_default();
        let screen = GameScreen {
            title: title.unwrap_or_default(),
            score: format!("You: {cost}   Best: {best}"),
            board_rows: Canvas::extent(P::APPEARANCE, puzzle.size()).rows,
            canvas: &canvas,
            status: puzzle.status(moment.state),
            message: self.message(playing),
            legend: words::legend(puzzle, "; "),
            keys: self.keys(),
        };
        screen.draw(frame);
    }
}
