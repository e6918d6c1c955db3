//! A fault and its cause, on one screen: first what has been shown, and last what is guessed.

use std::io::{self, IsTerminal};

use grid_core::text::{counted, printable};
use grid_lab::Contest;
use grid_view::render::text;
use serde::Serialize;

use super::{INPUT_LINES, VerdictFields};
use crate::App;
use crate::commands::examine::{Diagnosis, Failed, Flaw};
use crate::commands::explain::Solution;
use crate::commands::stress::Tester;
use crate::commands::stress::coverage::Coverage;
use crate::output::screen::{Screen, shortened};
use crate::output::{Buffer, Failure, Status, console, json, paint};

/// The lines that a report may take. The picture gets what the rest leaves.
const SCREEN_LINES: usize = 48;
/// The most lines of each output, and of standard error.
const OUTPUT_LINES: usize = 5;
const MOST_WARNINGS: usize = 2;

#[derive(Serialize)]
struct FaultLine<'l> {
    #[serde(flatten)]
    verdict: VerdictFields,
    hang: bool,
    detail: &'l str,
    #[serde(flatten)]
    diagnosis: &'l Diagnosis,
    minimal: bool,
    input: &'l str,
    expected: &'l str,
    actual: &'l str,
}

impl<P: App + Contest> Tester<'_, P> {
    pub(in crate::commands::stress) fn report_fault(
        &self,
        failed: &Failed<P>,
        coverage: &mut Coverage,
    ) -> Result<(), Failure> {
        coverage.tally.raise(Status::No);
        let input = P::write_file(&failed.cases);
        let answer = self.context.answers(&failed.cases, &mut coverage.tally).ok();
        let expected = answer.as_deref().unwrap_or_default();
        let diagnosis = self.examiner.diagnose(failed, coverage.runs_at_once, true)?;

        let above = self.above_the_input(failed, &diagnosis, coverage);
        above.show();
        let mut out = Buffer::new(&self.context.printer);
        if self.context.wants_json {
            let line = FaultLine {
                verdict: self.verdict_fields(failed.flaw.name(), coverage),
                hang: failed.flaw == Flaw::Hang,
                detail: &failed.reason,
                diagnosis: &diagnosis,
                minimal: failed.is_minimal,
                input: &input,
                expected,
                actual: &failed.stdout,
            };
            json::line(&mut out, &line);
        } else if io::stdout().is_terminal() && input.lines().count() > INPUT_LINES {
            input.lines().take(INPUT_LINES - 1).for_each(|line| out.line(line));
            out.line("… to get all of it, repeat this run with `> case.in`");
        } else {
            out.push(input.as_bytes());
        }
        out.print();

        let outputs = outputs(failed, &diagnosis, expected);
        let guesses = self.guesses(&diagnosis);
        let used =
            above.len() + input.lines().count().min(INPUT_LINES) + outputs.len() + guesses.len();
        outputs.show();
        // With a cause, the puzzle itself has no part in the fault.
        if let (None, Some(index)) = (&diagnosis.cause, failed.at) {
            self.picture(index + 1, &failed.cases[index], SCREEN_LINES.saturating_sub(used)).show();
        }
        guesses.show();
        self.save("stress", &input, answer.as_ref())
    }

    fn above_the_input(
        &self,
        failed: &Failed<P>,
        diagnosis: &Diagnosis,
        coverage: &Coverage,
    ) -> Screen {
        let mut screen = Screen::default();
        let when = if self.samples.contains(&failed.cases) {
            "on a sample of the statement".to_owned()
        } else if coverage.passed == 0 && !self.samples.is_empty() {
            "on a sample of the statement, and on a smaller input".to_owned()
        } else {
            format!("after {} passed", counted(coverage.passed, "case"))
        };
        screen.error(&format!("the program failed {when}: {}", shortened(&failed.reason)));
        diagnosis.cause.iter().for_each(|cause| screen.cause(&cause.description));
        diagnosis.hint.iter().for_each(|hint| screen.hint(hint));
        if !self.context.wants_json {
            screen.heading(match failed.flaw {
                Flaw::Slow => "The slow input:",
                _ if failed.is_minimal => "The smallest failing input:",
                _ => "A failing input, which might shrink further:",
            });
        }
        screen
    }

    /// The right answer to one case, in as many whole paragraphs as there is `room` for.
    fn picture(&self, number: usize, case: &P, room: usize) -> Screen {
        let solution = Solution::find(self.context, case);
        let walkthrough = solution.walkthrough(self.context.options, number, case);
        let mut told = Vec::new();
        text::write(&walkthrough, console::width(), &mut |line| paint::line(line, true, &mut told))
            .expect("memory can be written to");
        let mut screen = Screen::default();
        for paragraph in String::from_utf8_lossy(&told).trim_end().split("\n\n") {
            // The first is the summary, which is always wanted.
            if screen.len() > 0 && screen.len() + paragraph.lines().count() + 2 > room {
                screen.item(&format!("`{} explain` shows the rest of this answer.", P::SLUG));
                break;
            }
            screen.styled_paragraph(paragraph);
        }
        screen
    }

    fn guesses(&self, diagnosis: &Diagnosis) -> Screen {
        let mut screen = Screen::default();
        if diagnosis.warnings().next().is_some() {
            screen.heading("Warnings:");
            diagnosis.warnings().take(MOST_WARNINGS).for_each(|it| screen.item(&it.to_string()));
        }
        if let Some(mistake) = diagnosis.mistake {
            screen.heading(&format!("Likely mistake: {}", mistake.switch.description));
            screen.item(&format!("The rule: {}", mistake.switch.rule));
            screen.item(&format!("The evidence: {}", mistake.evidence_in_words()));
        }
        if diagnosis.naming_cut_short {
            screen.styled_paragraph(&textwrap::fill(Diagnosis::CUT_SHORT, console::width()));
        }
        screen.styled_paragraph(&format!(
            "To repeat this run: {}",
            printable(&self.repeat_command())
        ));
        screen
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
            line += &quoted(word);
        }
        line
    }
}

