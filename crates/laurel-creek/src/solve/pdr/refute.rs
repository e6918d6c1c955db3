//! The depth-first search, which finds a route or a [`Nogood`].
//!
//! **Why a nogood is sound.** It is made by going through every move that any layout could allow
//! from the stump, and answering each in one of two ways:
//!
//! - The nogood forbids it, by asking that its gap be bare, or that a log be in its way.
//! - The nogood takes in one for the position after it, with one move fewer. The move's own gap and
//!   those across it are left out: if the move is legal at all, they end up the same.
//!
//! So in any layout that the nogood fits, every move is illegal or leads to a failure. That rests on
//! two premises, which hold at the start and after every legal move:
//!
//! - **No two logs cross.** So a log across a gap shows that the gap is bare; and after a walk or a
//!   pick-up, the gaps across that log are bare.
//! - **The logs of each length are conserved.** So where the [`Guide`] has found all those of a
//!   length, it knows that the other gaps of that length are bare.
//!
//! **Pretending.** Forbidding a move is easy, but the gap beside the player is just the one that
//! the next layout will have filled. So near the end the search pretends that the log is there,
//! and goes on. Only if that leads to the goal is the gap blamed, so blame falls on the *last* log
//! that each route lacks:
//!
//! ```text
//!   B.S.S...E      "The first gap is bare" is soon untrue.
//!                  "The last gap is bare, and so is every other of length 3" stays true for long.
//! ```
//!
//! A pretended layout need not be a real one. It only guides the choice between the two answers.
//!
//! **Empty hands.** The search never arrives with a log. A route that does so would be shorter
//! without its last pick-up, since a log that is left lying is in no walker's way.

use grid_core::{Limit, Meter};

use super::Moves;
use super::guide::Guide;
use super::nogood::{Nogood, Situation};
use super::store::Store;
use super::tree::Query;
use crate::Move;
use crate::solve::bits::Bits;
use crate::solve::graph::{Exit, Graph, Layout, Load, Position};
use crate::solve::method::Turn;

/// Its work is counted in looks at a nogood. Learning one takes about as long as this many looks,
const LOOKS_TO_LEARN: u64 = 100;
/// and as many again for every this many stumps, since their nogoods are wider.
const STUMPS_A_STEP: u64 = 80;
/// This many looks take about as long as a state of the other methods.
const LOOKS_A_STATE: u64 = 250;

/// Why a search has stopped without an answer.
pub(super) enum Halt {
    EndOfTurn,
    Limit(Limit),
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// A nogood, or `None` if the goal has been reached.
type Refutation<const W: usize> = Result<Option<Nogood<W>>, Halt>;

#[derive(Clone, Copy)]
struct Node<const W: usize> {
    situation: Situation,
    layout: Layout<W>,
    /// Whether a move that led here was not legal.
    is_pretended: bool,
}

/// How many nogoods have been learnt.
#[derive(Default)]
pub(super) struct Work {
    pub(super) learnt: u64,
    /// Those of them that were learnt in pretended positions.
    pub(super) pretended: u64,
}

pub(super) struct Refuter<'g, const W: usize> {
    graph: &'g Graph<W>,
    guide: Guide<'g, W>,
    store: Store<W>,
    /// It pretends where at most this many moves are left.
    pretends_within: Moves,
    work: Work,
    /// The looks that have not been counted yet.
    looks: u64,
    turn: Turn,
    /// Every nogood that it has learnt, if a test wants them.
    #[cfg(test)]
    pub(super) record: Option<Vec<(Situation, Nogood<W>)>>,
    /// The route that has been found, from its end backward.
    route: Vec<Move>,
}

