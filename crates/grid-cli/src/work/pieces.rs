//! A long file in pieces, so that threads read it side by side and not in turn.
//!
//! A piece's cases count only if every piece before it could be read too, and their numbers follow
//! on. So each thread reads its piece, and then waits for word of the one before. At the first piece
//! that cannot be read on its own, the rest of the file is left to an ordinary reader.

use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex, PoisonError};

use grid_core::Parse;
use grid_core::text::{Span, Text};

use super::Limits;
use super::batches::{self, Batch};
use crate::input::{Bookmark, Numbered};
use crate::output::{Buffer, Printer};

/// The most memory that cases hold for each byte of their text.
const BYTES_A_BYTE: usize = 12;

/// Runs `work` on the cases of the file's leading pieces, and prints what it writes in order.
/// Returns where the rest begins.
pub(super) fn share_out<P: Parse>(
    limits: Limits,
    printer: &Printer,
    text: &Text<'_>,
    only: Option<NonZeroUsize>,
    work: &(impl Fn(&Numbered<P>, &mut Buffer<'_>) + Sync),
) -> Bookmark {
    let relay = &Relay::default();
    let mut start = 0;
    let mut pieces = std::iter::from_fn(|| {
        let end = P::piece_end(text, start).filter(|_| only.is_none() && !relay.has_failed())?;
        let piece = std::mem::replace(&mut start, end)..end;
        let bytes = BYTES_A_BYTE * piece.len();
        let read_and_work = move |out: &mut Buffer<'_>| {
            let puzzles = P::read_piece(text, piece.clone());
            let Some(before) = relay.pass_on(piece, puzzles.as_ref().map(Vec::len)) else { return };
            for (number, puzzle) in (before + 1..).zip(puzzles.into_iter().flatten()) {
                work(&Numbered { number, puzzle }, out);
            }
        };
        Some(Batch { bytes, work: Box::new(read_and_work) })
    });
    batches::run(limits, printer, &mut pieces);
    relay.state().read
}

/// Word of how far the file has been read, passed from each piece to the next.
#[derive(Default)]
struct Relay {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Clone, Copy, Default)]
struct State {
    read: Bookmark,
    has_failed: bool,
}

impl Relay {
    fn state(&self) -> State {
        *self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn has_failed(&self) -> bool {
        self.state().has_failed
    }

    /// Adds `piece`, which holds `cases` unless it could not be read, once its turn has come.
    /// Returns the number of cases before it, if its own count.
    fn pass_on(&self, piece: Span, cases: Option<usize>) -> Option<usize> {
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let is_early = |state: &mut State| !state.has_failed && state.read.offset < piece.start;
        let state = self.changed.wait_while(state, is_early);
        let state = &mut *state.unwrap_or_else(PoisonError::into_inner);
        self.changed.notify_all();
        let Some(cases) = cases.filter(|_| !state.has_failed) else {
            state.has_failed = true;
            return None;
        };
        let before = state.read.cases;
        state.read = Bookmark { offset: piece.end, cases: before + cases };
        Some(before)
    }
}
