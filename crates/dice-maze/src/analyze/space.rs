//! A maze's states as numbers, for the searches that count them.

use grid_core::{Cost, Dir, Limit, Meter, Metered, Pos};
use grid_lab::analysis::{Space, StateSet, Trails};

use crate::solve::orientation::ORIENTATIONS;
use crate::{Maze, Square};

/// A square's index in the bordered map, and in the low five bits an orientation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Node(u32);

impl Node {
    /// The die before it has left a start that it must come back to. No roll leads to this square
    /// of the border.
    const UNMOVED: Self = Self(0);

    fn new(square: usize, orientation: u8) -> Self {
        Self((square as u32) << 5 | u32::from(orientation))
    }

    fn square(self) -> usize {
        (self.0 >> 5) as usize
    }

    fn orientation(self) -> usize {
        (self.0 % 32) as usize
    }
}

/// A square sees only 12 orientations, and no two of those differ in just their lowest bit.
const NUMBERS_A_SQUARE: usize = 16;

/// The index of `pos` in the bordered map.
#[inline]
fn square_at(pos: Pos, stride: usize) -> usize {
    (pos.row + 1) * stride + pos.col
}

/// Every state of a maze, with the rolls between them.
pub(super) struct Rolls<'m> {
    maze: &'m Maze,
    /// For each square, a bit for each top face that may roll onto it. The two sides share a border.
    admits: Metered<Vec<u8>>,
    stride: usize,
    start: Node,
    target: usize,
}

impl<'m> Rolls<'m> {
    pub(super) fn new(maze: &'m Maze, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let stride = maze.size().cols + 1;
        let mut admits = Metered::filled((maze.size().rows + 2) * stride, 0, meter)?;
        for (faces, squares) in admits[stride..].chunks_mut(stride).zip(maze.squares.rows()) {
            for (faces, &square) in faces.iter_mut().zip(squares) {
                *faces = if square == Square::Star { u8::MAX } else { 1 << square as u8 };
            }
        }
        let start = Node::new(square_at(maze.start, stride), ORIENTATIONS.of(maze.die));
        Ok(Self { maze, admits, stride, start, target: square_at(maze.target(), stride) })
    }

    /// The state before the first roll.
    pub(super) fn first(&self) -> Node {
        if self.start.square() == self.target { Node::UNMOVED } else { self.start }
    }

    /// The states of a legal route, from the first.
    pub(super) fn along(
        &self,
        rolls: &[Dir],
        meter: &mut Meter<'_>,
    ) -> Result<Metered<Vec<Node>>, Limit> {
        let mut nodes = Metered::filled(rolls.len() + 1, self.first(), meter)?;
        let mut node = self.start;
        for (next, &dir) in nodes[1..].iter_mut().zip(rolls) {
            node = self.rolled(node, dir);
            *next = node;
        }
        Ok(nodes)
    }

    /// Where the die is in `node`.
    pub(super) fn pos(&self, node: Node) -> Pos {
        let square = self.placed(node).square();
        Pos::new(square / self.stride - 1, square % self.stride)
    }

    #[inline]
    fn placed(&self, node: Node) -> Node {
        if node == Node::UNMOVED { self.start } else { node }
    }

    #[inline]
    fn rolled(&self, node: Node, dir: Dir) -> Node {
        let square = node.square().wrapping_add_signed(dir.offset(self.stride));
        Node::new(square, ORIENTATIONS.rolled[node.orientation()][dir as usize])
    }
}

impl Space for Rolls<'_> {
    type Node = Node;

    #[inline]
    fn is_goal(&self, node: Node) -> bool {
        node.square() == self.target
    }

    /// Which rolls are legal is hard to predict, so all are written and the legal ones kept.
    #[inline(always)]
    fn successors(&mut self, node: Node, out: &mut Vec<(Node, Cost)>) {
        let node = self.placed(node);
        let top = ORIENTATIONS.top[node.orientation()];
        let mut legal = [(node, 1); 4];
        let mut count = 0;
        for dir in Dir::ALL {
            let next = self.rolled(node, dir);
            legal[count].0 = next;
            count += usize::from(self.admits[next.square()] >> top & 1);
        }
        out.extend(legal);
        out.truncate(out.len() - 4 + count);
    }

    fn numbers(&self) -> usize {
        NUMBERS_A_SQUARE * self.admits.len()
    }

    #[inline]
    fn number(&self, node: Node) -> Option<usize> {
        Some((node.0 / 2) as usize)
    }
}

/// The states that a player can get to.
pub(crate) struct Reach<'m> {
    rolls: Rolls<'m>,
    states: StateSet<Rolls<'m>>,
    /// The ways off the route that the flood began from.
    pub(super) trails: Trails,
}

impl<'m> Reach<'m> {
    /// Floods from the states of a legal `route`, which may be empty.
    pub(crate) fn new(maze: &'m Maze, route: &[Dir], meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let mut rolls = Rolls::new(maze, meter)?;
        let (trails, states) = Trails::off(&rolls.along(route, meter)?, &mut rolls, meter)?;
        Ok(Self { rolls, states, trails })
    }

    pub(crate) fn count(&self) -> u64 {
        self.states.count()
    }

    /// Whether any is at `pos`.
    #[inline]
    pub(crate) fn contains(&self, pos: Pos) -> bool {
        let Rolls { maze, stride, .. } = &self.rolls;
        let square = square_at(pos, *stride);
        self.states.has_any_in_block(square, NUMBERS_A_SQUARE) || pos == maze.start
    }

    /// The squares, other than holes, that the die is never on.
    pub(crate) fn unreached(&self) -> impl Iterator<Item = Pos> {
        let squares = self.rolls.maze.squares.iter();
        let unreached =
            squares.filter(|&(pos, &square)| !self.contains(pos) & (square != Square::Hole));
        unreached.map(|(pos, _)| pos)
    }
}
