//! Levels to order: storeys of floors, joined by ladders.

mod tight;
mod tower;

use grid_core::{Cost, Dir, Grid, Limit, Meter, Pos, Rules, Size};
use grid_lab::generate::{self, Difficulty, Recipe, Scale, Sketch, Spec};
use grid_lab::{Generate, Mirror, Request, Rng, Unmet};

use crate::analyze::Reach;
use crate::analyze::tricks::Tricks;
use crate::rules::{CLIMB_SECONDS, WALK_SECONDS};
use crate::{Cell, Level, Options, Start};
use tower::Tower;

/// How a generated level should look.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Style {
    /// Its size. The default is some size within the contest's limits.
    pub size: Option<Size>,
    /// Whether it must have no walls, as in one of the contest's two tasks.
    pub no_walls: bool,
    /// Whether no ladder may stand on a wall.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) hangs_ladders: bool,
}

impl Style {
    /// Sets the size.
    #[must_use]
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Sets whether it must have no walls.
    #[must_use]
    pub fn no_walls(self, no_walls: bool) -> Self {
        Self { no_walls, ..self }
    }
}

/// Generates a level.
///
/// ```
/// use dungeon_arcade::{Budget, Options, Request, Solve, Style, generate};
///
/// let level = generate(&Style::default(), Options::default(), &Request::new(1).min_cost(400))?;
/// assert!(level.least_cost(Options::default(), &Budget::default()).outcome.solved() >= Some(400));
/// # Ok::<(), dungeon_arcade::Unmet>(())
/// ```
pub fn generate(style: &Style, options: Options, request: &Request) -> Result<Level, Unmet> {
    generate::generate(style, options, request)
}

#[doc(hidden)]
impl Generate for Level {
    type Style = Style;
    type Draft = Tower;

    const EDITS_OF_A_CELL: usize = EDITS.len();
    const LONG_EDITS: usize = STROKES.len() * STROKE_LENGTHS.len();

    fn recipe(difficulty: Difficulty) -> Recipe<Self> {
        let style = |rows, cols| Style::default().size(Size::new(rows, cols));
        match difficulty {
            Difficulty::Easy => Recipe { style: style(9, 12), costs: 45..=80 },
            Difficulty::Medium => Recipe { style: style(14, 16), costs: 95..=150 },
            Difficulty::Hard => Recipe { style: style(18, 20), costs: 180..=280 },
            Difficulty::Fiendish => Recipe { style: style(24, 26), costs: 320..=500 },
        }
    }

    fn check_possible(spec: &Spec<Self>) -> Result<(), String> {
        let size = spec.style.size.unwrap_or(Level::CONTEST_SIZE);
        generate::check_size(size, Level::MAX_SIZE)?;
        let longest = CLIMB_SECONDS * (size.area() as Cost).saturating_sub(2);
        let wants_route = !spec.request.unsolvable;
        if size.area() < 2 || (wants_route && size == Size::new(2, 1)) {
            Err(format!("a level of {size} has no room for a route between two doors"))
        } else if !wants_route && size.rows.max(size.cols) < 5 {
            Err(format!("a level of {size} is too small to need a search"))
        } else if spec.request.tricky && spec.style.no_walls {
            Err("without walls every step takes as long, so no level is tricky".to_owned())
        } else if spec.least() > longest {
            Err(format!("no level of {size} takes over {longest} seconds"))
        } else if !spec.admits_any(|time| steps_add_up_to(time, &spec.style)) {
            Err("no steps add up to a time in that range".to_owned())
        } else {
            Ok(())
        }
    }

    /// A tower has a few bytes for every six cells or more, and is rendered a byte to a cell.
    fn draft_bytes(style: &Style, drafts: usize) -> usize {
        let cells = style.size.unwrap_or(Level::CONTEST_SIZE).area();
        let tower = cells / 2;
        let level = cells / 4;
        drafts.saturating_mul(tower + level).saturating_add(2 * cells)
    }

    fn sketch(spec: &Spec<Self>, rng: &mut Rng) -> Option<Sketch<Tower>> {
        let seconds = spec.ambition().min(MOST_SECONDS) as usize;
        let size = spec.style.size.unwrap_or_else(|| size_for(seconds, rng));
        let sides = (size.rows + size.cols) as u64;
        let par = sides * WALK_SECONDS;
        let scale = Scale {
            par,
            real_search: sides / 2,
            heat: 1 + par / 32,
            try_work: 100 + size.area() as u64 / 4,
            most_states: u64::MAX,
        };
        // Two ways need room for two routes.
        let wanted = if spec.request.tricky { 2 * seconds.max(par as usize) } else { seconds };
        Some(Sketch { draft: Tower::new(size, &spec.style, wanted, rng), scale })
    }

    fn mutate(tower: &Tower, spec: &Spec<Self>, rng: &mut Rng, _: &mut Meter<'_>) -> Option<Tower> {
        // It is rungs that make a short way slow.
        let changes_footing = spec.request.tricky && rng.chance(15);
        Some(if changes_footing { tower.with_other_footing(rng) } else { tower.altered(rng) })
    }

    fn realize(tower: &Tower) -> Option<Self> {
        Level::new(&tower.render()).ok()
    }

