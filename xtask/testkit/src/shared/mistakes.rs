//! The suite kills each mistake of the package's solution, and `stress` shrinks what it finds.

use std::collections::BTreeSet;

use grid_lab::contest::shrink::{self, Trial};
use grid_lab::contest::{Group, Plan, Slot, Switch, collection};

use super::naming;
use super::solution::{CPP, PYTHON, Solution};
use super::subject::{ShrunkMistake, Subject, UNHURRIED};
use super::test::{Test, quick, slow, slow_on};
use crate::Tested;
use crate::designing::with_maker;
use crate::fixtures;

pub(super) fn tests<P: Tested>(subject: &'static Subject) -> Vec<Test> {
    let mut tests = vec![
        quick(every_switch_is_listed::<P>),
        quick(every_group_has_tests::<P>),
        slow(the_solutions_agree_with_the_suite::<P>).needs(CPP).needs(PYTHON),
    ];
    for switch in P::PROBLEM.switches() {
        tests.push(
            slow_on(a_switch_gets_its_verdict_and_fingerprint::<P>, switch.name, switch).needs(CPP),
        );
    }
    for mistake in subject.shrunk_mistakes {
        tests
            .push(slow_on(a_mistake_is_caught_and_shrunk::<P>, mistake.switch, mistake).needs(CPP));
    }
    tests
}

/// A judge's verdict on `solution`, which is that of the first of these tests that it fails.
fn judge<'p, P: Tested>(
    subject: &Subject,
    solution: &Solution,
    seed: u64,
    slots: impl Iterator<Item = Slot<'p, P>>,
) -> &'static str {
    with_maker(seed, |mut maker| {
        for slot in slots {
            let input = P::write_file(&slot.make(&mut maker).unwrap());
            let Some(output) = solution.output(&input) else { return "run_time_error" };
            if subject.program.check(&[], &input, &output).status != 0 {
                return "wrong_answer";
            }
        }
        "accepted"
    })
}

fn every_switch_is_listed<P: Tested>(_: &Subject) {
    let headers = P::PROBLEM.headers.iter().map(|&(_, text)| text);
    let lines = headers.chain([P::PROBLEM.solution]).flat_map(str::lines);
    let conditions =
        lines.filter_map(|line| line.strip_prefix("#if ").or(line.strip_prefix("#elif ")));
    let used = conditions.flat_map(|condition| condition.trim_start_matches('!').split(" || "));
    let listed = P::PROBLEM.switches().into_iter().map(|switch| switch.name);
    assert_eq!(BTreeSet::from_iter(used), BTreeSet::from_iter(listed));
}

fn every_group_has_tests<P: Tested>(_: &Subject) {
    let kinds = Plan::<P>::new(None).kinds;
    for name in P::REGROUPED.iter().flat_map(|(_, names)| *names) {
        assert!(kinds.iter().any(|kind| kind.name == *name), "there is no kind {name}");
    }
    for group in Group::ALL.into_iter().filter(|&group| group != Group::Samples) {
        assert!(kinds.iter().any(|kind| kind.group() == group), "{group:?}");
    }
    assert_eq!(Group::ALL.map(Group::points).iter().sum::<u32>(), 100);
}

/// These two share no code with the solver, and can take the tests that the naive search cannot.
fn the_solutions_agree_with_the_suite<P: Tested>(subject: &Subject) {
    let plan = Plan::<P>::new(None);
    let slots = || plan.suite(1).filter(|slot| slot.file < 2 || slot.kind.is_random());
    for solution in [Solution::cpp::<P>(None), Solution::python::<P>()] {
        let sample = solution.output(&fixtures::read::<P>("sample.in"));
        assert_eq!(sample, Some(fixtures::read::<P>("sample.out")));
        assert_eq!(judge(subject, &solution, 2, slots()), "accepted");
    }
}

