//! Programs that behave, or misbehave, in ways that have nothing to do with the puzzle.

use std::fs::File;
use std::hint::black_box;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Duration;

use grid_core::{Budget, Outcome};
use grid_lab::contest::collection;

use crate::Tested;

const MIB: usize = 1 << 20;
/// The cells of a case that the habit `slow-on-the-largest` is slow on.
pub(super) const LARGE_AREA: usize = 100;

/// The habits that show while it answers.
const IN_THE_ANSWERS: [&str; 9] = [
    "fails-the-last-sample",
    "forgets-to-clear",
    "hang-without-a-route",
    "never-finds-a-route",
    "prompts",
    "slow-on-the-largest",
    "spaces",
    "status-1",
    "wrong-on-a-sample-and-slow",
];

/// The test binary, which has these habits when it is given `--act`.
pub(super) fn this_binary() -> String {
    std::env::current_exe().unwrap().to_str().unwrap().to_owned()
}

/// Acts as a solution with the habit that `words` name. Unless that prevents it, it is right.
pub(super) fn act<P: Tested>(words: &[String]) -> ExitCode {
    match &Vec::from_iter(words.iter().map(String::as_str))[..] {
        ["none"] => {}
        ["hang"] => hang(),
        ["flood"] => while io::stdout().write_all(&[b'7'; 4096]).is_ok() {},
        ["deaf"] => return ExitCode::SUCCESS,
        ["chatter"] => {
            (0..5000).for_each(|line| eprintln!("debug line {line}"));
            eprintln!("the cause of the crash");
            return ExitCode::from(42);
        }
        ["orphan"] => {
            let mut command = Command::new(this_binary());
            #[cfg(target_os = "linux")]
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            eprintln!("orphan {}", command.args(["--act", "hang"]).spawn().unwrap().id());
            return ExitCode::FAILURE;
        }
        #[cfg(unix)]
        ["measure-the-input"] => {
            let input = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().unwrap();
            let facts = File::from(input).metadata().unwrap();
            assert!(facts.is_file() && facts.len() > 0);
        }
        ["deep-stack"] => descend(64),
        ["hog"] => drop(black_box(vec![1u8; 300 * MIB])),
        ["hog-and-hang"] => {
            let _held = black_box(vec![1u8; 300 * MIB]);
            hang();
        }
        ["collide", _] => {}
        ["cold-start", folder, seconds] => {
            let cache = Path::new(folder).join("cache");
            if !cache.exists() {
                std::thread::sleep(Duration::from_secs_f64(seconds.parse().unwrap()));
                File::create(cache).unwrap();
            }
        }
        [habit] if IN_THE_ANSWERS.contains(habit) => {}
        other => panic!("no such habit: {other:?}"),
    }
    let cases = P::parse_file(io::read_to_string(io::stdin()).unwrap()).unwrap();
    // The samples are sent one at a time.
    let is_a_sample =
        collection::groups::<P>(P::PROBLEM.samples).any(|(_, sample)| sample == cases);
    if words[0] == "collide" && !is_a_sample && collide(Path::new(&words[1])) {
        return ExitCode::FAILURE;
    }
    solve(&words[0], &cases, is_a_sample);
    if words[0] == "status-1" { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn solve<P: Tested>(habit: &str, cases: &[P], is_a_sample: bool) {
    let options = P::Options::default();
    let is_the_last_sample =
        collection::groups::<P>(P::PROBLEM.samples).last().is_some_and(|it| it.1 == cases);
    for (index, case) in cases.iter().enumerate() {
        let outcome = Budget::default().search(|meter| case.find_answer(options, meter)).outcome;
        let answer = case.answer_text(options, outcome.as_ref());
        let no_route = case.answer_text(options, Outcome::Unsolvable);
        let wrong = if answer == no_route { "1\n" } else { &no_route };
        match habit {
            "hang-without-a-route" if outcome.solved().is_none() => spin(),
            "slow-on-the-largest" if !is_a_sample && case.size().area() >= LARGE_AREA => spin(),
            "spaces" => print!("{}", answer.replace('\n', " \n\n")),
            "wrong-on-a-sample-and-slow" if !is_a_sample && case.size().area() >= LARGE_AREA => {
                spin()
            }
            "fails-the-last-sample" | "wrong-on-a-sample-and-slow" if is_the_last_sample => {
                print!("{wrong}")
            }
            "never-finds-a-route" => print!("{no_route}"),
            "prompts" => print!("Enter the size:\nCase {}: {answer}", index + 1),
            "forgets-to-clear" if index > 0 => print!("{no_route}"),
            _ => print!("{answer}"),
        }
    }
}

/// The first two runs wait for each other and fail. Later ones are right.
fn collide(folder: &Path) -> bool {
    let is_first_to_make = |name| File::create_new(folder.join(name)).is_ok();
    if !is_first_to_make("first") {
        return is_first_to_make("second");
    }
    while !folder.join("second").exists() {
        std::thread::sleep(Duration::from_millis(5));
    }
    true
}

fn hang() {
    std::thread::sleep(Duration::from_secs(3600));
}

fn spin() {
    loop {
        std::hint::spin_loop();
    }
}

/// Takes so many mebibytes of stack.
fn descend(mebibytes: usize) {
    let frame = [0u8; MIB];
    black_box(&frame);
    if mebibytes > 1 {
        descend(mebibytes - 1);
    }
    black_box(&frame);
}
