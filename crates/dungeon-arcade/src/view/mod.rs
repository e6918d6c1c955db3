//! How a level is shown, told and played.

mod motion;
mod palette;
mod tile;

use grid_core::text::counted;
use grid_core::{Budget, Cost, Dir, Limit, Meter, Pos, Rules, Step};
use grid_view::campaign::Campaign;
use grid_view::render::picture;
use grid_view::scene::{Appearance, Shape, TileText};
use grid_view::{Moment, Obstacle, TooLargeToDraw, View};

use crate::analyze::Reach;
use crate::rules::{CLIMB_SECONDS, WALK_SECONDS};
use crate::{Cell, Level, Options, Start, State};
use tile::Tile;

/// Solves a level and draws its route, or else the places that can be reached, as an SVG document.
/// This needs the `view` feature.
///
/// ```
/// use dungeon_arcade::{Budget, Level, Options, draw_svg};
///
/// let level: Level = "1 3\n*|*".parse()?;
/// let svg = draw_svg(&level, Options::default(), &Budget::default())?;
/// assert!(svg.starts_with("<svg") && svg.contains("Solved in 5 seconds"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn draw_svg(
    level: &Level,
    options: Options,
    budget: &Budget,
) -> Result<String, TooLargeToDraw> {
    picture::of_puzzle(level, options, budget)
}

#[doc(hidden)]
impl View for Level {
    type Tile = Tile;

    const APPEARANCE: &'static Appearance = &Appearance {
        piece_legend: Some("a step takes 3 s along a floor, 0 s out of a door, and otherwise 5 s"),
        ..Appearance::PLAIN
    };

    #[inline]
    fn scenery(&self, pos: Pos) -> Tile {
        Tile::Cell(self.cell(pos))
    }

    fn legend(&self) -> &'static str {
        "# wall, | ladder, * door, @ you"
    }

    fn key(&self) -> Vec<(Tile, &'static str)> {
        vec![
            (Tile::Player, "you"),
            (Tile::Cell(Cell::Door), "the door to start from"),
            (Tile::Goal, "the door to reach"),
            (Tile::Cell(Cell::Wall), "wall: 3 s a step along its top"),
            (Tile::Cell(Cell::Ladder), "ladder: 5 s a step"),
        ]
    }

    fn pieces(&self, Moment { state, .. }: Moment<'_, Self>) -> Vec<(Pos, Tile)> {
        vec![(state.goal(), Tile::Goal), (state.at(), Tile::Player)]
    }

    #[inline]
    fn text(tile: Tile) -> TileText {
        tile.text()
    }

    fn shapes(tile: Tile) -> Vec<Shape> {
        tile.shapes()
    }

    fn rules(&self, _: Options) -> String {
        format!(
            "Lead the figure from its door to the other, which is chequered. You can be on a ladder, in a door, or \
             directly above a wall; you cannot jump or fall, and neither the top of a ladder nor \
             the bottom edge is a floor. Step sideways to any such place, or up and down along \
             ladders, and between a ladder and a door. The step out of the door is free, a step \
             sideways from directly above a wall takes {WALK_SECONDS} seconds, and any other takes \
             {CLIMB_SECONDS}. Par is the least time."
        )
    }

    fn setup(&self, _: &State) -> Option<String> {
        Some(format!(
            "A step takes {WALK_SECONDS} s along a floor, 0 s out of the door, and otherwise \
             {CLIMB_SECONDS} s."
        ))
    }

    fn level_pars(_: Options) -> Option<[Cost; 3]> {
        Some([90, 170, 300])
    }

    fn variant(options: Options) -> Option<String> {
        let door = match options.start {
            Start::Either => return None,
            Start::First => "first",
            Start::Second => "second",
        };
        Some(format!("You must start at the {door} door."))
    }

    fn opening(&self, start: &State) -> String {
        format!(
            "Start at {}, and make for the one at {}.",
            self.door_name(start.at()),
            start.goal()
        )
    }

    fn tell(&self, _: Moment<'_, Self>, steps: impl Iterator<Item = Step<Self>>) -> String {
        let Some((count, last)) = (1..).zip(steps).last() else { return String::new() };
        let way = last.action.word();
        let to = last.after.at();
        let verb = match last.cost {
            0 => return format!("step {way} out of the door to {to}, free"),
            WALK_SECONDS => "walk",
            _ => "climb",
        };
        let times = if count > 1 { format!("{count} × ") } else { String::new() };
        format!("{verb} {way} to {to}, {times}{} s", last.cost)
    }

    fn sum(_: Options, steps: impl Iterator<Item = Step<Self>>) -> Option<String> {
        let mut walks = 0;
        let mut climbs = 0;
        for step in steps {
            walks += u64::from(step.cost == WALK_SECONDS);
            climbs += u64::from(step.cost == CLIMB_SECONDS);
        }
        let total = walks * WALK_SECONDS + climbs * CLIMB_SECONDS;
        let terms = [(walks, WALK_SECONDS), (climbs, CLIMB_SECONDS)]
            .into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(count, seconds)| format!("{count} × {seconds} s"));
        (total > 0).then(|| format!("{} = {total} s", Vec::from_iter(terms).join(" + ")))
    }

    fn status(&self, state: &State) -> String {
        format!("You are at {}; the goal is the door at {}.", state.at(), state.goal())
    }

    fn obstacle(&self, options: Options, meter: &mut Meter<'_>) -> Result<Obstacle, Limit> {
        let start = self.starts(options)[0];
        let goal = start.goal();
        let reach = Reach::new(self, options, &[start], meter)?;
        let reached = self.size().positions().filter(|&pos| reach.contains(pos));
        let distance = |pos: &Pos| pos.row.abs_diff(goal.row) + pos.col.abs_diff(goal.col);
        let nearest = reached.clone().min_by_key(distance).unwrap_or(start.at());
        let door = self.door_name(start.at());
        let mut reason = match reach.count() - 1 {
            0 => format!("No step leads out of {door}."),
            places => format!(
                "From {door}, you can reach {}; the nearest to the other door, {goal}, is {nearest}.",
                counted(places, "other place"),
            ),
        };
        let is_last_step = |&dir: &Dir| self.size().step(nearest, dir) == Some(goal);
        if let Some(dir) = Dir::ALL.into_iter().find(is_last_step) {
            reason += &format!(" The last step {} would need a ladder.", dir.word());
        }
        Ok(Obstacle::new(reason, reached.filter(|&pos| pos != start.at()), self.size()))
    }

    const CAMPAIGN: Option<Campaign> =
        Some(Campaign { levels: include_str!("levels.txt"), classic: include_str!("classic.txt") });
}

impl Level {
    /// `the first door, (2,2)`.
    fn door_name(&self, door: Pos) -> String {
        let [first, _] = self.doors();
        format!("the {} door, {door}", if door == first { "first" } else { "second" })
    }
}
