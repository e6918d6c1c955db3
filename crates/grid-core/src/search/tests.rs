//! The limits hold for one search, for searches that share a budget, and for a search's tasks.

use std::collections::{BinaryHeap, HashMap};
use std::ops::ControlFlow;
use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use crate::{Budget, Found, Limit, Meter, Metered, Outcome, Report};

const MIB: usize = 1 << 20;

fn limit_of<T>(report: Report<T>) -> Option<Limit> {
    report.outcome.into_result().err()
}

fn endless(meter: &mut Meter<'_>) -> Found<()> {
    loop {
        meter.count(1)?;
    }
}

/// Runs `work` in two tasks.
fn in_two_tasks(
    meter: &mut Meter<'_>,
    work: impl Fn(&mut Meter<'_>) -> Found<()> + Sync,
) -> Found<()> {
    let mut first = |meter: &mut Meter<'_>| work(meter).map(|_| None);
    let mut second = |meter: &mut Meter<'_>| work(meter);
    meter.side_by_side(vec![&mut first, &mut second])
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
                let claim = meter.hold(7 * MIB);
                claimed.wait();
                tried.wait();
                claim.map(|_| Some(()))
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
    let claim = |meter: &mut Meter<'_>| meter.hold(7 * MIB).map(|_| Some(()));
    assert_eq!(tries_beside(&budget, &budget, claim), 2);
    assert_eq!(tries_beside(&budget, &budget.share_memory(), claim), 2);
    assert_eq!(tries_beside(&budget, &Budget::unlimited().memory(10 * MIB), claim), 1);
    assert_eq!(budget.pool.taken(), 0);
}

#[test]
fn a_search_inside_another_has_the_memory_that_is_left() {
    let budget = Budget::unlimited().memory(10 * MIB).threads(2);
    let inside = |_: &mut Meter<'_>| {
        let claim = |bytes| limit_of(budget.search(|meter| meter.hold(bytes).map(|_| Some(()))));
        assert_eq!([claim(5 * MIB), claim(2 * MIB)], [Some(Limit::Memory), None]);
        Ok(Some(()))
    };
    let both_have_begun = Barrier::new(2);
    let outer = |meter: &mut Meter<'_>| {
        let _held = meter.hold(7 * MIB)?;
        inside(meter)
    };
    assert_eq!(budget.search(outer).outcome, Outcome::Solved(()));
    // On its second try, the outer search runs alone.
    assert_eq!(tries_beside(&budget, &budget, outer), 2);
    let in_tasks = budget.search(|meter| {
        let _held = meter.hold(7 * MIB)?;
        in_two_tasks(meter, |_| {
            both_have_begun.wait();
            Ok(limit_of(budget.search(|meter| meter.hold(5 * MIB).map(|_| Some(())))).map(drop))
        })
    });
    assert_eq!(in_tasks.outcome, Outcome::Solved(()));
    assert_eq!(budget.pool.taken(), 0);
}

#[test]
fn a_search_whose_task_is_crowded_out_runs_again() {
    let budget = Budget::unlimited().memory(10 * MIB).threads(2);
    let search =
        |meter: &mut Meter<'_>| in_two_tasks(meter, |own| own.hold(4 * MIB).map(|_| Some(())));
    assert_eq!(tries_beside(&budget, &budget, search), 2);
    assert_eq!(budget.pool.taken(), 0);
}

#[test]
fn each_task_has_its_share_of_the_memory_on_any_number_of_threads() {
    for threads in [1, 2] {
        let budget = Budget::unlimited().memory(10 * MIB).threads(threads);
        let claim_each = |bytes| {
            budget.search(|meter| {
                let _held = meter.hold(2 * MIB)?;
                in_two_tasks(meter, |own| own.hold(bytes).map(|_| Some(())))
            })
        };
        assert_eq!(claim_each(4 * MIB).stats.peak_bytes, 10 * MIB);
        assert_eq!(limit_of(claim_each(5 * MIB)), Some(Limit::Memory));
        assert_eq!(budget.pool.taken(), 0);
    }
}

#[test]
fn the_first_task_in_the_list_wins_though_it_ends_last() {
    let second_has_ended = Barrier::new(2);
    let report = Budget::unlimited().threads(3).search(|meter| {
        let mut first = |meter: &mut Meter<'_>| {
            second_has_ended.wait();
            meter.count(10_000).map(|()| Some("first"))
        };
        let mut second = |meter: &mut Meter<'_>| {
            meter.count(7)?;
            meter.prove(9);
            second_has_ended.wait();
            Ok(Some("second"))
        };
        let mut third = |meter: &mut Meter<'_>| endless(meter).map(|_| None);
        let found = meter.side_by_side(vec![&mut first, &mut second, &mut third]);
        assert_eq!(meter.at_least(), 0);
        found
    });
    assert_eq!(report.outcome, Outcome::Solved("first"));
    assert_eq!(report.stats.states, 10_000);
}