fn outputs<P>(failed: &Failed<P>, diagnosis: &Diagnosis, expected: &str) -> Screen {
    let mut screen = Screen::default();
    let has_ended = !matches!(failed.flaw, Flaw::Slow | Flaw::Hang | Flaw::Memory | Flaw::Crash);
    if has_ended || !failed.stdout.is_empty() {
        screen.start_of("Expected output:", expected, OUTPUT_LINES);
        screen.start_of("The program's output:", &failed.stdout, OUTPUT_LINES);
    }
    let last_line = failed.stderr.lines().rfind(|line| !line.trim().is_empty());
    let is_in_the_cause =
        |line: &str| diagnosis.cause.iter().any(|it| it.description.ends_with(line.trim()));
    if last_line.is_some_and(|line| !is_in_the_cause(line)) {
        screen.end_of("The end of its standard error:", &failed.stderr, OUTPUT_LINES);
    }
    screen
}

#[cfg(not(windows))]
fn quoted(word: &str) -> String {
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

/// In a form that both `cmd` and PowerShell read as text, if there is one, or else in PowerShell's.
#[cfg(windows)]
fn quoted(word: &str) -> String {
    let has_only = |marks: &str| word.chars().all(|it| it.is_alphanumeric() || marks.contains(it));
    if has_only(r"\/.:-_") && !word.is_empty() {
        word.to_owned()
    } else if has_only(r"\/.:-_ =+,()&'") {
        format!("\"{word}\"")
    } else {
        let doubled = |word: String, quote| word.replace(quote, &format!("{quote}{quote}"));
        format!("'{}'", "'‘’‚‛".chars().fold(word.to_owned(), doubled))
    }
}
