//! The report of a fault: the input, both outputs, the solution, and any likely cause.

use grid_core::text::{counted, printable};
use grid_lab::Contest;
use serde::Serialize;

use super::super::Tester;
use super::super::coverage::Coverage;
use super::super::trial::{Failed, Flaw};
use super::VerdictFields;
use crate::App;
use crate::commands::explain::Solution;
use crate::output::{Buffer, Pairs, Tally, console, excerpt, json, paint};
use crate::process::{Failure, Status};

/// The most cases whose solutions are explained.
const EXPLAINED: usize = 3;

#[derive(Serialize)]
struct Line<'l> {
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

impl<P: App + Contest> Tester<'_, P> {
    pub(in super::super) fn report_fault(
        &self,
        failed: &Failed<P>,
        coverage: &mut Coverage,
        pairs: Option<&Pairs>,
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
            let line = Line {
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
        pairs.map_or(Ok(()), |pairs| self.save(pairs, "stress", &input, answer.as_ref()))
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
            let mut text = Vec::new();
            paint::walkthrough(&walkthrough, console::width(), &mut text)
                .expect("memory can be written to");
            console::say_styled(format_args!("\n{}", String::from_utf8_lossy(&text).trim_end()));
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
}
