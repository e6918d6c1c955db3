//! The depth-first search, which finds a route or a [`Nogood`].
//!
//! **Why a nogood is sound.** It is made by going through every move that any layout could allow
//! from the stump, and answering each in one of two ways:
//!
//! - The nogood forbids it, by asking that its gap be bare, or that a log be in its way.
//! - The nogood takes in one for the position after it, with one move fewer. The move's own gap and
//!   those across it are left out: if the move is legal at all, they end up the same.
//!
//! So in any layout that the nogood fits, every move is illegal or leads to a failure.
//!
//! **Pretending.** Forbidding a move is easy, but the gap beside the player is just the one that
//! the next layout will have filled. So within the rim the search pretends that the log is there,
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

use grid_core::{Limit, Meter, Metered};

use super::Moves;
use super::guide::Guide;
use super::nogood::Nogood;
use super::sides::{self, EMPTY_HANDS, Side, Stance};
use super::store::Store;
use crate::Move;
use crate::solve::bits::Bits;
use crate::solve::graph::{Graph, Layout, Position};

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

/// A position, and the moves that are left.
#[derive(Clone, Copy)]
struct Node<const W: usize> {
    stance: Stance,
    layout: Layout<W>,
    moves: Moves,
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
    sides: Metered<Vec<Vec<Side<W>>>>,
    guide: Guide<'g, W>,
    store: Store<W>,
    /// It pretends where at most this many moves are left.
    rim: Moves,
    work: Work,
    /// How many more nogoods it may learn in this turn.
    allowance: u64,
    /// The route that has been found, from its end backward.
    route: Vec<Move>,
}

impl<'g, const W: usize> Refuter<'g, W> {
    pub(super) fn new(graph: &'g Graph<W>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let reservation = meter.hold(graph.stumps() * 4 * size_of::<Side<W>>())?;
        Ok(Self {
            graph,
            sides: Metered::new(sides::of_each_stump(graph), reservation),
            guide: Guide::new(graph, meter)?,
            store: Store::new(graph),
            rim: 0,
            work: Work::default(),
            allowance: 0,
            route: Vec::new(),
        })
    }

    /// Begins a turn of `nogoods`.
    pub(super) fn allow(&mut self, nogoods: u64) {
        self.allowance = nogoods;
    }

    /// The work since this was last called.
    pub(super) fn take_work(&mut self) -> Work {
        std::mem::take(&mut self.work)
    }

