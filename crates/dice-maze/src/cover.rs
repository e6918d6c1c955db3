//! The tests that cover Dice Maze, and how a failing maze shrinks.

use grid_core::text::{Diagnostic, Span};
use grid_core::{Cost, Limit, Meter, Rules, Size};
use grid_lab::shrink::Cut;
use grid_lab::{Cover, Theme};

use crate::generate::scatter;
use crate::{Maze, Options, Square, Style};

type Studio<'w> = grid_lab::Studio<'w, Maze>;

impl Cover for Maze {
    const THEMES: &'static [Theme<Self>] = &[
        Theme {
            name: "smallest",
            attempt: |studio| studio.several(1, |studio| scatter(Size::new(1, 1), &mut studio.rng)),
        },
        Theme {
            name: "out-and-back",
            attempt: |studio| studio.several(1, |studio| solvable(studio, Size::new(1, 2))),
        },
        Theme {
            name: "one-row",
            attempt: |studio| studio.several(3, |studio| solvable(studio, Size::new(1, 10))),
        },
        Theme {
            name: "one-column",
            attempt: |studio| studio.several(3, |studio| solvable(studio, Size::new(10, 1))),
        },
        Theme { name: "small", attempt: |studio| studio.several(8, small) },
        Theme {
            name: "return-in-the-starting-orientation",
            attempt: |studio| studio.several(1, returning_unturned),
        },
        Theme {
            name: "9-squares",
            attempt: |studio| studio.several(2, |studio| exactly(studio, 8)),
        },
        Theme {
            name: "19-squares",
            attempt: |studio| studio.several(1, |studio| exactly(studio, 18)),
        },
        Theme {
            name: "27-squares",
            attempt: |studio| studio.several(1, |studio| exactly(studio, 26)),
        },
        Theme {
            name: "37-squares",
            attempt: |studio| studio.several(1, |studio| exactly(studio, 36)),
        },
        Theme {
            name: "wide",
            attempt: |studio| studio.several(2, |studio| designed(studio, Size::new(3, 10))),
        },
        Theme {
            name: "tall",
            attempt: |studio| studio.several(2, |studio| designed(studio, Size::new(10, 3))),
        },
        Theme { name: "unsolvable", attempt: |studio| studio.several(3, unsolvable) },
        Theme { name: "longest-name", attempt: |studio| studio.several(2, renamed) },
        Theme { name: "several", attempt: |studio| studio.several(20, any) },
        Theme {
            name: "largest",
            attempt: |studio| studio.several(3, |studio| designed(studio, Maze::CONTEST_SIZE)),
        },
        Theme { name: "over-110-squares", attempt: |studio| studio.several(1, longest) },
    ];

    fn breaches(
        &self,
        _: &Style,
        _: &[u8],
        span: Span,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Diagnostic>, Limit> {
        let describe = |fork| {
            format!(
                "a second route leaves the shortest at {fork}; the contest promises one or none"
            )
        };
        Ok(Vec::from_iter(
            self.second_route(meter)?.map(|fork| Diagnostic::new(span, describe(fork))),
        ))
    }

    /// Validation already keeps out all that the rulings settle.
    fn is_fair(&self, _: Options) -> bool {
        true
    }

    fn reductions(&self) -> Vec<Self> {
        let cut = Cut::all(self.size()).filter_map(|cut| {
            Some(Maze {
                squares: cut.apply(&self.squares),
                start: cut.moved(self.start)?,
                ..self.clone()
            })
        });
        let pieces = self
            .squares
            .iter()
            .filter(|&(pos, &square)| square != Square::Hole && pos != self.start);
        let holed = pieces.map(|(pos, _)| {
            let mut maze = self.clone();
            maze.squares[pos] = Square::Hole;
            maze
        });
        cut.chain(holed).collect()
    }
}

fn solvable(studio: &mut Studio<'_>, size: Size) -> Option<Maze> {
    scatter(size, &mut studio.rng).filter(|maze| studio.cost(maze).is_some())
}

fn any_size(studio: &mut Studio<'_>, least: usize, most: usize) -> Size {
    Size::new(studio.rng.between(least, most), studio.rng.between(least, most))
}

fn small(studio: &mut Studio<'_>) -> Option<Maze> {
    let size = any_size(studio, 2, 4);
    studio.forge(Style::default().size(size), 0, |wish| wish.min_cost(4))
}

fn designed(studio: &mut Studio<'_>, size: Size) -> Option<Maze> {
    studio.forge(Style::default().size(size), 0, |wish| wish)
}

fn exactly(studio: &mut Studio<'_>, rolls: Cost) -> Option<Maze> {
    studio.forge(Style::default(), 1, |wish| wish.min_cost(rolls).max_cost(rolls))
}

fn unsolvable(studio: &mut Studio<'_>) -> Option<Maze> {
    studio.forge(Style::default(), 0, |wish| wish.unsolvable())
}

fn longest(studio: &mut Studio<'_>) -> Option<Maze> {
    studio.forge(Style::default(), 5, |wish| wish.min_cost(112))
}

/// A maze whose die comes back lying just as it began, and not by rolling straight back.
fn returning_unturned(studio: &mut Studio<'_>) -> Option<Maze> {
    let maze = studio.forge(Style::default(), 0, |wish| wish.min_cost(6))?;
    let (route, start) = (studio.route(&maze)?, maze.starts(studio.options)[0]);
    let last = maze.replay(studio.options, &start, &route.moves).last()?.ok()?;
    (last.after.die() == maze.die).then_some(maze)
}

/// A name of the greatest length, which begins like the word that ends a file.
fn renamed(studio: &mut Studio<'_>) -> Option<Maze> {
    let name = format!("ENDLESS{:013}", studio.rng.below(1_000_000));
    small(studio).map(|maze| Maze { name: name.into(), ..maze })
}

fn any(studio: &mut Studio<'_>) -> Option<Maze> {
    let size = any_size(studio, 1, 10);
    if studio.rng.chance(40) { scatter(size, &mut studio.rng) } else { designed(studio, size) }
}
