//! A case's outcome, ready for any renderer.
//!
//! A walkthrough keeps its route's moves and no states. Whoever needs those plays it back.

mod panels;
mod playback;

use grid_core::text::printable;
use grid_core::{Found, Meter, Outcome, Pos, Puzzle, Report, Route};

use crate::scene::{Shape, check_cells};
use crate::{Obstacle, TooLargeToDraw, View, naming};

pub(crate) use panels::Panel;
pub use playback::Line;
use playback::Playback;

/// The most moves of a route that are told.
const MOST_TOLD_MOVES: usize = 200_000;
/// The longest route that a picture or a page shows.
const MOST_DRAWN_MOVES: usize = 20_000;
/// How much of a name a title shows.
const NAME_CHARS: usize = 60;

/// `Case 2: NAME, a maze of 4 × 7`, safe to print.
pub fn title<P: Puzzle>(number: usize, puzzle: &P) -> String {
    let name = shown_name(puzzle).map(|name| name + ", ").unwrap_or_default();
    format!("Case {number}: {name}a {} of {}", P::NOUN, puzzle.size_name())
}

/// A puzzle's name, or else `A board of 7 × 9`, safe to print.
pub fn heading<P: Puzzle>(puzzle: &P) -> String {
    shown_name(puzzle).unwrap_or_else(|| format!("A {} of {}", P::NOUN, puzzle.size_name()))
}

/// As much of a puzzle's name as a title shows, safe to print.
fn shown_name<P: Puzzle>(puzzle: &P) -> Option<String> {
    let name = puzzle.given_name()?;
    let shown: String = name.chars().take(NAME_CHARS).collect();
    Some(format!("{}{}", printable(&shown), if shown.len() < name.len() { "…" } else { "" }))
}

/// Searches for the best route. If there is none, it goes on to look for the `obstacle`.
pub fn solve<P: View>(
    puzzle: &P,
    options: P::Options,
    obstacle: &mut Option<Obstacle>,
    meter: &mut Meter<'_>,
) -> Found<Route<P::Move>> {
    let route = puzzle.find_route(options, meter)?;
    if route.is_none() {
        *obstacle = meter.apart(|meter| puzzle.obstacle(options, meter)).ok();
    }
    Ok(route)
}

/// One case, and how its search ended. All its text is safe to print.
pub struct Walkthrough<'p, P: View> {
    /// Its heading.
    pub title: String,
    /// The outcome, in sentences.
    pub summary: String,
    pub(crate) number: usize,
    /// A name in place of the puzzle's own.
    name: Option<String>,
    pub(crate) puzzle: &'p P,
    pub(crate) options: P::Options,
    /// The number of moves in the route, if there is one.
    pub(crate) route_len: Option<usize>,
    /// The cells that can be reached, if there is no route.
    pub(crate) reached: &'p [Pos],
    /// The start of the route, or of the puzzle if it has none.
    pub(crate) start: Playback<'p, P>,
    outcome: &'p Outcome<Route<P::Move>>,
}

impl<'p, P: View> Walkthrough<'p, P> {
    /// The walkthrough of case `number`, given what [`solve`] found.
    pub fn new(
        number: usize,
        puzzle: &'p P,
        options: P::Options,
        report: &'p Report<Route<P::Move>>,
        obstacle: Option<&'p Obstacle>,
    ) -> Self {
        let route = report.outcome.as_ref().solved().or(report.best_so_far.as_ref());
        let state = match route {
            Some(route) => puzzle.start_at(options, route.start).expect("a route has a start"),
            None => puzzle.starts(options).swap_remove(0),
        };
        let all = route.map_or(&[][..], |route| &route.moves);
        let moves = &all[..all.len().min(MOST_TOLD_MOVES)];
        let start = Playback { puzzle, options, moves, state, made: 0, total: 0 };
        let mut summary = match report.outcome.as_ref() {
            Outcome::Solved(route) => {
                let total = P::units(options, route.cost);
                let is_told = route.moves.len() <= MOST_TOLD_MOVES;
                let sum = is_told.then(|| P::sum(options, start.steps_ahead())).flatten();
                let sum = sum.map(|sum| format!(": {sum}")).unwrap_or_default();
                format!("Solved in {total}{sum}. {}", puzzle.opening(&start.state))
            }
            Outcome::Unsolvable => match obstacle {
                Some(obstacle) => format!("No solution. {}", obstacle.reason),
                None => "No solution. The search for the reason reached a limit.".to_owned(),
            },
            Outcome::GaveUp { at_least, at_most, limit, .. } => {
                let bounds = P::bounds(options, at_least, at_most);
                match route {
                    Some(route) => format!(
                        "Gave up at {limit}. This route of {} is not proven best: the best takes \
                         {bounds}. {}",
                        P::units(options, route.cost),
                        puzzle.opening(&start.state)
                    ),
                    None => format!("Gave up at {limit}. Any route takes {bounds}."),
                }
            }
        };
        if route.is_some() && puzzle.is_told_in_shorthand() {
            summary += &format!(" In short: {}.", puzzle.shorthand(&start.state, moves));
        }
        Self {
            title: title(number, puzzle),
            summary,
            number,
            name: None,
            puzzle,
            options,
            route_len: route.map(|route| route.moves.len()),
            reached: obstacle.map_or(&[], |obstacle| &obstacle.reached),
            start,
            outcome: &report.outcome,
        }
    }

