//! Programs that behave, or misbehave, in ways that have nothing to do with the puzzle.

use std::fs::File;
use std::hint::black_box;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Duration;

use grid_core::Budget;

use crate::Tested;

const MIB: usize = 1 << 20;
/// The cells of a case that the habit `slow-on-the-largest` is slow on.
pub(super) const LARGE_AREA: usize = 100;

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
        ["collide", folder] if collide(Path::new(folder)) => return ExitCode::FAILURE,
        ["collide", _] => {}
        ["cold-start", folder, seconds] => {
            let cache = Path::new(folder).join("cache");
            if !cache.exists() {
                std::thread::sleep(Duration::from_secs_f64(seconds.parse().unwrap()));
                File::create(cache).unwrap();
            }
        }
        ["hang-without-a-route" | "slow-on-the-largest" | "spaces" | "status-1"] => {}
        other => panic!("no such habit: {other:?}"),
    }
    solve::<P>(&words[0]);
    if words[0] == "status-1" { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn solve<P: Tested>(habit: &str) {
    let options = P::Options::default();
    for case in P::parse_file(io::read_to_string(io::stdin()).unwrap()).unwrap() {
        let outcome = Budget::default().search(|meter| case.find_answer(options, meter)).outcome;
        let answer = case.answer_text(options, outcome.as_ref());
        match habit {
            "hang-without-a-route" if outcome.solved().is_none() => spin(),
            "slow-on-the-largest" if case.size().area() >= LARGE_AREA => spin(),
            "spaces" => print!("{}", answer.replace('\n', " \n\n")),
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
