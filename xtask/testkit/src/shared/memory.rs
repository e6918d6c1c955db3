//! Every command keeps the promise on memory: the limit, plus the input, plus 32 MiB.

use std::fs::{self, File};
use std::process::{Command, ExitCode};

use tempfile::TempDir;
use wait4::Wait4;

use super::habits::this_binary;
use super::subject::{HeavyInput, ONE_RUN, Subject};
use super::test::{Test, slow, slow_on};
use crate::Tested;
use crate::program::{Program, Ran, piped};

pub(super) fn tests<P: Tested>(subject: &'static Subject) -> Vec<Test> {
    let mut tests = vec![
        slow(many_cases_are_streamed::<P>),
        slow(generate_and_stress_keep_to_the_limit),
        slow(exhausted_memory_is_status_2).needs("sh"),
    ];
    for input in subject.heavy_inputs {
        tests.push(slow_on(a_heavy_input_keeps_to_the_limit, input.name, input));
    }
    tests
}

const MIB: u64 = 1 << 20;
const ALLOWANCE: u64 = 32 * MIB;
/// Enough cases that holding them all, or all their answers, breaks the promise.
const MANY: usize = 100_000;

/// A way for a command to end. One that died at once would keep any promise, so every run must name
/// the ways that are right for it.
#[derive(Debug)]
struct Ending {
    status: i32,
    /// What it must then have said on standard error.
    says: &'static str,
}

const DONE: Ending = Ending { status: 0, says: "" };
const WROTE: Ending = Ending { status: 0, says: "wrote" };
const FOUND: Ending = Ending { status: 0, says: "found a" };
const INVALID: Ending = Ending { status: 1, says: "" };
const OUT_OF_TIME: Ending = Ending { status: 1, says: "not met in time" };
const NOT_DRAWN: Ending = Ending { status: 2, says: "too many to draw" };
const IMPOSSIBLE: Ending = Ending { status: 2, says: "no puzzle can meet" };

/// Runs `command`, and says its peak memory last on standard error. A child's peak is never counted
/// as less than its parent's, which is why the parent is not the test.
pub(super) fn measure(command: &[String]) -> ExitCode {
    let usage = Command::new(&command[0]).args(&command[1..]).spawn().unwrap().wait4().unwrap();
    eprintln!("\n{}", usage.rusage.maxrss);
    ExitCode::from(usage.status.code().expect("it was not killed") as u8)
}

/// Runs commands in one folder, whose files `in.*` are their inputs.
struct Bench<'b> {
    program: &'b Program,
    folder: TempDir,
    limit: u64,
}

impl<'b> Bench<'b> {
    fn new(program: &'b Program, limit: u64, input: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("in.txt"), input).unwrap();
        Self { program, folder, limit }
    }

    /// Asserts that a command `line` has one of `endings`, and keeps the promise. Its output goes to
    /// the file `output`.
    #[track_caller]
    fn check(&self, line: &str, output: &str, endings: &[Ending]) -> Ran {
        let path = |name| self.folder.path().join(name);
        let mut command = Command::new(this_binary());
        command.args(["--measure", self.program.0, "--jobs=4"]);
        command.arg(format!("--memory-limit={}", self.limit)).args(line.split(' '));
        piped(&mut command).current_dir(&self.folder).stdout(File::create(path(output)).unwrap());
        let ran = Ran::of(&mut command, b"");
        let is_met = |ending: &Ending| ran.status == ending.status && ran.err.contains(ending.says);
        assert!(endings.iter().any(is_met), "`{line}` gave {ran:?}, and none of {endings:?}");

        let inputs = line.split(' ').filter(|word| word.starts_with("in."));
        let input: u64 = inputs.map(|name| fs::metadata(path(name)).unwrap().len()).sum();
        let peak: u64 = ran.err.lines().last().unwrap().parse().unwrap();
        assert!(peak > MIB, "the peak is not in bytes");
        let promise = self.limit + input + ALLOWANCE;
        assert!(peak <= promise, "`{line}` took {} MiB of {}", peak / MIB, promise / MIB);
        ran
    }

    /// `solve` in both formats, and `check` of what that printed.
    #[track_caller]
    fn check_solving(&self) {
        self.check("solve in.txt", "in.answers", &[DONE]);
        self.check("solve in.txt --format=json", "in.json", &[DONE]);
        self.check("check in.txt in.answers", "out", &[DONE]);
        self.check("check in.txt in.json", "out", &[DONE]);
    }

    /// `validate`, which must get as far as its verdict.
    #[track_caller]
    fn check_validating(&self, endings: &[Ending]) {
        self.check("validate in.txt", "verdict", endings);
        let verdict = fs::read_to_string(self.folder.path().join("verdict")).unwrap();
        assert!(verdict.contains(": valid") || verdict.contains("violation"), "{verdict:.400}");
    }
}

/// Were any of these quadratic, it would never end.
fn many_cases_are_streamed<P: Tested>(subject: &Subject) {
    let input = P::file_opening(MANY).unwrap_or_default()
        + &subject.tiny_case.repeat(MANY)
        + P::FILE_ENDING;
    let bench = Bench::new(&subject.program, MIB, &input);
    bench.check_solving();
    bench.check("check in.txt in.answers --case=1", "out", &[DONE]);
    bench.check("explain in.txt --output=out.html", "out", &[WROTE]).says("of 100000");
    bench.check("explain in.txt --output=out.svg", "out", &[WROTE]);
    bench.check("explain in.txt --format=json", "out", &[DONE]);
    bench.check("analyze in.txt", "out", &[DONE]);
    bench.check("draw in.txt --key --output=out.html", "out", &[WROTE]);
    // Not every contest allows so many cases.
    bench.check_validating(&[DONE, INVALID]);
}

fn a_heavy_input_keeps_to_the_limit(subject: &Subject, input: &HeavyInput) {
    let bench = Bench::new(&subject.program, 8 * MIB, &(input.make)());
    bench.check_solving();
    bench.check("explain in.txt", "out", &[DONE]);
    bench.check("explain in.txt --format=json", "out", &[DONE]);
    let drawing = [if input.can_be_drawn { WROTE } else { NOT_DRAWN }];
    bench.check("explain in.txt --output=out.html", "out", &drawing);
    bench.check("explain in.txt --output=out.svg", "out", &drawing);
    bench.check("analyze in.txt --case=1", "out", &[DONE]);
    bench.check_validating(&[INVALID]);
}

/// How much is made in a second depends on the machine, and the promise does not.
fn generate_and_stress_keep_to_the_limit(subject: &Subject) {
    let bench = Bench::new(&subject.program, 16 * MIB, "");
    let generate = |flags: &str, endings: &[Ending]| {
        bench.check(&format!("generate --seed=1 --duration=1 {flags}"), "out", endings);
    };
    generate("--size=250x250 --count=999999999", &[OUT_OF_TIME]);
    generate("--size=250x250 --hardest", &[FOUND, OUT_OF_TIME]);
    generate("--size=1300x1300 --count=8 --save=.", &[WROTE, OUT_OF_TIME, IMPOSSIBLE]);
    generate("--size=5000x5000 --count=8 --save=.", &[IMPOSSIBLE]);
    bench.check(&format!("stress {ONE_RUN} -- {} --act none", this_binary()), "out", &[DONE]);
}

/// A stream that never ends fills whatever memory the system allows.
fn exhausted_memory_is_status_2(subject: &Subject) {
    let script = "ulimit -v 200000; yes 1 | \"$0\"";
    let output = Command::new("sh").args(["-c", script, subject.program.0]).output().unwrap();
    Ran::from(output).expect(2).says("memory");
}
