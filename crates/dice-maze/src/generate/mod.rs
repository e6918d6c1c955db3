//! Mazes to order.

mod circuit;
mod hardest;
mod tight;

use grid_core::{Cost, Dir, Grid, Limit, Meter, Pos, Rules, Size, Solve};
use grid_lab::generate::{self, Cooling, Difficulty, Recipe, Scale, Sketch, Spec};
use grid_lab::{Generate, Mirror, Request, Rng, Unmet};

use crate::analyze::Reach;
use crate::analyze::tricks::{Tricks, usual_stars};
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
    /// The most stars that it may have.
    pub stars: Option<usize>,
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

    /// Sets the most stars.
    #[must_use]
    pub fn stars(self, most: usize) -> Self {
        Self { stars: Some(most), ..self }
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

    /// A star, a hole, or one of the six numbers.
    const EDITS_OF_A_CELL: usize = 8;

    fn recipe(difficulty: Difficulty) -> Recipe<Self> {
        let style = |rows, cols| Style::default().size(Size::new(rows, cols));
        match difficulty {
            Difficulty::Easy => Recipe { style: style(4, 4), costs: 8..=14 },
            Difficulty::Medium => Recipe { style: style(5, 5), costs: 18..=28 },
            Difficulty::Hard => Recipe { style: style(6, 6), costs: 32..=46 },
            Difficulty::Fiendish => Recipe { style: style(8, 8), costs: 56..=100 },
        }
    }

    fn check_possible(spec: &Spec<Self>) -> Result<(), String> {
        let size = spec.style.size.unwrap_or(Maze::CONTEST_SIZE);
        generate::check_size(size, Maze::MAX_SIZE)?;
        // Off the start, a square has 12 states, or just one if the die can only roll in line.
        let is_line = size.rows == 1 || size.cols == 1;
        let others = size.area() as Cost - 1;
        let longest = match (is_line, spec.style.goal) {
            (true, false) => 2,
            (true, true) => others,
            (false, _) => 12 * others + 1,
        };
        if size.area() == 1 {
            Err("a maze of one square has nowhere to roll".to_owned())
        } else if spec.least() > longest {
            Err(format!("no maze of {size} takes over {longest} rolls"))
        } else if spec.style.goal && spec.most() == 0 {
            Err("a route has at least one roll".to_owned())
        } else if !spec.style.goal && !spec.admits_any(|rolls| rolls > 0 && rolls % 2 == 0) {
            Err("a route has an even number of rolls, at least 2".to_owned())
        } else {
            Ok(())
        }
    }

    fn draft_bytes(style: &Style, drafts: usize) -> usize {
        let squares = style.size.unwrap_or(Maze::CONTEST_SIZE).area();
        let scratch = 4 * squares;
        drafts.saturating_mul(2 * squares).saturating_add(scratch)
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
        limit_stars(&mut draft, spec, rng);
        let heat = if hardest::suits(spec) { hardest::heat(spec, size) } else { 1 };
        let try_work = 100 + size.area() as u64 / 8;
        let scale = Scale { par, real_search: par + 1, heat, try_work, most_states: u64::MAX };
        Some(Sketch { draft, scale })
    }

    fn mutate(
        maze: &Maze,
        spec: &Spec<Self>,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Option<Maze> {
        if hardest::suits(spec) {
            let mut next = hardest::altered(maze, spec.options, rng, meter)?;
            limit_stars(&mut next, spec, rng);
            return Some(next);
        }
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
        limit_stars(&mut next, spec, rng);
        Some(next)
    }

    fn slow_growth(spec: &Spec<Self>) -> Option<Cooling> {
        hardest::suits(spec).then_some(hardest::COOLING)
    }

    fn realize(maze: &Maze) -> Option<Self> {
        let has_hole =
            [maze.start, maze.target()].iter().any(|&pos| maze.squares[pos] == Square::Hole);
        (!has_hole && maze.goal() != Some(maze.start)).then(|| maze.clone())
    }

    fn tighten(
        &mut self,
        spec: &Spec<Self>,
        cost: Cost,
        meter: &mut Meter<'_>,
    ) -> Result<usize, Limit> {
        tight::tighten(self, spec.options, cost, meter)?;
        Ok(0)
    }

    fn dullness(&self, spec: &Spec<Self>, meter: &mut Meter<'_>) -> Result<usize, Limit> {
        let most_stars = most_stars(spec, self.size()).unwrap_or(usize::MAX);
        let Some(route) = self.find_route(spec.options, meter)? else { return Ok(0) };
        let reach = Reach::new(self, &route.moves, meter)?;
        Ok(Tricks::of(self, &route.moves, &reach).dullness(most_stars))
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

    fn with_edit(&self, pos: Pos, choice: usize) -> Option<Self> {
        let square =
            Square::new(choice as i64 - 1).filter(|&square| square != self.squares[pos])?;
        if square == Square::Hole && (pos == self.start || pos == self.target()) {
            return None;
        }
        let mut maze = self.clone();
        maze.squares[pos] = square;
        Some(maze)
    }

    fn changes_from(&self, original: &Self) -> Vec<String> {
        let changed = original.squares.iter().filter(|&(pos, &old)| self.squares[pos] != old);
        let describe = |(pos, old): (Pos, &Square)| {
            format!("changed {pos} from {} to {}", old.in_words(), self.squares[pos].in_words())
        };
        changed.map(describe).collect()
    }
}

/// More rolls than any maze has room for, and few enough for any `usize`.
const MOST_ROLLS: Cost = 1 << 30;
const UNNUMBERED: &str = "MAZE";

/// A size within the contest's limits that has room for a route of `rolls` rolls, if any has.
fn size_for(rolls: Cost, rng: &mut Rng) -> Size {
    let roomy = (2 * rolls.min(MOST_ROLLS) as usize).isqrt();
    let mut side = || rng.between(5, 9).max(roomy).min(Maze::CONTEST_SIZE.rows);
    Size::new(side(), side())
}

fn most_stars(spec: &Spec<Maze>, size: Size) -> Option<usize> {
    spec.style.stars.or(spec.request.tricky.then(|| usual_stars(size)))
}

/// Gives numbers to some stars, if there are more than `spec` allows.
fn limit_stars(maze: &mut Maze, spec: &Spec<Maze>, rng: &mut Rng) {
    let Some(most) = most_stars(spec, maze.size()) else { return };
    let mut stars = Vec::from_iter(maze.stars());
    while stars.len() > most {
        let star = stars.swap_remove(rng.below(stars.len()));
        maze.squares[star] = rng.one_of(Face::ALL).into();
    }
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
