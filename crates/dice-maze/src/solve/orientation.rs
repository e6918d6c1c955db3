//! The die's 24 orientations, found at compile time by rolling one die in every way.
//!
//! A roll is a quarter turn, which is an odd permutation of the cube's four diagonals, and it also
//! changes the colour of the die's square on a chessboard. So the orientations fall into two classes
//! of 12, and any one square sees only one class. Orientation `n` has class `n % 2`, and takes slot
//! `n / 2` in its square.

use crate::Die;

pub(super) const COUNT: usize = 24;
/// The orientations that one square can see.
pub(super) const SLOTS: usize = COUNT / 2;

#[inline]
pub(super) const fn class(orientation: u8) -> u8 {
    orientation % 2
}

#[inline]
pub(super) const fn slot(orientation: u8) -> usize {
    orientation as usize / 2
}

/// The orientation of `class` that takes `slot`.
#[inline]
pub(super) const fn in_slot(slot: u8, class: u8) -> u8 {
    2 * slot + class
}

/// The faces that look up, toward the bottom of the map, and toward its right.
#[derive(Clone, Copy)]
struct Faces {
    top: u8,
    front: u8,
    right: u8,
}

impl Faces {
    /// A quarter turn about a level axis, in the order up, down, left, right: the face that looked
    /// away from the roll comes to the top, and the top comes to look where the die went.
    const fn turns(self) -> [Self; 4] {
        let Self { top, front, right } = self;
        [
            Self { top: front, front: 7 - top, right },
            Self { top: 7 - front, front: top, right },
            Self { top: right, front, right: 7 - top },
            Self { top: 7 - right, front, right: top },
        ]
    }
}

pub(super) struct Orientations {
    /// The top face of each orientation.
    pub(super) top: [u8; COUNT],
    /// The orientation after a roll in each direction.
    pub(super) rolled: [[u8; 4]; COUNT],
    /// The orientation with a given top and front.
    number: [[u8; 7]; 7],
}

impl Orientations {
    #[inline]
    pub(super) fn of(&self, die: Die) -> u8 {
        self.number[usize::from(die.top().pips())][usize::from(die.front().pips())]
    }
}

/// A breadth-first search over the ways in which the die can lie.
struct Discovery {
    found: Orientations,
    /// The first `queued` have been numbered.
    queue: [Faces; COUNT],
    queued: usize,
    /// For each class, how many of its slots are taken.
    slots_taken: [u8; 2],
}

impl Discovery {
    const UNSEEN: u8 = u8::MAX;

    /// The number of the orientation `faces`. If it is new, it joins `class` and the queue.
    const fn number(&mut self, faces: Faces, class: u8) -> u8 {
        let number = &mut self.found.number[faces.top as usize][faces.front as usize];
        if *number == Self::UNSEEN {
            *number = in_slot(self.slots_taken[class as usize], class);
            self.slots_taken[class as usize] += 1;
            self.found.top[*number as usize] = faces.top;
            self.queue[self.queued] = faces;
            self.queued += 1;
        }
        *number
    }

    /// Rolls the die each way from `faces`, which has a number.
    const fn roll_from(&mut self, faces: Faces) {
        let from = self.found.number[faces.top as usize][faces.front as usize];
        let mut dir = 0;
        while dir < 4 {
            let to = self.number(faces.turns()[dir], 1 - class(from));
            assert!(class(to) != class(from), "a roll changes the class");
            self.found.rolled[from as usize][dir] = to;
            dir += 1;
        }
    }
}

pub(super) static ORIENTATIONS: Orientations = {
    let first = Faces { top: 1, front: 2, right: 3 };
    let number = [[Discovery::UNSEEN; 7]; 7];
    let mut discovery = Discovery {
        found: Orientations { top: [0; COUNT], rolled: [[0; 4]; COUNT], number },
        queue: [first; COUNT],
        queued: 0,
        slots_taken: [0; 2],
    };
    discovery.number(first, 0);
    let mut done = 0;
    while done < discovery.queued {
        discovery.roll_from(discovery.queue[done]);
        done += 1;
    }
    assert!(discovery.queued == COUNT);
    discovery.found
};
