//! A maze's rolls in words.

use grid_core::text::counted;
use grid_core::{Dir, Limit, Meter, Pos, Step};
use grid_view::story::Obstacle;
use grid_view::{Moment, Narrate};

use super::tile::symbol;
use crate::analyze::Reach;
use crate::{Maze, Options, Square, State};

#[doc(hidden)]
impl Narrate for Maze {
    fn rules(&self, _: Options) -> String {
        "Roll the die from the outlined start to the chequered goal; or if there is none, away \
         and back to the start. It may arrive with any face up. A roll tips the die onto the next \
         square up, down, left or right. It may roll onto a number only if that number is on top \
         before the roll, onto a star always, and onto a hole never. Par is the fewest rolls that \
         will do."
            .to_owned()
    }

    /// Dice come in both hands, so all three faces are given; and the die nearly hides its square.
    fn setup(&self, start: &State) -> Option<String> {
        let die = start.die();
        let under = self.squares[start.at()].in_words();
        Some(format!(
            "Die: {} on top, {} toward you, {} to the right. Under it: {under}",
            die.top(),
            die.front(),
            die.right()
        ))
    }

    fn shorthand(&self, _: &State, rolls: &[Dir]) -> String {
        let groups =
            rolls.chunks(5).map(|group| String::from_iter(group.iter().map(Dir::to_string)));
        Vec::from_iter(groups).join(" ")
    }

    fn shorthand_legend(&self) -> &'static str {
        "Each letter is a roll: up, down, left or right."
    }

    fn opening(&self, start: &State) -> String {
        let goal = self.goal().map(|goal| format!(" Its goal is {goal}.")).unwrap_or_default();
        format!(
            "The die starts at {}, on {}, with {} on top and {} toward the bottom of the map.{goal}",
            start.at(),
            self.squares[start.at()].in_words(),
            start.die().top(),
            start.die().front()
        )
    }

    fn are_alike(step: &Step<Self>, next: &Step<Self>) -> bool {
        step.action == next.action
    }

    fn tell(&self, before: Moment<'_, Self>, steps: impl Iterator<Item = Step<Self>>) -> String {
        let mut top = before.state.die().top();
        let mut way = "";
        let mut rolls = Vec::new();
        for Step { action, after, .. } in steps {
            let to = after.at();
            rolls.push(format!("top {top} onto {} at {to}", symbol(self.squares[to])));
            top = after.die().top();
            way = action.word();
        }
        let times = if rolls.len() > 1 { format!(" {} times", rolls.len()) } else { String::new() };
        format!("roll {way}{times}: {}", rolls.join(", "))
    }

    fn status(&self, state: &State) -> String {
        let top = state.die().top();
        let [up, down, left, right] = Dir::ALL.map(|dir| state.die().rolled(dir).top());
        format!("On top: {top}. After a roll it would be ↑{up} ↓{down} ←{left} →{right}.")
    }

    fn obstacle(&self, options: Options, meter: &mut Meter<'_>) -> Result<Obstacle, Limit> {
        let start = self.start;
        let reach = Reach::new(self, options, meter)?;
        let reached =
            self.size().positions().filter(|&pos: &Pos| pos != start && reach.contains(pos));
        let target = self.target();
        let role = if self.goal.is_some() { "goal" } else { "start" };
        let back = if self.goal.is_some() { "" } else { " back" };
        let reason = match (reached.clone().count(), self.squares[target]) {
            (0, _) => format!(
                "The die cannot leave {start}: no square beside it is a star or shows its top \
                 face, {}.",
                self.die.top()
            ),
            (_, Square::Hole) => {
                format!("The {role}, {target}, is a hole, so the die can never roll{back} onto it.")
            }
            (count, Square::Star) => format!(
                "The die can reach {}, but none beside the {role}, {target}.",
                counted(count, "other square"),
            ),
            (count, home) => format!(
                "The die can reach {}, but is never beside the {role}, {target}, with {home} on top.",
                counted(count, "other square"),
            ),
        };
        Ok(Obstacle::new(reason, reached, self.size()))
    }
}
