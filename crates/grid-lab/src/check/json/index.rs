//! Which line answers which case.
//!
//! Lines may come in any order, and one without a `case` answers the case after the last. The
//! index keeps only where the order breaks, so an output in order takes one entry.

use std::cmp::Reverse;

use bitvec::vec::BitVec;
use grid_core::{Limit, Meter, Metered};
use serde::de::IgnoredAny;

use super::claim::case_of;

/// So few runs are not worth a claim, and any limit allows them.
const UNCLAIMED_RUNS: usize = 1024;

/// Lines that follow one another, and answer cases that do.
struct Run<'t> {
    /// The first of the cases, counted from 0.
    case: usize,
    len: usize,
    /// The output from the first of the lines on.
    text: &'t str,
}

/// The lines of an output, in the order of their cases.
pub struct Index<'t> {
    /// The runs that have not been used up, the last case's first.
    runs: Vec<Run<'t>>,
    next_case: usize,
    /// The first line that answers no case, or one that is answered already.
    pub(in crate::check) surplus: Option<&'t str>,
}

/// Whether the first line of `output` is a JSON object with something in it.
pub(in crate::check) fn is_json(output: &str) -> bool {
    let Some((line, _)) = first_line(output) else { return false };
    let has_field = line.trim().strip_prefix('{').is_some_and(|inside| inside.trim() != "}");
    has_field && serde_json::from_str::<IgnoredAny>(line).is_ok()
}

/// The first line that is not blank, and what follows it.
fn first_line(mut text: &str) -> Option<(&str, &str)> {
    loop {
        let (line, rest) = text.split_once('\n')?;
        if !line.trim().is_empty() {
            return Some((line, rest));
        }
        text = rest;
    }
}

impl<'t> Index<'t> {
    /// The index of `output`, for `count` cases that are numbered from `first`.
    pub(in crate::check) fn new(
        output: &'t str,
        first: usize,
        count: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let mut runs = Metered::<Vec<Run<'t>>>::EMPTY;
        let mut surplus = None;
        let mut is_answered: BitVec = BitVec::repeat(false, count);
        let mut case = 0;
        let mut is_in_run = false;
        let mut text = output;
        while let Some((line, rest)) = first_line(text) {
            if let Some(number) = case_of(line) {
                is_in_run &= number.wrapping_sub(first) == case;
                case = number.wrapping_sub(first);
            }
            if case >= count || is_answered.replace(case, true) {
                surplus.get_or_insert(line);
                is_in_run = false;
            } else if is_in_run && let Some(run) = runs.last_mut() {
                run.len += 1;
            } else {
                if runs.len() >= UNCLAIMED_RUNS {
                    runs.reserve(1, meter)?;
                }
                Vec::push(&mut runs, Run { case, len: 1, text });
                is_in_run = true;
            }
            case = case.wrapping_add(1);
            text = rest;
        }
        runs.sort_unstable_by_key(|run| Reverse(run.case));
        // The index outlives this search, and may be dropped on another thread.
        Ok(Self { runs: runs.into_inner(), next_case: 0, surplus })
    }

    /// The line that answers the next case, if one does.
    pub(in crate::check) fn next_line(&mut self) -> Option<&'t str> {
        let case = self.next_case;
        self.next_case += 1;
        let run = self.runs.last_mut().filter(|run| run.case == case)?;
        let (line, rest) = first_line(run.text)?;
        *run = Run { case: case + 1, len: run.len - 1, text: rest };
        self.runs.pop_if(|run| run.len == 0);
        Some(line)
    }
}
