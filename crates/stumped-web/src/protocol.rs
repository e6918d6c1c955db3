//! What the page may ask, and who answers it.
//!
//! The scripts put a string that is called SVG into the page as it is, so it never holds text of
//! the user's. They show every other string only as text.

use grid_core::text::quoted;
use grid_view::render::page::Cell;
use grid_view::render::screen;
use serde::{Deserialize, Serialize};
use stumped_puzzles::{ForPuzzle, Shipped};

use crate::{analysis, case, catalogue, debug, edit, export, import, link, play, progress, solve};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Request {
    /// The puzzle's slug.
    pub(crate) puzzle: String,
    /// One case of it, if the question is about one.
    text: String,
    /// The keys of the rules that are not the usual ones.
    rules: Vec<String>,
    question: Question,
}

/// Those up to `ContestText` are quick, except a turn that asks for a hint. The rest search.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Question {
    Catalogue {},
    Open {},
    WriteLink { mode: link::Mode },
    ReadLink { fragment: String },
    Progress(progress::ProgressUpdate),
    Play(play::Input),
    Paint(edit::Stroke),
    Edit(edit::Change),
    Cell { at: Cell },
    Thumbnail {},
    ContestText {},
    Best {},
    Analyze {},
    Explain { seconds: u32, known: Option<solve::Known> },
    Make { difficulty: usize, seed: u32 },
    Decode {},
    Read { name: String },
    Answers(import::Limits),
    Picture { is_solved: bool },
    Booklet(export::BookletOptions),
    Debug(debug::DebugRequest),
}

/// Each has the name of its question.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Answer {
    Catalogue(catalogue::Catalogue),
    Open(case::Opened),
    WriteLink(String),
    ReadLink(link::Place),
    Progress(progress::Progress),
    Play(play::Turn),
    Paint(edit::Painted),
    Edit(String),
    Cell(String),
    Thumbnail(String),
    ContestText(String),
    Best(solve::Best),
    Analyze(analysis::Analysis),
    Explain(solve::Explanation),
    Make(solve::Made),
    Decode(String),
    Read(import::Reading),
    Answers(import::Answered),
    Picture(String),
    Booklet(String),
    Debug(Box<debug::Debugging>),
}

/// Answers the requests about one puzzle.
pub(crate) struct Handler {
    pub(crate) slug: &'static str,
    pub(crate) answer: fn(Request, &[u8]) -> Result<Answer, String>,
}

impl ForPuzzle for Handler {
    fn of<P: Shipped>() -> Self {
        Self { slug: P::SLUG, answer: answer::<P> }
    }
}

fn answer<P: Shipped>(request: Request, file: &[u8]) -> Result<Answer, String> {
    let Request { text, rules, question, .. } = request;
    let options = options::<P>(&rules)?;
    let puzzle = || case::parse::<P>(&text);
    Ok(match question {
        Question::Catalogue {} => Answer::Catalogue(catalogue::of::<P>()),
        Question::Open {} => Answer::Open(case::open(&puzzle()?, options)?),
        Question::WriteLink { mode } => {
            Answer::WriteLink(link::write(P::SLUG, mode, &text, &rules))
        }
        Question::ReadLink { fragment } => Answer::ReadLink(link::read(&fragment)?),
        Question::Progress(update) => Answer::Progress(progress::update::<P>(update)),
        Question::Play(input) => Answer::Play(play::turn(puzzle()?, options, input)),
        Question::Paint(stroke) => Answer::Paint(edit::paint(puzzle()?, stroke)?),
        Question::Edit(change) => Answer::Edit(edit::change(&puzzle()?, change)?),
        Question::Cell { at } => Answer::Cell(edit::cell_in_words(&puzzle()?, at)?),
        Question::Thumbnail {} => Answer::Thumbnail(screen::thumbnail(&puzzle()?, options)),
        Question::ContestText {} => Answer::ContestText(P::write_file(&[puzzle()?])),
        Question::Best {} => Answer::Best(solve::best(&puzzle()?, options)),
        Question::Analyze {} => Answer::Analyze(analysis::of(&puzzle()?, options)),
        Question::Explain { seconds, known } => {
            Answer::Explain(solve::explain(puzzle()?, options, seconds, known)?)
        }
        Question::Make { difficulty, seed } => Answer::Make(solve::make::<P>(difficulty, seed)?),
        Question::Decode {} => Answer::Decode(grid_lab::check::decode(file.to_vec())),
        Question::Read { name } => Answer::Read(import::read::<P>(&name, file)?),
        Question::Answers(limits) => Answer::Answers(import::answers::<P>(file, options, limits)?),
        Question::Picture { is_solved } => {
            Answer::Picture(export::picture(&puzzle()?, options, is_solved)?)
        }
        Question::Booklet(booklet) => Answer::Booklet(export::booklet::<P>(&booklet, options)?),
        Question::Debug(request) => Answer::Debug(Box::new(debug::act::<P>(request, file)?)),
    })
}

/// The options that the rules with these `keys` give.
fn options<P: Shipped>(keys: &[String]) -> Result<P::Options, String> {
    let mut options = P::Options::default();
    for key in keys {
        let mut rules = P::RULE_CHOICES.iter().flat_map(|choice| choice.others);
        let Some(rule) = rules.find(|rule| rule.key == key) else {
            return Err(format!("{} has no rule called {}.", P::TITLE, quoted(key.as_bytes())));
        };
        options = (rule.apply)(options);
    }
    Ok(options)
}
