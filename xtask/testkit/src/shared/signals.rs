//! Signals, and a system that refuses threads.

use std::io::{self, BufRead, BufReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Output};

use super::habits::this_binary;
use super::subject::{Subject, UNHURRIED};
use super::test::{Test, quick, slow};
use crate::program::{Ran, piped, words};
use crate::running::{Running, Signal};

pub(super) fn tests() -> Vec<Test> {
    vec![
        slow(ctrl_c_is_raised_again).needs("env"),
        slow(generate_says_it_was_interrupted).needs("env"),
        slow(an_ignored_signal_stays_ignored).needs("nohup"),
        slow(runs_that_collide_are_not_accused).needs("env"),
        quick(a_lack_of_threads_is_no_panic),
    ]
}

/// Runs a command `line`, and sends `signal` as soon as it has begun to catch that.
fn interrupt(subject: &Subject, line: &str, signal: Signal) -> Output {
    let mut running = Running::start(&subject.program, &words(line));
    running.wait_until_it_catches(signal);
    running.end_by(signal)
}

/// A shell leaves its loop only if the command died of the signal.
fn ctrl_c_is_raised_again(subject: &Subject) {
    let line = format!("stress {UNHURRIED} -- {} --act hang", this_binary());
    assert_eq!(interrupt(subject, &line, Signal::INT).status.signal(), Some(Signal::INT.as_raw()));
    assert_eq!(interrupt(subject, &line, Signal::TERM).status.code(), Some(130));
}

fn generate_says_it_was_interrupted(subject: &Subject) {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let Output { status, stderr, .. } =
            interrupt(subject, "generate --count=999999999 --duration=900", signal);
        let said = String::from_utf8(stderr).unwrap();
        assert!(said.contains("interrupted") && !said.contains("--duration"), "{said}");
        let died_of_ctrl_c = status.signal() == Some(Signal::INT.as_raw());
        assert!(died_of_ctrl_c || status.code() == Some(130), "{status}");
    }
}

fn an_ignored_signal_stays_ignored(Subject { program, .. }: &Subject) {
    let mut command = Command::new("nohup");
    command.arg(program.0).args(words("generate --count=999999999 --duration=900 --format=json"));
    let mut running = Running(piped(&mut command).spawn().unwrap());
    // It catches all that it will before it makes the first puzzle.
    running.0.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    assert!(running.ignores(Signal::HUP) && !running.catches(Signal::HUP));
    assert_eq!(running.end_by(Signal::TERM).status.code(), Some(130));
}

/// No duration is sure to hold two runs, so it is a signal that ends this one.
fn runs_that_collide_are_not_accused(Subject { program, .. }: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    let flags = format!("stress --seed=1 --jobs=2 --format=json {UNHURRIED} --");
    let solution = [&this_binary(), "--act", "collide", folder.path().to_str().unwrap()];
    let mut running = Running::start(program, &[&words(&flags)[..], &solution].concat());
    let mut errors = BufReader::new(running.0.stderr.take().unwrap());
    assert!(errors.by_ref().lines().any(|line| line.unwrap().contains("passed alone")));
    std::thread::spawn(move || io::copy(&mut errors, &mut io::sink()));
    let verdict = Ran::from(running.end_by(Signal::TERM)).expect(130).first_json();
    assert_eq!(verdict["verdict"], "passed");
}

/// No thread can have a stack of a petabyte.
fn a_lack_of_threads_is_no_panic(Subject { program, .. }: &Subject) {
    let run = |args: &[&str]| {
        Ran::of(program.command(args).env("RUST_MIN_STACK", (1u64 << 50).to_string()), b"")
    };
    run(&["stress", "--", &this_binary(), "--act", "none"]).expect(2).says("cannot start a thread");
    assert!(!run(&words("generate --count=4 --jobs=4 --duration=900")).expect(0).out.is_empty());
}
