//! A long file in pieces, so that threads read it side by side and not in turn.
//!
//! A piece's cases count only if every piece before it could be read too, and their numbers follow
//! on. So each thread reads its piece, and then waits for the count of the cases before it. At
//! the first piece that cannot be read on its own, the rest of the file is left to an ordinary
//! reader.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};

use grid_core::Parse;
use grid_core::text::Text;
use grid_core::threads::lock;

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
    let read = &Mutex::new(Bookmark::default());
    let has_failed = &AtomicBool::new(false);
    // A channel joins each piece to the next. A piece that fails closes it, and so fails the next.
    let mut last_count: Option<mpsc::Receiver<usize>> = None;
    let mut start = 0;
    let mut pieces = std::iter::from_fn(|| {
        let end =
            P::piece_end(text, start).filter(|_| only.is_none() && !has_failed.load(Relaxed))?;
        let piece = std::mem::replace(&mut start, end)..end;
        let bytes = BYTES_A_BYTE * piece.len();
        let (to_next, count) = mpsc::sync_channel(1);
        let from_last = last_count.replace(count);
        let read_and_work = move |out: &mut Buffer<'_>| {
            let puzzles = P::read_piece(text, piece);
            let before = from_last.map_or(Ok(0), |count| count.recv());
            let (Some(puzzles), Ok(before)) = (puzzles, before) else {
                return has_failed.store(true, Relaxed);
            };
            let cases = before + puzzles.len();
            *lock(read) = Bookmark { offset: end, cases };
            // If the command has been stopped, the next piece may be gone.
            let _ = to_next.send(cases);
            for (number, puzzle) in (before + 1..).zip(puzzles) {
                work(&Numbered { number, puzzle }, out);
            }
        };
        Some(Batch { bytes, work: Box::new(read_and_work) })
    });
    batches::run(limits, printer, &mut pieces);
    *lock(read)
}
