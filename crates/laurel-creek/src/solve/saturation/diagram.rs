//! Sets of layouts as zero-suppressed decision diagrams.
//!
//! A set is split by its first gap: into the layouts that leave that gap bare, and the others, less
//! that log. Equal sets are one node, so the ways to put 10 equal logs in 40 gaps, of which there
//! are 847 million, take 310 nodes.
//!
//! This is not a library's diagram because every node must be claimed from the search's meter, any
//! operation must be able to stop at a limit, and there may be no threads.

use grid_core::{Limit, Meter, Reservation};
use grid_lab::Count;

/// A gap's place in the order in which sets are split.
pub(super) type Level = u32;

/// A set of layouts, as the index of its node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Set(u32);

impl Set {
    pub(super) const EMPTY: Self = Self(0);
    /// The set of just the layout that has no logs.
    pub(super) const NO_LOGS: Self = Self(1);

    fn index(self) -> usize {
        self.0 as usize
    }
}

/// What is done to each layout of a set at one gap. A layout that does not allow it is left out.
#[derive(Clone, Copy)]
pub(super) enum Action {
    RequireLog,
    RequireBare,
    Lift,
    Lay,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Node {
    level: Level,
    bare: Set,
    /// It is never empty.
    with_log: Set,
}

/// The two sets that are not split come after every level.
const LEAF: Node = Node { level: Level::MAX, bare: Set::EMPTY, with_log: Set::EMPTY };
const LEAVES: usize = 2;

/// The result of an operation on a set. Any other that hashes alike replaces it.
#[derive(Clone, Copy)]
struct Memo {
    set: Set,
    /// The other set of a union, or from [`FIRST_ACTION`] on, an action and its level.
    operand: u32,
    result: Set,
}

const NO_MEMO: Memo = Memo { set: Set::EMPTY, operand: 0, result: Set::EMPTY };
const FIRST_ACTION: u32 = 1 << 31;

const FIRST_CAPACITY: usize = 1 << 10;
const BYTES_A_NODE: usize = size_of::<Node>() + 2 * size_of::<Set>() + size_of::<Memo>();
/// This many steps take about as long as one state of the other searches, and count as one.
const STEPS_A_STATE: u32 = 8;
/// A pass over all the nodes looks at the clock after this many.
const NODES_A_CHECK: usize = 1 << 17;

/// The nodes that some sets share. After any error it is of no further use.
pub(super) struct Diagram {
    /// A node comes after its two parts.
    nodes: Vec<Node>,
    /// An open hash table of the nodes, at most half full. A free slot has [`Set::EMPTY`].
    table: Vec<Set>,
    /// There is one for each node that there is room for.
    memos: Vec<Memo>,
    steps: u32,
    reservation: Reservation,
}

impl Diagram {
    pub(super) fn new(meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let nodes = vec![LEAF; LEAVES];
        let mut diagram = Self {
            nodes,
            table: Vec::new(),
            memos: Vec::new(),
            steps: 0,
            reservation: Reservation::default(),
        };
        diagram.grow_to(FIRST_CAPACITY, meter)?;
        Ok(diagram)
    }

    pub(super) fn union(
        &mut self,
        first: Set,
        second: Set,
        meter: &mut Meter<'_>,
    ) -> Result<Set, Limit> {
        let (first, second) = if first.0 < second.0 { (first, second) } else { (second, first) };
        if first == Set::EMPTY || first == second {
            return Ok(second);
        }
        if let Some(known) = self.recall(first, second.0) {
            return Ok(known);
        }
        let level = self.nodes[first.index()].level.min(self.nodes[second.index()].level);
        let ours = self.split(first, level);
        let theirs = self.split(second, level);
        let bare = self.union(ours.bare, theirs.bare, meter)?;
        let with_log = self.union(ours.with_log, theirs.with_log, meter)?;
        let result = self.join(Node { level, bare, with_log }, meter)?;
        self.remember(Memo { set: first, operand: second.0, result }, meter)
    }

