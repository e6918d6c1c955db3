//! What is known of a student's work once it has been marked.

use std::borrow::Cow;
use std::path::Path;
use std::time::Duration;

use grid_lab::contest::Group;
use grid_lab::mistake::Mistake;
use serde::Serialize;
use stumped_runner::{Sources, hints};

use crate::commands::examine::{Diagnosis, Failed};
use crate::handin::Student;

pub(super) struct Mark<'m, P> {
    pub(super) student: &'m Student,
    /// The program that was chosen, if one was.
    pub(super) program: Option<&'m Sources>,
    /// The path of the file that this starts in, or else of the student's work.
    pub(super) path: &'m Path,
    pub(super) standing: Standing<P>,
}

pub(super) enum Standing<P> {
    /// The student's work holds none that can be found, for this reason.
    NoProgram(String),
    /// The work could not be run, for this reason, which is not the student's fault.
    Unmarked(String),
    /// With the compiler's messages.
    DoesNotCompile(String),
    Tested(Box<Tested<P>>),
}

pub(super) struct Tested<P> {
    /// One for each of [`Group::ALL`].
    pub(super) groups: Vec<GroupResult<P>>,
    pub(super) notes: Vec<String>,
    pub(super) diagnosis: Diagnosis,
    /// The smallest input that it fails on, if that was wanted.
    pub(super) example: Option<Failed<P>>,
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

    pub(super) fn score(&self) -> u32 {
        if self.failed.is_none() { self.group.points() } else { 0 }
    }
}

impl<'m, P> Mark<'m, P> {
    pub(super) fn id(&self) -> Option<&'m str> {
        self.student.id.as_ref().map(|(_, id)| id.as_str())
    }

    /// The file that was marked, as the student knows it.
    pub(super) fn own_name(&self) -> &'m Path {
        self.program.map_or(Path::new(""), |program| program.entry().name())
    }

    /// The program's path within the student's work. A file that the teacher gave as a student's whole work keeps its path.
    pub(super) fn short_path(&self) -> &'m Path {
        let is_alone = self.student.id.is_none() && self.path == self.student.path;
        if is_alone { self.path } else { self.own_name() }
    }

    pub(super) fn tested(&self) -> Option<&Tested<P>> {
        match &self.standing {
            Standing::Tested(tested) => Some(tested),
            _ => None,
        }
    }

    pub(super) fn score(&self) -> Option<u32> {
        match &self.standing {
            Standing::NoProgram(_) | Standing::Unmarked(_) => None,
            Standing::DoesNotCompile(_) => Some(0),
            Standing::Tested(tested) => Some(tested.groups.iter().map(GroupResult::score).sum()),
        }
    }

    /// The score as text, which is empty if there is none.
    pub(super) fn score_text(&self) -> String {
        self.score().map(|score| score.to_string()).unwrap_or_default()
    }

    /// The program's verdict in each of [`Group::ALL`], unless it was never run.
    pub(super) fn verdicts(&self) -> Option<Vec<&'static str>> {
        Some(self.tested()?.groups.iter().map(GroupResult::verdict).collect())
    }

    /// The time of its longest run.
    pub(super) fn seconds(&self) -> Option<f64> {
        let longest = self.tested()?.groups.iter().map(|group| group.slowest).max()?;
        Some(longest.as_millis() as f64 / 1000.0)
    }

    pub(super) fn mistake(&self) -> Option<Mistake> {
        self.tested()?.diagnosis.mistake
    }

    pub(super) fn hint(&self) -> Option<&'static str> {
        match &self.standing {
            Standing::NoProgram(_) | Standing::Unmarked(_) => None,
            Standing::DoesNotCompile(messages) => hints::for_messages(messages),
            Standing::Tested(tested) => tested.diagnosis.hint,
        }
    }

    /// What went wrong, in a few words. It is empty if that is not known.
    pub(super) fn remark(&self) -> String {
        let known = match &self.standing {
            Standing::NoProgram(reason) => return format!("No program: {reason}."),
            Standing::Unmarked(reason) => return format!("Not marked: {reason}."),
            Standing::DoesNotCompile(_) => Some("It does not compile."),
            Standing::Tested(tested) => {
                tested.diagnosis.cause.as_ref().map(|it| it.description.as_str())
            }
        };
        let hint = self.hint().map(|hint| format!("Hint: {hint}."));
        let guess = self.mistake().map(|it| it.switch.description.to_owned()).or(hint);
        let refusal = self.student.programs.iter().flat_map(|programs| &programs.refusal);
        let refusal = refusal.map(|reason| format!("A zip was not opened: {reason}."));
        Vec::from_iter(known.map(str::to_owned).into_iter().chain(guess).chain(refusal)).join(" ")
    }

    pub(super) fn in_json(&self) -> impl Serialize {
        let (status, detail) = match &self.standing {
            Standing::NoProgram(reason) => ("no-program", Some(reason)),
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
            student: &self.student.name,
            id: self.id(),
            submission: self.path.to_string_lossy(),
            language: self.program.map(|program| program.language().name),
            status,
            score: self.score(),
            groups: Group::ALL.into_iter().enumerate().map(group_line).collect(),
            seconds: self.seconds(),
            detail,
            hint: self.hint().filter(|_| self.tested().is_none()),
            diagnosis: self.tested().map(|tested| &tested.diagnosis),
        }
    }
}

#[derive(Serialize)]
struct Line<'l> {
    student: &'l str,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'l str>,
    submission: Cow<'l, str>,
    language: Option<&'static str>,
    status: &'static str,
    score: Option<u32>,
    groups: Vec<GroupLine<'l>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<&'l String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<&'static str>,
    #[serde(flatten)]
    diagnosis: Option<&'l Diagnosis>,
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
