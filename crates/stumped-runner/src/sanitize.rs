//! Asking the compiler's warnings and sanitizers why a program in C or C++ goes wrong.

use std::fmt::{self, Display};
use std::time::Duration;

use regex_lite::Regex;
use serde::Serialize;

use crate::process::Limits;
use crate::program::Program;
use crate::sources::Sources;

/// The warnings that are left out are of style, and nearly every contest solution earns them.
const FLAGS: &str = "-O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined \
    -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -Wall -Wno-sign-compare -Wno-unused \
    -Wno-unused-result -Wno-char-subscripts -Wno-misleading-indentation -Wno-reorder -Wno-register";
const VARIABLES: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];
const MOST_WARNINGS: usize = 3;
/// The most characters of a line of code that a sentence quotes.
const QUOTED_CODE: usize = 60;
/// A run under the sanitizers is several times as slow, and its report takes a moment to write.
const CHECKED_TIME: Duration = Duration::from_secs(10);
/// A checked run may hold the program's own limit on memory, or this if it has none, and half as
/// much again. The sanitizers need the rest.
const USUAL_MEMORY: usize = 1 << 30;
/// What a report of a fault begins with.
const REPORTS: [&str; 4] = ["runtime error: ", "Assertion", "what():", "AddressSanitizer: "];

/// Something that a tool says of one line of the source.
#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    /// Who says it.
    pub tool: Reporter,
    /// The name of the source file.
    pub file: String,
    /// The line's number, from 1.
    pub line: usize,
    /// What the tool says.
    pub message: String,
    /// The text of that line.
    pub code: String,
}

/// The tool that a finding comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Reporter {
    /// A sanitizer, which stopped the checked build there.
    Sanitizer,
    /// The compiler, in a warning.
    Compiler,
}

/// Prints as a sentence.
impl Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, line, message, .. } = self;
        let opening = match self.tool {
            Reporter::Sanitizer => "A checked build stops at",
            Reporter::Compiler => "The compiler warns of",
        };
        let code = String::from_iter(self.code.chars().take(QUOTED_CODE));
        let more = if code.len() < self.code.len() { "…" } else { "" };
        write!(f, "{opening} line {line} of {file}, `{code}{more}`: {message}")
    }
}

impl Finding {
    /// The finding about the first line of `sources` that `place` names. In a trace of calls, that
    /// is the innermost call that is the user's own.
    fn at(place: &str, sources: &Sources, tool: Reporter, message: &str) -> Option<Self> {
        let mentions = sources.files.iter().flat_map(|file| {
            let name = file.name.to_string_lossy();
            let mentions = Vec::from_iter(place.match_indices(&format!("{name}:")));
            mentions.into_iter().filter_map(move |(start, found)| {
                let is_whole = start == 0 || place[..start].ends_with(char::is_whitespace);
                let digits =
                    place[start + found.len()..].split(|c: char| !c.is_ascii_digit()).next()?;
                Some((start, file, digits.parse::<usize>().ok().filter(|_| is_whole)?))
            })
        });
        let (_, file, line) = mentions.min_by_key(|&(start, ..)| start)?;
        let code = file.text.lines().nth(line.checked_sub(1)?)?.trim().to_owned();
        let file = file.name.to_string_lossy().into_owned();
        Some(Self { tool, file, line, message: message.to_owned(), code })
    }
}

impl Program<'_> {
    /// For C and C++, the first thing that the sanitizers say about `input`, and the compiler's first
    /// warnings. Where the sanitizers are not installed there are only warnings.
    pub fn findings(&self, input: &str) -> Vec<Finding> {
        self.try_for_findings(input).unwrap_or_default()
    }

    fn try_for_findings(&self, input: &str) -> Option<Vec<Finding>> {
        let build = self.build.as_ref().filter(|build| build.sources.language.is_like_c)?;
        let checked = build.again_with(FLAGS).ok()?;
        let compiled = checked.compile().ok()?;
        let mut checked = checked.into_program();
        checked.variables = &VARIABLES;
        let memory = self.memory_limit().unwrap_or(USUAL_MEMORY);
        let limits = Limits {
            memory: Some(memory.saturating_add(memory / 2)),
            ..Limits::of_time(CHECKED_TIME)
        };
        let run = compiled.is_built.then(|| checked.run_within(input, limits, &|_| false).ok());
        let report = run.flatten().map(|run| run.stderr).unwrap_or_default();

        let finding =
            |tool, place: &str, message: &str| Finding::at(place, &build.sources, tool, message);
        let fault = first_fault(&report).and_then(|it| finding(Reporter::Sanitizer, &report, &it));
        let warnings = compiled.messages.lines().filter_map(|line| line.split_once(" warning: "));
        let warnings = warnings.filter_map(|(place, it)| finding(Reporter::Compiler, place, it));
        Some(fault.into_iter().chain(warnings.take(MOST_WARNINGS)).collect())
    }
}

/// The cause that a `report` gives, without its addresses.
fn first_fault(report: &str) -> Option<String> {
    let fault = report.lines().find_map(|line| {
        let start = REPORTS.iter().find_map(|opening| line.find(opening))?;
        Some(line[start..].trim_start_matches(REPORTS[0]))
    })?;
    let address = Regex::new(r" (?:on|to|of) (?:unknown )?address 0x\w+(?: at pc.*| \(pc.*)?");
    Some(address.expect("the pattern is sound").replace(fault, "").into_owned())
}