    /// Does `action` at the gap of `level` to every layout of `set`.
    pub(super) fn apply(
        &mut self,
        action: Action,
        level: Level,
        set: Set,
        meter: &mut Meter<'_>,
    ) -> Result<Set, Limit> {
        let node = self.nodes[set.index()];
        if node.level >= level {
            let Node { bare, with_log, .. } = self.split(set, level);
            return match action {
                Action::RequireLog => self.join(Node { level, bare: Set::EMPTY, with_log }, meter),
                Action::RequireBare => Ok(bare),
                Action::Lift => Ok(with_log),
                Action::Lay => self.join(Node { level, bare: Set::EMPTY, with_log: bare }, meter),
            };
        }
        let operand = FIRST_ACTION | (level << 2) | action as u32;
        if let Some(known) = self.recall(set, operand) {
            return Ok(known);
        }
        let bare = self.apply(action, level, node.bare, meter)?;
        let with_log = self.apply(action, level, node.with_log, meter)?;
        let parts = Node { level: node.level, bare, with_log };
        let result = if parts == node { set } else { self.join(parts, meter)? };
        self.remember(Memo { set, operand, result }, meter)
    }

    /// The number of layouts in each of `sets`, added up.
    pub(super) fn count(&self, sets: &[Set], meter: &mut Meter<'_>) -> Result<Count, Limit> {
        let _counts = meter.hold(self.nodes.len() * size_of::<Count>())?;
        let mut counts = Vec::with_capacity(self.nodes.len());
        counts.extend([Count::Exactly(0), Count::Exactly(1)]);
        for node in &self.nodes[LEAVES..] {
            counts.push(counts[node.bare.index()] + counts[node.with_log.index()]);
        }
        Ok(sets.iter().fold(Count::Exactly(0), |sum, set| sum + counts[set.index()]))
    }

    /// If room is short, drops the nodes that none of `sets` needs. Any other set is then invalid.
    pub(super) fn tidy(&mut self, sets: &mut [Set], meter: &mut Meter<'_>) -> Result<(), Limit> {
        let capacity = self.memos.len();
        if self.nodes.len() < capacity / 4 * 3 {
            return Ok(());
        }
        self.keep_only(sets, meter)?;
        // Tidying forgets the memos too, so it must be rare.
        if self.nodes.len() > capacity / 8 {
            return self.grow_to(2 * capacity, meter);
        }
        refill(&mut self.memos, capacity, NO_MEMO, meter)?;
        self.fill_table(meter)
    }

    /// Closes up the nodes that `sets` need. The table serves as the map from old places to new.
    fn keep_only(&mut self, sets: &mut [Set], meter: &mut Meter<'_>) -> Result<(), Limit> {
        const NEEDED: Set = Set(u32::MAX);
        let moved = &mut self.table;
        refill(moved, moved.len(), Set::EMPTY, meter)?;
        for set in &*sets {
            moved[set.index()] = NEEDED;
        }
        for (index, node) in self.nodes.iter().enumerate().rev() {
            pass(index, meter)?;
            if moved[index] == NEEDED {
                moved[node.bare.index()] = NEEDED;
                moved[node.with_log.index()] = NEEDED;
            }
        }
        moved[..LEAVES].copy_from_slice(&[Set::EMPTY, Set::NO_LOGS]);
        let mut kept = LEAVES;
        for index in LEAVES..self.nodes.len() {
            pass(index, meter)?;
            if moved[index] == NEEDED {
                let Node { level, bare, with_log } = self.nodes[index];
                self.nodes[kept] =
                    Node { level, bare: moved[bare.index()], with_log: moved[with_log.index()] };
                moved[index] = Set(kept as u32);
                kept += 1;
            }
        }
        self.nodes.truncate(kept);
        for set in sets {
            *set = moved[set.index()];
        }
        Ok(())
    }

