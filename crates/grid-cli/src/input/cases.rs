//! The cases of one input, with their warnings and any fault shown along the way.

use std::num::NonZeroUsize;

use grid_core::text::{Departures, Diagnostic, Fault, Text, counted};
use grid_core::{CaseReader, Parse};
use grid_lab::snippet::{Severity, Source};

use super::Input;
use crate::output::console;
use crate::process::Failure;

/// A case, and its number in its file, from 1.
pub(crate) struct Numbered<P> {
    pub(crate) number: usize,
    pub(crate) puzzle: P,
}

/// How much of a file has been read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bookmark {
    pub(crate) offset: usize,
    pub(crate) cases: usize,
}

/// Yields the chosen cases of a file, up to any fault. [`finish`](Self::finish) reports that.
pub(crate) struct CaseStream<'t, P> {
    /// There is none once the file has ended, or nothing more is wanted of it.
    reader: Option<Box<dyn CaseReader<P> + 't>>,
    only: Option<NonZeroUsize>,
    read: usize,
    messages: Messages<'t>,
}

impl<'t, P: Parse + 't> CaseStream<'t, P> {
    pub(crate) fn new(input: &'t Input, text: &'t Text<'_>, only: Option<NonZeroUsize>) -> Self {
        Self::after(Bookmark::default(), input, text, only)
    }

    /// The cases that follow the pieces that have been `read`.
    pub(crate) fn after(
        read: Bookmark,
        input: &'t Input,
        text: &'t Text<'_>,
        only: Option<NonZeroUsize>,
    ) -> Self {
        let messages = Messages {
            source: Source::new(&input.name, text.bytes()).in_colour(),
            departures: Departures::warnings(Source::SHOWN_OF_A_KIND),
            fault: None,
        };
        let reader = Box::new(P::reader_after(text, read.offset));
        Self { reader: Some(reader), only, read: read.cases, messages }
    }

    /// Reports what stopped the reading, or else gives the number of cases that were read.
    pub(crate) fn finish(mut self) -> Result<usize, Failure> {
        self.messages.finish()?;
        match self.only {
            Some(case) if case.get() > self.read => {
                Err(no_such_case(self.messages.source.name(), case, self.read, P::NOUN))
            }
            _ => Ok(self.read),
        }
    }
}

impl<P> Iterator for CaseStream<'_, P> {
    type Item = Numbered<P>;

    fn next(&mut self) -> Option<Numbered<P>> {
        loop {
            let result = self.reader.as_mut()?.next_case(&mut self.messages.departures);
            self.messages.show_warnings();
            let Ok(Some(case)) = result else {
                self.reader = None;
                self.messages.fault = result.err();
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

/// What the reader has to say about a file.
struct Messages<'t> {
    source: Source<'t>,
    departures: Departures,
    fault: Option<Fault>,
}

impl Messages<'_> {
    fn show_warnings(&mut self) {
        for departure in self.departures.take() {
            self.show(Severity::Warning, &departure.diagnostic);
        }
    }

    /// Sums up the warnings that were not shown, and shows any fault.
    fn finish(&mut self) -> Result<(), Failure> {
        for (kind, count) in self.departures.omitted() {
            console::warning(self.source.summary(kind, count));
        }
        let Some(fault) = self.fault.take() else { return Ok(()) };
        self.show(Severity::Error, &fault);
        Err(Failure::Shown)
    }

    fn show(&mut self, severity: Severity, diagnostic: &Diagnostic) {
        console::say_styled(self.source.render(severity, diagnostic));
    }
}

/// Shows a `fault` in `text` as an error.
pub(crate) fn refuse(input: &Input, text: &Text<'_>, fault: &Diagnostic) -> Failure {
    let mut source = Source::new(&input.name, text.bytes()).in_colour();
    console::say_styled(source.render(Severity::Error, fault));
    Failure::Shown
}
