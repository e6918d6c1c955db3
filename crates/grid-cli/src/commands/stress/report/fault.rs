//! A fault, and its likely cause.

use grid_core::text::{counted, printable};
use grid_lab::Contest;
use grid_lab::mistake::Mistake;
use grid_view::render::text;
use serde::Serialize;
use stumped_runner::Finding;

use super::VerdictFields;
use crate::App;
use crate::commands::examine::{Failed, Flaw, MistakeFields};
use crate::commands::explain::Solution;
use crate::commands::stress::Tester;
use crate::commands::stress::coverage::Coverage;
use crate::output::{Buffer, Failure, Status, console, excerpt, json, paint};
use crate::process::signals;

/// The most cases whose solutions are explained.
const EXPLAINED: usize = 3;

#[derive(Serialize)]
struct FaultLine<'l> {
    #[serde(flatten)]
    verdict: VerdictFields,
    hang: bool,
    detail: &'l str,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<&'l str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    likely_mistake: Option<MistakeFields>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    findings: &'l [Finding],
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
        let hint = self.examiner.hint(failed);
        let mut mistake = None;
        let mut findings = Vec::new();
        if failed.flaw.is_mistake() && !signals::has_come() {
            mistake = self.examiner.likely_mistake(coverage.runs_at_once)?;
            findings = self.examiner.program.findings(&input);
        }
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
                likely_mistake: mistake.map(MistakeFields::from),
                findings: &findings,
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
        // The puzzle has no part in a crash that comes before it is read.
        if failed.has_read || failed.flaw != Flaw::Crash {
            self.explain(&failed.cases);
        }
        findings.iter().for_each(Self::show_finding);
        mistake.into_iter().for_each(Self::show_mistake);
        console::heading("To repeat this run:");
        console::say_styled(format_args!("  {}", printable(&self.repeat_command())));
        self.save("stress", &input, answer.as_ref())
    }

    fn show_mistake(mistake: Mistake) {
        console::heading(&format!("Likely mistake: {}", mistake.switch.description));
        console::item(&format!("The rule: {}", mistake.switch.rule));
        console::item(&format!("The evidence: {}", mistake.evidence_in_words()));
    }

    fn show_finding(finding: &Finding) {
        console::heading(&finding.heading());
        excerpt::show_line(&finding.message);
        excerpt::show_line(&format!("{} | {}", finding.line, finding.code));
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
            line += &quoted(word);
        }
        line
    }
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
