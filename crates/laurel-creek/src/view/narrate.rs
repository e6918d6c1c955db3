//! A board's moves in words.

use grid_core::text::counted;
use grid_core::{Limit, Meter, Step};
use grid_view::story::Obstacle;
use grid_view::{Moment, Narrate};

use super::handling::Handling;
use crate::{Board, Metric, Move, Options, State};

#[doc(hidden)]
impl Narrate for Board {
    fn opening(&self, _: &State) -> String {
        format!("Cross from B, at {}, to E, at {}.", self.begin(), self.end())
    }

    fn are_alike(step: &Step<Self>, next: &Step<Self>) -> bool {
        matches!((step.action, next.action), (Move::Walk(_), Move::Walk(_)))
    }

    fn tell(
        &self,
        before: Moment<'_, Self>,
        mut steps: impl Iterator<Item = Step<Self>>,
    ) -> String {
        let Some(first) = steps.next() else { return String::new() };
        let at = before.state.at();
        let way = first.action.dir().word();
        match first.action {
            Move::Walk(_) => {
                let verb = if before.state.carried().is_some() { "carry the log" } else { "walk" };
                let stumps =
                    [at, first.after.at()].into_iter().chain(steps.map(|step| step.after.at()));
                let labels = Vec::from_iter(stumps.map(|stump| self.label_at(stump).to_string()));
                match &labels[..] {
                    [from, to] => format!("{verb} {way} from {from} to {to}"),
                    _ => format!("{verb} {}", labels.join(" → ")),
                }
            }
            Move::PickUp(dir) => {
                format!("pick up the log {} ({way})", self.name_of(self.gap_beside(at, dir)))
            }
            Move::PutDown(dir) => {
                let to = Some(self.gap_beside(at, dir));
                let handling = self.latest_handling(before).map(|lifted| Handling { to, ..lifted });
                let placement = handling.and_then(|handling| self.placement(handling));
                format!("put it down ({way}): {}", placement.unwrap_or_default())
            }
        }
    }

    fn sum(options: Options, steps: impl Iterator<Item = Step<Self>>) -> Option<String> {
        let mut walks = 0;
        let mut placements = 0;
        for step in steps {
            match step.action {
                Move::Walk(_) => walks += 1,
                Move::PickUp(_) => {}
                Move::PutDown(_) => placements += 1,
            }
        }
        if options.metric != Metric::Moves || placements == 0 {
            return None;
        }
        let terms = [
            counted(walks, "walk"),
            counted(placements, "pick-up"),
            counted(placements, "put-down"),
        ];
        Some(terms.join(" + "))
    }

    fn keyframe(&self, moment: Moment<'_, Self>) -> Option<String> {
        let Move::PutDown(_) = moment.moves.last()? else { return None };
        self.placement(self.latest_handling(moment)?)
    }

    fn status(&self, state: &State) -> String {
        let hands = match state.carried() {
            Some(len) => format!("carrying a log of {}", counted(len, "cell")),
            None => "with empty hands".to_owned(),
        };
        format!("You are on {}, {hands}.", self.label_at(state.at()))
    }

    fn obstacle(&self, options: Options, meter: &mut Meter<'_>) -> Result<Obstacle, Limit> {
        Ok(super::obstacle::find(self, options, meter))
    }
}

impl Board {
    /// `log from A–C to C–F`, if it has been put down.
    fn placement(&self, Handling { from, to }: Handling) -> Option<String> {
        Some(format!("log from {} to {}", self.name_of(from), self.name_of(to?)))
    }
}
