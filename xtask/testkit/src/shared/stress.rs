//! `stress` runs a program as a judge does, and says what came of it.

use std::path::Path;

use grid_lab::contest::is_tiny;
use serde_json::Value;

use super::habits::{LARGE_AREA, this_binary};
use super::subject::{ONE_RUN, Subject, UNHURRIED};
use super::test::{Test, quick, slow};
use crate::Tested;
use crate::naive;
use crate::patience::with_time_enough;
use crate::program::Ran;

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        quick(a_pass_says_what_it_is_worth),
        quick(unruly_programs_are_contained),
        slow(a_hang_is_a_fault::<P>),
        slow(a_slow_input_can_be_a_fault::<P>),
        slow(a_slow_input_is_shown::<P>),
        slow(a_first_run_may_be_slow_to_start),
        quick(whitespace_can_be_forgiven),
        #[cfg(target_os = "linux")]
        quick(a_judges_habits_are_allowed),
        #[cfg(target_os = "linux")]
        slow(memory_can_be_capped),
    ]
}

fn stress(subject: &Subject, flags: &str, habit: &str) -> Ran {
    subject.stress(flags, &[&this_binary(), "--act", habit])
}

fn a_pass_says_what_it_is_worth(subject: &Subject) {
    let ran = stress(subject, ONE_RUN, "none").expect(0).says("passed and 0 slow");
    assert!(ran.out.starts_with("only 1 of "), "{}", ran.out);
    ran.says("kinds of test: smallest").says("Left out").says("did not get through one round");
    let verdict =
        stress(subject, &format!("{ONE_RUN} --format=json"), "none").expect(0).first_json();
    assert_eq!(verdict["whole_round"], false);
    assert_eq!(verdict["covered"][0], "smallest");
    assert!(verdict["not_reached"].as_array().unwrap().contains(&"longest-route".into()));
    assert!(verdict["left_out"][0].is_string());
}

fn unruly_programs_are_contained(subject: &Subject) {
    let misbehave = |habit| stress(subject, UNHURRIED, habit).expect(1);
    misbehave("flood").says("flooded");
    misbehave("deaf").says("missing").says("standard input");
    misbehave("status-1").says("crashed").says("its output is right");
    let ran = misbehave("chatter").says("crashed").says("42").says("the cause of the crash");
    assert!(!ran.err.contains("debug line 1\n"));
    let ran = misbehave("orphan");
    let orphan = ran.err.lines().find_map(|line| line.trim().strip_prefix("orphan ")).unwrap();
    assert!(!Path::new("/proc").join(orphan).exists());
}

/// On a busy machine a right run can time out too, and the attempt then ends at some other input.
fn a_hang_is_a_fault<P: Tested>(subject: &Subject) {
    let options = P::Options::default();
    let case_of = |ran: &Ran| P::parse_one(ran.first_json()["input"].as_str()?).ok();
    let ran = with_time_enough(|seconds| {
        let flags = format!("--format=json {}", timing(seconds));
        stress(subject, &flags, "hang-without-a-route")
            .provided(|ran| case_of(ran).is_some_and(|case| naive::cost(&case, options).is_none()))
    });
    assert!(is_tiny(&case_of(&ran).unwrap(), options));
    let verdict = ran.expect(1).first_json();
    assert_eq!(verdict["hang"], true, "{verdict}");
    assert_eq!(verdict["verdict"], "slow");
}

fn a_slow_input_can_be_a_fault<P: Tested>(subject: &Subject) {
    let ran = with_time_enough(|seconds| {
        let flags = format!("--format=json --fail-slow {}", timing(seconds));
        let ran = stress(subject, &flags, "slow-on-the-largest");
        let ran = ran.provided(|ran| is_large::<P>(&ran.first_json()["input"]))?;
        Ok(ran.says(&format!("still running after {seconds} s of CPU time")))
    });
    assert_eq!(ran.expect(1).first_json()["hang"], false);
}

fn a_slow_input_is_shown<P: Tested>(subject: &Subject) {
    let ran = with_time_enough(|seconds| {
        let flags = format!("--format=json {}", timing(seconds));
        stress(subject, &flags, "slow-on-the-largest")
            .provided(|ran| is_large::<P>(&ran.first_json()["slow_input"]))
    });
    ran.expect(0).says("The smallest slow input").says("--fail-slow");
}

/// Flags for a time-out of so many `seconds`, and a duration that holds several of those.
fn timing(seconds: f64) -> String {
    format!("--program-timeout={seconds} --duration={}", 8.0 * seconds)
}

/// Whether `input` is a file that the habit `slow-on-the-largest` is slow on.
fn is_large<P: Tested>(input: &Value) -> bool {
    let Some(input) = input.as_str() else { return false };
    P::parse_file(input).unwrap().iter().any(|case| case.size().area() >= LARGE_AREA)
}

/// The first run sleeps for longer than a timed run may, and so cannot be timed.
fn a_first_run_may_be_slow_to_start(subject: &Subject) {
    let ran = with_time_enough(|seconds| {
        let folder = tempfile::tempdir().unwrap();
        let delay = (4.0 * seconds).to_string();
        let habit =
            [&this_binary(), "--act", "cold-start", folder.path().to_str().unwrap(), &delay];
        let flags =
            format!("--format=json --fail-slow --duration=0.000001 --program-timeout={seconds}");
        subject.stress(&flags, &habit).provided(|ran| ran.status == 0)
    });
    assert_eq!(ran.first_json()["slow"], 0);
}

fn whitespace_can_be_forgiven(subject: &Subject) {
    stress(subject, UNHURRIED, "spaces")
        .expect(1)
        .says("badly formatted")
        .says("--ignore-whitespace");
    stress(subject, &format!("{ONE_RUN} --ignore-whitespace"), "spaces").expect(0);
}

#[cfg(target_os = "linux")]
fn a_judges_habits_are_allowed(subject: &Subject) {
    for habit in ["measure-the-input", "deep-stack", "hog"] {
        stress(subject, ONE_RUN, habit).expect(0);
    }
}

#[cfg(target_os = "linux")]
fn memory_can_be_capped(subject: &Subject) {
    let capped =
        |limit: &str, habit| stress(subject, &format!("{ONE_RUN} --program-memory={limit}"), habit);
    capped("1G", "hog").expect(0);
    capped("200M", "hog").expect(1).says("over 200.0 MiB");
    capped("200M", "hog-and-hang").expect(1).says("over 200.0 MiB");
}
