//! What `stress` tells the user.

use std::ffi::OsString;

use anstyle::Style;
use grid_core::text::{counted, printable};

use super::{Finding, Flaw, Score, Tester, output_text};
use crate::exit::{Failure, Status};
use crate::files::Pairs;
use crate::source::Numbered;
use crate::story::Story;
use crate::{App, console, json, view};

/// How much of a program's output is shown.
const SHOWN_LINES: usize = 40;
const SHOWN_CHARS: usize = 200;
/// The most cases whose solutions are explained.
const EXPLAINED: usize = 3;

impl<P: App> Tester<'_, P> {
    pub(super) fn report_pass(&self, score: Score) -> Result<Status, Failure> {
        let mut out = Vec::new();
        if self.session.wants_json() {
            self.json(&mut out, "passed", score).end();
        } else {
            let (passed, runs) = (counted(score.passed, "case"), counted(score.runs, "run"));
            out.extend(
                format!("no fault found: {passed} passed and {} slow, in {runs}\n", score.slow)
                    .bytes(),
            );
        }
        console::print(&out)?;
        if self.tally.status == Status::GaveUp {
            console::warning("some cases were not judged, as the solver reached a limit on them");
        }
        Ok(if self.interrupt.has_come() { Status::Interrupted } else { Status::Done })
    }

    pub(super) fn report_failure(
        &mut self,
        score: Score,
        finding: &Finding<P>,
        is_minimal: bool,
        pairs: Option<&Pairs>,
    ) -> Result<Status, Failure> {
        let (input, actual) = (P::write_file(&finding.cases), output_text(&finding.run.stdout));
        let expected = self.session.answers(&finding.cases, &mut self.tally).unwrap_or_default();
        console::error(format_args!(
            "the program failed after {} passed: {}",
            counted(score.passed, "case"),
            finding.reason
        ));
        if self.session.wants_json() {
            let verdict = match finding.flaw {
                Flaw::Wrong => "wrong",
                Flaw::Crash => "crash",
                Flaw::Slow => "slow",
            };
            let mut out = Vec::new();
            let line = self
                .json(&mut out, verdict, score)
                .field("detail", &finding.reason)
                .field("minimal", is_minimal);
            line.field("input", &input).field("expected", &expected).field("actual", &actual).end();
            console::print(&out)
        } else {
            heading(if is_minimal {
                "The smallest failing input:"
            } else {
                "A failing input, which might shrink further:"
            });
            console::print(input.as_bytes())
        }
        .or_else(|failure| {
            if matches!(failure, Failure::ClosedPipe) { Ok(()) } else { Err(failure) }
        })?;
        section("Expected output:", &expected);
        section("The program's output:", &actual);
        if !finding.run.stderr.is_empty() {
            section("Its standard error:", &output_text(&finding.run.stderr));
        }
        for (number, puzzle) in (1..).zip(finding.cases.iter().cloned()).take(EXPLAINED) {
            let (case, options, budget) =
                (Numbered { number, puzzle }, self.session.options, &self.session.budget);
            let story =
                Story::new(&case, options, &case.puzzle.solve(options, budget).outcome, budget);
            console::say_styled(format_args!(
                "\n{}",
                view::text::explain(&story, console::width()).trim_end()
            ));
        }
        heading("To repeat this run:");
        console::say_styled(format_args!("  {}", printable(&self.repeat_command())));
        if let Some(pairs) = pairs {
            let path = pairs.save(&format!("stress-{}", self.seed), &input, &expected)?;
            console::note(format_args!("saved {} and its answer", path.display()));
        }
        Ok(Status::No)
    }

    fn json<'o>(&self, out: &'o mut Vec<u8>, verdict: &str, score: Score) -> json::Line<'o> {
        let line = json::Line::new(out, None).field("verdict", verdict).field("seed", self.seed);
        line.field("runs", score.runs).field("passed", score.passed).field("slow", score.slow)
    }

    /// The command line as it was typed, with the seed if that was left out.
    fn repeat_command(&self) -> String {
        let mut words: Vec<OsString> = std::env::args_os().skip(1).collect();
        if self.flags.seed.is_none() {
            let dashes = words.len() - self.flags.command.len() - 1;
            words.splice(dashes..dashes, ["--seed".into(), self.seed.to_string().into()]);
        }
        let quoted = words
            .iter()
            .map(|word| shlex::try_quote(&word.to_string_lossy()).unwrap_or_default().into_owned());
        quoted.fold(P::SLUG.to_owned(), |line, word| line + " " + &word)
    }
}

fn heading(text: &str) {
    let bold = Style::new().bold();
    console::say_styled(format_args!("\n{bold}{text}{bold:#}"));
}

/// Shows the start of some output under a heading.
fn section(title: &str, output: &str) {
    heading(title);
    for line in output.lines().take(SHOWN_LINES) {
        let shown: String = line.chars().take(SHOWN_CHARS).collect();
        console::say_styled(format_args!(
            "  {}{}",
            printable(&shown),
            if shown.len() < line.len() { " …" } else { "" }
        ));
    }
    match output.lines().count() {
        0 => console::say_styled("  (nothing)"),
        lines if lines > SHOWN_LINES => console::say_styled(format_args!(
            "  … and {}",
            counted(lines - SHOWN_LINES, "more line")
        )),
        _ => {}
    }
}
