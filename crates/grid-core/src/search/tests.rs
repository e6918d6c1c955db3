//! The limits hold for one search, for searches that share a budget, and for a search's threads.

use std::ops::ControlFlow;
use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use crate::{Budget, Found, Limit, Meter, Outcome, Report};

const MIB: usize = 1 << 20;

fn limit_of<T>(report: Report<T>) -> Option<Limit> {
    report.outcome.into_result().err()
}

fn endless(meter: &mut Meter<'_>) -> Found<()> {
    loop {
        meter.count(1)?;
    }
}

/// Runs `work` on two threads of one search.
fn on_two_threads(
    meter: &mut Meter<'_>,
    work: impl Fn(&mut Meter<'_>) -> Found<()> + Sync,
) -> Found<()> {
    meter.share(|shared| {
        thread::scope(|scope| {
            let other = scope.spawn(|| work(&mut shared.meter()));
            let ours = work(&mut shared.meter());
            ours.and(other.join().unwrap())
        })
    })
}

/// Runs `search` while a search under `rival` holds 7 MiB, until its first try has ended. Returns
/// the number of tries.
fn tries_beside(
    rival: &Budget,
    budget: &Budget,
    search: impl Fn(&mut Meter<'_>) -> Found<()>,
) -> usize {
    let claimed = Barrier::new(2);
    let tried = Barrier::new(2);
    thread::scope(|scope| {
        scope.spawn(|| {
            rival.search(|meter| {
                let claim = meter.claim(7 * MIB);
                claimed.wait();
                tried.wait();
                claim.map(Some)
            })
        });
        claimed.wait();
        let mut tries = 0;
        let report = budget.search(|meter| {
            tries += 1;
            let found = search(meter);
            if tries == 1 {
                tried.wait();
            }
            found
        });
        assert_eq!(report.outcome, Outcome::Solved(()));
        tries
    })
}

#[test]
fn a_search_that_is_crowded_out_runs_again() {
    let budget = Budget::unlimited().memory(10 * MIB);
    let claim = |meter: &mut Meter<'_>| meter.claim(7 * MIB).map(Some);
    assert_eq!(tries_beside(&budget, &budget, claim), 2);
    assert_eq!(tries_beside(&budget, &budget.share_memory(), claim), 2);
    assert_eq!(tries_beside(&budget, &Budget::unlimited().memory(10 * MIB), claim), 1);
    assert_eq!(budget.pool.taken(), 0);
}

#[test]
fn a_search_whose_thread_is_crowded_out_runs_again() {
    let budget = Budget::unlimited().memory(10 * MIB);
    let search = |meter: &mut Meter<'_>| on_two_threads(meter, |own| own.claim(4 * MIB).map(Some));
    assert_eq!(tries_beside(&budget, &budget, search), 2);
    assert_eq!(budget.pool.taken(), 0);
}

#[test]
fn threads_share_one_limit_on_memory() {
    let claim_each = |bytes| {
        Budget::unlimited().memory(10 * MIB).search(|meter| {
            meter.claim(2 * MIB)?;
            on_two_threads(meter, |own| own.claim(bytes).map(Some))
        })
    };
    assert_eq!(claim_each(4 * MIB).stats.peak_bytes, 10 * MIB);
    assert_eq!(limit_of(claim_each(5 * MIB)), Some(Limit::Memory));
}

#[test]
fn threads_leave_their_states_and_bounds_to_the_search() {
    let report = Budget::unlimited().search::<()>(|meter| {
        meter.count(1)?;
        on_two_threads(meter, |own| {
            own.prove(9);
            own.count(5000)?;
            own.count(10).map(Some)
        })?;
        Err(Limit::Stopped)
    });
    assert_eq!(report.stats.states, 10_021);
    assert_eq!(
        report.outcome,
        Outcome::GaveUp { at_least: 9, at_most: None, limit: Limit::Stopped }
    );
}

#[test]
fn growth_counts_the_old_array_and_the_new() {
    let grow = |limit| {
        Budget::unlimited().memory(limit).search(|meter| {
            let mut bytes = meter.filled(2 * MIB, 0u8)?;
            meter.reserve(&mut bytes, 2 * MIB).map(Some)
        })
    };
    assert_eq!(limit_of(grow(5 * MIB)), Some(Limit::Memory));
    assert_eq!(grow(6 * MIB).stats.peak_bytes, 6 * MIB);
}

#[test]
fn each_limit_stops_an_endless_search_on_one_thread_or_two() {
    for (budget, limit) in [
        (Budget::unlimited().states(5), Limit::States),
        (Budget::unlimited().time(Duration::ZERO), Limit::Time),
        (Budget::unlimited().watch(|_| ControlFlow::Break(())), Limit::Stopped),
    ] {
        assert_eq!(limit_of(budget.search(endless)), Some(limit));
        assert_eq!(limit_of(budget.search(|meter| on_two_threads(meter, endless))), Some(limit));
    }
}

#[test]
fn a_part_may_have_fewer_states_but_no_more_time() {
    let report = Budget::unlimited().search(|meter| {
        assert_eq!(meter.within_states(10, endless), Err(Limit::States));
        meter.count(100_000).map(Some)
    });
    assert_eq!(report.stats.states, 100_011);
    assert_eq!(limit_of(report), None);
    let hurried = Budget::unlimited().time(Duration::ZERO);
    let report = hurried.search(|meter| meter.within_states(u64::MAX, endless));
    assert_eq!(limit_of(report), Some(Limit::Time));
}

#[test]
fn a_watcher_is_not_shown_a_bound_on_another_question() {
    let budget = Budget::unlimited().watch(|progress| {
        assert_eq!(progress.at_least, 3);
        ControlFlow::Break(())
    });
    let report = budget.search(|meter| {
        meter.prove(3);
        meter.apart(|meter| {
            meter.prove(50);
            endless(meter)
        })
    });
    assert_eq!(
        report.outcome,
        Outcome::GaveUp { at_least: 3, at_most: None, limit: Limit::Stopped }
    );
}
