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
    fn opening(&self, start: &State) -> String {
        format!(
            "The die starts at {} with {} on top and {} toward the bottom of the map.",
            start.at(),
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
        let reason = match (reached.clone().count(), self.squares[start]) {
            (0, _) => format!(
                "The die cannot leave {start}: no square beside it is a star or shows its top \
                 face, {}.",
                self.die.top()
            ),
            (_, Square::Hole) => {
                format!("The start, {start}, is a hole, so the die can never roll back onto it.")
            }
            (count, home) => format!(
                "The die can reach {}, but is never beside the start, {start}, with {home} on top.",
                counted(count, "other square"),
            ),
        };
        Ok(Obstacle::new(reason, reached, self.size()))
    }
}