    fn tighten(
        &mut self,
        spec: &Spec<Self>,
        cost: Cost,
        meter: &mut Meter<'_>,
    ) -> Result<usize, Limit> {
        tight::tighten(self, spec.options, cost, meter)
    }

    fn dullness(&self, spec: &Spec<Self>, meter: &mut Meter<'_>) -> Result<usize, Limit> {
        Ok(Tricks::of(self, spec.options, meter)?.map_or(0, |tricks| tricks.dullness()))
    }

    /// A search from either door must have somewhere to go.
    fn resistance(&self, options: Options, _: u64, meter: &mut Meter<'_>) -> Result<u64, Limit> {
        let mut least = u64::MAX;
        for start in self.starts(options.start(Start::Either)) {
            let reach = Reach::new(self, options, &[start], meter)?;
            least = least.min(reach.count());
        }
        Ok(least)
    }

    /// One row of air stays on top, since the player may walk there.
    fn trimmed(self) -> Self {
        let [mut first, mut last] = [self.doors()[0]; 2];
        for (pos, _) in self.to_grid().iter().filter(|&(_, &cell)| cell != Cell::Air) {
            first = Pos::new(first.row.min(pos.row), first.col.min(pos.col));
            last = Pos::new(last.row.max(pos.row), last.col.max(pos.col));
        }
        first.row = first.row.saturating_sub(1);
        let size = Size::new(last.row - first.row + 1, last.col - first.col + 1);
        let cell = |pos: Pos| self.cell(Pos::new(first.row + pos.row, first.col + pos.col));
        Level::new(&Grid::from_fn(size, cell)).expect("it has both doors, and is no larger")
    }

    /// Floors lie below, so only left and right can change places.
    fn images(&self) -> Vec<Self> {
        let grid = self.to_grid();
        let image = |mirror: Mirror| Level::new(&mirror.grid(&grid, |cell| cell)).ok();
        Mirror::all().take(2).filter_map(image).collect()
    }

    fn with_edit(&self, pos: Pos, choice: usize) -> Option<Self> {
        let (cell, dir, length) = match choice.checked_sub(EDITS.len()) {
            None => (EDITS[choice].0, Dir::Right, 1),
            Some(stroke) => {
                let (cell, dir) = STROKES[stroke % STROKES.len()];
                (cell, dir, STROKE_LENGTHS[stroke / STROKES.len()])
            }
        };
        if [cell, Cell::Door].contains(&self.cell(pos)) {
            return None;
        }
        let line = std::iter::successors(Some(pos), |&pos| self.size().step(pos, dir));
        let mut grid = self.to_grid();
        for pos in line.take(length).take_while(|&pos| self.cell(pos) != Cell::Door) {
            grid[pos] = cell;
        }
        Level::new(&grid).ok()
    }

    fn changes_from(&self, original: &Self) -> Vec<String> {
        let name = |cell| EDITS.iter().find(|edit| edit.0 == cell).map_or("a door", |edit| edit.1);
        let changed = self.size().positions().filter(|&pos| self.cell(pos) != original.cell(pos));
        let describe = |pos: Pos| {
            format!("changed {pos} from {} to {}", name(original.cell(pos)), name(self.cell(pos)))
        };
        changed.map(describe).collect()
    }
}

/// What a cell may be changed to, and its name.
const EDITS: [(Cell, &str); 3] =
    [(Cell::Air, "air"), (Cell::Wall, "a wall"), (Cell::Ladder, "a ladder")];
/// A second way round takes whole ladders, floors and rows of rungs, of which no one cell helps.
const STROKES: [(Cell, Dir); 3] =
    [(Cell::Ladder, Dir::Down), (Cell::Wall, Dir::Right), (Cell::Ladder, Dir::Right)];
const STROKE_LENGTHS: [usize; 4] = [2, 3, 5, 8];
/// More seconds than any tower is designed for, and few enough for any `usize`.
const MOST_SECONDS: Cost = 1 << 30;

/// Whether some walks, if there are walls, and some climbs take exactly `time`.
fn steps_add_up_to(time: Cost, style: &Style) -> bool {
    // Any five walks take as long as three climbs.
    let most_walks = if style.no_walls { 0 } else { CLIMB_SECONDS - 1 };
    (0..=most_walks)
        .filter_map(|walks| time.checked_sub(walks * WALK_SECONDS))
        .any(|rest| rest % CLIMB_SECONDS == 0)
}

/// A size within the contest's limits that has room for a route that takes `seconds`, if any has.
fn size_for(seconds: usize, rng: &mut Rng) -> Size {
    let roomy = (2 * seconds).isqrt();
    let rows = rng.between(10, 24).max(roomy).min(Level::CONTEST_SIZE.rows);
    let cols = rng.between(20, 48).max(roomy).min(Level::CONTEST_SIZE.cols);
    Size::new(rows, cols)
}

#[cfg(test)]
mod tests {
    use grid_core::Parse;

    use super::*;

    #[test]
    fn trimming_keeps_the_air_above_a_wall() {
        let level = Level::parse_one("5 5\n.....\n.....\n..#..\n.*|*.\n.....").unwrap();
        assert_eq!(level.trimmed().to_string(), "3 3\n...\n.#.\n*|*\n");
    }
}
