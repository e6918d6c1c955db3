//! Asking the compiler's warnings and sanitizers why a program in C or C++ goes wrong.

use std::process::Command;
use std::time::Duration;

use grid_lab::check::decode;
use serde::Serialize;

use super::build::{Build, program_in};
use crate::process::child::{self, Input};
use crate::process::signals;

/// The warnings that are left out are of style, and nearly every contest solution earns them.
const FLAGS: &str = "-O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined \
    -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -Wall -Wno-sign-compare -Wno-unused \
    -Wno-unused-result -Wno-char-subscripts -Wno-misleading-indentation -Wno-reorder -Wno-register";
const MOST_WARNINGS: usize = 3;
/// A run under the sanitizers is several times as slow, and its report takes a moment to write.
const LONGEST_RUN: Duration = Duration::from_secs(10);
/// What a report of a fault begins with.
const REPORTS: [&str; 4] = ["runtime error: ", "Assertion", "what():", "AddressSanitizer: "];

/// Something that a tool says of one line of the source.
#[derive(Serialize)]
pub(crate) struct Finding {
    tool: Tool,
    pub(crate) line: usize,
    pub(crate) message: String,
    /// The text of that line.
    pub(crate) code: String,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Tool {
    Sanitizer,
    Compiler,
}

impl Finding {
    pub(crate) fn heading(&self) -> String {
        match self.tool {
            Tool::Sanitizer => {
                format!("On that input, a checked build stops at line {}:", self.line)
            }
            Tool::Compiler => format!("The compiler warns of line {}:", self.line),
        }
    }
}

/// The first thing that the sanitizers say about `input`, and the compiler's first warnings. Where
/// the sanitizers are not installed there are only warnings.
pub(super) fn findings(build: &Build, input: &str) -> Option<Vec<Finding>> {
    let folder = tempfile::tempdir().ok()?;
    let program = program_in(folder.path());
    let mut flags = Vec::from_iter(FLAGS.split_whitespace());
    flags.extend(["-o", program.to_str()?]);
    let compiled = build.compile(&flags).ok()?;

    let mut command = Command::new(&program);
    command.current_dir(folder.path()).stdin(Input::new(input).ok()?.handle().ok()?);
    command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
    command.env("UBSAN_OPTIONS", "print_stacktrace=1");
    let run = child::run(command, None, &|elapsed| elapsed > LONGEST_RUN || signals::has_come());
    let report = run.map(|run| build.as_the_user_knows_it(&decode(run.stderr))).unwrap_or_default();

    let path = build.source.path.to_string_lossy();
    let text = decode(std::fs::read(&build.file).ok()?);
    let finding = |tool, place: &str, message: &str| {
        let line = first_line_named(place, &path)?;
        let code = text.lines().nth(line.checked_sub(1)?)?.trim().to_owned();
        Some(Finding { tool, line, message: message.to_owned(), code })
    };
    let fault = first_fault(&report).and_then(|message| finding(Tool::Sanitizer, &report, message));
    let warnings = compiled.messages.lines().filter_map(|line| line.split_once(" warning: "));
    let warnings = warnings.filter_map(|(place, message)| finding(Tool::Compiler, place, message));
    Some(fault.into_iter().chain(warnings.take(MOST_WARNINGS)).collect())
}

/// The cause that a `report` gives, without its addresses.
fn first_fault(report: &str) -> Option<&str> {
    let fault = report.lines().find_map(|line| {
        let start = REPORTS.iter().find_map(|opening| line.find(opening))?;
        Some(line[start..].trim_start_matches(REPORTS[0]))
    })?;
    fault.split(" on address").next()?.split(" on unknown address").next()
}

/// The number in the first `PATH:NUMBER` of `text`. In a trace of calls, that is the innermost call
/// that is the user's own.
fn first_line_named(text: &str, path: &str) -> Option<usize> {
    text.split(&format!("{path}:"))
        .skip(1)
        .find_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
}
