//! The fingerprints are those of the switches, and name the mistakes of another program.

use std::convert::Infallible;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use grid_core::Budget;
use grid_lab::Deadline;
use grid_lab::check::{Referee, Strictness};
use grid_lab::contest::Switch;
use grid_lab::mistake::{Fingerprint, Probe, Trace, probes};

use super::solution::{CPP, PYTHON, Solution};
use super::subject::{Subject, UNHURRIED};
use super::test::{Test, quick, slow};
use crate::Tested;
use crate::designing::with_maker;

/// Where `cargo xtask fingerprints` wants each fingerprint written, in place of being checked.
const FOLDER_VARIABLE: &str = "FINGERPRINTS_FOLDER";
/// It is in the puzzle's crate, where its tests are run.
const STUDENT: &str = "tests/student.py";
/// The student's mistakes that are no switch begin so.
const UNLISTED: &str = "OTHER_";
/// Python needs many seconds for these probes.
const BEYOND_PYTHON: &str = "hard-most-states";

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        quick(every_mistake_has_a_fingerprint_that_names_it::<P>),
        slow(the_probes_are_legal_and_fair::<P>),
        slow(a_students_mistakes_are_named::<P>).needs(PYTHON),
        slow(stress_names_the_mistake::<P>).needs(CPP),
    ]
}

fn has_a_fingerprint(switch: &Switch) -> bool {
    ["wrong_answer", "run_time_error"].contains(&switch.verdict)
}

/// The fingerprint of `solution`, on the probes that `is_sent` holds of.
fn fingerprint<P: Tested>(solution: &Solution, is_sent: fn(&Probe<P>) -> bool) -> Fingerprint {
    let never = Deadline::after(Duration::MAX, Budget::default());
    let budget = never.budget();
    let referee = Referee::<P>::new(Strictness::default(), &budget, &never);
    let trace = |probe: &Probe<P>| match solution.output(&P::write_file(&probe.cases)) {
        Some(output) => probe.trace(output, &referee).unwrap(),
        None => Trace::Crashed,
    };
    let Ok(fingerprint) = Fingerprint::take::<P, Infallible>(|probes| {
        Ok(probes.iter().map(|probe| is_sent(probe).then(|| trace(probe))).collect())
    });
    fingerprint
}

/// Whether `cargo xtask fingerprints` is running the tests.
pub(super) fn is_writing() -> bool {
    env::var_os(FOLDER_VARIABLE).is_some()
}

/// Asserts that the `solution` with `switch` on leaves the fingerprint that is kept, or writes it.
pub(super) fn check_fingerprint<P: Tested>(solution: &Solution, switch: Switch) {
    if !has_a_fingerprint(&switch) {
        return;
    }
    let taken = fingerprint::<P>(solution, |_| true).to_string();
    if let Some(folder) = env::var_os(FOLDER_VARIABLE) {
        return fs::write(Path::new(&folder).join(P::SLUG).join(switch.name), taken).unwrap();
    }
    let kept = Fingerprint::of_switches(P::PROBLEM).into_iter().find(|it| it.0.name == switch.name);
    let kept = kept.map(|(_, kept)| kept.to_string());
    assert_eq!(kept, Some(taken), "run `cargo xtask fingerprints`");
}

fn every_mistake_has_a_fingerprint_that_names_it<P: Tested>(_: &Subject) {
    let known = Fingerprint::of_switches(P::PROBLEM);
    assert_eq!(
        known.len(),
        P::PROBLEM.switches().iter().filter(|it| has_a_fingerprint(it)).count()
    );
    let mut unnamed = Vec::new();
    for (switch, fingerprint) in &known {
        match fingerprint.likely_mistake(P::PROBLEM, None) {
            Some(named) => assert_eq!(named.switch.description, switch.description),
            None => unnamed.push(switch.name),
        }
        // It goes unnamed only if too few probes can show it, and not because it has a twin.
        assert!(fingerprint.faults() < 4 || !unnamed.contains(&switch.name), "{}", switch.name);
    }
    assert!(unnamed.len() * 10 <= known.len(), "add probes that show {unnamed:?}");
}

fn the_probes_are_legal_and_fair<P: Tested>(_: &Subject) {
    with_maker(1, |maker| {
        // The samples are the statement's own, fair or not.
        for probe in probes::<P>().iter().filter(|probe| !probe.is_sample()) {
            assert!(maker.is_usable(&probe.cases), "the probe {}", probe.name);
        }
    });
}

fn a_students_mistakes_are_named<P: Tested>(_: &Subject) {
    // The Python on the path may be a script that takes longer to start than the student does.
    let python = printed_by(&["-c", "import sys; print(sys.executable, end='')"]);
    let named = |arguments: &[&str]| {
        let student = Solution::of_words(&[&[&python, "-S", STUDENT], arguments].concat());
        let fingerprint =
            fingerprint::<P>(&student, |probe| !probe.name.starts_with(BEYOND_PYTHON));
        (fingerprint.faults(), fingerprint.likely_mistake(P::PROBLEM, None).map(|it| it.switch))
    };
    assert!(matches!(named(&[]), (0, None)));

    let list = printed_by(&[STUDENT, "--list"]);
    let names = Vec::from_iter(list.lines());
    let switches = P::PROBLEM.switches();
    let truth = |name: &str| switches.iter().find(|it| it.name == name).map(|it| it.description);
    let listed = names.iter().filter(|name| truth(name).is_some()).count();
    assert_eq!(listed, names.iter().filter(|name| !name.starts_with(UNLISTED)).count());
    let guesses = names.iter().filter_map(|&name| Some((name, named(&[name]).1?)));
    let (right, wrong): (Vec<_>, Vec<_>) =
        guesses.partition(|(name, it)| truth(name) == Some(it.description));
    let wrong = Vec::from_iter(wrong.iter().map(|(name, guess)| (name, guess.name)));
    let others = names.len() - listed;
    println!(
        "{}: {listed} known and {others} other mistakes; {} named rightly, and wrongly {wrong:?}",
        P::SLUG,
        right.len()
    );
    assert!(listed >= 40 && right.len() * 10 >= listed * 6, "{} of {listed}", right.len());
    assert!(wrong.len() * 25 < names.len(), "{wrong:?}");
}

fn printed_by(arguments: &[&str]) -> String {
    String::from_utf8(Command::new(PYTHON).args(arguments).output().unwrap().stdout).unwrap()
}

fn stress_names_the_mistake<P: Tested>(subject: &Subject) {
    let name = subject.shrunk_mistakes[0].switch;
    let switch = P::PROBLEM.switches().into_iter().find(|switch| switch.name == name).unwrap();
    let solution = Solution::cpp::<P>(Some(switch));
    let ran =
        subject.stress(&format!("{UNHURRIED} --format=json"), &[&solution.words[0]]).expect(1);
    let mistake = &ran.first_json()["likely_mistake"];
    assert_eq!(mistake["name"], switch.name);
    assert_eq!(mistake["description"], switch.description);
    assert_eq!(mistake["agreeing"], mistake["evidence"]);
    ran.says(&format!("Likely mistake: {}", switch.description)).says("The rule: ");
}
