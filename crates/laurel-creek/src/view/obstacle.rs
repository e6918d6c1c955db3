//! Why a board has no route.

use grid_core::text::counted;
use grid_core::{Meter, Pos};
use grid_view::Obstacle;

use crate::analyze::Reach;
use crate::gap::Gap;
use crate::solve::river::River;
use crate::{Board, Options};

/// The most states that are visited to find the stumps that can be reached.
const MOST_STATES: u64 = 3_000_000;
/// The most gaps that a reason goes into.
const MOST_EXITS: usize = 4;

pub(super) fn find(board: &Board, options: Options, meter: &mut Meter<'_>) -> Obstacle {
    let reach = meter.within_states(MOST_STATES, |meter| Reach::new(board, options, meter));
    let extent = match &reach {
        Ok(reach) => {
            let all = counted(board.stumps().len(), "stump");
            format!("You can reach {} of the {all}.", reach.stumps.len())
        }
        Err(_) => "There are too many positions to list, so a marked stump may in fact be out of \
                   reach."
            .to_owned(),
    };
    let reached = reach.map_or_else(|_| flooded_stumps(board, options), |reach| reach.stumps);
    let cause = Pen { board, reached: &reached }.cause();
    Obstacle::new(format!("{cause} {extent}"), reached, board.size())
}

/// Every stump that can be reached, and perhaps more, found without a search.
fn flooded_stumps(board: &Board, options: Options) -> Vec<Pos> {
    let flooded = River::at_start(board, options.step_across).flood();
    let stumps =
        board.stumps().iter().zip(flooded).filter_map(|(&stump, is_in)| is_in.then_some(stump));
    stumps.filter(|&stump| stump != board.end()).collect()
}

/// The stumps that the player is kept to.
struct Pen<'p> {
    board: &'p Board,
    reached: &'p [Pos],
}

impl Pen<'_> {
    fn cause(&self) -> String {
        let board = self.board;
        let begin = board.label_at(board.begin());
        let end = board.label_at(board.end());
        let into_end = self.gaps_at(board.end());
        if into_end.is_empty() {
            return format!("No other stump is in {end}'s row or column.");
        }
        if into_end.iter().all(|&gap| self.lacks_log_for(gap)) {
            let needs = into_end.iter().map(|&gap| {
                format!("{} needs {}", board.name_of(gap), board.spoken_length(gap.len.into()))
            });
            let needs = Vec::from_iter(needs).join(", ");
            return format!(
                "Every gap into {end} needs a log of a length that the board lacks: {needs}."
            );
        }
        let touches_a_stump = self.gaps_at(board.begin()).iter().any(|gap| gap.len == 0);
        if self.reached.len() == 1 && !touches_a_stump {
            return format!("No log touches {begin}, so there is no first move.");
        }
        if into_end.iter().any(|&gap| self.leads_out(gap)) {
            self.exits(&format!("You can get in line with {end}, but not across"), &into_end)
        } else {
            self.exits(&format!("No stump in line with {end} can be reached"), &board.gaps)
        }
    }

    /// Says, after an `opening`, why each of `gaps` that leads out cannot be crossed.
    fn exits(&self, opening: &str, gaps: &[Gap]) -> String {
        let mut exits = gaps.iter().copied().filter(|&gap| self.leads_out(gap));
        let mut reasons =
            Vec::from_iter(exits.by_ref().take(MOST_EXITS).map(|gap| self.why_not(gap)));
        if reasons.is_empty() {
            return format!("{opening}, and no gap leads toward one.");
        }
        if exits.next().is_some() {
            reasons.push("and so on".to_owned());
        }
        format!("{opening}: {}.", reasons.join("; "))
    }

    fn why_not(&self, gap: Gap) -> String {
        let board = self.board;
        let len = board.spoken_length(gap.len.into());
        let reason = if len == 0 {
            "is between stumps that touch (see --step-across)".to_owned()
        } else if board.flaws.blocks(gap) {
            "is blocked by loose wood".to_owned()
        } else if self.lacks_log_for(gap) {
            format!("needs a log of {len}, which the board lacks")
        } else if !board.logs().any(|log| log.len == gap.len && self.touches(log)) {
            format!("needs a log of {len}, and none is within reach")
        } else if board.logs().any(|log| log.crosses(gap) && !self.touches(log)) {
            "is crossed by a log that is out of reach".to_owned()
        } else {
            format!("needs a log of {len}, and no order of moves lays one there")
        };
        format!("{} {reason}", board.name_of(gap))
    }

    fn gaps_at(&self, stump: Pos) -> Vec<Gap> {
        let gaps = self.board.gaps.iter().copied();
        gaps.filter(|&gap| self.board.ends(gap).contains(&stump)).collect()
    }

    fn lacks_log_for(&self, gap: Gap) -> bool {
        gap.len > 0 && !self.board.logs().any(|log| log.len == gap.len)
    }

    fn ends_reached(&self, gap: Gap) -> usize {
        self.board.ends(gap).iter().filter(|stump| self.reached.contains(stump)).count()
    }

    fn touches(&self, gap: Gap) -> bool {
        self.ends_reached(gap) > 0
    }

    fn leads_out(&self, gap: Gap) -> bool {
        self.ends_reached(gap) == 1
    }
}
