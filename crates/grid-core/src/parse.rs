//! From a file's bytes to puzzles, and back.

use std::fmt::{self, Display};

use crate::text::{Departures, Diagnostic, Fault, Locator, Span, Text};

/// How many warnings of one kind are given in full.
const WARNINGS_OF_A_KIND: usize = 3;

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
    #[must_use]
    pub fn new(puzzle: P, span: Span) -> Self {
        Self { puzzle, span }
    }
}

/// Reads the cases of one file in turn. It is not called again after `None` or a fault.
pub trait CaseReader<P>: Send {
    /// The next case. Whatever departs from the contest's format is added to `departures`.
    fn next_case(&mut self, departures: &mut Departures) -> Result<Option<Case<P>>, Fault>;
}

/// A puzzle with a text format. Its `Display` prints one case.
pub trait Parse: Display + Sized {
    /// What one case is called: `board`, `level` or `maze`.
    const NOUN: &'static str;

    /// What follows the last case of a file in the contest's format.
    #[doc(hidden)]
    const FILE_ENDING: &'static str = "";

    /// What comes before the first of `count` cases in such a file, if anything does.
    #[doc(hidden)]
    fn file_opening(_count: usize) -> Option<String> {
        None
    }

    /// A reader of the cases in `text`.
    fn reader<'t>(text: &'t Text<'_>) -> impl CaseReader<Self> + 't;

    /// A whole input file in the contest's format. By default that is the cases, one after another.
    fn write_file(cases: &[Self]) -> String {
        let mut file = Self::file_opening(cases.len()).unwrap_or_default();
        file.extend(cases.iter().map(Self::to_string));
        file + Self::FILE_ENDING
    }

    /// Every case in a file, in any of the accepted forms. To see the warnings, use
    /// [`parse_file_with_warnings`](Self::parse_file_with_warnings); to see the cases before a
    /// fault, use [`reader`](Self::reader).
    fn parse_file(bytes: impl AsRef<[u8]>) -> Result<Vec<Self>, ParseError> {
        let text = decode(bytes.as_ref())?;
        read_cases(&text, &mut Departures::ignored())
    }

    /// Every case in a file, as [`parse_file`](Self::parse_file) reads them, and what the file's
    /// author may not have meant: a skipped title, say, or a sign that the file was cut off.
    ///
    /// The warnings are in the order of their places. There are at most four of one kind: three in
    /// full, and then one that stands where the fourth would and says how many are left out.
    ///
    /// # Errors
    ///
    /// The first fault in the file, if it has one.
    ///
    /// # Examples
    ///
    /// ```
    /// use grid_core::{Parse, ParseError};
    ///
    /// /// Reads the puzzles in a file, and tells the user of anything doubtful.
    /// fn load<P: Parse>(name: &str, bytes: &[u8]) -> Result<Vec<P>, ParseError> {
    ///     let parsed = P::parse_file_with_warnings(bytes)?;
    ///     for warning in &parsed.warnings {
    ///         // For example: "line 1, column 1: skipped a Markdown code fence; delete the line".
    ///         eprintln!("{name}: {warning}");
    ///     }
    ///     Ok(parsed.cases)
    /// }
    /// ```
    fn parse_file_with_warnings(bytes: impl AsRef<[u8]>) -> Result<Parsed<Self>, ParseError> {
        let text = decode(bytes.as_ref())?;
        // One more is kept than is given in full, as the place for the sum of the rest.
        let mut departures = Departures::warnings(WARNINGS_OF_A_KIND + 1);
        let cases = read_cases(&text, &mut departures)?;
        Ok(Parsed { cases, warnings: warnings(&text, departures) })
    }

    /// The only case in a text.
    fn parse_one(bytes: impl AsRef<[u8]>) -> Result<Self, ParseError> {
        let text = decode(bytes.as_ref())?;
        let mut reader = Self::reader(&text);
        let mut departures = Departures::ignored();
        let Some(only) = next_case(&mut reader, &text, &mut departures)? else {
            return Err(ParseError::at_start(format!("the input holds no {}", Self::NOUN)));
        };
        if let Some(second) = next_case(&mut reader, &text, &mut departures)? {
            let message = format!("a second {}, where one was expected", Self::NOUN);
            return Err(ParseError::new(&text, Diagnostic::new(second.span, message)));
        }
        Ok(only.puzzle)
    }
}

fn decode(bytes: &[u8]) -> Result<Text<'_>, ParseError> {
    Text::decode(bytes).map_err(|cause| ParseError::at_start(cause.to_string()))
}

fn read_cases<P: Parse>(
    text: &Text<'_>,
    departures: &mut Departures,
) -> Result<Vec<P>, ParseError> {
    let mut reader = P::reader(text);
    let mut puzzles = Vec::new();
    while let Some(case) = next_case(&mut reader, text, departures)? {
        puzzles.push(case.puzzle);
    }
    Ok(puzzles)
}

fn next_case<P>(
    reader: &mut impl CaseReader<P>,
    text: &Text<'_>,
    departures: &mut Departures,
) -> Result<Option<Case<P>>, ParseError> {
    reader.next_case(departures).map_err(|fault| ParseError::new(text, *fault))
}

fn warnings(text: &Text<'_>, mut departures: Departures) -> Vec<Warning> {
    let mut kept = departures.take();
    for (kind, omitted) in departures.omitted() {
        if let Some(last) = kept.iter_mut().rfind(|departure| departure.kind == kind) {
            let summary = format!("{} more of this kind: {}", omitted + 1, kind.name());
            last.diagnostic = Diagnostic::new(last.diagnostic.span.clone(), summary);
        }
    }
    let mut locator = Locator::new(text.bytes());
    let mut warnings = Vec::new();
    for departure in kept {
        let Diagnostic { span, message, help, .. } = departure.diagnostic;
        let place = locator.locate(span.start);
        warnings.push(Warning { line: place.line, column: place.column, message, help });
    }
    warnings
}

/// What [`Parse::parse_file_with_warnings`] found in a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Parsed<P> {
    /// The puzzles, in the file's order.
    pub cases: Vec<P>,
    /// What may not be as its author meant, in the file's order.
    pub warnings: Vec<Warning>,
}

/// Something in a readable text that may not be as its author meant, and where.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Warning {
    /// The line, counted from 1.
    pub line: usize,
    /// The column, in characters, counted from 1.
    pub column: usize,
    /// What was found, and what was made of it.
    pub message: String,
    /// The likely mend.
    pub help: Option<String>,
}

impl Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.message)?;
        write_help(f, self.help.as_deref())
    }
}

/// Why a text is not a puzzle, and where.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    fn new(text: &Text<'_>, diagnostic: Diagnostic) -> Self {
        let Diagnostic { span, message, help, .. } = diagnostic;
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
        write_help(f, self.help.as_deref())
    }
}

impl std::error::Error for ParseError {}

fn write_help(f: &mut fmt::Formatter<'_>, help: Option<&str>) -> fmt::Result {
    match help {
        Some(help) => write!(f, "; {help}"),
        None => Ok(()),
    }
}
