//! What `stress` tells the user: a fault and its likely cause, or else what a pass is worth.

use grid_core::text::{counted, printable};
use grid_lab::Contest;
use grid_view::render::text;
use serde::Serialize;

use super::Tester;
use super::coverage::{Coverage, Extent};
use super::trial::{Failed, Flaw};
use crate::App;
use crate::commands::explain::Solution;
use crate::output::json::{self, SeedFields};
use crate::output::{Buffer, Failure, Status, Tally, console, excerpt, figures, paint};
use crate::process::signals;

/// The most cases whose solutions are explained.
const EXPLAINED: usize = 3;

/// The fields that begin every verdict in JSON.
#[derive(Serialize)]
struct VerdictFields {
    verdict: &'static str,
    #[serde(flatten)]
    seed: SeedFields,
    runs: usize,
    passed: usize,
    slow: usize,
    interrupted: bool,
}

#[derive(Serialize)]
struct FaultLine<'l> {
    #[serde(flatten)]
    verdict: VerdictFields,
    hang: bool,
    detail: &'l str,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<&'l str>,
    minimal: bool,
    input: &'l str,
    expected: &'l str,
    actual: &'l str,
}

#[derive(Serialize)]
struct PassLine<'l> {
    #[serde(flatten)]
    verdict: VerdictFields,
    whole_round: bool,
    covered: Vec<&'l str>,
    slow_kinds: Vec<&'l str>,
    not_reached: Vec<&'l str>,
    left_out: Vec<&'l str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slow_input: Option<&'l str>,
}

