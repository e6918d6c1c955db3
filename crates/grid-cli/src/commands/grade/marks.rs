//! What is known of a submission once it has been marked.

use std::time::Duration;

use grid_lab::contest::Group;
use grid_lab::mistake::Mistake;
use serde::Serialize;
use stumped_runner::{Finding, hints};

use crate::commands::examine::{Failed, MistakeFields};

pub(super) struct Mark<P> {
    /// The path of its source file.
    pub(super) name: String,
    pub(super) language: &'static str,
    pub(super) standing: Standing<P>,
}

pub(super) enum Standing<P> {
    /// It could not be tried, for this reason, which is no fault of its own.
    Unmarked(String),
    /// With the compiler's messages.
    DoesNotCompile(String),
    Tested(Box<Tested<P>>),
}

pub(super) struct Tested<P> {
    /// One for each of [`Group::ALL`].
    pub(super) groups: Vec<GroupResult<P>>,
    pub(super) notes: Vec<String>,
    pub(super) hint: Option<&'static str>,
    pub(super) mistake: Option<Mistake>,
    /// The smallest input that it fails on, if that was wanted.
    pub(super) example: Option<Failed<P>>,
    pub(super) findings: Vec<Finding>,
}

/// A group's tests are run until one fails.
pub(super) struct GroupResult<P> {
    pub(super) group: Group,
    /// The most CPU time that a test took.
    pub(super) slowest: Duration,
    pub(super) failed: Option<FailedTest<P>>,
}

pub(super) struct FailedTest<P> {
    pub(super) name: String,
    pub(super) run: Failed<P>,
}

impl<P> GroupResult<P> {
    pub(super) fn verdict(&self) -> &'static str {
        self.failed.as_ref().map_or("passed", |failed| failed.run.flaw.name())
    }

    fn score(&self) -> u32 {
        if self.failed.is_none() { self.group.points() } else { 0 }
    }
}

impl<P> Mark<P> {
    pub(super) fn tested(&self) -> Option<&Tested<P>> {
        match &self.standing {
            Standing::Tested(tested) => Some(tested),
            _ => None,
        }
    }

    pub(super) fn score(&self) -> Option<u32> {
        match &self.standing {
            Standing::Unmarked(_) => None,
            Standing::DoesNotCompile(_) => Some(0),
            Standing::Tested(tested) => Some(tested.groups.iter().map(GroupResult::score).sum()),
        }
    }

    /// Its verdict in each of [`Group::ALL`], unless it was never run.
    pub(super) fn verdicts(&self) -> Option<Vec<&'static str>> {
        Some(self.tested()?.groups.iter().map(GroupResult::verdict).collect())
    }

    /// The time of its longest run.
    pub(super) fn seconds(&self) -> Option<f64> {
        let longest = self.tested()?.groups.iter().map(|group| group.slowest).max()?;
        Some(longest.as_millis() as f64 / 1000.0)
    }

    pub(super) fn mistake(&self) -> Option<Mistake> {
        self.tested()?.mistake
    }

    pub(super) fn hint(&self) -> Option<&'static str> {
        match &self.standing {
            Standing::Unmarked(_) => None,
            Standing::DoesNotCompile(messages) => hints::for_messages(messages),
            Standing::Tested(tested) => tested.hint,
        }
    }

    /// What went wrong, in a few words. It is empty if that is not known.
    pub(super) fn cause(&self) -> String {
        let known = match &self.standing {
            Standing::Unmarked(_) => Some("It is not marked."),
            Standing::DoesNotCompile(_) => Some("It does not compile."),
            Standing::Tested(tested) => tested.mistake.map(|it| it.switch.description),
        };
        let hint =
            self.hint().filter(|_| self.mistake().is_none()).map(|hint| format!("Hint: {hint}."));
        Vec::from_iter(known.map(str::to_owned).into_iter().chain(hint)).join(" ")
    }

    pub(super) fn in_json(&self) -> impl Serialize {
        let (status, detail) = match &self.standing {
            Standing::Unmarked(reason) => ("unmarked", Some(reason)),
            Standing::DoesNotCompile(messages) => ("does-not-compile", Some(messages)),
            Standing::Tested(_) => ("tested", None),
        };
        let group_line = |(index, group): (usize, Group)| {
            let result = self.tested().map(|tested| &tested.groups[index]);
            let failed = result.and_then(|result| result.failed.as_ref());
            GroupLine {
                name: group.name(),
                points: group.points(),
                score: result.map_or(0, GroupResult::score),
                verdict: result.map_or(status, GroupResult::verdict),
                test: failed.map(|failed| failed.name.as_str()),
                detail: failed.map(|failed| failed.run.reason.as_str()),
            }
        };
        Line {
            submission: &self.name,
            language: self.language,
            status,
            score: self.score(),
            groups: Group::ALL.into_iter().enumerate().map(group_line).collect(),
            seconds: self.seconds(),
            detail,
            hint: self.hint(),
            likely_mistake: self.mistake().map(MistakeFields::from),
        }
    }
}

#[derive(Serialize)]
struct Line<'l> {
    submission: &'l str,
    language: &'static str,
    status: &'static str,
    score: Option<u32>,
    groups: Vec<GroupLine<'l>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<&'l String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    likely_mistake: Option<MistakeFields>,
}

#[derive(Serialize)]
struct GroupLine<'l> {
    name: &'static str,
    points: u32,
    score: u32,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    test: Option<&'l str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<&'l str>,
}
