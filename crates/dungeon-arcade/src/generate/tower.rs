//! A level's plan: a lattice of storeys and posts, in which each link is there or is not.
//!
//! ```text
//!   post  post     post
//!    *.....|........|      storey    Between two posts a storey has a floor, or a row
//!    ######|########|                of rungs, or nothing. Between two storeys a post
//!    |||||||        *      storey    has a ladder, or nothing.
//! ```

use std::ops::RangeInclusive;

use grid_core::{Dir, Grid, Pos, Size};
use grid_lab::Rng;

use super::Style;
use crate::Cell;

/// The links from one crossing of the lattice to the next one right and the next one down.
#[derive(Clone, Copy, Debug)]
struct Joint {
    right: bool,
    down: bool,
    /// The link to the right is made of rungs, not a floor.
    has_rungs: bool,
}

/// How tight and winding a tower is.
struct Density {
    /// The rows from one storey to the next.
    headroom: RangeInclusive<usize>,
    /// The columns from one post to the next.
    bay: RangeInclusive<usize>,
    /// The share of links along a storey that are rungs.
    rungs_percent: usize,
    /// Whether there may be more than one way between two crossings.
    has_loops: bool,
}

impl Density {
    /// The density for a route that takes `seconds` for every 100 cells of the level.
    fn new(seconds: usize, rng: &mut Rng) -> Self {
        match seconds {
            0..60 => Self { headroom: 3..=4, bay: 3..=8, rungs_percent: 12, has_loops: true },
            60..90 => Self { headroom: 2..=3, bay: 3..=7, rungs_percent: 15, has_loops: false },
            90..140 => Self { headroom: 2..=2, bay: 3..=6, rungs_percent: 25, has_loops: false },
            _ => {
                let rungs_percent = rng.between(25, seconds.min(300) / 4);
                Self { headroom: 2..=2, bay: 3..=5, rungs_percent, has_loops: false }
            }
        }
    }
}

/// A level that is being designed.
#[derive(Clone, Debug)]
pub struct Tower {
    size: Size,
    /// The row that the player walks in, for each storey.
    storeys: Vec<usize>,
    /// The column of each post.
    posts: Vec<usize>,
    joints: Grid<Joint>,
    doors: [Pos; 2],
    hangs_ladders: bool,
}

impl Tower {
    /// A random plan. The more seconds are `wanted` of its size, the tighter and more winding it is.
    pub(super) fn new(size: Size, style: &Style, wanted: usize, rng: &mut Rng) -> Self {
        let density = Density::new(wanted.saturating_mul(100) / size.area(), rng);
        let last_row = size.rows - 1;
        let has_floors = !style.no_walls && size.cols > 1;
        let lowest_storey = if has_floors { last_row.saturating_sub(1) } else { last_row };
        let storeys = lines(lowest_storey, density.headroom, rng);
        let posts = lines(size.cols - 1, density.bay, rng);
        let joints = Grid::from_fn(Size::new(storeys.len(), posts.len()), |at| {
            let can_be_floor = !style.no_walls && storeys[at.row] < last_row;
            let has_rungs = !can_be_floor || rng.chance(density.rungs_percent);
            Joint { right: false, down: false, has_rungs }
        });
        let doors = [Pos::default(); 2];
        let hangs_ladders = style.hangs_ladders;
        let mut tower = Self { size, storeys, posts, joints, doors, hangs_ladders };
        tower.dig(rng);
        if density.has_loops {
            tower.add_loops(rng);
        }
        tower
    }

    /// Joins all the crossings in a tree by a depth-first walk, and puts the doors at the root and
    /// the deepest leaf.
    fn dig(&mut self, rng: &mut Rng) {
        let lattice = self.joints.size();
        let root = Pos::new(rng.one_of([0, lattice.rows - 1]), rng.below(lattice.cols));
        let mut is_joined = Grid::filled(lattice, false);
        let mut trail = vec![root];
        let mut deepest = root;
        let mut greatest_depth = 0;
        while let Some(&at) = trail.last() {
            is_joined[at] = true;
            // Of two that are as deep, the later in reading order is taken.
            if trail.len() > greatest_depth || (trail.len() == greatest_depth && at > deepest) {
                deepest = at;
                greatest_depth = trail.len();
            }
            if let Some((dir, to)) = way_on(at, &is_joined, rng) {
                self.set_link(at, dir, true);
                trail.push(to);
            } else {
                trail.pop();
            }
        }
        self.doors = [self.place_of(root), self.place_of(deepest)];
    }

    /// Adds a link at one crossing in twelve.
    fn add_loops(&mut self, rng: &mut Rng) {
        for _ in 0..self.joints.size().area() / 12 {
            let joint = self.any_joint(rng);
            self.set_link(joint, rng.one_of([Dir::Right, Dir::Down]), true);
        }
    }

