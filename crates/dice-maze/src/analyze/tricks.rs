//! What makes a maze tricky or dull.
//!
//! A star takes any face, so a route can be made long by stars alone, and then asks nothing of the
//! player. Robert Abbott's own maze has 7 stars in 49 squares.

use grid_core::{Dir, Size};
use grid_lab::analysis::{Finding, Share, Trails, Value};

use super::Reach;
use crate::{Maze, Square};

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
    /// Those of a maze whose best route has these `moves`, and which was flooded from that route.
    pub(crate) fn of(maze: &Maze, moves: &[Dir], reach: &Reach<'_>) -> Self {
        let places = moves.iter().scan(maze.start, |at, &dir| {
            *at = maze.size().step(*at, dir)?;
            Some(*at)
        });
        let on_stars = places.filter(|&pos| maze.squares[pos] == Square::Star).count();
        Self {
            stars: Share { count: maze.stars().count(), of: maze.size().area() },
            star_rolls: Share { count: on_stars, of: moves.len() },
            trails: reach.trails,
        }
    }

    /// The stars, rolls and choices that would have to change for it to be tricky.
    pub(crate) fn dullness(&self, most_stars: usize) -> usize {
        let wanted_choices = (self.star_rolls.of / ROLLS_A_REAL_CHOICE).max(1);
        self.stars.count.saturating_sub(most_stars)
            + self.star_rolls.excess_over(MOST_STAR_ROLLS_PERCENT)
            + wanted_choices.saturating_sub(self.trails.real_choices as usize)
    }

    pub(super) fn findings(&self, size: Size) -> [Finding; 5] {
        let [choices, longest] = self.trails.findings("roll");
        [
            Finding::new("stars", "squares that are stars", Ok(Value::Share(self.stars))),
            Finding::new(
                "rolls_onto_stars",
                "rolls onto a star",
                Ok(Value::Share(self.star_rolls)),
            ),
            choices,
            longest,
            Finding::tricky(self.dullness(usual_stars(size))),
        ]
    }
}
