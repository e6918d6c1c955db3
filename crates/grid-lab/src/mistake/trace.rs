//! What one run shows of a program, in a form that is short to keep and easy to compare.

use std::cmp::Ordering;
use std::fmt::{self, Display};
use std::hash::Hasher;

use fnv::FnvHasher;
use grid_core::Outcome;

use super::Probe;
use crate::Contest;
use crate::check::{Answer, Judged, Referee, Submission, Verdict};

const CRASHED: &str = "!";
const RIGHT: char = '.';
/// The digests are in this base, so that each is one character.
const DIGESTS: u32 = 36;

/// How a program answered one probe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trace {
    /// What it printed first is not judged, as a crash may lose any part of that.
    Crashed,
    /// A reply for each case.
    Answered(Vec<Reply>),
}

/// How a program answered one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Right,
    /// Two programs that print the same have the same `digest`.
    Wrong {
        symptom: Symptom,
        digest: char,
    },
}

/// How an answer is wrong. Its value is its letter in a fingerprint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Symptom {
    Missing = b'M',
    Misformatted = b'F',
    /// It says that there is no route, where there is one.
    RouteMissed = b'N',
    /// It gives a route, where there is none.
    RouteInvented = b'I',
    TooHigh = b'H',
    TooLow = b'L',
    /// It is another route of the right length.
    Other = b'O',
}

impl Symptom {
    const ALL: [Symptom; 7] = [
        Symptom::Missing,
        Symptom::Misformatted,
        Symptom::RouteMissed,
        Symptom::RouteInvented,
        Symptom::TooHigh,
        Symptom::TooLow,
        Symptom::Other,
    ];

    fn letter(self) -> char {
        char::from(self as u8)
    }
}

impl<P: Contest> Probe<P> {
    /// The trace of a program that printed this `output`. There is none if a search gives up.
    pub fn trace(&self, output: String, referee: &Referee<'_, P>) -> Option<Trace> {
        let output = Submission::new(output).never_json();
        let mut answers =
            referee.answers(&output, 1, self.cases.len(), || self.cases.iter()).ok()?;
        self.replies(
            &self.cases,
            &Vec::from_iter(referee.judge_each(&self.cases, &mut answers)),
            referee,
        )
    }

    /// The trace of the first of its `cases`, as they were sent and `judged`.
    pub(super) fn replies(
        &self,
        cases: &[P],
        judged: &[Judged<'_>],
        referee: &Referee<'_, P>,
    ) -> Option<Trace> {
        let replies = cases.iter().zip(judged).skip(self.first_judged);
        replies
            .map(|(case, judged)| Reply::to(case, judged, referee))
            .collect::<Option<_>>()
            .map(Trace::Answered)
    }
}

impl Reply {
    fn to<P: Contest>(case: &P, judged: &Judged<'_>, referee: &Referee<'_, P>) -> Option<Self> {
        let given = match (&judged.verdict, judged.answer) {
            (Verdict::Undecided(_), _) => return None,
            // Extra text is a cause of its own, and would hide any mistake beneath it.
            (Verdict::Right | Verdict::ExtraText(_), _) => return Some(Reply::Right),
            (_, Answer::Text(text)) => text.to_owned(),
            (_, Answer::Amid(amid)) => amid.bare(),
            (_, Answer::Missing | Answer::Json(_)) => {
                return Some(Reply::wrong(Symptom::Missing, ""));
            }
        };
        let options = referee.options;
        let best = referee
            .budget
            .search(|meter| case.find_answer(options, meter))
            .outcome
            .into_result()
            .ok()?;
        let wanted =
            case.answer_text(options, best.as_ref().map_or(Outcome::Unsolvable, Outcome::Solved));
        // A case's name may hold its number, which depends on the file that it is sent in.
        let name = case.given_name().unwrap_or_default();
        let [given, wanted] = [&given, &wanted].map(|text| text.strip_prefix(name).unwrap_or(text));
        if let Verdict::Misformatted(_) = judged.verdict {
            return Some(Reply::wrong(Symptom::Misformatted, given));
        }
        let [given, wanted, no_route] = [given, wanted, P::no_route(options)].map(without_spaces);
        // Of two numbers the longer is the higher, and so it is of two routes.
        let mut order = given.len().cmp(&wanted.len());
        if !P::SHOWS_ROUTE {
            order = order.then(given.cmp(&wanted));
        }
        let symptom = match order {
            _ if given.ends_with(&no_route) => Symptom::RouteMissed,
            _ if best.is_none() => Symptom::RouteInvented,
            Ordering::Greater => Symptom::TooHigh,
            Ordering::Less => Symptom::TooLow,
            Ordering::Equal => Symptom::Other,
        };
        Some(Reply::wrong(symptom, &given))
    }

    fn wrong(symptom: Symptom, text: &str) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(text.as_bytes());
        let digit = (hasher.finish() % u64::from(DIGESTS)) as u32;
        Reply::Wrong { symptom, digest: char::from_digit(digit, DIGESTS).expect("it is a digit") }
    }
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

impl Trace {
    /// How many cases it shows to be wrong. A crash counts as one.
    pub fn faults(&self) -> usize {
        match self {
            Trace::Crashed => 1,
            Trace::Answered(replies) => replies.iter().filter(|&&it| it != Reply::Right).count(),
        }
    }

    /// Reads what [`Display`] writes.
    pub(super) fn read(word: &str) -> Self {
        if word == CRASHED {
            return Trace::Crashed;
        }
        let mut characters = word.chars();
        let mut replies = Vec::new();
        while let Some(letter) = characters.next() {
            replies.push(match Symptom::ALL.into_iter().find(|it| it.letter() == letter) {
                Some(symptom) => {
                    Reply::Wrong { symptom, digest: characters.next().unwrap_or(RIGHT) }
                }
                None => Reply::Right,
            });
        }
        Trace::Answered(replies)
    }
}

/// One word: `!` for a crash, or else for each case `.`, or a symptom's letter and a digest.
impl Display for Trace {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Trace::Answered(replies) = self else { return out.write_str(CRASHED) };
        replies.iter().try_for_each(|reply| match reply {
            Reply::Right => write!(out, "{RIGHT}"),
            Reply::Wrong { symptom, digest } => write!(out, "{}{digest}", symptom.letter()),
        })
    }
}
