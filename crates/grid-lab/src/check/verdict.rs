//! What is to be said of one answer.

use grid_core::Limit;
use grid_core::text::quoted;

/// What is to be said of one answer. Any of the output that it quotes is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is right.
    Right,
    /// It is right but for its layout, or is JSON that lacks a field or has one of the wrong type.
    Misformatted(String),
    /// It is right but for this extra text, which is in quotes.
    ExtraText(String),
    /// It is wrong.
    Wrong(String),
    /// There is none.
    Missing,
    /// The true answer could not be found within a limit.
    Undecided(Limit),
}

impl Verdict {
    /// What is wrong with a best route, when the exact one is wanted.
    pub const ANOTHER_ROUTE: &str =
        "the route is as short as any, but not the first in the order up, down, left, right";

    /// Whether the answer is known to be at fault.
    pub fn is_fault(&self) -> bool {
        !matches!(self, Verdict::Right | Verdict::Undecided(_))
    }

    /// Its name.
    pub fn name(&self) -> &'static str {
        match self {
            Verdict::Right => "right",
            Verdict::Misformatted(_) => "badly formatted",
            Verdict::ExtraText(_) | Verdict::Wrong(_) => "wrong",
            Verdict::Missing => "missing",
            Verdict::Undecided(_) => "undecided",
        }
    }

    /// All that is said of the case with this `number`: `case 2: wrong: expected…`.
    pub fn of_case(&self, number: usize) -> String {
        let detail = self.detail().map(|detail| format!(": {detail}"));
        format!("case {number}: {}{}", self.name(), detail.unwrap_or_default())
    }

    /// What is said of a `line` of output that answers no case.
    pub fn of_surplus(line: &str) -> String {
        format!("more output than there are cases: {}", quoted(line))
    }

    /// The reason for it.
    pub fn detail(&self) -> Option<String> {
        match self {
            Verdict::Right => None,
            Verdict::Misformatted(detail) | Verdict::Wrong(detail) => Some(detail.clone()),
            Verdict::ExtraText(text) => {
                Some(format!("the answer is right, but has the extra text {text}"))
            }
            Verdict::Missing => Some("the output has no answer to it".to_owned()),
            Verdict::Undecided(limit) => Some(format!("the solver gave up at {limit}")),
        }
    }
}
