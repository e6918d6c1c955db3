//! What the page may ask.

use grid_core::Pos;
use serde::Deserialize;

use crate::editing::{Change, Stroke};
use crate::export::BookletOrder;
use crate::link::Mode;
use crate::playing::Turn;
use crate::progress::Update;

#[derive(Deserialize)]
pub(crate) struct Request {
    /// The puzzle's slug.
    pub(crate) puzzle: String,
    /// One case of it, if the question is about one.
    pub(crate) text: String,
    /// The keys of the rules that are not the usual ones.
    pub(crate) rules: Vec<String>,
    pub(crate) ask: Ask,
}

/// Those up to `ContestText` are quick, except a turn that asks for a hint. The rest search.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Ask {
    Catalogue {},
    Open {},
    WriteLink { mode: Mode },
    ReadLink { fragment: String },
    Progress(Update),
    Play(Turn),
    Paint(Stroke),
    Edit(Change),
    Cell { at: Pos },
    ContestText {},
    Best {},
    Analyze {},
    Explain { seconds: u32 },
    Make { difficulty: usize, seed: u32 },
    Read { name: String },
    Answers { memory: Option<usize> },
    Picture { is_solved: bool },
    Booklet(BookletOrder),
}