#[test]
fn a_watcher_stops_a_worker_from_the_thread_that_waits_for_it() {
    let here = thread::current().id();
    let budget = Budget::unlimited().threads(2).watch(move |progress| {
        assert_eq!(thread::current().id(), here);
        if progress.states > 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let both_have_begun = Barrier::new(2);
    let report = budget.search(|meter| {
        in_two_tasks(meter, |meter| {
            both_have_begun.wait();
            if thread::current().id() == here { Ok(None) } else { endless(meter) }
        })
    });
    assert_eq!(limit_of(report), Some(Limit::Stopped));
}

#[test]
fn tasks_share_one_limit_on_states() {
    let count_each = |states| {
        let budget = Budget::unlimited().states(100).threads(2);
        budget.search(|meter| in_two_tasks(meter, |own| own.count(states).map(Some)))
    };
    assert_eq!(limit_of(count_each(50)), None);
    assert_eq!(limit_of(count_each(51)), Some(Limit::States));
}

#[test]
fn tasks_leave_their_states_and_bounds_to_the_search() {
    let report = Budget::unlimited().threads(2).search::<()>(|meter| {
        meter.count(1)?;
        in_two_tasks(meter, |own| {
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
            let mut bytes = Metered::filled(2 * MIB, 0u8, meter)?;
            bytes.reserve(2 * MIB, meter).map(Some)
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
        let budget = budget.threads(2);
        assert_eq!(limit_of(budget.search(endless)), Some(limit));
        assert_eq!(limit_of(budget.search(|meter| in_two_tasks(meter, endless))), Some(limit));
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

#[test]
fn a_reservation_counts_until_it_is_dropped() {
    let budget = Budget::unlimited().memory(10 * MIB);
    let report = budget.search(|meter| {
        let mut reservation = meter.hold(4 * MIB)?;
        reservation.merge(meter.hold(3 * MIB)?);
        assert_eq!(meter.spare_bytes(), 3 * MIB);
        assert_eq!(meter.hold(4 * MIB).err(), Some(Limit::Memory));
        drop(reservation);
        meter.hold(10 * MIB).map(Some)
    });
    assert_eq!(report.stats.peak_bytes, 10 * MIB);
    assert_eq!(budget.pool.taken(), 0);
    // The reservation in the report has outlived its search, and does not count against the next.
    assert_eq!(limit_of(budget.search(|meter| meter.hold(10 * MIB).map(Some))), None);
    assert_eq!(limit_of(report), None);
}

#[test]
fn other_searches_get_dropped_memory_at_the_next_check() {
    let budget = Budget::unlimited();
    let report = budget.search(|meter| {
        drop(meter.hold(MIB)?);
        meter.count(5000)?;
        Ok(Some(budget.pool.taken()))
    });
    assert_eq!(report.outcome, Outcome::Solved(0));
}

#[test]
fn reservations_pass_between_a_search_and_its_tasks() {
    for threads in [1, 2] {
        let budget = Budget::unlimited().memory(10 * MIB).threads(threads);
        let all_have_begun = Barrier::new(threads);
        let report = budget.search(|meter| {
            let mut freed = Some(meter.hold(4 * MIB)?);
            let mut kept = None;
            let mut first = |meter: &mut Meter<'_>| {
                all_have_begun.wait();
                meter.hold(MIB).map(|_| None::<()>)
            };
            let mut second = |meter: &mut Meter<'_>| {
                all_have_begun.wait();
                freed = None;
                // Its share is 3 MiB, and what it has freed.
                assert_eq!(meter.spare_bytes(), 7 * MIB);
                kept = Some(meter.hold(2 * MIB)?);
                Ok(None)
            };
            meter.side_by_side(vec![&mut first, &mut second])?;
            assert_eq!(meter.spare_bytes(), 8 * MIB);
            drop(kept);
            Ok(Some(meter.spare_bytes()))
        });
        assert_eq!(report.outcome, Outcome::Solved(10 * MIB));
        assert_eq!(budget.pool.taken(), 0);
    }
}

#[test]
fn tables_hold_their_capacity() {
    let report = Budget::unlimited().memory(MIB).search(|meter| {
        let mut list = Metered::<Vec<u32>>::default();
        let mut heap = Metered::<BinaryHeap<u32>>::default();
        let mut map = Metered::<HashMap<u32, u32>>::default();
        for number in 0..1000 {
            list.push(number, meter)?;
            heap.push(number, meter)?;
            map.insert(number, number, meter)?;
        }
        // A thousand entries need 2048 buckets, of eight bytes and a control byte.
        let owned = 4 * list.capacity() + 4 * heap.capacity() + 2048 * 9;
        assert_eq!(meter.spare_bytes(), MIB - owned);
        drop((list, heap, map));
        Ok(Some(meter.spare_bytes()))
    });
    assert_eq!(report.outcome, Outcome::Solved(MIB));
}