    /// The same plan with a door moved, a link changed, or one link traded for another nearby.
    pub(super) fn altered(&self, rng: &mut Rng) -> Self {
        let mut tower = self.clone();
        let joint = self.any_joint(rng);
        let door = &mut tower.doors[rng.below(2)];
        match rng.below(10) {
            0 | 1 => *door = self.place_of(joint),
            2 | 3 => {
                let dir = rng.one_of([Dir::Left, Dir::Right]);
                *door = self.size.step(*door, dir).unwrap_or(*door);
            }
            4 | 5 => tower.set_link(joint, rng.one_of(Dir::ALL), rng.chance(50)),
            _ => {
                let dir = rng.one_of(Dir::ALL);
                let far_end = self.joints.size().step(joint, dir).unwrap_or(joint);
                tower.set_link(joint, dir, true);
                tower.set_link(far_end, rng.one_of(Dir::ALL), false);
            }
        }
        tower
    }

    /// The same plan with rungs in place of one floor, or the other way round.
    pub(super) fn with_other_footing(&self, rng: &mut Rng) -> Self {
        let mut tower = self.clone();
        let at = self.any_joint(rng);
        let can_be_floor = self.storeys[at.row] + 1 < self.size.rows;
        tower.joints[at].has_rungs ^= can_be_floor;
        tower
    }

    /// The cells of the level. It may lack a door.
    pub(super) fn render(&self) -> Grid<Cell> {
        let mut grid = Grid::filled(self.size, Cell::Air);
        self.draw_storeys(&mut grid);
        // A ladder cuts through the floors that it meets.
        self.draw_ladders(&mut grid);
        self.draw_doors(&mut grid);
        grid
    }

    fn draw_storeys(&self, grid: &mut Grid<Cell>) {
        for (at, joint) in self.joints.iter().filter(|(_, joint)| joint.right) {
            let row = self.storeys[at.row];
            for col in self.posts[at.col]..=self.posts[at.col + 1] {
                if joint.has_rungs {
                    grid[Pos::new(row, col)] = Cell::Ladder;
                } else {
                    grid[Pos::new(row + 1, col)] = Cell::Wall;
                }
            }
        }
    }

    fn draw_ladders(&self, grid: &mut Grid<Cell>) {
        for (at, _) in self.joints.iter().filter(|(_, joint)| joint.down) {
            let col = self.posts[at.col];
            let foot = self.storeys[at.row + 1];
            for row in self.storeys[at.row]..=foot {
                grid[Pos::new(row, col)] = Cell::Ladder;
            }
            if self.hangs_ladders && foot + 1 < self.size.rows {
                grid[Pos::new(foot + 1, col)] = Cell::Air;
            }
        }
    }

    /// A door may only be where the player could stand anyway.
    fn draw_doors(&self, grid: &mut Grid<Cell>) {
        for door in self.doors {
            let below = self.size.step(door, Dir::Down);
            let has_floor = below.is_some_and(|below| grid[below] == Cell::Wall);
            if has_floor || grid[door] == Cell::Ladder {
                grid[door] = Cell::Door;
            }
        }
    }

    fn any_joint(&self, rng: &mut Rng) -> Pos {
        let lattice = self.joints.size();
        lattice.pos(rng.below(lattice.area()))
    }

    /// The cell of the level at a crossing.
    fn place_of(&self, joint: Pos) -> Pos {
        Pos::new(self.storeys[joint.row], self.posts[joint.col])
    }

    /// Adds or removes the link on one side of a crossing, unless that is off the lattice.
    fn set_link(&mut self, from: Pos, dir: Dir, is_there: bool) {
        let Some(to) = self.joints.size().step(from, dir) else { return };
        // A link belongs to the crossing at its upper or left end.
        let joint = &mut self.joints[from.min(to)];
        if dir.is_sideways() {
            joint.right = is_there;
        } else {
            joint.down = is_there;
        }
    }
}

/// A step to a neighbouring crossing that is not yet joined. It likes to stay on its storey.
fn way_on(at: Pos, is_joined: &Grid<bool>, rng: &mut Rng) -> Option<(Dir, Pos)> {
    let mut dirs = Dir::ALL;
    rng.shuffle(&mut dirs);
    if rng.chance(70) {
        dirs.sort_by_key(|dir| !dir.is_sideways());
    }
    for dir in dirs {
        if let Some(to) = is_joined.size().step(at, dir)
            && !is_joined[to]
        {
            return Some((dir, to));
        }
    }
    None
}

/// Rows or columns from `last` back toward 0, in rising order. There are at least two wherever
/// there is room.
fn lines(last: usize, apart: RangeInclusive<usize>, rng: &mut Rng) -> Vec<usize> {
    let (least, most) = apart.into_inner();
    let mut lines = vec![last];
    let mut line = last;
    while line >= least {
        line -= rng.between(least, most.min(line));
        lines.push(line);
    }
    if lines.len() == 1 && last > 0 {
        lines.push(0);
    }
    lines.reverse();
    lines
}
