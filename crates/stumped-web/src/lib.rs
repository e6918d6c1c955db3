//! Stumped in a browser: the side of the app that is WebAssembly.
//!
//! The page asks [`answer`] a question in JSON, and gets the reply in JSON. Nothing is remembered
//! between questions, so the page can ask on its own thread or in a worker, and can cancel a search
//! by ending that worker. `protocol.rs` lists the questions.

mod analysis;
mod animation;
mod budget;
mod case;
mod catalogue;
mod debug;
mod direction;
mod edit;
mod export;
mod import;
mod levels;
mod link;
mod play;
mod progress;
mod protocol;
mod solve;
#[cfg(test)]
mod typescript;

use grid_core::text::quoted;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use protocol::{Answer, Handler, Request};

/// The slugs of the puzzles, in the order that the page shows them.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn slugs() -> Vec<String> {
    stumped_puzzles::SLUGS.iter().map(|&slug| slug.to_owned()).collect()
}

/// Answers a `request`, which may be about the bytes of a `file`. The reply has `Ok` with the
/// answer, or `Err` with a sentence for the user.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn answer(request: &str, file: &[u8]) -> String {
    serde_json::to_string(&try_answering(request, file)).expect("an answer is JSON")
}

fn try_answering(request: &str, file: &[u8]) -> Result<Answer, String> {
    let request: Request =
        serde_json::from_str(request).map_err(|error| format!("Bad request: {error}."))?;
    match stumped_puzzles::each::<Handler>().iter().find(|puzzle| puzzle.slug == request.puzzle) {
        Some(puzzle) => (puzzle.answer)(request, file),
        None => Err(format!("There is no puzzle called {}.", quoted(request.puzzle.as_bytes()))),
    }
}
