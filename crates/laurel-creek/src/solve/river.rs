//! A position as a graph of stumps and gaps, without the parts that cannot matter.
//!
//! Two rules shrink it, and each can feed the other.
//!
//! **The flood.** Spread from the player, and pretend that a log, once touched, can be copied for
//! ever. Cross a gap if it holds a log, or if a log of its length has been touched and so has every
//! log that lies across it. Stop at `E`, where the game ends. No real game does anything that the
//! flood does not, so a gap that it never crosses is dropped, and if it misses `E` there is no route.
//!
//! **Fixed logs.** If every usable gap of some length is full, a log of that length can only go
//! back where it came from, and while it is carried nothing else can be moved. Lifting it gains
//! nothing. It becomes a permanent bridge, and the gaps that it crosses are closed.

use bitvec::BitArr;
use grid_core::{Dir, Pos};

use crate::gap::Gap;
use crate::{Board, State};

/// A stump's number.
pub(crate) type Stump = u8;

/// A set of stumps, or of lengths.
pub(crate) type ByteSet = BitArr!(for 256);

/// A gap that may matter, and what is in it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub(crate) gap: Gap,
    pub(crate) has_log: bool,
    /// A bridge can always be crossed, and nothing is lifted from it.
    pub(crate) is_bridge: bool,
}

/// A link as it is seen from one of its ends.
#[derive(Clone, Copy)]
pub(crate) struct Approach {
    pub(crate) from: Stump,
    pub(crate) dir: Dir,
    pub(crate) to: Stump,
}

impl Link {
    #[inline]
    pub(crate) fn approaches(&self) -> [Approach; 2] {
        let [first, second] = self.gap.ends;
        [
            Approach { from: first, dir: self.gap.dir, to: second },
            Approach { from: second, dir: self.gap.dir.opposite(), to: first },
        ]
    }
}

/// What the searches start from. Stumps are numbered as on the board.
#[derive(Clone, Debug)]
pub(crate) struct River {
    pub(crate) links: Vec<Link>,
    pub(crate) start: Stump,
    /// Where `start` is on the board.
    pub(crate) origin: Pos,
    pub(crate) goal: Stump,
    pub(crate) stumps: usize,
    /// The length of the log that the player holds.
    pub(crate) carried: Option<u8>,
}

impl River {
    /// The board before the first move.
    pub(crate) fn at_start(board: &Board, step_across: bool) -> Self {
        let mut links = Vec::with_capacity(board.gaps.len());
        for &gap in &board.gaps {
            let stumps_touch = gap.len == 0;
            if (step_across || !stumps_touch) && !board.flaws.blocks(gap) {
                links.push(Link { gap, has_log: gap.begins_with_log, is_bridge: stumps_touch });
            }
        }
        Self {
            links,
            start: stump_at(board, board.begin()),
            origin: board.begin(),
            goal: stump_at(board, board.end()),
            stumps: board.stumps().len(),
            carried: None,
        }
    }

    /// The board in the middle of a game.
    pub(crate) fn at(board: &Board, state: &State, step_across: bool) -> Self {
        let mut river = Self::at_start(board, step_across);
        river.start = stump_at(board, state.at());
        river.origin = state.at();
        river.carried = state.carried().map(|len| len as u8);
        for link in &mut river.links {
            link.has_log = link.gap.has_log(state.grid());
        }
        river
    }

    /// Changes the rules, so that a log may be laid across another. There may be at most 256 gaps.
    #[cfg(feature = "contest")]
    pub(crate) fn let_logs_cross(&mut self) {
        for (index, link) in self.links.iter_mut().enumerate() {
            let index = u8::try_from(index).expect("there is a cell of the diagonal for each gap");
            link.gap.extent = crate::gap::Extent::on_diagonal(index);
        }
    }

    /// The gaps whose contents can change.
    #[inline]
    pub(crate) fn movable(&self) -> impl Iterator<Item = &Link> + Clone {
        self.links.iter().filter(|link| !link.is_bridge)
    }

