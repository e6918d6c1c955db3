//! `cargo xtask workloads`: the inputs that are too large to keep in the project.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use grid_lab::Rng;

const MAZES: usize = 100_000;
const MAZE_SIDE: usize = 2000;
const LEVEL_SIDE: usize = 5000;

type Cells = Vec<Vec<u8>>;

pub fn run(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let write = |name: &str, make: fn(&mut Rng) -> String| {
        let path = folder.join(name);
        println!("{}", path.display());
        fs::write(&path, make(&mut Rng::new(1, 0)))
            .with_context(|| format!("cannot write {}", path.display()))
    };
    write("batch.in", batch)?;
    write("country.in", country)?;
    write("ladders.in", |rng| level(ladders(rng)))?;
    write("platforms.in", |rng| level(platforms(rng)))?;
    write("winding.in", |rng| level(winding(rng)))
}

/// Many random mazes, most of them as large as the contest allows.
fn batch(rng: &mut Rng) -> String {
    let mut file = String::new();
    for number in 1..=MAZES {
        let mut side = || if rng.chance(75) { 10 } else { rng.between(1, 10) };
        let rows = side();
        let cols = side();
        let row = rng.between(1, rows);
        let col = rng.between(1, cols);
        let top = rng.between(1, 6);
        let fronts = Vec::from_iter((1..=6).filter(|&front| front != top && front + top != 7));
        file +=
            &format!("MAZE{number}\n{rows} {cols} {row} {col} {top} {}\n", fronts[rng.below(4)]);
        file += &squares(rows, cols, rng.between(10, 60), rng.below(15), rng);
    }
    file + "END\n"
}

/// One huge maze, whose die can roll out but never back, so that all it can reach is searched.
fn country(rng: &mut Rng) -> String {
    let stars = vec!["-1"; MAZE_SIDE - 2].join(" ");
    let rest = squares(MAZE_SIDE - 2, MAZE_SIDE, 50, 0, rng);
    format!("COUNTRY\n{MAZE_SIDE} {MAZE_SIDE} 1 1 1 2\n6 1 {stars}\n0 0 {stars}\n{rest}END\n")
}

fn squares(rows: usize, cols: usize, stars: usize, holes: usize, rng: &mut Rng) -> String {
    let mut square = || match rng.below(100) {
        percent if percent < stars => "-1",
        percent if percent < stars + holes => "0",
        _ => rng.one_of(["1", "2", "3", "4", "5", "6"]),
    };
    (0..rows).map(|_| Vec::from_iter((0..cols).map(|_| square())).join(" ") + "\n").collect()
}

fn ladders(rng: &mut Rng) -> Cells {
    let mut cell = || if rng.chance(70) { b'|' } else { b'.' };
    (0..LEVEL_SIDE).map(|_| (0..LEVEL_SIDE).map(|_| cell()).collect()).collect()
}

/// A floor in every third row, with a hole in 40 cells and a ladder down in 9.
fn platforms(rng: &mut Rng) -> Cells {
    let mut cells = vec![vec![b'.'; LEVEL_SIDE]; LEVEL_SIDE];
    for floor in (2..LEVEL_SIDE).step_by(3) {
        for col in 0..LEVEL_SIDE {
            cells[floor][col] = if rng.below(40) == 0 { b'.' } else { b'#' };
            if rng.below(9) == 0 {
                cells[floor - 1..].iter_mut().take(4).for_each(|row| row[col] = b'|');
            }
        }
    }
    cells
}

/// Platforms, parted by eight walls that leave a way round at the bottom and the top in turn.
fn winding(rng: &mut Rng) -> Cells {
    let mut cells = platforms(rng);
    for wall in 1..9 {
        let top = if wall % 2 == 0 { LEVEL_SIDE / 10 } else { 0 };
        let len = LEVEL_SIDE * 9 / 10;
        cells[top..top + len].iter_mut().for_each(|row| row[wall * LEVEL_SIDE / 9] = b'#');
    }
    cells
}

/// Puts a door in two opposite corners, each in a patch of ladders that joins it to the rest.
fn level(mut cells: Cells) -> String {
    for (corner, patch) in [(0, 0..12), (LEVEL_SIDE - 1, LEVEL_SIDE - 12..LEVEL_SIDE)] {
        cells[patch.clone()].iter_mut().for_each(|row| row[patch.clone()].fill(b'|'));
        cells[corner][corner] = b'*';
    }
    format!("{LEVEL_SIDE} {LEVEL_SIDE}\n{}\n", String::from_utf8_lossy(&cells.join(&b'\n')))
}