    /// The two parts of `set` at a `level` that is no later than its own.
    #[inline]
    fn split(&self, set: Set, level: Level) -> Node {
        let node = self.nodes[set.index()];
        if node.level == level { node } else { Node { level, bare: set, with_log: Set::EMPTY } }
    }

    /// The set that has these two parts.
    #[inline]
    fn join(&mut self, node: Node, meter: &mut Meter<'_>) -> Result<Set, Limit> {
        if node.with_log == Set::EMPTY {
            return Ok(node.bare);
        }
        if self.nodes.len() == self.memos.len() {
            self.grow_to(2 * self.nodes.len(), meter)?;
        }
        let slot = self.slot_of(node);
        if self.table[slot] == Set::EMPTY {
            self.table[slot] = Set(self.nodes.len() as u32);
            self.nodes.push(node);
        }
        Ok(self.table[slot])
    }

    /// The slot of the table that holds `node`, or else the free one where it belongs.
    #[inline]
    fn slot_of(&self, node: Node) -> usize {
        let mask = self.table.len() - 1;
        let mut slot = hash(node.bare.0, node.with_log.0 ^ node.level.rotate_right(9)) & mask;
        while self.table[slot] != Set::EMPTY && self.nodes[self.table[slot].index()] != node {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[inline]
    fn recall(&self, set: Set, operand: u32) -> Option<Set> {
        let memo = self.memos[hash(set.0, operand) & (self.memos.len() - 1)];
        (memo.set == set && memo.operand == operand).then_some(memo.result)
    }

    /// Ends a step, and returns its result.
    #[inline]
    fn remember(&mut self, memo: Memo, meter: &mut Meter<'_>) -> Result<Set, Limit> {
        let slot = hash(memo.set.0, memo.operand) & (self.memos.len() - 1);
        self.memos[slot] = memo;
        self.steps = (self.steps + 1) % STEPS_A_STATE;
        meter.count(u64::from(self.steps == 0))?;
        Ok(memo.result)
    }

    #[cold]
    fn grow_to(&mut self, capacity: usize, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if capacity > FIRST_ACTION as usize {
            return Err(Limit::Memory);
        }
        let more_nodes = capacity - self.memos.len();
        self.reservation.merge(meter.hold(more_nodes.saturating_mul(BYTES_A_NODE))?);
        // Freeing these first leaves room for the nodes to be copied.
        self.table = Vec::new();
        self.memos = Vec::new();
        self.nodes.reserve_exact(capacity - self.nodes.len());
        refill(&mut self.memos, capacity, NO_MEMO, meter)?;
        self.fill_table(meter)
    }

    fn fill_table(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        refill(&mut self.table, 2 * self.memos.len(), Set::EMPTY, meter)?;
        for index in LEAVES..self.nodes.len() {
            pass(index, meter)?;
            let slot = self.slot_of(self.nodes[index]);
            self.table[slot] = Set(index as u32);
        }
        Ok(())
    }
}

/// Looks at the clock now and then, in a pass that has come to `index`.
#[inline]
fn pass(index: usize, meter: &mut Meter<'_>) -> Result<(), Limit> {
    if (index + 1).is_multiple_of(NODES_A_CHECK) { meter.check() } else { Ok(()) }
}

/// Makes `items` just `len` copies of `value`.
fn refill<T: Copy>(
    items: &mut Vec<T>,
    len: usize,
    value: T,
    meter: &mut Meter<'_>,
) -> Result<(), Limit> {
    items.clear();
    items.reserve_exact(len);
    while items.len() < len {
        items.resize(len.min(items.len() + NODES_A_CHECK), value);
        pass(items.len() - 1, meter)?;
    }
    Ok(())
}

#[inline]
fn hash(first: u32, second: u32) -> usize {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let mixed = ((u64::from(first) << 32) | u64::from(second)).wrapping_mul(ODD);
    ((mixed ^ (mixed >> 32)).wrapping_mul(ODD) >> 32) as usize
}
