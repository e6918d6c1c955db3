//! Proving `stress` on deliberately faulty solvers. The test binary is itself the solver, when it is
//! run as `BINARY --solve FAULT`.

use std::io::{Read, Write};
use std::process::ExitCode;
use std::time::Duration;

use grid_lab::design::Workshop;
use grid_lab::{Cover, Rng, Studio, shrink};
use libtest_mimic::{Arguments, Trial};

use crate::{Program, Ran, fixtures};

/// A contest solution: its output for an input, given the name of the mistake to make.
pub type Solver = fn(fault: &str, input: &str) -> String;

/// Runs the tests for `faults`, or acts as the solver.
pub fn main<P: Cover>(
    program: &'static Program,
    solver: Solver,
    faults: &'static [&'static str],
) -> ExitCode {
    if let [_, flag, fault] = &Vec::from_iter(std::env::args())[..]
        && flag == "--solve"
    {
        return act(solver, fault);
    }
    let trial = |name: String, test: Box<dyn FnOnce() + Send>| {
        Trial::test(name, || {
            test();
            Ok(())
        })
    };
    let mut trials = vec![
        trial(
            "a_correct_solver_passes".into(),
            Box::new(move || a_correct_solver_passes::<P>(program, solver)),
        ),
        trial(
            "unruly_programs_are_contained".into(),
            Box::new(move || unruly_programs_are_contained(program)),
        ),
    ];
    for &fault in faults {
        trials.push(trial(
            format!("{fault}_is_caught_and_shrunk"),
            Box::new(move || is_caught_and_shrunk::<P>(program, solver, fault)),
        ));
        trials.push(trial(
            format!("{fault}_fails_a_fixture"),
            Box::new(move || assert!(failed_fixture::<P>(solver, fault).is_some())),
        ));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn act(solver: Solver, fault: &str) -> ExitCode {
    let mut input = String::new();
    match fault {
        "hang" => std::thread::sleep(Duration::from_secs(3600)),
        "flood" => while std::io::stdout().write_all(&[b'7'; 4096]).is_ok() {},
        "crash" => return ExitCode::from(42),
        "deaf" => return ExitCode::SUCCESS,
        "orphan" => {
            let mut command = std::process::Command::new(std::env::current_exe().unwrap());
            #[cfg(target_os = "linux")]
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            eprintln!("orphan {}", command.args(["--solve", "hang"]).spawn().unwrap().id());
            return ExitCode::SUCCESS;
        }
        _ => {}
    }
    std::io::stdin().read_to_string(&mut input).unwrap();
    print!("{}", solver(fault, &input));
    ExitCode::SUCCESS
}

fn stress(program: &Program, flags: &str, fault: &str) -> Ran {
    let this = std::env::current_exe().unwrap();
    let args = ["stress", "--seed=1"].into_iter().chain(flags.split(' ')).chain([
        "--",
        this.to_str().unwrap(),
        "--solve",
        fault,
    ]);
    program.run(&Vec::from_iter(args), "")
}

/// A fixture in the contest's own spelling that the solver gets wrong.
fn failed_fixture<P: Cover>(solver: Solver, fault: &str) -> Option<String> {
    let is_tidy_and_quick = |name: &String| {
        !name.starts_with("untidy-")
            && !name.starts_with("warned-")
            && !["large", "wide", "stuck", "dense", "deep", "most-states"].contains(&name.as_str())
    };
    let fails = |name: &String| {
        solver(fault, &fixtures::read::<P>(&format!("{name}.in")))
            != fixtures::read::<P>(&format!("{name}.out"))
    };
    fixtures::plain_names::<P>().into_iter().filter(is_tidy_and_quick).find(fails)
}

fn a_correct_solver_passes<P: Cover>(program: &Program, solver: Solver) {
    assert_eq!(failed_fixture::<P>(solver, "none"), None);
    stress(program, "--duration=4 --program-timeout=600", "none")
        .expect(0)
        .says("passed and 0 slow");
}

/// The limits are loose, so that the test counts runs and does not depend on the machine's speed.
fn is_caught_and_shrunk<P: Cover>(program: &Program, solver: Solver, fault: &str) {
    let folder = tempfile::tempdir().unwrap();
    let flags = format!(
        "--format=json --duration=600 --program-timeout=600 --save={}",
        folder.path().display()
    );
    let verdict =
        stress(program, &flags, fault).expect(1).says("To repeat this run").json().remove(0);
    assert!(
        verdict["runs"].as_u64() < Some(3 * P::THEMES.len() as u64) && verdict["minimal"] == true,
        "{verdict}"
    );
    let input = verdict["input"].as_str().unwrap();
    let saved = |kind| {
        std::fs::read_to_string(folder.path().join(P::SLUG).join(format!("stress-1.{kind}")))
            .unwrap()
    };
    assert_eq!([saved("in"), saved("out")], [input.to_owned(), solver("none", input)]);
    program.output(&["validate"], input);

    let fails = |input: &str| solver(fault, input) != solver("none", input);
    let workshop = Workshop::lasting(Duration::MAX);
    let studio = Studio::<P> {
        rng: Rng::new(0, 0),
        style: Default::default(),
        options: Default::default(),
        workshop: &workshop,
    };
    let smaller = shrink::removals(&P::parse_file(input).unwrap());
    assert!(
        fails(input)
            && !smaller.iter().any(|cases| studio.is_usable(cases) && fails(&P::write_file(cases)))
    );
}

fn unruly_programs_are_contained(program: &Program) {
    stress(program, "--duration=0.3 --program-timeout=0.1", "hang")
        .expect(1)
        .says("finished no case at all");
    stress(program, "--program-timeout=0.1 --fail-slow", "hang")
        .expect(1)
        .says("still running after 0.1 s");
    stress(program, "--program-timeout=600", "flood").expect(1).says("flooded");
    stress(program, "--program-timeout=600", "crash").expect(1).says("crashed").says("42");
    stress(program, "--program-timeout=600", "deaf").expect(1).says("missing");
    let ran = stress(program, "--program-timeout=600", "orphan").expect(1);
    let orphan = ran.err.lines().find_map(|line| line.trim().strip_prefix("orphan ")).unwrap();
    assert!(!std::path::Path::new("/proc").join(orphan).exists());
    program.run(&["stress", "--", "./no-such-program"], "").expect(2).says("cannot start");
}
