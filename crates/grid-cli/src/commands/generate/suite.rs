//! Making a contest's test suite, on all threads.

use grid_lab::contest::{NoTest, Plan, Slot, TestMaker};
use grid_lab::{Contest, Deadline};

use super::{Deliver, Shortfall, Test, numbered, show_progress};
use crate::App;
use crate::work::{self, Context};

pub(crate) struct Request<'r> {
    pub(crate) seed: u64,
    /// How many times each test is made, differently each time.
    pub(crate) rounds: usize,
    pub(crate) needs_answers: bool,
    pub(crate) deadline: &'r Deadline,
}

pub(crate) fn make<P: App + Contest>(
    context: &Context<P>,
    request: &Request<'_>,
    deliver: Deliver<'_, P>,
) {
    let Request { seed, rounds, needs_answers, deadline } = *request;
    let task = context.task;
    let plan = Plan::<P>::new(task);
    let total = plan.files().saturating_mul(rounds);
    let make_one = |(index, slot): (usize, Slot<'_, P>)| {
        let kind = slot.kind.name;
        show_progress(deadline, &|| format!("test {} of {total}: {kind}", index + 1));
        let name = format!("{}-{kind}", numbered(index, total));
        match slot.make(&mut TestMaker::new(seed, context.options, task, deadline)) {
            Ok(cases) => Test::new(context, name, cases, needs_answers),
            Err(NoTest::Memory) => Err(Shortfall::Memory { kind }),
            Err(NoTest::NotFound) => {
                Err(Shortfall::Late(format!("no test of the kind `{kind}` was found in time")))
            }
        }
    };
    let mut slots = plan.suite(rounds).enumerate();
    work::ordered(context.limits, &mut slots, &make_one, Test::bytes, deliver);
}
