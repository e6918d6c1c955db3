//! A level's steps in words.

use grid_core::text::counted;
use grid_core::{Dir, Limit, Meter, Pos, Rules, Step};
use grid_lab::analysis::Reach;
use grid_view::Obstacle;

use crate::rules::{CLIMB_SECONDS, WALK_SECONDS};
use crate::{Level, Options};

pub(super) fn tell(steps: impl Iterator<Item = Step<Level>>) -> String {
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

pub(super) fn sum(steps: impl Iterator<Item = Step<Level>>) -> Option<String> {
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

pub(super) fn obstacle(
    level: &Level,
    options: Options,
    meter: &mut Meter<'_>,
) -> Result<Obstacle, Limit> {
    let start = level.starts(options)[0];
    let goal = start.goal();
    let reach = Reach::new(level, options, &[start], meter)?;
    let reached = level.size().positions().filter(|&pos| reach.contains(pos));
    let distance = |pos: &Pos| pos.row.abs_diff(goal.row) + pos.col.abs_diff(goal.col);
    let nearest = reached.clone().min_by_key(distance).unwrap_or(start.at());
    let door = level.door_name(start.at());
    let mut reason = match reach.count() - 1 {
        0 => format!("No step leads out of {door}."),
        places => format!(
            "From {door}, you can reach {}; the nearest to the other door, {goal}, is {nearest}.",
            counted(places, "other place"),
        ),
    };
    let is_last_step = |&dir: &Dir| level.size().step(nearest, dir) == Some(goal);
    if let Some(dir) = Dir::ALL.into_iter().find(is_last_step) {
        reason += &format!(" The last step {} would need a ladder.", dir.word());
    }
    Ok(Obstacle::new(reason, reached.filter(|&pos| pos != start.at()), level.size()))
}

impl Level {
    /// `the first door, (2,2)`.
    pub(super) fn door_name(&self, door: Pos) -> String {
        let [first, _] = self.doors();
        format!("the {} door, {door}", if door == first { "first" } else { "second" })
    }
}
