//! Leaving a level no place that the player cannot reach.

use grid_core::{Cost, Limit, Meter, Pos, Rules, Solve};

use crate::analyze::Reach;
use crate::{Cell, Level, Options};

/// Takes away the ladder or the floor of each such place. That may bare another wall, and so it is
/// done again. If it would change the cost, the level is left as it is, and
/// the number of such places is returned.
pub(super) fn tighten(
    original: &mut Level,
    options: Options,
    cost: Cost,
    meter: &mut Meter<'_>,
) -> Result<usize, Limit> {
    let mut level = original.clone();
    let mut places = unreachable(&level, options, meter)?;
    let slack = places.len();
    while !places.is_empty() {
        let mut grid = level.to_grid();
        for place in places {
            let is_ladder = level.cell(place) == Cell::Ladder;
            grid[Pos::new(place.row + usize::from(!is_ladder), place.col)] = Cell::Air;
        }
        level = Level::new(&grid).expect("both doors are reached, and so are left");
        if level.find_cost(options, meter)? != Some(cost) {
            return Ok(slack);
        }
        places = unreachable(&level, options, meter)?;
    }
    *original = level;
    Ok(0)
}

fn unreachable(level: &Level, options: Options, meter: &mut Meter<'_>) -> Result<Vec<Pos>, Limit> {
    let starts = level.starts(options);
    Ok(Reach::new(level, options, &starts, meter)?.unreached().collect())
}
