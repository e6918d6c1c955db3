//! The cases of one input, with their warnings and any fault shown along the way.

use std::num::NonZeroUsize;

use grid_core::text::{Departures, Diagnostic, Fault, Text, counted};
use grid_core::{CaseReader, Parse};
use grid_lab::snippet::{Severity, Source};

use super::Input;
use crate::output::{Failure, console};

/// A case, and its number in its file, from 1.
pub(crate) struct Numbered<P> {
    pub(crate) number: usize,
    pub(crate) puzzle: P,
}

/// Yields the chosen cases of a file, up to any fault. [`finish`](Self::finish) reports that.
pub(crate) struct CaseStream<'t, P> {
    /// There is none once the file has ended, or nothing more is wanted of it.
    reader: Option<Box<dyn CaseReader<P> + 't>>,
    only: Option<NonZeroUsize>,
    read: usize,
    source: Source<'t>,
    departures: Departures,
    fault: Option<Fault>,
}

impl<'t, P: Parse + 't> CaseStream<'t, P> {
    pub(crate) fn new(input: &'t Input, text: &'t Text<'_>, only: Option<NonZeroUsize>) -> Self {
        Self {
            reader: Some(Box::new(P::reader(text))),
            only,
            read: 0,
            source: Source::new(&input.name, text.bytes()).in_colour(),
            departures: Departures::warnings(Source::SHOWN_OF_A_KIND),
            fault: None,
        }
    }

    /// Reads any cases that are left, and sums up the warnings that were not shown. Reports what
    /// stopped the reading, or else gives the number of cases that were read.
    pub(crate) fn finish(&mut self) -> Result<usize, Failure> {
        self.for_each(drop);
        for (kind, count) in self.departures.omitted() {
            console::warning(self.source.summary(kind, count));
        }
        if let Some(fault) = &self.fault {
            console::say_styled(self.source.render(Severity::Error, fault));
            return Err(Failure::Shown);
        }
        match self.only {
            Some(case) if case.get() > self.read => {
                Err(no_such_case(self.source.name(), case, self.read, P::NOUN))
            }
            _ => Ok(self.read),
        }
    }

    /// Like [`finish`](Self::finish), for a command that needs a case to `act` on.
    pub(crate) fn finish_for(&mut self, act: &str) -> Result<usize, Failure> {
        match self.finish()? {
            0 => Err(format!("{} holds no {} to {act}", self.source.name(), P::NOUN).into()),
            read => Ok(read),
        }
    }
}

impl<P> Iterator for CaseStream<'_, P> {
    type Item = Numbered<P>;

    fn next(&mut self) -> Option<Numbered<P>> {
        loop {
            let result = self.reader.as_mut()?.next_case(&mut self.departures);
            for departure in self.departures.take() {
                console::say_styled(self.source.render(Severity::Warning, &departure.diagnostic));
            }
            let Ok(Some(case)) = result else {
                self.reader = None;
                self.fault = result.err();
                return None;
            };
            self.read += 1;
            match self.only {
                Some(only) if only.get() == self.read => self.reader = None,
                Some(_) => continue,
                None => {}
            }
            return Some(Numbered { number: self.read, puzzle: case.puzzle });
        }
    }
}

/// The cases of a text that has been read once, and whose messages have been shown.
pub(crate) fn reread<'t, P: Parse + 't>(text: &'t Text<'_>) -> impl Iterator<Item = P> + Send + 't {
    let mut reader = P::reader(text);
    let mut departures = Departures::ignored();
    std::iter::from_fn(move || Some(reader.next_case(&mut departures).ok()??.puzzle)).fuse()
}

pub(crate) fn no_such_case(name: &str, case: NonZeroUsize, cases: usize, noun: &str) -> Failure {
    format!("there is no case {case}: {name} holds {}", counted(cases, noun)).into()
}

/// A legal file may hold no case, and so have no answer. That must not pass in silence.
pub(crate) fn warn_of_no_cases(input: &Input, noun: &str) {
    console::warning(format_args!("{} holds no {noun}, so there is nothing to answer", input.name));
}

/// Shows a `fault` in `text` as an error.
pub(crate) fn refuse(input: &Input, text: &Text<'_>, fault: &Diagnostic) -> Failure {
    let mut source = Source::new(&input.name, text.bytes()).in_colour();
    console::say_styled(source.render(Severity::Error, fault));
    Failure::Shown
}
