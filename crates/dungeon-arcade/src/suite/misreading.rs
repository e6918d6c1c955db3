//! Other ways to read the statement, and the answers that they give.

use grid_core::{Cost, Dir, Found, Meter, Pos, Rules};
use grid_lab::analysis::{self, Space};

use crate::rules::{CLIMB_SECONDS, WALK_SECONDS};
use crate::{Cell, Level, Options};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Misreading {
    DoorsClimb,
    EdgeIsFloor,
    LadderIsFloor,
    LaddersAreSlow,
    ClimbsFromFloorsAreQuick,
}

impl Misreading {
    /// The answer under this reading.
    pub(super) fn time(
        self,
        level: &Level,
        options: Options,
        meter: &mut Meter<'_>,
    ) -> Found<Cost> {
        let mut times = Vec::new();
        for start in level.starts(options) {
            let mut space = Misread { level, misreading: self, goal: start.goal() };
            times.extend(analysis::least_cost(&mut space, start.at(), meter)?);
        }
        Ok(times.into_iter().min())
    }
}

/// A level's places under one misreading.
struct Misread<'l> {
    level: &'l Level,
    misreading: Misreading,
    goal: Pos,
}

impl Misread<'_> {
    fn has_floor(&self, pos: Pos) -> bool {
        let Some(below) = self.level.size().step(pos, Dir::Down) else {
            return self.misreading == Misreading::EdgeIsFloor;
        };
        match (self.level.cell(pos), self.level.cell(below)) {
            (_, Cell::Wall) => true,
            (Cell::Air, Cell::Ladder) => self.misreading == Misreading::LadderIsFloor,
            _ => false,
        }
    }

    fn is_legal(&self, from: Pos, dir: Dir, to: Pos) -> bool {
        match (self.level.cell(from), self.level.cell(to)) {
            (_, Cell::Wall) => false,
            (_, there) if dir.is_sideways() => there != Cell::Air || self.has_floor(to),
            (Cell::Door, Cell::Door) => self.misreading == Misreading::DoorsClimb,
            (here, there) => here != Cell::Air && there != Cell::Air,
        }
    }

    fn seconds(&self, from: Pos, dir: Dir) -> Cost {
        let can_walk = dir.is_sideways() || self.misreading == Misreading::ClimbsFromFloorsAreQuick;
        match self.level.cell(from) {
            Cell::Door => 0,
            Cell::Ladder if self.misreading == Misreading::LaddersAreSlow => CLIMB_SECONDS,
            _ if can_walk && self.has_floor(from) => WALK_SECONDS,
            _ => CLIMB_SECONDS,
        }
    }
}

impl Space for Misread<'_> {
    type Node = Pos;

    fn is_goal(&self, at: Pos) -> bool {
        at == self.goal
    }

    fn successors(&mut self, at: Pos, out: &mut Vec<(Pos, Cost)>) {
        for dir in Dir::ALL {
            if let Some(to) = self.level.size().step(at, dir)
                && self.is_legal(at, dir, to)
            {
                out.push((to, self.seconds(at, dir)));
            }
        }
    }
}
