//! The tests that `grade` runs and `package` chooses from: the samples, and one round of the suite.

use std::ops::ControlFlow;

use grid_lab::Contest;
use grid_lab::contest::{Group, Plan, TestMaker, collection};

use super::generate::{Shortfall, Test, suite};
use crate::App;
use crate::work::Context;

/// Each test with its group, the samples first.
pub(super) fn make<P: App + Contest>(
    context: &Context<P>,
    seed: u64,
    needs_answers: bool,
) -> Result<Vec<(Group, Test<P>)>, Shortfall> {
    let deadline = &context.deadline;
    let mut tests = Vec::from_iter(
        samples(context)
            .into_iter()
            .map(|(name, cases)| Test::new(context, name.into(), cases, needs_answers)),
    );
    let plan = Plan::<P>::new(context.task);
    let groups = std::iter::repeat_n(Group::Samples, tests.len());
    let groups = groups.chain(plan.suite(1).map(|slot| slot.kind.group()));

    let request = suite::Request { seed, rounds: 1, needs_answers, deadline };
    suite::make(context, &request, &mut |made| {
        let has_failed = made.is_err();
        tests.push(made);
        if has_failed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    groups.zip(tests).map(|(group, made)| Ok((group, made?))).collect()
}

/// The statement's samples that suit the task, with their names.
pub(super) fn samples<P: App + Contest>(context: &Context<P>) -> Vec<(&'static str, Vec<P>)> {
    let maker = TestMaker::new(0, context.options, context.task, &context.deadline);
    let samples = collection::groups(P::PROBLEM.samples);
    samples.filter(|(_, cases)| context.task.is_none() || maker.is_usable(cases)).collect()
}
