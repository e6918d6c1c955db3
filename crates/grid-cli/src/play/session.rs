//! Which screen is shown: the menu, a game, or over either the rules or the choice of a new puzzle.

use std::time::Duration;

use crossterm::event::KeyEvent;
use grid_core::{Budget, Dir, Size};
use grid_lab::generate::Difficulty;
use grid_view::game::{Event, Key, Player, words};
use grid_view::render::text::Canvas;
use ratatui_core::terminal::Frame;

use super::Frontend;
use super::keys::{self, Command};
use super::screen::{GameScreen, MenuRow, MenuScreen, TextScreen};
use crate::App;

/// How long the making of a new puzzle may take. It seldom needs a second.
const MAKING_TIME: Duration = Duration::from_secs(10);

/// What lies over the menu or the game.
enum Cover {
    /// The rules, with so many of their lines scrolled away.
    Rules { scrolled: usize },
    /// The choice of a difficulty.
    NewPuzzle { chosen: usize, remark: String },
    /// A new puzzle is being made.
    Making(Difficulty),
}

/// One run of `play`.
pub struct Session<'c, P: App> {
    player: Player<'c, P>,
    cover: Option<Cover>,
    /// The seed of the next new puzzle.
    seed: u64,
    budget: Budget,
}

impl<'c, P: App> Session<'c, P> {
    /// A session whose new puzzles come of `seed`, within the memory of `budget`.
    pub fn new(player: Player<'c, P>, seed: u64, budget: Budget) -> Self {
        Self { player, cover: None, seed, budget }
    }

    fn press_on_cover(cover: Cover, command: Command) -> Option<Cover> {
        let last = Difficulty::ALL.len() - 1;
        let Command::Game(key) = command else { return None };
        Some(match (cover, key) {
            (Cover::Rules { scrolled }, Key::Go(Dir::Up)) => {
                Cover::Rules { scrolled: scrolled.saturating_sub(1) }
            }
            (Cover::Rules { scrolled }, Key::Go(Dir::Down)) => {
                Cover::Rules { scrolled: scrolled + 1 }
            }
            (Cover::Rules { .. }, _) | (_, Key::Cancel | Key::Menu) => return None,
            (Cover::NewPuzzle { chosen, remark }, Key::Go(Dir::Up)) => {
                Cover::NewPuzzle { chosen: chosen.saturating_sub(1), remark }
            }
            (Cover::NewPuzzle { chosen, remark }, Key::Go(Dir::Down)) => {
                Cover::NewPuzzle { chosen: last.min(chosen + 1), remark }
            }
            (Cover::NewPuzzle { chosen, .. }, Key::Select | Key::Confirm) => {
                Cover::Making(Difficulty::ALL[chosen])
            }
            (unchanged, _) => unchanged,
        })
    }

    fn rules(&mut self) -> Vec<String> {
        let options = self.player.options();
        let chosen = self.player.chosen();
        let of =
            |puzzle: &P| vec![puzzle.rules(options), format!("On the board: {}.", legend(puzzle))];
        let mut paragraphs = match self.player.game() {
            Some(game) => of(game.puzzle()),
            None => self.player.cases().load(chosen).as_ref().map(of).unwrap_or_default(),
        };
        paragraphs.push(keys::help(P::ACTION, self.player.has_menu()));
        paragraphs
    }

    fn draw_menu(&mut self, frame: &mut Frame<'_>) {
        let chosen = self.player.chosen();
        let cases = self.player.cases();
        let screen = MenuScreen {
            heading: format!("{}: choose a {}", P::TITLE, P::NOUN),
            chosen,
            remark: cases.trouble().unwrap_or_default().to_owned(),
            keys: keys::MENU_HELP,
        };
        let mut row =
            |index| Some(MenuRow { title: cases.title(index)?, remark: cases.remark(index) });
        screen.draw(&mut row, frame);
    }