    /// Gives the case a `name` for paper, in place of its own.
    pub fn rename(&mut self, name: &str) {
        self.name = Some(printable(name).into_owned());
    }

    /// Its number and its name, for paper. A puzzle that has no name is given one.
    pub(crate) fn printed_heading(&self) -> String {
        let name = self.name.clone().or_else(|| shown_name(self.puzzle));
        format!("{}. {}", self.number, name.unwrap_or_else(|| naming::made_up(self.puzzle)))
    }

    /// The whole route on one copy of the board, unless it has none that can be drawn.
    pub(crate) fn sketch(&self) -> Option<Vec<Shape>> {
        self.route_len.filter(|&len| len <= MOST_DRAWN_MOVES)?;
        Some(self.puzzle.sketch(&self.start.state, self.start.moves, &self.places()))
    }

    /// The summary, with the meaning of any marks in a drawing of it, and any unusual rule.
    pub(crate) fn caption(&self) -> String {
        let legend =
            if self.reached.is_empty() { "" } else { " Circles mark what can be reached." };
        let variant = P::variant(self.options).map(|words| format!(" {words}"));
        format!("{}{legend}{}", self.summary, variant.unwrap_or_default())
    }

    /// How hard it is, as far as its par tells.
    pub(crate) fn level(&self) -> Option<&'static str> {
        let par = self.outcome.as_ref().solved()?.cost;
        let passed = P::level_pars(self.options)?.partition_point(|&least| least <= par);
        Some(["Easy", "Medium", "Hard", "Fiendish"][passed])
    }

    /// The lines that go with the unsolved puzzle: its par, and any setup or unusual rule.
    pub(crate) fn notes(&self) -> impl Iterator<Item = String> {
        let par = match self.outcome.as_ref() {
            Outcome::Solved(route) => format!("Par: {}", P::units(self.options, route.cost)),
            Outcome::Unsolvable => "No solution".to_owned(),
            Outcome::GaveUp { at_least, at_most, .. } => {
                format!("Par: {}", P::bounds(self.options, at_least, at_most))
            }
        };
        std::iter::once(par)
            .chain(self.puzzle.setup(&self.start.state))
            .chain(P::variant(self.options))
    }

    /// The route in shorthand, for a key; or why there is none.
    pub(crate) fn answer(&self) -> String {
        match self.route_len {
            None if matches!(self.outcome, Outcome::Unsolvable) => "there is no route".to_owned(),
            None => "no route was found within the limits".to_owned(),
            Some(len) if len > MOST_DRAWN_MOVES => format!("its {len} moves are too many to list"),
            Some(_) => self.puzzle.shorthand(&self.start.state, self.start.moves),
        }
    }

    /// A playback that stands before the first move. It ends early on a very long route.
    pub(crate) fn playback(&self) -> Playback<'p, P> {
        Playback { state: self.start.state.clone(), ..self.start }
    }

    /// Whether there is a route, and a playback goes through all of it.
    pub fn is_whole(&self) -> bool {
        self.route_len.is_some_and(|len| len <= MOST_TOLD_MOVES)
    }

    /// Whether it fits in a picture or a page.
    pub fn check_drawable(&self) -> Result<(), TooLargeToDraw> {
        check_cells(self.puzzle.size().area())?;
        match self.route_len {
            Some(len) if len > MOST_DRAWN_MOVES => Err(TooLargeToDraw::Moves(MOST_DRAWN_MOVES)),
            _ => Ok(()),
        }
    }

    /// The route in words, with like steps folded into one line.
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        let mut playback = self.playback();
        std::iter::from_fn(move || {
            let moves = playback.alike_ahead();
            (moves > 0).then(|| playback.tell(moves))
        })
    }

    /// Where the player is at the start, and after each move.
    pub(crate) fn places(&self) -> Vec<Pos> {
        let mut places = vec![P::position(&self.start.state)];
        places.extend(self.start.steps_ahead().map(|step| P::position(&step.after)));
        places
    }
}