impl<'g, const W: usize> Refuter<'g, W> {
    pub(super) fn new(graph: &'g Graph<W>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        Ok(Self {
            graph,
            guide: Guide::new(graph, meter)?,
            store: Store::new(graph),
            pretends_within: 0,
            work: Work::default(),
            looks: 0,
            turn: Turn::ENDLESS,
            #[cfg(test)]
            record: None,
            route: Vec::new(),
        })
    }

    /// The work since this was last called.
    pub(super) fn take_work(&mut self) -> Work {
        std::mem::take(&mut self.work)
    }

    /// Begins to pretend `moves` moves sooner, and drops the nogoods that were learnt without pretending.
    pub(super) fn pretend_sooner(&mut self, moves: Moves) {
        self.store.keep_up_to(self.pretends_within);
        self.pretends_within = self.pretends_within.saturating_add(moves);
    }

    /// A sharper guide makes for better nogoods, so the old ones are dropped.
    pub(super) fn sharpen_guide(
        &mut self,
        layouts: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        if self.guide.sharpen(layouts, meter)? {
            self.store.keep_up_to(0);
        }
        Ok(())
    }

    /// The moves from the start to the goal, if every gap were bridged.
    pub(super) fn shortest_walk(&self) -> Moves {
        self.guide.walk_from(self.graph.start.stump())
    }

    pub(super) fn has_disproof(&self) -> bool {
        self.guide.has_disproof()
    }

    /// A route of at most `moves` that ends with empty hands, if there is one. The position `from`
    /// must be one that can be reached.
    pub(super) fn search(
        &mut self,
        from: Position<W>,
        moves: Moves,
        turn: Turn,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<Move>>, Halt> {
        self.turn = turn;
        let layout = from.layout();
        let situation = Situation { stump: from.stump(), load: self.graph.load_in(layout), moves };
        let start = Node { situation, layout, is_pretended: false };
        if self.refute(&start, &Nogood::ALWAYS, meter)?.is_some() {
            return Ok(None);
        }
        Ok(Some(self.route.drain(..).rev().collect()))
    }

    /// A nogood for `node`. Of those that it has, it takes the one that adds least to `known`.
    #[inline(never)]
    fn refute(
        &mut self,
        node: &Node<W>,
        known: &Nogood<W>,
        meter: &mut Meter<'_>,
    ) -> Refutation<W> {
        let situation = node.situation;
        if situation.stump == self.graph.goal && situation.load == Load::EMPTY {
            return Ok(None);
        }
        if let Some(nogood) = self.recall(node, known) {
            return Ok(Some(nogood));
        }
        let Some(mut nogood) = self.refute_legal_moves(node, meter)? else { return Ok(None) };
        for &exit in self.graph.exits(node.situation.stump) {
            nogood = self.answer_illegal_moves(node, exit, nogood, meter)?;
        }
        self.learn(node, nogood, meter)?;
        Ok(Some(nogood))
    }

    /// The same, from those that it has already.
    #[inline]
    fn recall(&mut self, node: &Node<W>, known: &Nogood<W>) -> Option<Nogood<W>> {
        if self.guide.is_too_far(node.situation) {
            return Some(Nogood::ALWAYS);
        }
        let by_guide = self.guide.nogood(node.situation, node.layout);
        let mut query = Query::new(node.layout, known);
        if let Some(nogood) = &by_guide {
            query.consider(nogood);
        }
        self.store.search(node.situation, &mut query);
        self.looks += query.looks;
        query.best.copied()
    }

    #[inline]
    fn refute_legal_moves(&mut self, node: &Node<W>, meter: &mut Meter<'_>) -> Refutation<W> {
        let load = node.situation.load;
        let mut nogood = Nogood::ALWAYS;
        for &exit in self.graph.exits(node.situation.stump) {
            let settled = self.settled_by(exit);
            let walk = exit.is_open(node.layout).then_some(Move::Walk(exit.dir));
            let handling =
                self.graph.handled(exit, node.layout, load).map(|_| load.handling(exit.dir));
            for action in [walk, handling].into_iter().flatten() {
                let next = self.after(node, exit, action);
                let Some(theirs) = self.refute(&next, &nogood.granting(settled), meter)? else {
                    if !node.is_pretended {
                        self.route.push(action);
                    }
                    return Ok(None);
                };
                nogood = nogood | theirs.without(settled);
            }
        }
        Ok(Some(nogood))
    }

    /// Adds to `nogood` until it covers the moves at `exit` that other layouts would allow.
    #[inline]
    fn answer_illegal_moves(
        &mut self,
        node: &Node<W>,
        exit: Exit,
        mut nogood: Nogood<W>,
        meter: &mut Meter<'_>,
    ) -> Result<Nogood<W>, Halt> {
        let Some(gap) = exit.gap else { return Ok(nogood) };
        let slot = self.graph.slot(gap);
        let load = node.situation.load;
        let is_known_bare = nogood.bare.has(gap) || nogood.full.meets(slot.blockers);
        if !node.layout.has(gap) && !is_known_bare {
            let pick_up = (load == Load::EMPTY).then_some(Move::PickUp(exit.dir));
            let actions = [Some(Move::Walk(exit.dir)), pick_up];
            let blamed = Nogood { bare: nogood.bare.with(gap), ..nogood };
            nogood = self.pretend(node, exit, actions, nogood, meter)?.unwrap_or(blamed);
        }
        let in_the_way = slot.blockers & node.layout;
        if load == slot.load && !in_the_way.is_empty() && !nogood.full.meets(in_the_way) {
            let actions = [Some(Move::PutDown(exit.dir)), None];
            let blamed = Nogood { full: nogood.full | self.likeliest(in_the_way), ..nogood };
            nogood = self.pretend(node, exit, actions, nogood, meter)?.unwrap_or(blamed);
        }
        Ok(nogood)
    }

    /// `nogood` with what it takes to refute `actions` as if they were legal, if that can be found.
    #[inline]
    fn pretend(
        &mut self,
        node: &Node<W>,
        exit: Exit,
        actions: [Option<Move>; 2],
        mut nogood: Nogood<W>,
        meter: &mut Meter<'_>,
    ) -> Refutation<W> {
        // The guide knows nothing of layouts with one tracked log too many.
        if exit.is_among(self.guide.tracked()) {
            return Ok(None);
        }
        let settled = self.settled_by(exit);
        for action in actions.into_iter().flatten() {
            let next = Node { is_pretended: true, ..self.after(node, exit, action) };
            let known = nogood.granting(settled);
            let theirs = if node.situation.moves <= self.pretends_within {
                self.refute(&next, &known, meter)?
            } else {
                self.recall(&next, &known)
            };
            let Some(theirs) = theirs else { return Ok(None) };
            nogood = nogood | theirs.without(settled);
        }
        Ok(Some(nogood))
    }

    /// The gap at `exit` and those across it. After any move there, it is known what they hold.
    #[inline]
    fn settled_by(&self, exit: Exit) -> Layout<W> {
        exit.gap.map_or(Bits::EMPTY, |gap| self.graph.slot(gap).blockers)
    }

    /// The node after `action` at `exit`. If that is not legal, logs come and go to make it so.
    #[inline]
    fn after(&self, node: &Node<W>, exit: Exit, action: Move) -> Node<W> {
        let mut next = *node;
        next.situation.moves -= 1;
        next.layout = node.layout & !self.settled_by(exit);
        match action {
            Move::Walk(_) => {
                next.situation.stump = exit.to;
                next.layout |= exit.gaps();
            }
            Move::PickUp(_) => {
                let gap = exit.gap.expect("nothing is lifted from a bridge");
                next.situation.load = self.graph.slot(gap).load;
            }
            Move::PutDown(_) => {
                next.situation.load = Load::EMPTY;
                next.layout |= exit.gaps();
            }
        }
        next
    }

    /// One of `logs`, and if possible one that is there at the start, and so in most layouts.
    fn likeliest(&self, logs: Layout<W>) -> Layout<W> {
        let unmoved = logs & self.graph.start.layout();
        unmoved.iter().chain(logs.iter()).next().map_or(Bits::EMPTY, Bits::only)
    }

    #[inline]
    fn learn(
        &mut self,
        node: &Node<W>,
        nogood: Nogood<W>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Halt> {
        debug_assert!(nogood.fits(node.layout));
        self.store.insert(node.situation, nogood, meter)?;
        self.work.learnt += 1;
        self.work.pretended += u64::from(node.is_pretended);
        #[cfg(test)]
        if let Some(record) = &mut self.record {
            record.push((node.situation, nogood));
        }
        self.looks += LOOKS_TO_LEARN * (1 + self.graph.stumps() as u64 / STUMPS_A_STEP);
        meter.count(self.looks / LOOKS_A_STATE)?;
        self.looks %= LOOKS_A_STATE;
        if self.turn.is_over(meter) { Err(Halt::EndOfTurn) } else { Ok(()) }
    }
}
