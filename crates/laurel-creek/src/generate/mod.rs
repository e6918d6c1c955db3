//! Boards to order.

mod draft;
mod plan;

use grid_core::{Cost, Meter, Size};
use grid_lab::design::{self, Brief, Request, Scale, Unmet};
use grid_lab::{Design, Rng};

use crate::{Board, Metric, Options};
use draft::Draft;
use plan::Plan;

/// A kind of board with rules of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// The River Crossing toy: 5 × 7 pegs, at most two planks of each of its three lengths, and a
    /// crossing from the bottom bank to the top.
    RiverCrossing,
}

/// How a generated board should look. By default it is within the contest's limits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// Its size.
    pub size: Option<Size>,
    /// Its number of stumps, `B` and `E` included.
    pub stumps: Option<usize>,
    /// Its number of logs.
    pub logs: Option<usize>,
    /// The kind of board.
    pub preset: Option<Preset>,
}

impl Style {
    /// Sets the size.
    #[must_use]
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Sets the number of stumps.
    #[must_use]
    pub fn stumps(self, stumps: usize) -> Self {
        Self { stumps: Some(stumps), ..self }
    }

    /// Sets the number of logs.
    #[must_use]
    pub fn logs(self, logs: usize) -> Self {
        Self { logs: Some(logs), ..self }
    }

    /// Sets the kind of board.
    #[must_use]
    pub fn preset(self, preset: Preset) -> Self {
        Self { preset: Some(preset), ..self }
    }
}

/// Generates a board. It has no loose wood and no touching stumps.
///
/// ```
/// use laurel_creek::{Budget, Options, Request, Solve, Style, generate};
///
/// let board = generate(&Style::default().stumps(12), Options::default(), &Request::new(1).min_cost(40))?;
/// assert_eq!(board.stumps().len(), 12);
/// assert!(board.least_cost(Options::default(), &Budget::default()).outcome.solved() >= Some(40));
/// # Ok::<(), laurel_creek::Unmet>(())
/// ```
pub fn generate(style: &Style, options: Options, request: &Request) -> Result<Board, Unmet> {
    design::generate(style, options, request)
}

impl Design for Board {
    type Style = Style;
    type Draft = Draft;

    fn impossibility(Brief { style, options, request, .. }: &Brief<Self>) -> Option<String> {
        let stumps = match plan::most_stumps(style) {
            Ok(stumps) => stumps,
            Err(reason) => return Some(reason),
        };
        // A best route never repeats a state, and a state is a stump and a set of gaps.
        let longest = (stumps as Cost) << plan::most_gaps(stumps).min(48);
        if style.logs == Some(0) {
            Some("a board without a log has no move to make".to_owned())
        } else if options.metric == Metric::Moves && request.most() == 0 {
            Some("a route has at least one move".to_owned())
        } else if request.unsolvable && stumps < 4 {
            Some(format!("a board of {stumps} stumps is too small to need a search"))
        } else {
            (request.least() > longest).then(|| {
                format!("a board of {stumps} stumps has too few positions for so long a route")
            })
        }
    }

    fn sketch(brief: &Brief<Self>, rng: &mut Rng) -> Option<(Draft, Scale)> {
        let by_moves = brief.options.metric == Metric::Moves;
        let plan = Plan::new(
            &brief.style,
            brief.ambition().saturating_mul(if by_moves { 1 } else { 4 }),
            rng,
        );
        let stumps = plan.stumps as u64;
        let (par, heat) = if by_moves {
            (3 * stumps / 2, (brief.ambition() / 20).clamp(3, 6))
        } else {
            (stumps / 2, 1)
        };
        let scale = Scale {
            par: par.min(30),
            real_search: (stumps * stumps).min(400),
            heat,
            try_work: 400 + plan.size.area() as u64 / 16,
            most_states: 20_000,
        };
        Some((Draft::new(plan, rng)?, scale))
    }

    fn mutate(
        draft: &Draft,
        brief: &Brief<Self>,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Option<Draft> {
        let altered = draft.altered(rng)?;
        let wants_more =
            brief.request.max_cost.is_none() && !brief.request.unsolvable && brief.ambition() > 0;
        Some(wants_more.then(|| altered.hardened(meter)).flatten().unwrap_or(altered))
    }

    fn realize(draft: &Draft) -> Option<Self> {
        Some(draft.board.clone())
    }
}
