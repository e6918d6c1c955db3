//! The contest's output format: writing it, and judging what others wrote.

use grid_core::text::Span;
use grid_core::{Found, Meter, Outcome, Parse, Solve};

use crate::check::Verdict;

/// A puzzle as a contest's problem.
pub trait Judge: Parse + Solve + Clone + Send + Sync + 'static {
    /// The puzzle's name in commands and folders.
    const SLUG: &'static str;

    /// What the judge wants to see of a solved case: a cost, or a route.
    type Answer: Send + Sync;

    /// Searches for no more than the judge wants.
    fn find_answer(&self, options: Self::Options, meter: &mut Meter<'_>) -> Found<Self::Answer>;

    /// Appends exactly what the judge expects, or `?` for a search that gave up.
    fn write_answer(
        &self,
        options: Self::Options,
        outcome: Outcome<&Self::Answer>,
        out: &mut Vec<u8>,
    );

    /// Cuts someone's output into a part for each case, and what is left over. A part is empty if
    /// the case has no answer, and keeps the white space that follows it.
    fn split_output<'t>(cases: &[Self], output: &'t str) -> (Vec<&'t str>, &'t str);

    /// Judges one such part, which is not exactly what [`write_answer`](Self::write_answer) gives
    /// for `best`.
    fn judge(&self, options: Self::Options, best: Option<&Self::Answer>, given: &str) -> Verdict;

    /// What one unit of cost is called: `second`, `move` or `roll`.
    fn unit(options: Self::Options) -> &'static str;

    /// What the JSON format says about this case beyond its outcome: a key and its text.
    fn label(&self, _: Self::Options) -> Option<(&'static str, &str)> {
        None
    }

    /// A guess at the nanoseconds that solving it takes, to share out work.
    fn weight(&self) -> usize;

    /// The judge's text for `outcome`.
    fn answer_text(&self, options: Self::Options, outcome: Outcome<&Self::Answer>) -> String {
        let mut out = Vec::new();
        self.write_answer(options, outcome, &mut out);
        String::from_utf8_lossy(&out).into_owned()
    }
}

/// The spans of the words of `text`.
pub(crate) fn word_spans(text: &str) -> impl Iterator<Item = Span> {
    text.split_whitespace().map(|word| {
        let start = word.as_ptr() as usize - text.as_ptr() as usize;
        start..start + word.len()
    })
}
