//! A level as a scene, and its steps in words.

use grid_cli::Draw;
use grid_cli::scene::{Game, Ink, Look, MOST_DRAWN_CELLS, Manner, Obstacle, Trail};
use grid_core::text::counted;
use grid_core::{Dir, Limit, Meter, Pos, Rules, Size, Step};

use super::tile::Tile;
use crate::analyze::Reach;
use crate::rules::{CLIMB_SECONDS, WALK_SECONDS};
use crate::{Level, Options, State};

impl Draw for Level {
    type Tile = Tile;

    const MANNER: Manner = Manner {
        cell_chars: 1,
        cell_pixels: 26,
        backdrop: Ink::Card,
        trail: Trail::Line,
        legend: "# wall, | ladder, * door, @ you",
        piece_legend: "a step takes 3 s along a floor, 0 s out of a door, and otherwise 5 s",
        action: None,
    };

    fn size(&self) -> Size {
        self.size()
    }

    fn scenery(&self, pos: Pos) -> Tile {
        Tile::Cell(self.cell(pos))
    }

    fn pieces(&self, game: Game<'_, Self>) -> Vec<(Pos, Tile)> {
        vec![(game.now().at(), Tile::Player)]
    }

    fn look(tile: Tile) -> Look {
        tile.look()
    }

    fn opening(&self, _: Options, start: &State) -> String {
        format!(
            "Start at the {} door, {}, and make for the one at {}.",
            self.ordinal(start.at()),
            start.at(),
            start.goal()
        )
    }

    fn are_alike(step: &Step<Self>, next: &Step<Self>) -> bool {
        (step.action, step.cost) == (next.action, next.cost)
    }

    fn tell(&self, game: Game<'_, Self>, count: usize) -> String {
        let Some(last) = game.steps.last() else { return String::new() };
        let (way, to, seconds) = (last.action.word(), last.after.at(), last.cost);
        let verb = match seconds {
            0 => return format!("step {way} out of the door to {to}, free"),
            WALK_SECONDS => "walk",
            _ => "climb",
        };
        let times = if count > 1 { format!("{count} × ") } else { String::new() };
        format!("{verb} {way} to {to}, {times}{seconds} s")
    }

    fn sum(_: Options, steps: &[Step<Self>]) -> Option<String> {
        let terms = [WALK_SECONDS, CLIMB_SECONDS].into_iter().filter_map(|seconds| {
            let count = steps.iter().filter(|step| step.cost == seconds).count();
            (count > 0).then(|| format!("{count} × {seconds} s"))
        });
        let (sum, total) = (Vec::from_iter(terms).join(" + "), steps.last()?.total);
        (total > 0).then(|| format!("{sum} = {total} s"))
    }

    fn status(&self, state: &State) -> String {
        format!("You are at {}; the goal is the door at {}.", state.at(), state.goal())
    }

    fn obstacle(&self, options: Options, meter: &mut Meter<'_>) -> Result<Obstacle, Limit> {
        let start = self.starts(options)[0];
        let reach = Reach::new(self, &[start], meter)?;
        let cells = || self.size().positions().filter(|&pos| reach.contains(pos));
        let goal = start.goal();
        let nearest = cells()
            .min_by_key(|pos| pos.row.abs_diff(goal.row) + pos.col.abs_diff(goal.col))
            .unwrap_or(start.at());
        let mut reason = match reach.count() - 1 {
            0 => format!(
                "No step leads out of the {} door, {}.",
                self.ordinal(start.at()),
                start.at()
            ),
            places => format!(
                "From the {} door, {}, you can reach {}; the nearest to the other door, {goal}, is {nearest}.",
                self.ordinal(start.at()),
                start.at(),
                counted(places, "other place"),
            ),
        };
        if let Some(dir) =
            Dir::ALL.into_iter().find(|&dir| self.size().step(nearest, dir) == Some(goal))
        {
            reason += &format!(" The last step {} would need a ladder.", dir.word());
        }
        let reached = if self.size().area() <= MOST_DRAWN_CELLS {
            cells().filter(|&pos| pos != start.at()).collect()
        } else {
            Vec::new()
        };
        Ok(Obstacle { reason, reached })
    }

    fn move_for(_: &State, dir: Dir, _: bool) -> Dir {
        dir
    }
}

impl Level {
    fn ordinal(&self, door: Pos) -> &'static str {
        if door == self.doors()[0] { "first" } else { "second" }
    }
}