    /// Moves the rim out, and drops the nogoods that were learnt without pretending.
    pub(super) fn widen_rim(&mut self, moves: Moves) {
        self.store.keep_up_to(self.rim);
        self.rim = self.rim.saturating_add(moves);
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

    pub(super) fn has_disproof(&self) -> bool {
        self.guide.has_disproof()
    }

    /// A route of at most `moves`, from a position that can be reached, that ends with empty hands, if there is one.
    pub(super) fn search(
        &mut self,
        from: Position<W>,
        moves: Moves,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<Move>>, Halt> {
        let layout = from.layout();
        let load = sides::load_in(self.graph, self.graph.hand(layout));
        let stance = Stance { stump: from.stump(), load };
        let start = Node { stance, layout, moves, is_pretended: false };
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
        if node.stance.stump == self.graph.goal && node.stance.load == EMPTY_HANDS {
            return Ok(None);
        }
        if let Some(nogood) = self.recall(node, known) {
            return Ok(Some(nogood));
        }
        let Some(mut nogood) = self.refute_legal_moves(node, meter)? else { return Ok(None) };
        for index in 0..self.sides[usize::from(node.stance.stump)].len() {
            let side = self.sides[usize::from(node.stance.stump)][index];
            nogood = self.answer_illegal_moves(node, &side, nogood, meter)?;
        }
        self.learn(node, nogood, meter)?;
        Ok(Some(nogood))
    }

    #[inline]
    fn recall(&self, node: &Node<W>, known: &Nogood<W>) -> Option<Nogood<W>> {
        if self.guide.is_too_far(node.stance, node.moves) {
            return Some(Nogood::ALWAYS);
        }
        let by_guide = self.guide.nogood(node.stance, node.layout, node.moves);
        self.store.cheapest(node.stance, node.moves, node.layout, known, by_guide)
    }

    #[inline]
    fn refute_legal_moves(&mut self, node: &Node<W>, meter: &mut Meter<'_>) -> Refutation<W> {
        let mut nogood = Nogood::ALWAYS;
        for index in 0..self.sides[usize::from(node.stance.stump)].len() {
            let side = self.sides[usize::from(node.stance.stump)][index];
            for action in legal_moves(node, &side).into_iter().flatten() {
                let next = after(node, &side, action);
                let Some(theirs) = self.refute(&next, &nogood.granting(side.blockers), meter)?
                else {
                    if !node.is_pretended {
                        self.route.push(action);
                    }
                    return Ok(None);
                };
                nogood = nogood | theirs.without(side.blockers);
            }
        }
        Ok(Some(nogood))
    }

    /// Adds to `nogood` until it covers the moves on `side` that other layouts would allow.
    #[inline]
    fn answer_illegal_moves(
        &mut self,
        node: &Node<W>,
        side: &Side<W>,
        mut nogood: Nogood<W>,
        meter: &mut Meter<'_>,
    ) -> Result<Nogood<W>, Halt> {
        let Some(load) = side.load else { return Ok(nogood) };
        // A log across the gap shows that the gap itself is bare.
        let is_known_bare = nogood.bare.meets(side.gap) || nogood.full.meets(side.blockers);
        if !node.layout.meets(side.gap) && !is_known_bare {
            let pick_up = (node.stance.load == EMPTY_HANDS).then_some(Move::PickUp(side.dir));
            let actions = [Some(Move::Walk(side.dir)), pick_up];
            let blamed = Nogood { bare: nogood.bare | side.gap, ..nogood };
            nogood = self.pretend(node, side, actions, nogood, meter)?.unwrap_or(blamed);
        }
        let in_the_way = side.blockers & node.layout;
        if node.stance.load == load && !in_the_way.is_empty() && !nogood.full.meets(in_the_way) {
            let actions = [Some(Move::PutDown(side.dir)), None];
            let blamed = Nogood { full: nogood.full | self.likeliest(in_the_way), ..nogood };
            nogood = self.pretend(node, side, actions, nogood, meter)?.unwrap_or(blamed);
        }
        Ok(nogood)
    }

    /// `nogood` with what it takes to refute `actions` as if they were legal, if that can be found.
    #[inline]
    fn pretend(
        &mut self,
        node: &Node<W>,
        side: &Side<W>,
        actions: [Option<Move>; 2],
        mut nogood: Nogood<W>,
        meter: &mut Meter<'_>,
    ) -> Refutation<W> {
        // The guide knows nothing of layouts with one tracked log too many.
        if side.gap.meets(self.guide.tracked()) {
            return Ok(None);
        }
        for action in actions.into_iter().flatten() {
            let next = Node { is_pretended: true, ..after(node, side, action) };
            let known = nogood.granting(side.blockers);
            let theirs = if node.moves <= self.rim {
                self.refute(&next, &known, meter)?
            } else {
                self.recall(&next, &known)
            };
            let Some(theirs) = theirs else { return Ok(None) };
            nogood = nogood | theirs.without(side.blockers);
        }
        Ok(Some(nogood))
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
        self.store.insert(node.stance, node.moves, nogood, meter)?;
        self.work.learnt += 1;
        self.work.pretended += u64::from(node.is_pretended);
        meter.count(1)?;
        self.allowance = self.allowance.checked_sub(1).ok_or(Halt::EndOfTurn)?;
        Ok(())
    }
}

/// The walk on `side` and the handling of a log there, where they are legal.
#[inline]
fn legal_moves<const W: usize>(node: &Node<W>, side: &Side<W>) -> [Option<Move>; 2] {
    let has_log = node.layout.meets(side.gap);
    let walk = (has_log || side.load.is_none()).then_some(Move::Walk(side.dir));
    let handling = if node.stance.load == EMPTY_HANDS {
        has_log.then_some(Move::PickUp(side.dir))
    } else {
        let fits = side.load == Some(node.stance.load) && !node.layout.meets(side.blockers);
        fits.then_some(Move::PutDown(side.dir))
    };
    [walk, handling]
}

/// The node after `action` on `side`. If that is not legal, logs come and go to make it so.
#[inline]
fn after<const W: usize>(node: &Node<W>, side: &Side<W>, action: Move) -> Node<W> {
    let cleared = node.layout & !side.blockers;
    let (stance, layout) = match action {
        Move::Walk(_) => (Stance { stump: side.to, ..node.stance }, cleared | side.gap),
        Move::PickUp(_) => {
            let load = side.load.expect("nothing is lifted from a bridge");
            (Stance { load, ..node.stance }, cleared)
        }
        Move::PutDown(_) => (Stance { load: EMPTY_HANDS, ..node.stance }, cleared | side.gap),
    };
    Node { stance, layout, moves: node.moves - 1, ..*node }
}