impl<P: App + Contest> Tester<'_, P> {
    pub(super) fn report_fault(
        &self,
        failed: &Failed<P>,
        coverage: &mut Coverage,
    ) -> Result<(), Failure> {
        coverage.tally.raise(Status::No);
        let input = P::write_file(&failed.cases);
        let answer = self.context.answers(&failed.cases, &mut coverage.tally).ok();
        let expected = answer.as_deref().unwrap_or_default();
        let hint = self.hint(failed);
        let passed = counted(coverage.passed, "case");
        let reason = excerpt::shortened(&failed.reason);
        console::error(format_args!("the program failed after {passed} passed: {reason}"));
        hint.iter().for_each(console::hint);

        let mut out = Buffer::new(&self.context.printer);
        if self.context.wants_json {
            let line = FaultLine {
                verdict: self.verdict_fields(failed.flaw.name(), coverage),
                hang: failed.flaw == Flaw::Hang,
                detail: &failed.reason,
                hint,
                minimal: failed.is_minimal,
                input: &input,
                expected,
                actual: &failed.stdout,
            };
            json::line(&mut out, &line);
        } else {
            console::heading(if failed.is_minimal {
                "The smallest failing input:"
            } else {
                "A failing input, which might shrink further:"
            });
            out.push(input.as_bytes());
        }
        out.print();

        excerpt::show_start("Expected output:", expected);
        excerpt::show_start("The program's output:", &failed.stdout);
        if !failed.stderr.is_empty() {
            excerpt::show_end("The end of its standard error:", &failed.stderr);
        }
        self.explain(&failed.cases);
        console::heading("To repeat this run:");
        console::say_styled(format_args!("  {}", printable(&self.repeat_command())));
        self.save("stress", &input, answer.as_ref())
    }

    /// A likely cause that lies outside the puzzle.
    fn hint(&self, failed: &Failed<P>) -> Option<&'static str> {
        let is_silent = failed.stdout.trim().is_empty();
        let is_cut_off = !failed.has_read || (is_silent && failed.flaw == Flaw::Wrong);
        let is_right = || {
            matches!(self.fault_in(&failed.stdout, &failed.cases, &mut Tally::default()), Ok(None))
        };
        if failed.flaw == Flaw::Slow && !failed.has_read {
            Some("it had not begun to read; if it is slow to start, raise --program-timeout")
        } else if is_cut_off && self.program.launch.mentions_freopen() {
            Some(
                "it calls `freopen`, but a judge uses standard input and output; \
                 remove the call, or put it under `#ifndef ONLINE_JUDGE`",
            )
        } else if !failed.has_read && is_silent && matches!(failed.flaw, Flaw::Wrong | Flaw::Crash)
        {
            Some(
                "it did not read standard input; if it opens a file, as with `freopen` or \
                 `open(\"input.txt\")`, use standard input and output instead",
            )
        } else if failed.flaw == Flaw::Format && !self.strictness.ignores_whitespace {
            Some("if your judge forgives spaces and line breaks, add --ignore-whitespace")
        } else if failed.flaw == Flaw::Crash && is_right() {
            Some("its output is right, but a judge also wants the exit status 0")
        } else if failed.flaw == Flaw::Hang && is_right() {
            Some("its output is right; it may not notice the end of the input")
        } else {
            None
        }
    }

    fn explain(&self, cases: &[P]) {
        for (number, puzzle) in (1..=EXPLAINED).zip(cases) {
            let solution = Solution::find(self.context, puzzle);
            let walkthrough = solution.walkthrough(self.context.options, number, puzzle);
            let mut told = Vec::new();
            text::write(&walkthrough, console::width(), &mut |line| paint::line(line, &mut told))
                .expect("memory can be written to");
            console::say_styled(format_args!("\n{}", String::from_utf8_lossy(&told).trim_end()));
        }
    }

    /// The command line as it was typed, with the seed if that was left out.
    fn repeat_command(&self) -> String {
        let typed = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
        let mut words = Vec::from_iter(typed);
        if self.flags.seed.is_none() {
            let dashes = words.len() - self.flags.command.len() - 1;
            words.splice(dashes..dashes, ["--seed".to_owned(), self.seed.to_string()]);
        }
        let mut line = P::SLUG.to_owned();
        for word in &words {
            line += " ";
            line += &shlex::try_quote(word).unwrap_or_default();
        }
        line
    }

    /// `slow` is the smallest input that the program was slow on.
    pub(super) fn report_pass(
        &self,
        slow: Option<&Failed<P>>,
        coverage: &mut Coverage,
    ) -> Result<(), Failure> {
        let slow_input = slow.map(|slow| P::write_file(&slow.cases));
        self.print_pass(slow_input.as_deref(), coverage);
        if let (Some(slow), Some(input)) = (slow, &slow_input) {
            excerpt::show_start("The smallest slow input:", input);
            console::say_styled("");
            console::warning(format_args!(
                "on that input {}; --fail-slow makes this a fault",
                slow.reason
            ));
            if self.pairs.is_some() {
                let answer = self.context.answers(&slow.cases, &mut coverage.tally).ok();
                self.save("slow", input, answer.as_ref())?;
            }
        }
        if coverage.tally.status == Status::GaveUp {
            console::warning("some cases were not judged, as the solver reached a limit on them");
        }
        let unsent = coverage.unsent();
        if unsent > 0 {
            let advice = if signals::has_come() { "" } else { "; raise --duration" };
            console::warning(format_args!(
                "the program did not get through one round: {unsent} of its {} were not sent{advice}",
                counted(self.plan.files(), "test")
            ));
        }
        if signals::has_come() {
            coverage.tally.raise(Status::Interrupted);
        }
        Ok(())
    }

    fn print_pass(&self, slow_input: Option<&str>, coverage: &Coverage) {
        let mut out = Buffer::new(&self.context.printer);
        if self.context.wants_json {
            let line = PassLine {
                verdict: self.verdict_fields("passed", coverage),
                whole_round: coverage.unsent() == 0,
                covered: coverage.names(|kind| kind.has_passed),
                slow_kinds: coverage.names(|kind| kind.is_slow),
                not_reached: coverage.names(|kind| !kind.has_passed && !kind.is_slow),
                left_out: P::left_out(self.context.options, self.context.task),
                slow_input,
            };
            json::line(&mut out, &line);
            return out.print();
        }
        let passed = counted(coverage.passed, "case");
        let runs = counted(coverage.runs, "run");
        let slow = coverage.slow;
        out.line(&format!("no fault found: {passed} passed and {slow} slow, in {runs}"));
        out.print();
        self.show_coverage(coverage);
    }

    fn show_coverage(&self, coverage: &Coverage) {
        let passed = coverage.names(|kind| kind.has_passed);
        if !passed.is_empty() {
            console::heading("Covered:");
            let kinds = coverage.kinds.len();
            console::item(&format!(
                "{} of {kinds} kinds of test: {}",
                passed.len(),
                passed.join(", ")
            ));
            let Extent { cases, size, cost } = coverage.extent;
            let cost = P::units(self.context.options, cost);
            let cases = counted(cases, P::NOUN);
            console::item(&format!(
                "sizes up to {size}, routes up to {cost}, up to {cases} a file"
            ));
            let memory = coverage.memory.map(|bytes| format!(" and {}", figures::bytes(bytes)));
            let seconds = coverage.slowest.as_secs_f64();
            console::item(&format!(
                "no run that passed took over {seconds:.2} s{}",
                memory.unwrap_or_default()
            ));
        }
        console::heading("Left out:");
        P::left_out(self.context.options, self.context.task).into_iter().for_each(console::item);
        let show_kinds = |title: &str, names: Vec<&str>| {
            if !names.is_empty() {
                console::item(&format!("{title}: {}", names.join(", ")));
            }
        };
        show_kinds(
            "the rest of each kind that it was slow on",
            coverage.names(|kind| kind.is_slow),
        );
        let unreached = coverage.names(|kind| !kind.has_passed && !kind.is_slow);
        show_kinds("the kinds that there was no time for", unreached);
    }

    fn verdict_fields(&self, verdict: &'static str, coverage: &Coverage) -> VerdictFields {
        VerdictFields {
            verdict,
            seed: SeedFields::new(self.seed),
            runs: coverage.runs,
            passed: coverage.passed,
            slow: coverage.slow,
            interrupted: signals::has_come(),
        }
    }

    /// With `--save`, keeps an input and its answer under a name that begins with `prefix`.
    fn save(&self, prefix: &str, input: &str, answer: Option<&String>) -> Result<(), Failure> {
        let Some(pairs) = &self.pairs else { return Ok(()) };
        let path = pairs.save(&format!("{prefix}-{}", self.seed), &input, answer)?;
        console::note(format_args!("saved {} and its answer", path.display()));
        Ok(())
    }
}
