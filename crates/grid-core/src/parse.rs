//! From a file's bytes to puzzles, and back.

use std::fmt::{self, Display};

use crate::text::{Departures, Diagnostic, Fault, Locator, Span, Text};

/// A puzzle, and where in the text it was.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case<P> {
    /// The puzzle.
    pub puzzle: P,
    /// Its text, from its header to its last cell.
    pub span: Span,
}

impl<P> Case<P> {
    /// A puzzle that was read from `span`.
    pub fn new(puzzle: P, span: Span) -> Self {
        Self { puzzle, span }
    }
}

/// Reads the cases of one file in turn. It is not called again after `None` or a fault.
pub trait CaseReader<P>: Send {
    /// The next case. Whatever departs from the contest's letter is added to `departures`.
    fn next_case(&mut self, departures: &mut Departures) -> Result<Option<Case<P>>, Fault>;
}

/// A puzzle with a text format. Its `Display` prints one case.
pub trait Parse: Display + Sized {
    /// What one case is called: `board`, `level` or `maze`.
    const NOUN: &'static str;

    /// A reader of the cases in `text`.
    fn reader<'t>(text: &'t Text<'_>) -> impl CaseReader<Self> + 't;

    /// A whole input file in the contest's format.
    fn write_file(cases: &[Self]) -> String;

    /// Every case in a file, in any of the accepted forms. To see the warnings, or the cases
    /// before a fault, use [`reader`](Self::reader).
    fn parse_file(bytes: impl AsRef<[u8]>) -> Result<Vec<Self>, ParseError> {
        parse_cases(bytes.as_ref(), usize::MAX)
    }

    /// The only case in a text.
    fn parse_one(bytes: impl AsRef<[u8]>) -> Result<Self, ParseError> {
        let only = parse_cases(bytes.as_ref(), 1)?.pop();
        only.ok_or_else(|| ParseError::at_start(format!("the input holds no {}", Self::NOUN)))
    }
}

fn parse_cases<P: Parse>(bytes: &[u8], most: usize) -> Result<Vec<P>, ParseError> {
    let text = Text::decode(bytes).map_err(|cause| ParseError::at_start(cause.to_string()))?;
    let located = |fault: Fault| ParseError::new(&text, *fault);
    let mut reader = P::reader(&text);
    let mut departures = Departures::ignored();
    let mut puzzles = Vec::new();
    while let Some(case) = reader.next_case(&mut departures).map_err(located)? {
        if puzzles.len() == most {
            let message = format!("a second {}, where one was expected", P::NOUN);
            return Err(located(Diagnostic::new(case.span, message).into()));
        }
        puzzles.push(case.puzzle);
    }
    Ok(puzzles)
}

/// Why a text is not a puzzle, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseError {
    /// The line, counted from 1.
    pub line: usize,
    /// The column, in characters, counted from 1.
    pub column: usize,
    /// The cause.
    pub message: String,
    /// The likely mend.
    pub help: Option<String>,
}

impl ParseError {
    fn new(text: &Text<'_>, Diagnostic { span, message, help, .. }: Diagnostic) -> Self {
        let place = Locator::new(text.bytes()).locate(span.start);
        Self { line: place.line, column: place.column, message, help }
    }

    fn at_start(message: String) -> Self {
        Self { line: 1, column: 1, message, help: None }
    }
}

impl Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

impl std::error::Error for ParseError {}
