//! Mazes to order.

mod circuit;

use grid_core::{Cost, Dir, Grid, Limit, Meter, Pos, Rules, Size, Solve};
use grid_lab::design::{self, Brief, Request, Scale, Unmet};
use grid_lab::{Design, Rng};

use crate::{Die, Face, Maze, Options, Square};

/// How a generated maze should look.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// Its size. The default is some size within the contest's limits.
    pub size: Option<Size>,
}

impl Style {
    /// Sets the size.
    #[must_use]
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size) }
    }
}

/// Generates a maze. Within the contest's limits, it keeps the promise of one route or none.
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
    design::generate(style, options, request)
}

impl Design for Maze {
    type Style = Style;
    type Draft = Maze;

    fn impossibility(Brief { style, request, .. }: &Brief<Self>) -> Option<String> {
        let size = style.size.unwrap_or(Maze::CONTEST_SIZE);
        design::impossible_size(size, Maze::MAX_SIZE).or_else(|| {
            // Off the start, a square has 12 states, or just one if the die can only roll in line.
            let others = size.area() as Cost - 1;
            let longest =
                if size.rows.min(size.cols) == 1 { 2 * others.min(1) } else { 12 * others + 1 };
            if size.area() == 1 {
                Some("a maze of one square has nowhere to roll".to_owned())
            } else if request.least() > longest {
                Some(format!("no maze of {size} takes over {longest} rolls"))
            } else {
                let is_a_length = |rolls| rolls > 0 && rolls % 2 == 0;
                (!request.admits(is_a_length))
                    .then(|| "a route has an even number of rolls, at least 2".to_owned())
            }
        })
    }

    fn sketch(brief: &Brief<Self>, rng: &mut Rng) -> Option<(Maze, Scale)> {
        let wanted = brief.ambition().min(1 << 30) as usize;
        let mut side = || rng.between(5, 9).max((2 * wanted).isqrt()).min(Maze::CONTEST_SIZE.rows);
        let size = brief.style.size.unwrap_or_else(|| Size::new(side(), side()));
        let par = (size.area() / 3).min(2 * (size.rows + size.cols)) as Cost;
        let mut maze = scatter(size, rng)?;
        let rolls = (2 * par).max(brief.ambition().saturating_add(par)).min(brief.request.most());
        circuit::lay(&mut maze, rolls.min(1 << 30) as usize, rng);
        Some((
            maze,
            Scale {
                par,
                real_search: par + 1,
                heat: 1,
                try_work: 100 + size.area() as u64 / 8,
                most_states: u64::MAX,
            },
        ))
    }

    fn mutate(maze: &Maze, _: &Brief<Self>, rng: &mut Rng, meter: &mut Meter<'_>) -> Option<Maze> {
        let (mut next, size) = (maze.clone(), maze.size());
        let mut at = if size.fits(Maze::CONTEST_SIZE) { None } else { on_route(maze, rng, meter) }
            .unwrap_or_else(|| size.pos(rng.below(size.area())));
        if rng.chance(4) {
            (next.start, next.die) = (at, any_die(rng)?);
        }
        // A longer route needs a detour of several squares at once.
        for _ in 0..rng.one_of([1, 1, 1, 2, 2, 3]) {
            next.squares[at] = any_square(rng);
            at = size.step(at, rng.one_of(Dir::ALL)).unwrap_or(at);
        }
        Some(next)
    }

    fn realize(maze: &Maze) -> Option<Self> {
        (maze.squares[maze.start] != Square::Hole).then(|| maze.clone())
    }

    fn is_sound(&self, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        Ok(!self.size().fits(Maze::CONTEST_SIZE) || self.second_route(meter)?.is_none())
    }

    fn set_number(&mut self, number: usize) {
        if self.name == UNNUMBERED {
            self.name += &number.to_string();
        }
    }
}

const UNNUMBERED: &str = "MAZE";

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

fn any_die(rng: &mut Rng) -> Option<Die> {
    let top = rng.one_of(Face::ALL);
    rng.pick(&Vec::from_iter(Face::ALL.into_iter().filter_map(|front| Die::new(top, front))))
}

/// Some square of the shortest route. In a large maze, a change anywhere else seldom matters.
fn on_route(maze: &Maze, rng: &mut Rng, meter: &mut Meter<'_>) -> Option<Pos> {
    let options = Options::default();
    let route = maze.find_route(options, meter).ok()??;
    let step = maze
        .replay(options, &maze.starts(options)[0], &route.moves)
        .nth(rng.below(route.moves.len()))?;
    Some(step.ok()?.after.at())
}
