//! Answers in the JSON format, whose routes are replayed through the rules.

use grid_core::text::{counted, printable, quoted};
use grid_core::{Cost, Pos};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Answer, Verdict};
use crate::Judge;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Status {
    Solved,
    Unsolvable,
    GaveUp,
}

/// One line of the JSON format.
#[derive(Debug, Deserialize)]
pub(super) struct Claim {
    case: Option<usize>,
    status: Status,
    cost: Option<Cost>,
    start: Option<[usize; 2]>,
    moves: Option<Vec<String>>,
    #[serde(flatten)]
    labels: Map<String, Value>,
}

/// The answer to each of `count` cases numbered from `first`, and the first line that answers none;
/// or `None` if `output` is not JSON. A line without a `case` answers the case after the last.
pub(super) fn split(
    count: usize,
    first: usize,
    output: &str,
) -> Option<(Vec<Answer>, Option<&str>)> {
    let mut lines = output.lines().filter(|line| !line.trim().is_empty()).peekable();
    serde_json::from_str::<Map<_, _>>(lines.peek()?).ok().filter(|object| !object.is_empty())?;
    let mut answers: Vec<_> = (0..count).map(|_| Answer::Missing).collect();
    let (mut index, mut surplus) = (0, None);
    for line in lines {
        let claim = serde_json::from_str::<Claim>(line);
        if let Ok(Claim { case: Some(case), .. }) = claim {
            index = case.wrapping_sub(first);
        }
        let claim = claim.map_err(|error| {
            format!("the line is not an answer in JSON: {}", printable(&error.to_string()))
        });
        match answers.get_mut(index) {
            Some(answer @ Answer::Missing) => *answer = Answer::Json(claim),
            _ => surplus = surplus.or(Some(line)),
        }
        index = index.wrapping_add(1);
    }
    Some((answers, surplus))
}

impl Claim {
    pub(super) fn judge<P: Judge>(
        &self,
        puzzle: &P,
        options: P::Options,
        best: Option<Cost>,
    ) -> Verdict {
        let Err(fault) = self.verify(puzzle, options, best) else { return Verdict::Right };
        let expected = best.map_or("there is no route".to_owned(), |best| {
            format!("the best is {}", counted(best, P::unit(options)))
        });
        Verdict::Wrong(format!("{fault}; {expected}"))
    }

    fn verify<P: Judge>(
        &self,
        puzzle: &P,
        options: P::Options,
        best: Option<Cost>,
    ) -> Result<(), String> {
        if let Some((key, wanted)) = puzzle.label(options)
            && self.labels.get(key).is_some_and(|given| given != wanted)
        {
            return Err(format!("its `{key}` is not {}", quoted(wanted.as_bytes())));
        }
        let cost = match self.status {
            Status::Unsolvable if best.is_none() => return Ok(()),
            Status::Unsolvable => return Err("it says that there is no route".into()),
            Status::GaveUp => return Err("it gave up".into()),
            Status::Solved => self.replay(puzzle, options)?,
        };
        let units = |cost| counted(cost, P::unit(options));
        match (self.cost, best) {
            (_, Some(best)) if cost > best => {
                Err(format!("the route takes {}, which is {} too many", units(cost), cost - best))
            }
            (None, _) => Err("it has no `cost`".into()),
            (Some(said), _) if said != cost => {
                Err(format!("its `cost` is {said}, but its route takes {}", units(cost)))
            }
            _ => Ok(()),
        }
    }

    /// The cost of the route, if it is legal and ends at the goal.
    fn replay<P: Judge>(&self, puzzle: &P, options: P::Options) -> Result<Cost, String> {
        let [row, col] = self.start.ok_or("it has no `start`")?;
        let start = puzzle.start_at(options, Pos::new(row.wrapping_sub(1), col.wrapping_sub(1)));
        let start = start.ok_or_else(|| format!("a route cannot start at ({row},{col})"))?;
        let written = self.moves.as_ref().ok_or("it has no `moves`")?;
        let moves: Vec<_> = written.iter().map_while(|text| text.parse().ok()).collect();
        let last =
            puzzle.replay(options, &start, &moves).last().transpose().map_err(|misstep| {
                let (number, action) = (misstep.index + 1, moves[misstep.index]);
                format!(
                    "move {number}, `{action}` from {}, is illegal: {}",
                    misstep.at, misstep.reason
                )
            })?;
        if let Some(text) = written.get(moves.len()) {
            return Err(format!(
                "move {}, {}, is not a move",
                moves.len() + 1,
                quoted(text.as_bytes())
            ));
        }
        let (end, cost) = last.map_or((start, 0), |step| (step.after, step.total));
        if puzzle.is_goal(&end) {
            Ok(cost)
        } else {
            Err(format!("the route stops at {}, short of the goal", P::position(&end)))
        }
    }
}
