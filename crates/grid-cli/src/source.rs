//! The cases of one input, with their warnings and any fault shown along the way.

use std::num::NonZeroUsize;

use annotate_snippets::Level;
use grid_core::text::{Departures, Diagnostic, Fault, Locator, Text, counted};
use grid_core::{CaseReader, Parse};

use crate::exit::Failure;
use crate::input::Input;
use crate::{console, snippet};

/// Warnings of one kind that are shown in full.
const SHOWN_OF_A_KIND: usize = 3;

/// A case, and its number in its file, from 1.
pub(crate) struct Numbered<P> {
    pub(crate) number: usize,
    pub(crate) puzzle: P,
}

/// Yields the chosen cases of a file, up to any fault. [`finish`](Self::finish) reports that.
pub(crate) struct Source<'t, P> {
    name: &'t str,
    text: &'t [u8],
    locator: Locator<'t>,
    reader: Option<Box<dyn CaseReader<P> + 't>>,
    departures: Departures,
    only: Option<NonZeroUsize>,
    read: usize,
    fault: Option<Fault>,
}

impl<'t, P: Parse + 't> Source<'t, P> {
    pub(crate) fn new(input: &'t Input, text: &'t Text<'_>, only: Option<NonZeroUsize>) -> Self {
        Self {
            name: &input.name,
            text: text.bytes(),
            locator: Locator::new(text.bytes()),
            reader: Some(Box::new(P::reader(text))),
            departures: Departures::warnings(SHOWN_OF_A_KIND),
            only,
            read: 0,
            fault: None,
        }
    }

    /// All the chosen cases of `input`, if it has no fault.
    pub(crate) fn read_all(
        input: &Input,
        only: Option<NonZeroUsize>,
    ) -> Result<Vec<Numbered<P>>, Failure> {
        let text = input.text()?;
        let mut source = Source::<P>::new(input, &text, only);
        let cases = source.by_ref().collect();
        source.finish().map(|()| cases)
    }

    /// Sums up the warnings that were not shown, and reports what stopped the reading.
    pub(crate) fn finish(mut self) -> Result<(), Failure> {
        for (kind, count) in self.departures.omitted() {
            console::warning(format_args!(
                "{}: {} more of this kind: {}",
                self.name,
                count,
                kind.name()
            ));
        }
        if let Some(fault) = self.fault.take() {
            self.show(Level::ERROR, &fault);
            return Err(Failure::Shown);
        }
        match self.only {
            Some(case) if case.get() > self.read => {
                Err(no_such_case::<P>(self.name, case, self.read))
            }
            _ => Ok(()),
        }
    }

    fn show(&mut self, level: Level<'_>, diagnostic: &Diagnostic) {
        console::say_styled(snippet::render(
            level,
            diagnostic,
            self.name,
            self.text,
            &mut self.locator,
        ));
    }
}

pub(crate) fn no_such_case<P: Parse>(name: &str, case: NonZeroUsize, cases: usize) -> Failure {
    format!("there is no case {case}: {name} holds {}", counted(cases, P::NOUN)).into()
}

impl<'t, P: Parse + 't> Iterator for Source<'t, P> {
    type Item = Numbered<P>;

    fn next(&mut self) -> Option<Numbered<P>> {
        loop {
            let result = self.reader.as_mut()?.next_case(&mut self.departures);
            for departure in self.departures.take() {
                self.show(Level::WARNING, &departure.diagnostic);
            }
            let Ok(Some(case)) = result else {
                (self.reader, self.fault) = (None, result.err());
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
