//! What a player means by pointing at a stump, a log or a gap.
//!
//! Any walk that is needed first is made by the shortest way, so pointing never wastes a move.

use grid_core::{Dir, Pos, Rules};
use grid_view::{Gesture, View};

use crate::gap::Gap;
use crate::{Board, Move, Options, State};

/// A stump that can be walked to.
struct Stand {
    state: State,
    walk: Vec<Gesture>,
}

impl Board {
    pub(super) fn pointed_at(
        &self,
        options: Options,
        state: &State,
        target: Pos,
    ) -> Result<Vec<Gesture>, String> {
        let stands = self.stands(options, state);
        let target =
            self.meant_by(state, target).ok_or("That is open water, with no gap there.")?;
        if state.grid()[target].is_stump() {
            let stand = stands.into_iter().find(|stand| stand.state.at() == target);
            return stand
                .map(|stand| stand.walk)
                .ok_or_else(|| format!("No logs lead from here to {}.", self.label_at(target)));
        }
        let is_wood = state.grid()[target].is_wood();
        let mut gaps = Vec::from_iter(self.gaps_through(target));
        gaps.retain(|gap| !is_wood || gap.has_log(state.grid()));
        match (is_wood, state.carried()) {
            (true, _) if gaps.is_empty() => {
                Err("That is loose wood, which is of no use.".to_owned())
            }
            (true, Some(_)) => Err("You are already carrying a log; put it down first.".to_owned()),
            (false, None) => Err("You are not carrying a log; pick one up first.".to_owned()),
            _ => self.act_on(options, &stands, &gaps, if is_wood { "log" } else { "gap" }),
        }
    }

    /// Picks up or puts down in one of `gaps`, from the nearest stump where that is legal.
    fn act_on(
        &self,
        options: Options,
        stands: &[Stand],
        gaps: &[Gap],
        noun: &str,
    ) -> Result<Vec<Gesture>, String> {
        let mut refusal = None;
        for stand in stands {
            for &gap in gaps {
                let Some(dir) = self.side_toward(gap, stand.state.at()) else { continue };
                let action = Self::move_for(&stand.state, Gesture::act(dir));
                match self.apply(options, &stand.state, action) {
                    Ok(_) => return Ok([&stand.walk[..], &[Gesture::act(dir)]].concat()),
                    Err(reason) => {
                        let words =
                            format!("Not {}: {}.", self.name_of(gap), self.refusal(&reason));
                        refusal.get_or_insert(words);
                    }
                }
            }
        }
        Err(refusal
            .unwrap_or_else(|| format!("No logs lead from here to either end of that {noun}.")))
    }

    /// The gaps where the log in hand can be put down, at once or after a walk.
    pub(super) fn fitting_gaps(&self, options: Options, state: &State) -> Vec<Gap> {
        let Some(len) = state.carried() else { return Vec::new() };
        let stands = self.stands(options, state);
        let of_its_length = self.gaps.iter().copied().filter(|gap| gap.cells().count() == len);
        of_its_length.filter(|&gap| self.act_on(options, &stands, &[gap], "gap").is_ok()).collect()
    }

    /// The stumps that can be walked to, nearest first.
    fn stands(&self, options: Options, state: &State) -> Vec<Stand> {
        let mut stands = vec![Stand { state: state.clone(), walk: Vec::new() }];
        let mut next = 0;
        while next < stands.len() {
            for dir in Dir::ALL {
                if let Ok((state, _)) = self.apply(options, &stands[next].state, Move::Walk(dir))
                    && !stands.iter().any(|stand| stand.state.at() == state.at())
                {
                    let walk = [&stands[next].walk[..], &[Gesture::go(dir)]].concat();
                    stands.push(Stand { state, walk });
                }
            }
            next += 1;
        }
        stands
    }

    /// `target`, or if nothing is there a neighbour that a finger may have missed.
    fn meant_by(&self, state: &State, target: Pos) -> Option<Pos> {
        let beside = Dir::ALL.into_iter().filter_map(|dir| self.size().step(target, dir));
        let is_something = |&pos: &Pos| {
            state.grid()[pos] != crate::Cell::Water || self.gaps_through(pos).next().is_some()
        };
        if is_something(&target) {
            return Some(target);
        }
        // A guess between two things could cost a move that was not wanted.
        match Vec::from_iter(beside.filter(is_something))[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// The gaps, at most two, that `pos` lies in.
    pub(super) fn gaps_through(&self, pos: Pos) -> impl Iterator<Item = Gap> {
        self.gaps.iter().copied().filter(move |gap| gap.cells().any(|cell| cell == pos))
    }

    /// The side of `stump` on which `gap` lies, if it is at one end.
    pub(super) fn side_toward(&self, gap: Gap, stump: Pos) -> Option<Dir> {
        match self.ends(gap) {
            [first, _] if first == stump => Some(gap.dir),
            [_, second] if second == stump => Some(gap.dir.opposite()),
            _ => None,
        }
    }
}
