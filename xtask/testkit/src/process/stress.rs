//! Proving `stress` on solutions that make real mistakes.

use std::io::{Read, Write};
use std::process::{Command, ExitCode};
use std::time::Duration;

use grid_cli::App;
use grid_core::Budget;
use grid_lab::suite::TestMaker;
use grid_lab::{Deadline, shrink};
use libtest_mimic::Trial;

use super::{Solver, Subject, this_binary, trial};
use crate::{Ran, fixtures};

/// Fixtures that a contest's solution would take too long over.
const SLOW_FIXTURES: [&str; 7] =
    ["large", "wide", "stuck", "dense", "deep", "most-states", "gives-up-midway"];

pub(super) fn trials<P: App>(subject: &'static Subject) -> Vec<Trial> {
    let mut trials = vec![
        trial("a_correct_solver_passes", || a_correct_solver_passes::<P>(subject)),
        trial("unruly_programs_are_contained", || unruly_programs_are_contained(subject)),
    ];
    for &mistake in subject.mistakes {
        let shrinks = move || is_caught_and_shrunk::<P>(subject, mistake);
        trials.push(trial(&format!("{mistake}_is_caught_and_shrunk"), shrinks));
        let fails = move || assert!(failed_fixture::<P>(subject.solver, mistake).is_some());
        trials.push(trial(&format!("{mistake}_fails_a_fixture"), fails));
    }
    trials
}

/// Acts as a solution that makes `mistake`, or that misbehaves in a way of that name.
pub(super) fn act(solver: Solver, mistake: &str) -> ExitCode {
    match mistake {
        "hang" => std::thread::sleep(Duration::from_secs(3600)),
        "flood" => while std::io::stdout().write_all(&[b'7'; 4096]).is_ok() {},
        "crash" => return ExitCode::from(42),
        "deaf" => {}
        "orphan" => {
            let mut command = Command::new(this_binary());
            #[cfg(target_os = "linux")]
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            eprintln!("orphan {}", command.args(["--solve", "hang"]).spawn().unwrap().id());
        }
        _ => {
            let mut input = String::new();
            std::io::stdin().read_to_string(&mut input).unwrap();
            print!("{}", solver(mistake, &input));
        }
    }
    ExitCode::SUCCESS
}

fn stress(subject: &Subject, flags: &str, mistake: &str) -> Ran {
    let solver = this_binary();
    let mut args = vec!["stress", "--seed=1"];
    args.extend(flags.split(' '));
    args.extend(["--", &solver, "--solve", mistake]);
    subject.program.run(&args, "")
}

/// A fixture in the contest's own spelling that the solver gets wrong.
fn failed_fixture<P: App>(solver: Solver, mistake: &str) -> Option<String> {
    let is_tidy = |name: &String| !name.starts_with("untidy-") && !name.starts_with("warned-");
    let is_quick = |name: &String| !SLOW_FIXTURES.contains(&name.as_str());
    let fails = |name: &String| {
        let input = fixtures::read::<P>(&format!("{name}.in"));
        solver(mistake, &input) != fixtures::read::<P>(&format!("{name}.out"))
    };
    fixtures::plain_names::<P>().into_iter().filter(is_tidy).filter(is_quick).find(fails)
}

fn a_correct_solver_passes<P: App>(subject: &Subject) {
    assert_eq!(failed_fixture::<P>(subject.solver, "none"), None);
    let flags = "--duration=2 --program-timeout=600";
    stress(subject, flags, "none").expect(0).says("passed and 0 slow");
}

/// The limits are loose, so that the test counts runs and does not depend on the machine's speed.
fn is_caught_and_shrunk<P: App>(subject: &Subject, mistake: &str) {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().display();
    let flags = format!("--format=json --duration=600 --program-timeout=600 --save={save}");
    let ran = stress(subject, &flags, mistake).expect(1).says("To repeat this run");
    let verdict = ran.json().remove(0);
    assert!(verdict["runs"].as_u64().unwrap() < 3 * P::KINDS.len() as u64, "{verdict}");
    assert_eq!(verdict["minimal"], true);
    assert_eq!(verdict["seed_exact"], "1");

    let solver = subject.solver;
    let input = verdict["input"].as_str().unwrap();
    let saved = |name| std::fs::read_to_string(folder.path().join(P::SLUG).join(name)).unwrap();
    assert_eq!(saved("stress-1.in"), input);
    assert_eq!(saved("stress-1.out"), solver("none", input));
    subject.program.output(&["validate"], input);

    let fails = |input: &str| solver(mistake, input) != solver("none", input);
    assert!(fails(input));
    let never = Deadline::after(Duration::MAX);
    let maker = TestMaker::<P>::new(
        0,
        P::Options::default(),
        P::Task::default(),
        &never,
        &Budget::default(),
    );
    for smaller in shrink::removals(&P::parse_file(input).unwrap()) {
        assert!(!maker.is_usable(&smaller) || !fails(&P::write_file(&smaller)));
    }
}

fn unruly_programs_are_contained(subject: &Subject) {
    let hang = |flags| stress(subject, flags, "hang").expect(1);
    hang("--duration=0.3 --program-timeout=0.1").says("finished no case at all");
    hang("--program-timeout=0.1 --fail-slow").says("still running after 0.1 s");
    let misbehave = |way| stress(subject, "--program-timeout=600", way).expect(1);
    misbehave("flood").says("flooded");
    misbehave("crash").says("crashed").says("42");
    misbehave("deaf").says("missing");
    let ran = misbehave("orphan");
    let orphan = ran.err.lines().find_map(|line| line.trim().strip_prefix("orphan ")).unwrap();
    assert!(!std::path::Path::new("/proc").join(orphan).exists());
    subject.program.run(&["stress", "--", "./no-such-program"], "").expect(2).says("cannot start");
}
