//! Mazes to order.

mod circuit;
mod improve;
mod tight;

use grid_core::{Cost, Dir, Grid, Limit, Meter, Pos, Request, Rules, Size, Solve, Unmet};
use grid_lab::contest::Mirror;
use grid_lab::generate::{
    self, Difficulty, Edit, Footprint, Recipe, Scale, Sketch, Spec, Tightened,
};
use grid_lab::{Generate, Rng};

use crate::maze::Goal;
use crate::{Die, Face, Maze, Options, Square};

/// How a generated maze should look.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Style {
    /// Its size. The default is some size within the contest's limits.
    pub size: Option<Size>,
    /// Whether its route runs to a goal square, and not back to the start.
    pub goal: bool,
}

impl Style {
    /// Sets the size.
    #[must_use]
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Sets whether it has a goal square.
    #[must_use]
    pub fn goal(self, goal: bool) -> Self {
        Self { goal, ..self }
    }
}

/// Generates a maze. Within the contest's limits and without a goal, it keeps the promise of one route or none.
///
/// ```
/// use dice_maze::{Budget, Options, Request, Solve, Style, generate};
///
/// let request = Request::new(1).min_cost(30).max_cost(30);
/// let maze = generate(&Style::default(), Options::default(), &request)?;
/// assert_eq!(maze.least_cost(Options::default(), &Budget::default()).outcome.solved(), Some(30));
/// # Ok::<(), dice_maze::Unmet>(())
/// ```
pub fn generate(style: &Style, options: Options, request: &Request) -> Result<Maze, Unmet> {
    generate::generate(style, options, request)
}

#[doc(hidden)]
impl Generate for Maze {
    type Style = Style;
    type Draft = Maze;

    const EDITS_OF_A_CELL: usize = improve::EDITS_OF_A_CELL;

    fn recipe(difficulty: Difficulty) -> Recipe<Self> {
        let style = |rows, cols| Style::default().size(Size::new(rows, cols));
        match difficulty {
            Difficulty::Easy => Recipe { style: style(4, 4), costs: 8..=14 },
            Difficulty::Medium => Recipe { style: style(5, 5), costs: 18..=28 },
            Difficulty::Hard => Recipe { style: style(6, 6), costs: 32..=46 },
            Difficulty::Fiendish => Recipe { style: style(8, 8), costs: 56..=100 },
        }
    }

    fn impossibility(spec: &Spec<Self>) -> Option<String> {
        let size = spec.style.size.unwrap_or(Maze::CONTEST_SIZE);
        if let Some(reason) = generate::impossible_size(size, Maze::MAX_SIZE) {
            return Some(reason);
        }
        // Off the start, a square has 12 states, or just one if the die can only roll in line.
        let is_line = size.rows == 1 || size.cols == 1;
        let others = size.area() as Cost - 1;
        let longest = match (is_line, spec.style.goal) {
            (true, false) => 2,
            (true, true) => others,
            (false, _) => 12 * others + 1,
        };
        if size.area() == 1 {
            Some("a maze of one square has nowhere to roll".to_owned())
        } else if spec.least() > longest {
            Some(format!("no maze of {size} takes over {longest} rolls"))
        } else if spec.style.goal {
            (spec.most() == 0).then(|| "a route has at least one roll".to_owned())
        } else if !spec.admits_any(|rolls| rolls > 0 && rolls % 2 == 0) {
            Some("a route has an even number of rolls, at least 2".to_owned())
        } else {
            None
        }
    }

    fn footprint(style: &Style) -> Footprint {
        let squares = style.size.unwrap_or(Maze::CONTEST_SIZE).area();
        Footprint { draft: squares, puzzle: squares, scratch: 4 * squares }
    }

    fn sketch(spec: &Spec<Self>, rng: &mut Rng) -> Option<Sketch<Maze>> {
        let size = spec.style.size.unwrap_or_else(|| size_for(spec.ambition(), rng));
        let par = (size.area() / 3).min(2 * (size.rows + size.cols)) as Cost;
        let rolls = (2 * par).max(spec.ambition().saturating_add(par)).min(spec.most());
        let mut draft = scatter(size, rng)?;
        if spec.style.goal {
            draft.goal = Some(Goal::at(size.pos(rng.below(size.area()))));
        }
        circuit::lay(&mut draft, rolls.min(MOST_ROLLS) as usize, rng);
        let try_work = 100 + size.area() as u64 / 8;
        let scale = Scale { par, real_search: par + 1, heat: 1, try_work, most_states: u64::MAX };
        Some(Sketch { draft, scale })
    }

