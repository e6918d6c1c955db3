//! Stumped in a browser: the side of the app that is WebAssembly.
//!
//! It is one function, [`answer`], from a request in JSON to a reply in JSON. It keeps no state, so
//! the page can run it on its own thread or in a worker, and can cancel a search by ending that
//! worker. `web/protocol.d.ts` has the type of every request and reply.

mod catalogue;
mod editing;
mod export;
mod import;
mod link;
mod playing;
mod progress;
mod puzzle;
mod request;
mod searching;
mod subject;
#[cfg(target_family = "wasm")]
mod wasm;

use dice_maze::Maze;
use dungeon_arcade::Level;
use grid_core::Describe;
use laurel_creek::Board;
use serde_json::{Value, json};

use puzzle::Puzzle;
use request::{Ask, Request};
use subject::Subject;

/// Is told in words how a long search is going.
pub type OnProgress = fn(&str);

/// What was asked for, or a sentence that tells the user why not.
type Reply = Result<Value, String>;

/// Answers a `request`, which may be about the bytes of a `file`. The reply has `ok` or `refusal`.
pub fn answer(request: &str, file: &[u8], on_progress: OnProgress) -> String {
    let request = serde_json::from_str(request).map_err(|error| format!("Bad request: {error}."));
    match request.and_then(|request| route(request, file, on_progress)) {
        Ok(reply) => json!({ "ok": reply }),
        Err(refusal) => json!({ "refusal": refusal }),
    }
    .to_string()
}

fn route(request: Request, file: &[u8], on_progress: OnProgress) -> Reply {
    match request.puzzle.as_str() {
        Board::SLUG => answer_for::<Board>(request, file, on_progress),
        Maze::SLUG => answer_for::<Maze>(request, file, on_progress),
        Level::SLUG => answer_for::<Level>(request, file, on_progress),
        other => {
            Err(format!("There is no puzzle called {}.", grid_core::text::quoted(other.as_bytes())))
        }
    }
}

fn answer_for<P: Puzzle>(request: Request, file: &[u8], on_progress: OnProgress) -> Reply {
    let Request { text, rules, ask, .. } = request;
    let options = P::options(&rules)?;
    let subject = || Subject::<P>::read(&text, options);
    match ask {
        Ask::Catalogue {} => Ok(catalogue::of::<P>()),
        Ask::Open {} => subject()?.opened(),
        Ask::WriteLink { mode } => Ok(link::write(P::SLUG, mode, &text, &rules).into()),
        Ask::ReadLink { fragment } => link::read(&fragment),
        Ask::Progress(update) => Ok(progress::updated::<P>(update)),
        Ask::Play(turn) => Ok(playing::take(subject()?, turn, on_progress)),
        Ask::Paint(stroke) => editing::painted(subject()?.puzzle, stroke),
        Ask::Edit(change) => editing::changed(&subject()?.puzzle, change),
        Ask::Cell { at } => editing::cell_in_words(&subject()?.puzzle, at),
        Ask::Best {} => Ok(searching::best(&subject()?, on_progress)),
        Ask::Analyze {} => Ok(searching::analysis(&subject()?, on_progress)),
        Ask::Explain { seconds } => searching::explanation(&subject()?, seconds, on_progress),
        Ask::Make { difficulty, seed } => searching::new_puzzle::<P>(difficulty, seed, on_progress),
        Ask::Read { name } => import::cases::<P>(&name, file),
        Ask::Answers { memory } => import::answers::<P>(file, options, memory, on_progress),
        Ask::ContestText {} => Ok(P::write_file(&[subject()?.puzzle]).into()),
        Ask::Picture { is_solved } => export::picture(&subject()?, is_solved, on_progress),
        Ask::Booklet(order) => export::booklet::<P>(&order, options, on_progress),
    }
}
