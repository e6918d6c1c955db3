//! What one run shows of a program, in a form that is short to keep and easy to compare.

use std::cmp::Ordering;
use std::fmt::{self, Display};
use std::hash::Hasher;

use fnv::FnvHasher;
use grid_core::{Limit, Meter, Outcome};

use super::Probe;
use crate::check::{Answer, Answers, Strictness, Submission, Verdict};
use crate::{Contest, Deadline};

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
    /// The trace of a program that printed this `output`. There is none if the `deadline` passes.
    pub fn trace(
        &self,
        output: String,
        strictness: Strictness,
        deadline: &Deadline,
    ) -> Option<Trace> {
        let submission = Submission::new(output).never_json();
        let mut answers = submission.answers_to(&self.cases, deadline).ok()?;
        self.replies(&mut answers, strictness, deadline).map(Trace::Answered)
    }

    /// Takes the answers to its cases from `answers`.
    pub(super) fn replies(
        &self,
        answers: &mut Answers<'_>,
        strictness: Strictness,
        deadline: &Deadline,
    ) -> Option<Vec<Reply>> {
        let answered = Vec::from_iter(self.cases.iter().map(|case| (case, answers.next_answer())));
        let budget = deadline.budget();
        let replies = answered.into_iter().skip(self.first_judged).map(|(case, answer)| {
            let report =
                budget.search(|meter| Reply::to(case, answer, strictness, meter).map(Some));
            report.outcome.into_result().ok()?
        });
        replies.collect()
    }
}

impl Reply {
    fn to<P: Contest>(
        case: &P,
        answer: Answer<'_>,
        strictness: Strictness,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let Answer::Text(given) = answer else { return Ok(Reply::wrong(Symptom::Missing, "")) };
        let options = P::Options::default();
        let best = case.find_answer(options, meter)?;
        let wanted =
            case.answer_text(options, best.as_ref().map_or(Outcome::Unsolvable, Outcome::Solved));
        let verdict = case.judge(options, best.as_ref(), given, strictness);
        // A case's name may hold its number, which depends on the file that it is sent in.
        let name = case.given_name().unwrap_or_default();
        let [given, wanted] = [given, &wanted].map(|text| text.strip_prefix(name).unwrap_or(text));
        match verdict {
            Verdict::Right => return Ok(Reply::Right),
            Verdict::Misformatted(_) => return Ok(Reply::wrong(Symptom::Misformatted, given)),
            _ => {}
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
        Ok(Reply::wrong(symptom, &given))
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