/// Only the package's tests that owe nothing to chance are sent. A slow solution is timed by `verifyproblem`
/// and not here, where it need only be right on the first test.
fn a_switch_gets_its_verdict_and_fingerprint<P: Tested>(subject: &Subject, switch: Switch) {
    let solution = Solution::cpp::<P>(Some(switch));
    naming::check_fingerprint::<P>(&solution, switch);
    if naming::is_writing() {
        return;
    }
    let plan = Plan::<P>::new(None);
    let is_slow = switch.verdict == "time_limit_exceeded";
    let packaged = plan.suite(1).zip(plan.packaged()).filter(|(_, is_packaged)| *is_packaged);
    let slots = packaged.map(|(slot, _)| slot).filter(|slot| !slot.kind.is_random());
    let slots = slots.take(if is_slow { 1 } else { usize::MAX });
    let verdict = judge(subject, &solution, 1, slots);
    assert_eq!(verdict, if is_slow { "accepted" } else { switch.verdict });

    if switch.verdict == "accepted" {
        let flags = format!("{UNHURRIED} --exact-route");
        subject.stress(&flags, &[&solution.words[0]]).expect(1).says("case 1: wrong");
    }
}

fn a_mistake_is_caught_and_shrunk<P: Tested>(subject: &Subject, mistake: &ShrunkMistake) {
    let ShrunkMistake { switch: name, most_cells } = *mistake;
    let switch = P::PROBLEM.switches().into_iter().find(|switch| switch.name == name).unwrap();
    let mistaken = Solution::cpp::<P>(Some(switch));
    let right = Solution::cpp::<P>(None);
    let folder = tempfile::tempdir().unwrap();
    let flags = format!("{UNHURRIED} --format=json --save={}", folder.path().display());
    let ran = subject.stress(&flags, &[&mistaken.words[0]]).expect(1).says("To repeat this run");
    let verdict = ran.first_json();
    let plan = Plan::<P>::new(None);
    assert!(verdict["runs"].as_u64().unwrap() < plan.files() as u64, "{verdict}");
    assert_eq!(verdict["minimal"], true);
    assert_eq!(verdict["seed_exact"], "1");

    let input = verdict["input"].as_str().unwrap();
    let saved = |name| std::fs::read_to_string(folder.path().join(P::SLUG).join(name)).ok();
    assert_eq!(saved("stress-1.in").unwrap(), input);
    assert_eq!(saved("stress-1.out"), right.output(input));
    subject.program.output(&["validate"], input);

    let cells = |cases: &[P]| cases.iter().map(|case| case.size().area()).sum::<usize>();
    let fails = |cases: &[P]| {
        let input = P::write_file(cases);
        mistaken.output(&input) != right.output(&input)
    };
    let cases = P::parse_file(input).unwrap();
    // A sample is sent before the kept puzzles, and may shrink to another local minimum.
    let fails_a_sample = collection::groups::<P>(P::PROBLEM.samples).any(|(_, it)| fails(&it));
    assert!(fails(&cases) && (fails_a_sample || cells(&cases) <= most_cells), "{input}");
    with_maker(1, |mut maker| {
        for smaller in shrink::removals(&cases) {
            assert!(!maker.is_usable(&smaller) || !fails(&smaller));
        }
        // A kept puzzle is small to begin with. One that chance made must shrink as far.
        let random =
            plan.suite(20).filter(|slot| slot.kind.is_random() && slot.kind.name != "one-line");
        let made = random.map(|slot| slot.make(&mut maker).unwrap()).find(|cases| fails(cases));
        let shrunk = shrink::shrink(made.unwrap(), &mut |cases, _| match maker.is_usable(cases) {
            false => Trial::Unusable,
            true if fails(cases) => Trial::Fails,
            true => Trial::Passes,
        });
        let smallest = shrunk.trail.last().unwrap();
        assert!(cells(smallest) <= most_cells, "{}", P::write_file(smallest));
    });
}