    fn mutate(
        maze: &Maze,
        spec: &Spec<Self>,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Option<Maze> {
        let size = maze.size();
        let is_large = !size.fits(Maze::CONTEST_SIZE);
        let on_route = if is_large { on_route(maze, spec.options, rng, meter) } else { None };
        let mut at = on_route.unwrap_or_else(|| size.pos(rng.below(size.area())));
        let mut next = maze.clone();
        if rng.chance(4) {
            next.start = at;
            next.die = any_die(rng)?;
        }
        if maze.goal.is_some() && rng.chance(8) {
            next.goal = Some(Goal::at(at));
        }
        // A longer route needs a detour of several squares at once.
        for _ in 0..rng.one_of([1, 1, 1, 2, 2, 3]) {
            next.squares[at] = any_square(rng);
            at = size.step(at, rng.one_of(Dir::ALL)).unwrap_or(at);
        }
        Some(next)
    }

    fn realize(maze: &Maze) -> Option<Self> {
        let has_hole =
            [maze.start, maze.target()].iter().any(|&pos| maze.squares[pos] == Square::Hole);
        (!has_hole && maze.goal() != Some(maze.start)).then(|| maze.clone())
    }

    fn tighten(
        self,
        spec: &Spec<Self>,
        cost: Cost,
        meter: &mut Meter<'_>,
    ) -> Result<Tightened<Self>, Limit> {
        Ok(Tightened { puzzle: tight::tighten(self, spec.options, cost, meter)?, slack: 0 })
    }

    fn is_sound(&self, options: Options, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        let is_for_the_contest = self.size().fits(Maze::CONTEST_SIZE) && self.goal.is_none();
        Ok(!is_for_the_contest || self.second_route(options, meter)?.is_none())
    }

    fn set_number(&mut self, number: usize) {
        if self.name == UNNUMBERED {
            self.name += &number.to_string();
        }
    }

    fn images(&self) -> Vec<Self> {
        Mirror::all().map(|mirror| self.mirrored(mirror)).collect()
    }

    fn with_edit(&self, edit: Edit) -> Option<Self> {
        improve::with_edit(self, edit)
    }

    fn changes_from(&self, original: &Self) -> Vec<String> {
        improve::changes_from(self, original)
    }
}

/// More rolls than any maze has room for, and few enough for any `usize`.
const MOST_ROLLS: Cost = 1 << 30;
const UNNUMBERED: &str = "MAZE";

/// A size within the contest's limits that has room for so many `rolls`, if any has.
fn size_for(rolls: Cost, rng: &mut Rng) -> Size {
    let roomy = (2 * rolls.min(MOST_ROLLS) as usize).isqrt();
    let mut side = || rng.between(5, 9).max(roomy).min(Maze::CONTEST_SIZE.rows);
    Size::new(side(), side())
}

/// A maze whose every part is random.
pub(crate) fn scatter(size: Size, rng: &mut Rng) -> Option<Maze> {
    let squares = Grid::from_fn(size, |_| any_square(rng));
    Maze::new(UNNUMBERED, squares, size.pos(rng.below(size.area())), any_die(rng)?).ok()
}

fn any_square(rng: &mut Rng) -> Square {
    match rng.below(20) {
        0 => Square::Hole,
        1 | 2 => Square::Star,
        _ => Square::from(rng.one_of(Face::ALL)),
    }
}

pub(crate) fn any_die(rng: &mut Rng) -> Option<Die> {
    let top = rng.one_of(Face::ALL);
    rng.pick(&Vec::from_iter(Die::all().filter(|die| die.top() == top)))
}

/// Some square of the shortest route. In a large maze, a change anywhere else seldom matters.
fn on_route(maze: &Maze, options: Options, rng: &mut Rng, meter: &mut Meter<'_>) -> Option<Pos> {
    let route = maze.find_route(options, meter).ok()??;
    let start = maze.starts(options)[0];
    let step = maze.replay(options, &start, &route.moves).nth(rng.below(route.moves.len()))?;
    Some(step.ok()?.after.at())
}
