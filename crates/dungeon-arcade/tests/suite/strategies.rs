//! Random levels that shrink: a failing one loses rows and columns, and its cells turn to air.

use dungeon_arcade::{Cell, Grid, Level, Options, Pos, Size, Start};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

/// Any choice of rules.
pub(crate) fn options() -> impl Strategy<Value = Options> {
    select(&[Start::Either, Start::First, Start::Second])
        .prop_map(|start| Options::default().start(start))
}

/// The chances that decide one cell.
#[derive(Clone, Copy, Debug)]
struct Lot {
    /// From 0 to 99. The low ones are air, the high ones ladders, and those between walls.
    kind: usize,
    /// The two cells with the highest are the doors, which so stay put when other cells go.
    door: u8,
}

/// A level of random cells, at most `max_side` by `max_side`.
pub(crate) fn level(max_side: usize) -> impl Strategy<Value = Level> {
    let lot = (0..100usize, any::<u8>()).prop_map(|(kind, door)| Lot { kind, door });
    let rows = vec(vec(lot, max_side), 1..=max_side);
    let kept_cols = subsequence(Vec::from_iter(0..max_side), 1..=max_side);
    let ladder_percent = 10..=85usize;
    // Of the cells that are not ladders.
    let wall_percent = select(&[0, 40, 70]);
    (kept_cols, rows, ladder_percent, wall_percent).prop_filter_map(
        "one cell is too few for two doors",
        |(cols, rows, ladder_percent, wall_percent)| {
            let size = Size::new(rows.len(), cols.len());
            let lots = Grid::from_fn(size, |pos| rows[pos.row][cols[pos.col]]);
            level_of(&lots, ladder_percent, wall_percent)
        },
    )
}

fn level_of(lots: &Grid<Lot>, ladder_percent: usize, wall_percent: usize) -> Option<Level> {
    let first_ladder = 100 - ladder_percent;
    let first_wall = first_ladder * (100 - wall_percent) / 100;
    let mut grid = Grid::from_fn(lots.size(), |pos| match lots[pos].kind {
        kind if kind >= first_ladder => Cell::Ladder,
        kind if kind >= first_wall => Cell::Wall,
        _ => Cell::Air,
    });
    for _ in 0..2 {
        let others = lots.size().positions().filter(|&pos| grid[pos] != Cell::Door);
        let door = others.max_by_key(|&pos| lots[pos].door)?;
        grid[door] = Cell::Door;
    }
    let level = Level::new(&grid).unwrap();
    assert_eq!(level.to_grid(), grid);
    Some(level)
}

const STOREYS: usize = 3;

/// What ends a stretch of floor.
#[derive(Clone, Copy, Debug)]
enum Post {
    MoreFloor,
    LadderDown,
    /// One cell of ladder, which stands on the floor.
    Rung,
    Hole,
    Wall,
}

/// Some columns of bare floor, and then a post on each storey.
#[derive(Clone, Debug)]
struct Bay {
    len: usize,
    posts: [Post; STOREYS],
}

/// A level of long bare floors, one above another, with the doors anywhere on them.
///
/// The solver takes at most 13 cells of floor at a time, so most lengths are near a multiple of 14.
/// The ladders make loops, so that a floor is entered from both ends.
pub(crate) fn corridors() -> impl Strategy<Value = Level> {
    use Post::{Hole, LadderDown, MoreFloor, Rung, Wall};

    let len = prop_oneof![0..50usize, 11..=15usize, 25..=29usize, 40..=43usize];
    let post = select(&[MoreFloor, LadderDown, LadderDown, LadderDown, Rung, Hole, Wall]);
    let bay = (len, prop::array::uniform(post)).prop_map(|(len, posts)| Bay { len, posts });
    let door = || (0..STOREYS, any::<prop::sample::Index>());
    (vec(bay, 1..6), [door(), door()]).prop_filter_map(
        "the doors are in the same cell",
        |(bays, doors)| {
            let mut grid = storeys_of(&bays);
            for (storey, col) in doors {
                let col = col.index(grid.size().cols);
                grid[Pos::new(2 * storey, col)] = Cell::Door;
            }
            Level::new(&grid).ok()
        },
    )
}

/// The player walks in the even rows, and the floors lie in the odd ones.
fn storeys_of(bays: &[Bay]) -> Grid<Cell> {
    let size = Size::new(2 * STOREYS, bays.iter().map(|bay| bay.len + 1).sum());
    let mut grid = Grid::from_fn(size, |pos| if pos.row % 2 == 0 { Cell::Air } else { Cell::Wall });
    let mut col = 0;
    for bay in bays {
        col += bay.len;
        for (storey, post) in bay.posts.into_iter().enumerate() {
            let row = 2 * storey;
            match post {
                Post::MoreFloor => {}
                Post::LadderDown => {
                    for row in row..size.rows.min(row + 3) {
                        grid[Pos::new(row, col)] = Cell::Ladder;
                    }
                }
                Post::Rung => grid[Pos::new(row, col)] = Cell::Ladder,
                Post::Hole => grid[Pos::new(row + 1, col)] = Cell::Air,
                Post::Wall => grid[Pos::new(row, col)] = Cell::Wall,
            }
        }
        col += 1;
    }
    grid
}
