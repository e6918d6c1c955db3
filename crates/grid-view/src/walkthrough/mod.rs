//! A case's outcome, ready for any renderer.
//!
//! A walkthrough keeps its route's moves and no states. Whoever needs those plays it back.

mod panels;
mod playback;

use grid_core::text::printable;
use grid_core::{Found, Meter, Outcome, Pos, Puzzle, Report, Route, Size, TooLargeToDraw};

use crate::scene::{Appearance, check_cells};
use crate::{Obstacle, View};

pub(crate) use panels::Panel;
use playback::{Cursor, MOST_TOLD_MOVES};
pub use playback::{Instructions, Line, Playback};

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
pub struct Walkthrough<'p> {
    /// Its heading.
    pub title: String,
    /// The outcome, in sentences.
    pub summary: String,
    /// The number of moves in the route, if there is one.
    pub route_len: Option<usize>,
    /// The cells that can be reached, if there is no route.
    pub(crate) reached: &'p [Pos],
    pub(crate) size: Size,
    pub(crate) appearance: &'static Appearance,
    /// What a case is called.
    pub(crate) noun: &'static str,
    /// What a unit of cost is called.
    pub(crate) unit: &'static str,
    pub(crate) legend: &'static str,
    /// The cells from one numbered row or column to the next, if they are numbered.
    pub(crate) numbering: Option<usize>,
    /// Its number and its name, for a booklet.
    pub(crate) heading: String,
    /// The cost of its best route, likewise.
    pub(crate) par: String,
    is_unsolvable: bool,
    start: Box<dyn Playback + 'p>,
}

impl<'p> Walkthrough<'p> {
    /// The walkthrough of case `number`, given what [`solve`] found.
    pub fn new<P: View>(
        number: usize,
        puzzle: &'p P,
        options: P::Options,
        report: &'p Report<Route<P::Move>>,
        obstacle: Option<&'p Obstacle>,
    ) -> Self {
        let outcome = report.outcome.as_ref();
        let route = outcome.clone().solved().or(report.best_so_far.as_ref());
        let start = Cursor::new(puzzle, options, route);
        let par = match outcome {
            Outcome::Solved(route) => format!("Par: {}", P::units(options, route.cost)),
            Outcome::Unsolvable => "No solution".to_owned(),
            Outcome::GaveUp { at_least, at_most, .. } => {
                format!("Par: {}", P::bounds(options, at_least, at_most))
            }
        };
        let mut summary = match outcome {
            Outcome::Solved(route) => {
                let total = P::units(options, route.cost);
                let is_told = route.moves.len() <= MOST_TOLD_MOVES;
                let sum = is_told.then(|| P::sum(options, start.steps_ahead())).flatten();
                let sum = sum.map(|sum| format!(": {sum}")).unwrap_or_default();
                format!("Solved in {total}{sum}. {}", start.opening())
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
                        start.opening()
                    ),
                    None => format!("Gave up at {limit}. Any route takes {bounds}."),
                }
            }
        };
        if route.is_some() && puzzle.is_told_in_shorthand() {
            summary += &format!(" In short: {}.", start.shorthand());
        }
        Self {
            title: title(number, puzzle),
            summary,
            route_len: route.map(|route| route.moves.len()),
            reached: obstacle.map_or(&[], |obstacle| &obstacle.reached),
            size: puzzle.size(),
            appearance: P::APPEARANCE,
            noun: P::NOUN,
            unit: P::unit(options),
            legend: puzzle.legend(),
            numbering: puzzle.numbering(),
            heading: format!("{number}. {}", heading(puzzle)),
            par,
            is_unsolvable: matches!(report.outcome, Outcome::Unsolvable),
            start: Box::new(start),
        }
    }

    /// Gives case `number` a `name` for a booklet, in place of its own.
    pub fn rename(&mut self, number: usize, name: &str) {
        self.heading = format!("{number}. {}", printable(name));
    }

    /// The route in shorthand, for a key; or why there is none.
    pub(crate) fn answer(&self) -> String {
        match self.route_len {
            None if self.is_unsolvable => "there is no route".to_owned(),
            None => "no route was found within the limits".to_owned(),
            Some(len) if len > MOST_DRAWN_MOVES => format!("its {len} moves are too many to list"),
            Some(_) => self.start.shorthand(),
        }
    }

    /// A playback that stands before the first move. It ends early on a very long route.
    pub fn playback(&self) -> Box<dyn Playback + '_> {
        self.start.fork()
    }

    /// Whether there is a route, and a playback goes through all of it.
    pub fn is_whole(&self) -> bool {
        self.route_len.is_some_and(|len| len <= MOST_TOLD_MOVES)
    }

    /// Whether it fits in a picture or a page.
    pub fn check_drawable(&self) -> Result<(), TooLargeToDraw> {
        check_cells(self.size.area())?;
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
        let mut playback = self.playback();
        let mut places = vec![playback.place()];
        while playback.step() {
            places.push(playback.place());
        }
        places
    }
}
