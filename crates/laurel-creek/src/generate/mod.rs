//! Boards to order.

mod draft;
mod few_logs;
mod improve;
mod plan;
mod state_graph;
mod tight;

use grid_core::{Cost, Limit, Meter, Pos, Size};
use grid_lab::generate::{self, Cooling, Difficulty, Recipe, Scale, Sketch, Spec};
use grid_lab::{Generate, Mirror, Request, Rng, Unmet};

use crate::analyze::Carrying;
use crate::board::notation::Notation;
use crate::gap::Gap;
use crate::{Board, Cell, Metric, Options};
use draft::Draft;
use few_logs::FewLogs;
use plan::Plan;

/// A board that takes more states to solve is passed over, as it would cost many other tries.
const MOST_STATES_A_TRY: u64 = 20_000;

/// A kind of board with rules of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Preset {
    /// The River Crossing toy: 5 × 7 pegs, at most two planks of each of its three lengths, and a
    /// crossing from the bottom bank to the top.
    RiverCrossing,
}

/// How a generated board should look. By default it is within the contest's limits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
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
    /// Whether a board for River Crossing is written, and spoken of, as a card.
    #[cfg_attr(feature = "serde", serde(skip))]
    #[doc(hidden)]
    pub is_card: bool,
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
    generate::generate(style, options, request)
}

/// A board that is being designed, in one way or the other.
#[derive(Clone, Debug)]
pub enum Design {
    Draft(Box<Draft>),
    FewLogs(Box<FewLogs>),
}

#[doc(hidden)]
impl Generate for Board {
    type Style = Style;
    type Draft = Design;

    const EDITS_OF_A_CELL: usize = improve::EDITS_OF_A_CELL;

    fn recipe(difficulty: Difficulty) -> Recipe<Self> {
        let style = |rows, cols, logs| Style::default().size(Size::new(rows, cols)).logs(logs);
        match difficulty {
            Difficulty::Easy => Recipe { style: style(7, 7, 2), costs: 10..=16 },
            Difficulty::Medium => Recipe { style: style(9, 9, 3), costs: 20..=32 },
            Difficulty::Hard => Recipe { style: style(11, 9, 3), costs: 36..=52 },
            Difficulty::Fiendish => Recipe { style: style(13, 11, 3), costs: 60..=100 },
        }
    }

    fn check_possible(spec: &Spec<Self>) -> Result<(), String> {
        let stumps = plan::most_stumps(&spec.style)?;
        // A best route never repeats a state, and a state is a stump and a set of gaps.
        let longest = (stumps as Cost) << plan::most_gaps(stumps).min(48);
        if spec.style.logs == Some(0) {
            Err("a board without a log has no move to make".to_owned())
        } else if spec.options.metric == Metric::Moves && spec.most() == 0 {
            Err("a route has at least one move".to_owned())
        } else if spec.options.metric == Metric::Moves
            && spec.most() == 1
            && spec.style.preset.is_some()
        {
            Err("no plank of the toy reaches from bank to bank".to_owned())
        } else if spec.request.unsolvable && stumps < 4 {
            Err(format!("a board of {stumps} stumps is too small to need a search"))
        } else if spec.least() > longest {
            Err(format!("a board of {stumps} stumps has too few positions for so long a route"))
        } else {
            Ok(())
        }
    }

    /// A board is its cells and its gaps. Placing a stump may list every vacant cell.
    fn draft_bytes(style: &Style, drafts: usize) -> usize {
        let cells = style.size.unwrap_or(Board::CONTEST_SIZE).area();
        let stumps = style.stumps.unwrap_or(Board::CONTEST_STUMPS);
        let board = cells + stumps * (size_of::<Pos>() + 2 * size_of::<Gap>());
        drafts.saturating_mul(2 * board).saturating_add(cells * size_of::<Pos>())
    }

    fn sketch(spec: &Spec<Self>, rng: &mut Rng) -> Option<Sketch<Design>> {
        if FewLogs::suits(spec) {
            let draft = Design::FewLogs(Box::new(FewLogs::new(spec, rng)?));
            return Some(Sketch { draft, scale: few_logs::SCALE });
        }
        let by_moves = spec.options.metric == Metric::Moves;
        let moves_a_unit = if by_moves { 1 } else { 4 };
        let plan = Plan::new(&spec.style, spec.ambition().saturating_mul(moves_a_unit), rng);
        let stumps = plan.stumps as u64;
        let par = if by_moves { 3 * stumps / 2 } else { stumps / 2 };
        let scale = Scale {
            par: par.min(30),
            real_search: (stumps * stumps).min(400),
            heat: if by_moves { (spec.ambition() / 20).clamp(3, 6) } else { 1 },
            try_work: 400 + plan.size.area() as u64 / 16,
            most_states: MOST_STATES_A_TRY,
        };
        Some(Sketch { draft: Design::Draft(Draft::new(plan, rng)?.into()), scale })
    }

    fn mutate(
        design: &Design,
        spec: &Spec<Self>,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Option<Design> {
        let altered = match design {
            Design::FewLogs(draft) => {
                return Some(Design::FewLogs(draft.altered(rng, meter)?.into()));
            }
            Design::Draft(draft) => draft.altered(rng)?,
        };
        let harder_is_better =
            spec.request.max_cost.is_none() && !spec.request.unsolvable && spec.ambition() > 0;
        if harder_is_better && let Some(hardened) = altered.hardened(meter) {
            return Some(Design::Draft(hardened.into()));
        }
        Some(Design::Draft(altered.into()))
    }

    fn realize(design: &Design) -> Option<Self> {
        Some(match design {
            Design::Draft(draft) => draft.board.clone(),
            Design::FewLogs(draft) => draft.board.clone(),
        })
    }

    fn known_cost(design: &Design) -> Option<Cost> {
        let Design::FewLogs(draft) = design else { return None };
        draft.placements
    }

    fn burden_percent(design: &Design) -> usize {
        let Design::FewLogs(draft) = design else { return 0 };
        100 * draft.positions / few_logs::POSITIONS_A_PLACEMENT
    }

    fn slow_growth(spec: &Spec<Self>) -> Option<Cooling> {
        FewLogs::suits(spec).then_some(Cooling::USUAL)
    }

    fn tighten(
        &mut self,
        spec: &Spec<Self>,
        cost: Cost,
        meter: &mut Meter<'_>,
    ) -> Result<usize, Limit> {
        tight::tighten(self, spec, cost, meter)
    }

    fn dullness(&self, spec: &Spec<Self>, meter: &mut Meter<'_>) -> Result<usize, Limit> {
        Ok(Carrying::of(self, spec.options, meter)?.map_or(0, |carrying| carrying.dullness()))
    }

    fn set_number(&mut self, number: usize) {
        if let Notation::Card { title: title @ None } = &mut self.notation {
            *title = Some(format!("Crossing {number}").into());
        }
    }

    fn images(&self) -> Vec<Self> {
        let image = |mirror: Mirror| {
            let turned = |cell| match cell {
                Cell::Across if mirror.transposes => Cell::Along,
                Cell::Along if mirror.transposes => Cell::Across,
                cell => cell,
            };
            Board::new(mirror.grid(self.grid(), turned)).ok()
        };
        Mirror::all().filter_map(image).collect()
    }

    fn with_edit(&self, pos: Pos, choice: usize) -> Option<Self> {
        improve::with_edit(self, pos, choice)
    }

    fn changes_from(&self, original: &Self) -> Vec<String> {
        improve::changes_from(self, original)
    }
}
