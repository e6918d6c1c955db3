//! A case's outcome, replayed through the rules and ready for any view.

use std::ops::Range;

use grid_core::text::{counted, printable};
use grid_core::{Budget, Cost, Limit, Outcome, Pos, Route, Step};

use crate::scene::{Draw, Game, Obstacle, Trail};
use crate::source::Numbered;

/// The most steps of a route that are kept, as each takes far more room than its move.
const MOST_STEPS: usize = 200_000;
/// How much of a name a title shows.
const NAME_CHARS: usize = 60;

pub(crate) enum Plot {
    Solved { cost: Cost, moves: usize },
    Unsolvable(Obstacle),
    GaveUp { at_least: Cost, limit: Limit },
}

pub(crate) struct Story<'p, P: Draw> {
    pub(crate) puzzle: &'p P,
    pub(crate) options: P::Options,
    /// It is safe to print.
    pub(crate) title: String,
    pub(crate) plot: Plot,
    pub(crate) start: P::State,
    pub(crate) steps: Vec<Step<P>>,
}

/// One copy of the board: a stretch of the route, and the pieces at one end of it.
pub(crate) struct Panel {
    pub(crate) caption: String,
    pub(crate) steps: Range<usize>,
    /// The pieces are shown as they stand after this many moves.
    pub(crate) moment: usize,
}

/// `Case 2: a 4 × 7 maze, NAME`, safe to print.
pub(crate) fn title<P: Draw>(case: &Numbered<P>, options: P::Options) -> String {
    let name = case.puzzle.label(options).filter(|&(key, _)| key == "name").map(|(_, name)| {
        let shown: String = name.chars().take(NAME_CHARS).collect();
        format!("{}{}, ", printable(&shown), if shown.len() < name.len() { "…" } else { "" })
    });
    format!(
        "Case {}: {}a {} of {}",
        case.number,
        name.unwrap_or_default(),
        P::NOUN,
        case.puzzle.size()
    )
}

impl<'p, P: Draw> Story<'p, P> {
    pub(crate) fn new(
        case: &'p Numbered<P>,
        options: P::Options,
        outcome: &Outcome<Route<P::Move>>,
        budget: &Budget,
    ) -> Self {
        let puzzle = &case.puzzle;
        let (mut start, mut steps) = (puzzle.starts(options).swap_remove(0), Vec::new());
        let plot = match *outcome {
            Outcome::Solved(ref route) => {
                start = puzzle
                    .start_at(options, route.start)
                    .expect("the solver starts where the rules do");
                let replay = puzzle.replay(options, &start, &route.moves).take(MOST_STEPS);
                steps = replay
                    .map(|step| step.unwrap_or_else(|misstep| panic!("the solver's {misstep}")))
                    .collect();
                Plot::Solved { cost: route.cost, moves: route.moves.len() }
            }
            Outcome::Unsolvable => {
                let found = budget
                    .search(|meter| puzzle.obstacle(options, meter).map(Some))
                    .outcome
                    .solved();
                let unknown = || Obstacle {
                    reason: "The search for the reason reached a limit.".to_owned(),
                    reached: Vec::new(),
                };
                Plot::Unsolvable(found.unwrap_or_else(unknown))
            }
            Outcome::GaveUp { at_least, limit, .. } => Plot::GaveUp { at_least, limit },
        };
        Self { puzzle, options, title: title(case, options), plot, start, steps }
    }

    pub(crate) fn game(&self) -> Game<'_, P> {
        Game { start: &self.start, steps: &self.steps }
    }

    /// Whether there is a route, and `steps` are all of it.
    pub(crate) fn is_whole(&self) -> bool {
        matches!(self.plot, Plot::Solved { moves, .. } if moves == self.steps.len())
    }

    /// Where the player is after `moves` moves.
    pub(crate) fn place(&self, moves: usize) -> Pos {
        P::position(self.game().after(moves))
    }

    /// The cells that can be reached, if there is no route.
    pub(crate) fn reached(&self) -> &[Pos] {
        if let Plot::Unsolvable(obstacle) = &self.plot { &obstacle.reached } else { &[] }
    }

    /// The outcome, in sentences.
    pub(crate) fn summary(&self) -> String {
        let units = |cost| counted(cost, P::unit(self.options));
        match &self.plot {
            Plot::Solved { cost, .. } => {
                let total = units(*cost);
                let sum = P::sum(self.options, &self.steps)
                    .filter(|_| self.is_whole())
                    .map(|sum| format!(": {sum}"))
                    .unwrap_or_default();
                format!(
                    "Solved in {total}{sum}. {}",
                    self.puzzle.opening(self.options, &self.start)
                )
            }
            Plot::Unsolvable(obstacle) => format!("No solution. {}", obstacle.reason),
            Plot::GaveUp { at_least, limit } => {
                format!("Gave up at {limit}. Any route takes at least {}.", units(*at_least))
            }
        }
    }

    /// The runs of steps that are told together.
    pub(crate) fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        self.steps
            .chunk_by(P::are_alike)
            .scan(0, |start, run| Some(std::mem::replace(start, *start + run.len())..*start))
    }

    pub(crate) fn tell(&self, run: Range<usize>) -> String {
        self.puzzle.tell(self.game().until(run.end), run.len())
    }

    /// The copies of the board that show the whole route.
    pub(crate) fn panels(&self) -> Vec<Panel> {
        let len = self.steps.len();
        match P::MANNER.trail {
            Trail::Storyboard if len > 0 => self.storyboard(),
            Trail::Numbered if len > 0 => self.stretches(),
            _ => vec![Panel { caption: String::new(), steps: 0..len, moment: 0 }],
        }
    }

    fn storyboard(&self) -> Vec<Panel> {
        let len = self.steps.len();
        let keyframes = (1..len)
            .filter_map(|moves| Some((moves, self.puzzle.keyframe(self.game().until(moves))?)));
        let numbered = (1..)
            .zip(keyframes)
            .map(|(number, (moves, caption))| (moves, format!("{number}. {caption}")));
        let frames = [(0, "start".to_owned())]
            .into_iter()
            .chain(numbered)
            .chain([(len, "finish".to_owned())]);
        frames
            .scan(0, |from, (moment, caption)| {
                Some(Panel { caption, steps: std::mem::replace(from, moment)..moment, moment })
            })
            .collect()
    }

    /// Begins a new panel whenever a step would lie on top of another.
    fn stretches(&self) -> Vec<Panel> {
        let (mut starts, mut drawn) = (vec![0], rustc_hash::FxHashSet::default());
        for index in 0..self.steps.len() {
            let (from, to) = (self.place(index), self.place(index + 1));
            if !drawn.insert((from, to)) {
                drawn = [(from, to)].into_iter().collect();
                starts.push(index);
            }
        }
        let ends = starts[1..].iter().copied().chain([self.steps.len()]);
        let caption = |start: usize, end| {
            if starts.len() > 1 {
                format!("{}s {} to {end}", P::unit(self.options), start + 1)
            } else {
                String::new()
            }
        };
        starts
            .iter()
            .zip(ends)
            .map(|(&start, end)| Panel {
                caption: caption(start, end),
                steps: start..end,
                moment: start,
            })
            .collect()
    }
}