    /// Applies both rules until neither does anything. Returns whether `E` is still in reach.
    pub(crate) fn simplify(&mut self) -> bool {
        while self.flood()[usize::from(self.goal)] {
            if self.carries_useless_log() {
                // The hands will never be free, so no log will move again.
                self.carried = None;
                self.links.retain(|link| link.has_log || link.is_bridge);
            } else if !self.fix_logs() {
                return true;
            }
        }
        false
    }

    /// Whether the player holds a log that fits nowhere on this side of `E`.
    fn carries_useless_log(&self) -> bool {
        let Some(len) = self.carried else { return false };
        !self.movable().any(|link| link.gap.len == len && !link.has_log)
    }

    /// Drops the gaps that the flood does not cross, and says of each stump whether it is reached.
    pub(crate) fn flood(&mut self) -> [bool; 256] {
        let mut flood = Flood::new(self);
        // The links that have been crossed are gathered at the front.
        let mut crossed = 0;
        loop {
            let before = crossed;
            for index in before..self.links.len() {
                let link = self.links[index];
                if flood.can_cross(link, &self.links[crossed..]) {
                    flood.cross(link);
                    self.links.swap(crossed, index);
                    crossed += 1;
                }
            }
            if crossed == before {
                self.links.truncate(crossed);
                return flood.reached;
            }
        }
    }

    /// Makes bridges of the logs that have nowhere to go. Returns whether that closed any gap.
    fn fix_logs(&mut self) -> bool {
        let mut has_bare_gap = [false; 256];
        for link in &self.links {
            has_bare_gap[usize::from(link.gap.len)] |= !link.has_log;
        }
        let is_stuck = |link: &Link| !link.is_bridge & !has_bare_gap[usize::from(link.gap.len)];
        let before = self.links.len();
        while let Some(link) = self.links.iter_mut().find(|link| is_stuck(link)) {
            link.is_bridge = true;
            let bridge = link.gap;
            self.links.retain(|other| !other.gap.crosses(bridge));
        }
        self.links.len() < before
    }
}

fn stump_at(board: &Board, pos: Pos) -> Stump {
    board.stumps().partition_point(|&stump| stump < pos) as Stump
}

/// How far the flood has come.
struct Flood {
    goal: Stump,
    reached: [bool; 256],
    /// For each stump, whether the flood spreads from it: it has been reached, and is not the goal.
    spreads_from: [bool; 256],
    /// For each length, whether a log of it has been touched.
    has_touched: [bool; 256],
}

impl Flood {
    #[inline]
    fn new(river: &River) -> Self {
        let mut flood = Self {
            goal: river.goal,
            reached: [false; 256],
            spreads_from: [false; 256],
            has_touched: [false; 256],
        };
        flood.reach(river.start);
        if let Some(len) = river.carried {
            flood.has_touched[usize::from(len)] = true;
        }
        flood
    }

    /// Whether `link` can be crossed, while the logs among `uncrossed` still lie where they began.
    ///
    /// The flood runs on every board and its tests are hard to predict, so they are joined with
    /// `&` and `|`, and read a byte each where a set of bits would need a shift and a mask.
    #[inline]
    fn can_cross(&self, link: Link, uncrossed: &[Link]) -> bool {
        let [first, second] = link.gap.ends.map(usize::from);
        let is_beside = self.spreads_from[first] | self.spreads_from[second];
        let has_wood = link.has_log | link.is_bridge | self.has_touched[usize::from(link.gap.len)];
        // Which log bars the gap is hard to predict, so all are counted, with no early exit.
        let bars = uncrossed.iter().filter(|log| log.has_log & log.gap.crosses(link.gap));
        (is_beside & has_wood) && (link.has_log || bars.count() == 0)
    }

    #[inline]
    fn cross(&mut self, link: Link) {
        for end in link.gap.ends {
            self.reach(end);
        }
        self.has_touched[usize::from(link.gap.len)] |= !link.is_bridge;
    }

    #[inline]
    fn reach(&mut self, stump: Stump) {
        self.reached[usize::from(stump)] = true;
        self.spreads_from[usize::from(stump)] = stump != self.goal;
    }
}
