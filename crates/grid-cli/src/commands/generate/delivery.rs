//! Where tests go as they are made: into pairs of files, lines of JSON, or one input file.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::ops::ControlFlow;

use grid_core::Limit;
use grid_core::text::counted;
use serde::Serialize;

use super::{Made, Shortfall};
use crate::App;
use crate::output::json::{self, AsText};
use crate::output::spool::{self, Spool};
use crate::output::{Buffer, Failure, Pairs, Status, Tally, console};
use crate::work::Context;

/// The cases of one input file.
pub(crate) struct Test<P> {
    pub(crate) name: String,
    pub(crate) cases: Vec<P>,
    /// There is none if it is not needed, or if the solver gave up.
    pub(crate) answer: Option<String>,
    /// The work of finding the answer.
    pub(crate) tally: Tally,
    /// What `--improve` did to it.
    pub(crate) changes: Option<Vec<String>>,
}

impl<P: App> Test<P> {
    /// A test whose answer is stopped by the command's deadline has not been made in time.
    pub(crate) fn new(
        context: &Context<P>,
        name: String,
        cases: Vec<P>,
        needs_answer: bool,
    ) -> Made<P> {
        let mut tally = Tally::default();
        let answer = needs_answer.then(|| context.answers(&cases, &mut tally));
        if let Some(Err(Limit::Stopped)) = answer {
            return Err(Shortfall::Late(format!(
                "the time ran out before test {name} was answered"
            )));
        }
        Ok(Self { name, cases, answer: answer.and_then(Result::ok), tally, changes: None })
    }

    /// The memory that it holds.
    pub(super) fn bytes(made: &Made<P>) -> usize {
        let Ok(test) = made else { return 0 };
        let cases: usize = test.cases.iter().map(|case| size_of::<P>() + case.bytes()).sum();
        size_of_val(made) + cases + test.answer.as_ref().map_or(0, String::len)
    }
}

/// Prints as the input file, without making a string of it.
impl<P: App> Display for Test<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [case] = &self.cases[..]
            && let Some(text) = case.own_text()
        {
            return f.write_str(&text);
        }
        f.write_str(&P::file_opening(self.cases.len()).unwrap_or_default())?;
        self.cases.iter().try_for_each(|case| case.fmt(f))?;
        f.write_str(P::FILE_ENDING)
    }
}

#[derive(Serialize)]
#[serde(bound = "P: App")]
struct Line<'l, P> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    name: &'l str,
    input: AsText<&'l Test<P>>,
    answer: &'l str,
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<&'l [String]>,
}

pub(super) struct Delivery<'d, P: App> {
    context: &'d Context<P>,
    pairs: Option<Pairs>,
    /// The cases of the one input file, if it begins with their number.
    spool: Spool,
    /// How many cases have been written for that file in the contest's format.
    contest_cases: usize,
    tests: usize,
    shortfall: Option<Shortfall>,
    failure: Option<Failure>,
}

impl<'d, P: App> Delivery<'d, P> {
    pub(super) fn new(context: &'d Context<P>, pairs: Option<Pairs>) -> Self {
        let spool = spool::new();
        Self { context, pairs, spool, contest_cases: 0, tests: 0, shortfall: None, failure: None }
    }

    pub(super) fn needs_answers(&self) -> bool {
        self.pairs.is_some() || self.context.wants_json || self.context.wants_stats
    }

    /// Takes the next test, and says whether to go on.
    pub(super) fn take(&mut self, made: Made<P>) -> ControlFlow<()> {
        match made {
            Ok(test) => self.failure = self.deliver(&test).err(),
            Err(shortfall) => self.shortfall = Some(shortfall),
        }
        let has_ended = self.failure.is_some() || self.shortfall.is_some();
        if has_ended || self.context.printer.wants_no_more() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn deliver(&mut self, test: &Test<P>) -> Result<(), Failure> {
        let Test { name, answer, .. } = test;
        let mut out = Buffer::new(&self.context.printer);
        out.tally().add(test.tally);
        if self.needs_answers() && answer.is_none() {
            out.warn(format!("test {name} is left without an answer, as the solver gave up on it"));
            out.tally().raise(Status::GaveUp);
        }
        let mut file = None;
        if let Some(pairs) = &self.pairs {
            file = Some(pairs.save(name, test, answer.as_ref())?.to_string_lossy().into_owned());
        } else if !self.context.wants_json {
            for case in &test.cases {
                self.write_case(case, &mut out).map_err(cannot_spool)?;
            }
        }
        if self.context.wants_json
            && let Some(answer) = answer
        {
            let changes = test.changes.as_deref();
            json::line(&mut out, &Line { file, name, input: AsText(test), answer, changes });
        }
        out.print();
        self.tests += 1;
        Ok(())
    }

    fn write_case(&mut self, case: &P, out: &mut Buffer<'_>) -> io::Result<()> {
        if let Some(text) = case.own_text() {
            return writeln!(out, "{text}");
        }
        self.contest_cases += 1;
        match P::file_opening(self.contest_cases) {
            Some(_) => write!(self.spool, "{case}"),
            None => write!(out, "{case}"),
        }
    }

    /// Prints what has waited, and says why there is no more, if more was asked for.
    pub(super) fn finish(mut self) -> Result<(), Failure> {
        if let Some(failure) = self.failure {
            return Err(failure);
        }
        if let Some(pairs) = &self.pairs {
            let written = counted(self.tests, "pair");
            console::note(format_args!("wrote {written} to {}", pairs.folder.display()));
        }
        if self.contest_cases > 0 {
            let mut out = Buffer::new(&self.context.printer);
            out.push(P::file_opening(self.contest_cases).unwrap_or_default().as_bytes());
            spool::copy(&mut self.spool, &mut out).map_err(cannot_spool)?;
            out.push(P::FILE_ENDING.as_bytes());
            out.print();
        }
        if let Some(shortfall) = self.shortfall {
            self.context.printer.raise(shortfall.report(self.tests));
        }
        Ok(())
    }
}

fn cannot_spool(error: io::Error) -> Failure {
    Failure::io("cannot keep the puzzles in a temporary file", &error)
}
