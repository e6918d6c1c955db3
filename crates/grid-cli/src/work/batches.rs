//! Cases in batches, so that a thread takes many small ones at once.
//!
//! A batch is printed when it ends. So a case that may be hard has a batch to itself, and the
//! answers before that case neither wait for it nor are lost with it.

use std::ops::ControlFlow;

use grid_core::Puzzle;

use super::Limits;
use super::ordered::ordered_with_sizes;
use crate::output::{Buffer, Pending, Printer};

/// A batch ends once its cases take this much [effort](Puzzle::effort), about 0.4 ms. That is long
/// beside the locks and the write that a batch costs, and short enough to keep the threads even.
const MOST_EFFORT: usize = 400_000;
/// A batch also ends once its cases hold this much memory.
const MOST_BYTES: usize = 256 << 10;

struct Batch<T> {
    cases: Vec<T>,
    bytes: usize,
}

/// Runs `work` on each of `items`, on all threads, and prints what it writes in order.
pub(crate) fn share_out<T: Send, P: Puzzle>(
    limits: Limits,
    printer: &Printer,
    mut items: impl Iterator<Item = T> + Send,
    puzzle_of: impl Fn(&T) -> &P + Send,
    work: &(impl Fn(&T, &mut Buffer<'_>) + Sync),
) {
    let mut usual_len = 0;
    let mut hard_case = None;
    let mut batches = std::iter::from_fn(move || {
        let mut cases = Vec::with_capacity(usual_len);
        let mut effort = 0usize;
        let mut bytes = 0;
        while effort < MOST_EFFORT
            && bytes < MOST_BYTES
            && let Some(item) = hard_case.take().or_else(|| items.next())
        {
            let of_case = puzzle_of(&item).effort();
            if of_case >= MOST_EFFORT && !cases.is_empty() {
                hard_case = Some(item);
                break;
            }
            effort = effort.saturating_add(of_case);
            bytes += size_of::<T>() + puzzle_of(&item).bytes();
            cases.push(item);
        }
        if cases.is_empty() {
            return None;
        }
        usual_len = cases.len() + cases.len() / 4;
        Some(Batch { cases, bytes })
    });
    let work = |batch: Batch<T>, wait_for_turn: &dyn Fn()| {
        let mut out = Buffer::in_turn(printer, wait_for_turn);
        batch.cases.into_iter().for_each(|case| work(&case, &mut out));
        out.pending
    };
    ordered_with_sizes(
        limits,
        &mut batches,
        |batch| batch.bytes,
        &work,
        Pending::size,
        &mut |pending| {
            printer.deliver(&pending);
            if printer.wants_no_more() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        },
    );
}
