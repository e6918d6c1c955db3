//! What a designer wants to know about a level.

use grid_core::{Cost, Found, Limit, Meter, Rules, Solve};
use grid_lab::analysis::{self, Count, Findings, Seen, Space, Value};
use grid_lab::{Analyze, Judge};

use crate::{Level, Options, Pos, Start, State};

/// The places of a level, for a player who is making for one goal.
pub(crate) struct Places<'l>(pub(crate) &'l Level);

impl Space for Places<'_> {
    type Node = State;

    fn is_goal(&self, state: State) -> bool {
        self.0.is_goal(&state)
    }

    fn successors(&mut self, state: State, out: &mut Vec<(State, Cost)>) {
        out.extend(self.0.successors(Options::default(), &state));
    }

    fn numbers(&self) -> usize {
        self.0.size().area()
    }

    fn number(&self, state: State) -> Option<usize> {
        Some(self.0.size().index(state.at()))
    }
}

/// The places that a player can get to.
pub(crate) struct Reach<'l> {
    level: &'l Level,
    seen: Seen<Places<'l>>,
}

impl<'l> Reach<'l> {
    pub(crate) fn new(
        level: &'l Level,
        starts: &[State],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        Ok(Self { level, seen: analysis::flood(&mut Places(level), starts, meter)? })
    }

    pub(crate) fn count(&self) -> u64 {
        self.seen.count()
    }

    pub(crate) fn contains(&self, pos: Pos) -> bool {
        self.seen.has_number(self.level.size().index(pos))
    }
}

impl Analyze for Level {
    fn count_routes(
        &self,
        options: Options,
        best: Cost,
        meter: &mut Meter<'_>,
    ) -> Result<Count, Limit> {
        // The answer's own direction: the first that achieves the best time.
        for start in self.starts(options) {
            let routes = meter
                .scoped(|meter| analysis::count_routes(&mut Places(self), start, best, meter))?;
            if routes != Count::Exactly(0) {
                return Ok(routes);
            }
        }
        Ok(Count::Exactly(0))
    }

    fn survey(&self, options: Options, _: Found<Cost>, findings: &mut Findings<'_, '_>) {
        let reach = findings.search(|meter| {
            let reach = Reach::new(self, &self.starts(options), meter)?;
            let lost =
                self.size().positions().filter(|&pos| !reach.contains(pos) && self.is_place(pos));
            Ok((reach.count(), Value::places(lost)))
        });
        findings.add_states(reach.clone().map(|(states, _)| states));
        for (key, label, start) in [
            ("from_first", "from the first door", Start::First),
            ("from_second", "from the second door", Start::Second),
        ] {
            let time = findings.search(|meter| self.find_cost(options.start(start), meter));
            findings.add(key, label, time.map(|time| Value::Cost(time, Self::unit(options))));
        }
        findings.add("unreachable_places", "unreachable places", reach.map(|(_, lost)| lost));
    }
}
