//! What `stress` tells the user.

use grid_core::text::{counted, printable};

use super::{Failed, Score, Tester};
use crate::App;
use crate::args::Stress;
use crate::commands::explain::Solution;
use crate::output::json::{self, Object};
use crate::output::{Buffer, Pairs, console, paint};
use crate::process::{Failure, Status};

/// How much of a program's output is shown.
const SHOWN_LINES: usize = 40;
const SHOWN_CHARS: usize = 200;
/// The most cases whose solutions are explained.
const EXPLAINED: usize = 3;

impl<P: App> Tester<'_, P> {
    pub(super) fn report_pass(&mut self) {
        let mut out = Buffer::new(&self.context.printer);
        if self.context.wants_json {
            json::line(&mut out, None, |line| add_verdict("passed", self.seed, self.score, line));
        } else {
            let passed = counted(self.score.passed, "case");
            let runs = counted(self.score.runs, "run");
            let slow = self.score.slow;
            out.line(&format!("no fault found: {passed} passed and {slow} slow, in {runs}"));
        }
        out.print();
        if self.tally.status == Status::GaveUp {
            console::warning("some cases were not judged, as the solver reached a limit on them");
        }
        if self.interrupt.has_come() {
            self.tally.raise(Status::Interrupted);
        }
    }

    pub(super) fn report_failure(
        &mut self,
        failed: &Failed<P>,
        is_minimal: bool,
        pairs: Option<&Pairs>,
    ) -> Result<(), Failure> {
        self.tally.raise(Status::No);
        let input = P::write_file(&failed.cases);
        let answer = self.context.answers(&failed.cases, &mut self.tally);
        let expected = answer.as_deref().unwrap_or_default();
        let passed = counted(self.score.passed, "case");
        console::error(format_args!("the program failed after {passed} passed: {}", failed.reason));

        let mut out = Buffer::new(&self.context.printer);
        if self.context.wants_json {
            json::line(&mut out, None, |line| {
                add_verdict(failed.flaw.name(), self.seed, self.score, line);
                line.field("detail", &failed.reason);
                line.field("minimal", is_minimal);
                line.field("input", &input);
                line.field("expected", expected);
                line.field("actual", &failed.stdout);
            });
        } else {
            console::heading(if is_minimal {
                "The smallest failing input:"
            } else {
                "A failing input, which might shrink further:"
            });
            out.push(input.as_bytes());
        }
        out.print();

        show_output("Expected output:", expected);
        show_output("The program's output:", &failed.stdout);
        if !failed.stderr.is_empty() {
            show_output("Its standard error:", &failed.stderr);
        }
        self.explain(&failed.cases);
        console::heading("To repeat this run:");
        let command = repeat_command(P::SLUG, self.flags, self.seed);
        console::say_styled(format_args!("  {}", printable(&command)));
        if let Some(pairs) = pairs {
            let path = pairs.save(&format!("stress-{}", self.seed), &input, answer.as_ref())?;
            console::note(format_args!("saved {} and its answer", path.display()));
        }
        Ok(())
    }

    fn explain(&self, cases: &[P]) {
        for (number, puzzle) in (1..=EXPLAINED).zip(cases) {
            let solution = Solution::find(self.context, puzzle);
            let story = solution.story(self.context.options, number, puzzle);
            let mut text = Vec::new();
            paint::story(&story, console::width(), &mut text).expect("memory can be written to");
            console::say_styled(format_args!("\n{}", String::from_utf8_lossy(&text).trim_end()));
        }
    }
}

fn add_verdict(verdict: &str, seed: u64, score: Score, line: &mut Object<'_, '_>) {
    line.field("verdict", verdict);
    line.exact_number("seed", seed);
    line.field("runs", score.runs);
    line.field("passed", score.passed);
    line.field("slow", score.slow);
}

/// The command line as it was typed, with the seed if that was left out.
fn repeat_command(program: &str, flags: &Stress, seed: u64) -> String {
    let typed = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let mut words = Vec::from_iter(typed);
    if flags.seed.is_none() {
        let dashes = words.len() - flags.command.len() - 1;
        words.splice(dashes..dashes, ["--seed".to_owned(), seed.to_string()]);
    }
    let mut line = program.to_owned();
    for word in &words {
        line += " ";
        line += &shlex::try_quote(word).unwrap_or_default();
    }
    line
}

/// Shows the start of some output under a heading.
fn show_output(title: &str, output: &str) {
    console::heading(title);
    for line in output.lines().take(SHOWN_LINES) {
        let shown: String = line.chars().take(SHOWN_CHARS).collect();
        let more = if shown.len() < line.len() { " …" } else { "" };
        console::say_styled(format_args!("  {}{more}", printable(&shown)));
    }
    let lines = output.lines().count();
    if lines == 0 {
        console::say_styled("  (nothing)");
    } else if lines > SHOWN_LINES {
        console::say_styled(format_args!("  … and {}", counted(lines - SHOWN_LINES, "more line")));
    }
}
