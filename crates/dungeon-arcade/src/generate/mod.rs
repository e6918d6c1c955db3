//! Levels to order: storeys of floors, joined by ladders.

mod tower;

use grid_core::{Cost, Limit, Meter, Rules, Size};
use grid_lab::design::{self, Brief, Request, Scale, Unmet};
use grid_lab::{Design, Rng};

use crate::analyze::Reach;
use crate::rules::{CLIMB_SECONDS, WALK_SECONDS};
use crate::{Level, Options};
use tower::Tower;

/// How a generated level should look.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// Its size. The default is some size within the contest's limits.
    pub size: Option<Size>,
    /// Whether it must have no walls, as in one of the contest's two tasks.
    pub no_walls: bool,
    /// Whether no ladder may stand on a wall.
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
    design::generate(style, options, request)
}

impl Design for Level {
    type Style = Style;
    type Draft = Tower;

    fn impossibility(Brief { style, request, .. }: &Brief<Self>) -> Option<String> {
        let size = style.size.unwrap_or(Level::CONTEST_SIZE);
        let longest = CLIMB_SECONDS * (size.area() as Cost).saturating_sub(2).min(1 << 40);
        let is_a_time = |time: Cost| {
            let walks = if style.no_walls { 0..1 } else { 0..CLIMB_SECONDS };
            walks
                .filter_map(|walks| time.checked_sub(walks * WALK_SECONDS))
                .any(|rest| rest % CLIMB_SECONDS == 0)
        };
        design::impossible_size(size, Level::MAX_SIZE).or_else(|| {
            if size.area() < 2 || size == Size::new(2, 1) && !request.unsolvable {
                Some(format!("a level of {size} has no room for a route between two doors"))
            } else if request.unsolvable && size.rows.max(size.cols) < 5 {
                Some(format!("a level of {size} is too small to need a search"))
            } else if request.least() > longest {
                Some(format!("no level of {size} takes over {longest} seconds"))
            } else {
                (!request.admits(is_a_time))
                    .then(|| "no steps add up to a time in that range".to_owned())
            }
        })
    }

    fn sketch(brief: &Brief<Self>, rng: &mut Rng) -> Option<(Tower, Scale)> {
        let wanted = brief.ambition().min(1 << 30) as usize;
        let size = brief.style.size.unwrap_or_else(|| {
            let Size { rows, cols } = Level::CONTEST_SIZE;
            let least_side = (2 * wanted).isqrt();
            Size::new(
                rng.between(10, 24).max(least_side).min(rows),
                rng.between(20, 48).max(least_side).min(cols),
            )
        });
        let par = (size.rows + size.cols) as Cost * WALK_SECONDS;
        let real_search = (size.rows + size.cols) as u64 / 2;
        let scale = Scale {
            par,
            real_search,
            heat: 1 + par / 32,
            try_work: 100 + size.area() as u64 / 4,
            most_states: u64::MAX,
        };
        Some((Tower::new(size, &brief.style, wanted, rng), scale))
    }

    fn mutate(tower: &Tower, _: &Brief<Self>, rng: &mut Rng, _: &mut Meter<'_>) -> Option<Tower> {
        Some(tower.altered(rng))
    }

    fn realize(tower: &Tower) -> Option<Self> {
        Level::new(&tower.render()).ok()
    }

    /// A search from either door must have somewhere to go.
    fn resistance(&self, _: u64, meter: &mut Meter<'_>) -> Result<u64, Limit> {
        self.starts(Options::default()).into_iter().try_fold(u64::MAX, |least, start| {
            Ok(least.min(meter.scoped(|meter| Reach::new(self, &[start], meter))?.count()))
        })
    }
}
