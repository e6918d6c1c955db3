//! What a pass is worth.

use grid_core::text::counted;
use grid_lab::Contest;
use serde::Serialize;

use super::{INPUT_LINES, VerdictFields};
use crate::App;
use crate::commands::examine::Failed;
use crate::commands::stress::Tester;
use crate::commands::stress::coverage::{Coverage, Extent};
use crate::output::screen::Screen;
use crate::output::{Buffer, Failure, Status, console, figures, json};
use crate::process::signals;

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
    /// `slow` is the smallest input that the program was slow on.
    pub(in crate::commands::stress) fn report_pass(
        &self,
        slow: Option<&Failed<P>>,
        coverage: &mut Coverage,
    ) -> Result<(), Failure> {
        let slow_input = slow.map(|slow| P::write_file(&slow.cases));
        self.print_pass(slow_input.as_deref(), coverage);
        if let (Some(slow), Some(input)) = (slow, &slow_input) {
            let mut screen = Screen::default();
            screen.start_of("The smallest slow input:", input, INPUT_LINES);
            screen.show();
            let cause = self.examiner.diagnose(slow, 1, false)?.cause;
            let cause = cause.map(|cause| cause.description).unwrap_or_default();
            console::warning(format_args!("{cause} --fail-slow makes this a fault"));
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
        let kinds = coverage.kinds.len();
        let tried = coverage.names(|kind| kind.has_passed || kind.is_slow).len();
        let opening = if tried < kinds {
            format!("only {tried} of {kinds} kinds of test were tried, with no fault found")
        } else {
            "no fault found".to_owned()
        };
        out.line(&format!("{opening}: {passed} passed and {slow} slow, in {runs}"));
        out.print();
        self.show_coverage(coverage);
    }

    fn show_coverage(&self, coverage: &Coverage) {
        let mut screen = Screen::default();
        let passed = coverage.names(|kind| kind.has_passed);
        if !passed.is_empty() {
            screen.heading("Covered:");
            let kinds = coverage.kinds.len();
            screen.item(&format!(
                "the statement's samples, and {} of {kinds} kinds of test: {}",
                passed.len(),
                passed.join(", ")
            ));
            let Extent { cases, size, cost } = coverage.extent;
            let cost = P::units(self.context.options, cost);
            let cases = counted(cases, P::NOUN);
            screen.item(&format!("sizes up to {size}, routes up to {cost}, up to {cases} a file"));
            let memory = coverage.memory.map(|bytes| format!(" and {}", figures::bytes(bytes)));
            let seconds = coverage.slowest.as_secs_f64();
            screen.item(&format!(
                "no run that passed took over {seconds:.2} s{}",
                memory.unwrap_or_default()
            ));
        }
        screen.heading("Left out:");
        P::left_out(self.context.options, self.context.task)
            .into_iter()
            .for_each(|it| screen.item(it));
        let mut show_kinds = |title: &str, names: Vec<&str>| {
            if !names.is_empty() {
                screen.item(&format!("{title}: {}", names.join(", ")));
            }
        };
        show_kinds(
            "the rest of each kind that it was slow on",
            coverage.names(|kind| kind.is_slow),
        );
        let unreached = coverage.names(|kind| !kind.has_passed && !kind.is_slow);
        show_kinds("the kinds that there was no time for", unreached);
        screen.show();
    }
}