    fn draw_difficulties(chosen: usize, remark: String, frame: &mut Frame<'_>) {
        let heading = format!("{}: a new {}", P::TITLE, P::NOUN);
        let mut row = |index| {
            let difficulty: &Difficulty = Difficulty::ALL.get(index)?;
            Some(MenuRow {
                title: difficulty.name().to_owned(),
                remark: difficulty.in_words::<P>(),
            })
        };
        MenuScreen { heading, chosen, remark, keys: keys::NEW_PUZZLE_HELP }.draw(&mut row, frame);
    }

    fn message(&mut self) -> String {
        let trouble = self.player.cases().trouble().map(str::to_owned);
        let Some(game) = self.player.game() else { return String::new() };
        let event = self.player.event();
        let told = words::message(game, event);
        if let Some(action) = P::ACTION
            && self.player.is_armed()
        {
            return format!("Which side? A direction will {action}.");
        }
        match event {
            Event::Began if let Some(lesson) = self.player.lesson() => lesson.to_owned(),
            Event::Won if let Some(trouble) = trouble => format!("{told} {trouble}"),
            _ => told,
        }
    }

    fn draw_game(&mut self, frame: &mut Frame<'_>) {
        let title = self.player.title();
        let message = self.message();
        let Some(game) = self.player.game() else { return self.draw_menu(frame) };
        let puzzle = game.puzzle();
        let moment = game.moment();
        let canvas = |room: Size| {
            Canvas::around_player(puzzle, moment, Canvas::cells_within(P::APPEARANCE, room))
        };
        let cost = P::units(game.options(), game.cost());
        let best = game.best().as_ref().map(words::best).unwrap_or_default();
        let screen = GameScreen {
            title,
            score: format!("You: {cost}   Best: {best}"),
            board_rows: Canvas::extent(P::APPEARANCE, puzzle.size()).rows,
            canvas: &canvas,
            status: puzzle.status(moment.state),
            message,
            legend: legend(puzzle),
            keys: keys::help(P::ACTION, self.player.has_menu()),
        };
        screen.draw(frame);
    }
}

fn legend<P: App>(puzzle: &P) -> String {
    format!("{}; {}", puzzle.legend(), P::APPEARANCE.piece_legend)
}

impl<P: App> Frontend for Session<'_, P> {
    fn press(&mut self, key: KeyEvent) -> bool {
        let Some(command) = keys::translate(key) else { return true };
        let new_puzzle = Cover::NewPuzzle { chosen: 0, remark: String::new() };
        self.cover = match (self.cover.take(), command) {
            (_, Command::Game(Key::Quit)) => return false,
            (Some(cover), command) => Self::press_on_cover(cover, command),
            (None, Command::Rules) => Some(Cover::Rules { scrolled: 0 }),
            (None, Command::NewPuzzle) => Some(new_puzzle),
            (None, Command::Game(Key::Next)) if self.player.is_playing_other() => Some(new_puzzle),
            (None, Command::Game(key)) => return self.player.press(key),
        };
        true
    }

    fn draw(&mut self, frame: &mut Frame<'_>) {
        match &self.cover {
            None => self.draw_game(frame),
            Some(Cover::NewPuzzle { chosen, remark }) => {
                Self::draw_difficulties(*chosen, remark.clone(), frame);
            }
            Some(Cover::Making(difficulty)) => {
                Self::draw_difficulties(*difficulty as usize, "Making it…".to_owned(), frame);
            }
            &Some(Cover::Rules { scrolled }) => {
                let heading = format!("{}: the rules", P::TITLE);
                let screen =
                    TextScreen { heading, paragraphs: self.rules(), keys: keys::RULES_HELP };
                self.cover = Some(Cover::Rules { scrolled: screen.draw(scrolled, frame) });
            }
        }
    }

    fn catch_up(&mut self) -> bool {
        let Some(Cover::Making(difficulty)) = self.cover else { return false };
        self.seed = self.seed.wrapping_add(1);
        self.cover = match difficulty.make(self.seed, MAKING_TIME, &self.budget, &|_| {}) {
            Ok(puzzle) => {
                self.player.play_other(format!("A new {}: {}", P::NOUN, difficulty.name()), puzzle);
                None
            }
            Err(unmet) => {
                let remark = format!("Try again: {unmet}.");
                Some(Cover::NewPuzzle { chosen: difficulty as usize, remark })
            }
        };
        true
    }
}
