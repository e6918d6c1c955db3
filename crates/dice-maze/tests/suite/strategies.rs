//! Random mazes that shrink: a failing one loses rows and columns, and its squares turn to holes.

use dice_maze::{Die, Dir, Face, Grid, Maze, Pos, Size, Square};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

/// Names in several scripts, and some that could be taken for a number or for the end of a file.
const NAMES: &[&str] = &["A", "MAZE-2", "Bludište", "迷路", "7", "end", "ENDLESS"];

/// The chances that decide one square.
#[derive(Clone, Copy, Debug)]
struct Lot {
    /// From 0 to 99. The high ones are stars.
    star: usize,
    /// What it is otherwise: 0 for a hole, or its number.
    value: i64,
    /// The square with the highest is the start, which so stays put when other squares go.
    start: u8,
}

impl Lot {
    fn square(self, star_percent: usize) -> Square {
        if self.star >= 100 - star_percent {
            Square::Star
        } else {
            Square::new(self.value).unwrap()
        }
    }
}

/// A grid of at most `rows` by `cols` lots.
fn lots(rows: usize, cols: usize) -> impl Strategy<Value = Grid<Lot>> {
    let lot = (0..100usize, 0..=6i64, any::<u8>()).prop_map(|(star, value, start)| Lot {
        star,
        value,
        start,
    });
    let kept_cols = subsequence(Vec::from_iter(0..cols), 1..=cols);
    (kept_cols, vec(vec(lot, cols), 1..=rows)).prop_map(|(cols, rows)| {
        Grid::from_fn(Size::new(rows.len(), cols.len()), |pos| rows[pos.row][cols[pos.col]])
    })
}

fn die() -> impl Strategy<Value = Die> {
    let mut dice = Vec::new();
    for top in Face::ALL {
        dice.extend(Face::ALL.into_iter().filter_map(|front| Die::new(top, front)));
    }
    select(dice)
}

/// A maze of random squares, at most `max_side` by `max_side`.
pub(crate) fn maze(max_side: usize) -> impl Strategy<Value = Maze> {
    let star_percent = select(&[10, 30, 50]);
    (lots(max_side, max_side), star_percent, die(), select(NAMES)).prop_map(
        |(lots, star_percent, die, name)| {
            let squares = Grid::from_fn(lots.size(), |pos| lots[pos].square(star_percent));
            let start = lots.size().positions().max_by_key(|&pos| lots[pos].start).unwrap();
            Maze::new(name, squares, start, die).unwrap()
        },
    )
}

/// A maze whose routes are long, and take a search of many states. The die can only leave along the
/// top row, and must come home through a field of random squares, most of them stars.
///
/// ```text
///   home  →  →  →  →      The top row shows what the die needs on its way out. Two rolls turn it
///    ↑    0  0  0  ↓      upside down, so it can never roll back.
///    *    4  *  *  *
///    *    *  0  2  *
/// ```
pub(crate) fn round_trip() -> impl Strategy<Value = Maze> {
    (lots(10, 24), die()).prop_map(|(field, die)| {
        let size = Size::new(field.size().rows + 2, field.size().cols + 1);
        let mut squares = Grid::filled(size, Square::Hole);
        for (pos, lot) in field.iter() {
            squares[Pos::new(pos.row + 2, pos.col + 1)] = lot.square(75);
        }
        for row in 1..size.rows {
            squares[Pos::new(row, 0)] = Square::Star;
        }
        let mut rolling = die;
        for col in 1..size.cols {
            squares[Pos::new(0, col)] = Square::from(rolling.top());
            rolling = rolling.rolled(Dir::Right);
        }
        squares[Pos::new(1, size.cols - 1)] = Square::Star;
        // The die can neither start downward nor come straight back from its first roll.
        squares[Pos::new(1, 0)] = Square::from(die.front());
        squares[Pos::new(0, 0)] = Square::from(die.right());
        Maze::new("TRIP", squares, Pos::new(0, 0), die).unwrap()
    })
}
