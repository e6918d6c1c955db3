//! What makes a maze tricky or dull.
//!
//! A star takes any face, so a route can be made long by stars alone, and then asks nothing of the
//! player. Robert Abbott's own maze has 7 stars in 49 squares.

use grid_core::{Found, Meter, Rules, Size, Solve};
use grid_lab::analysis::{Finding, RuleSpace, Share, Trails, Value};

use crate::{Maze, Options, Square};

const SQUARES_A_STAR: usize = 7;
const MOST_STAR_ROLLS_PERCENT: usize = 35;
const ROLLS_A_REAL_CHOICE: usize = 10;

/// The most stars of a tricky maze, unless its designer says otherwise.
pub(crate) fn usual_stars(size: Size) -> usize {
    size.area() / SQUARES_A_STAR
}

pub(crate) struct Tricks {
    stars: Share,
    /// The rolls of a best route that land on a star.
    star_rolls: Share,
    trails: Trails,
}

impl Tricks {
    pub(crate) fn of(maze: &Maze, options: Options, meter: &mut Meter<'_>) -> Found<Self> {
        let Some(route) = maze.find_route(options, meter)? else { return Ok(None) };
        let starts = maze.starts(options);
        let steps = maze.replay(options, &starts[0], &route.moves).flatten();
        let on_stars = steps.filter(|step| maze.squares[step.after.at()] == Square::Star).count();
        let trails = Trails::of(RuleSpace { puzzle: maze, options }, &starts, meter)?;
        Ok(trails.map(|trails| Self {
            stars: Share { count: maze.stars().count(), of: maze.size().area() },
            star_rolls: Share { count: on_stars, of: route.moves.len() },
            trails,
        }))
    }

    /// The stars, rolls and choices that would have to change for it to be tricky.
    pub(crate) fn dullness(&self, most_stars: usize) -> usize {
        let wanted_choices = (self.star_rolls.of / ROLLS_A_REAL_CHOICE).max(1);
        self.stars.count.saturating_sub(most_stars)
            + self.star_rolls.excess_over(MOST_STAR_ROLLS_PERCENT)
            + wanted_choices.saturating_sub(self.trails.real_choices as usize)
    }
}

pub(super) fn findings(
    maze: &Maze,
    options: Options,
    meter: &mut Meter<'_>,
) -> Found<Vec<Finding>> {
    let Some(tricks) = Tricks::of(maze, options, meter)? else { return Ok(None) };
    let mut findings = vec![
        Finding::new("stars", "squares that are stars", Ok(Value::Share(tricks.stars))),
        Finding::new("rolls_onto_stars", "rolls onto a star", Ok(Value::Share(tricks.star_rolls))),
    ];
    findings.extend(tricks.trails.findings("roll"));
    findings.push(Finding::tricky(tricks.dullness(usual_stars(maze.size()))));
    Ok(Some(findings))
}
