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

pub(crate) struct Orientations {
    /// The top face of each orientation.
    pub(crate) top: [u8; COUNT],
    /// The orientation after a roll in each direction.
    pub(crate) rolled: [[u8; 4]; COUNT],
    /// The orientation with a given top and front.
    number: [[u8; 7]; 7],
}

impl Orientations {
    #[inline]
    pub(crate) fn of(&self, die: Die) -> u8 {
        self.number[usize::from(die.top().pips())][usize::from(die.front().pips())]
    }

    /// Numbers `faces`, and if it is new goes on to each roll from it, depth first.
    const fn visit(&mut self, faces: Faces, class: u8) -> u8 {
        // With a given top, a class has two fronts. They are opposite, so just one is over 3.
        let number = in_slot(2 * (faces.top - 1) + (faces.front > 3) as u8, class);
        if self.top[number as usize] == 0 {
            self.top[number as usize] = faces.top;
            self.number[faces.top as usize][faces.front as usize] = number;
            let mut dir = 0;
            while dir < 4 {
                self.rolled[number as usize][dir] = self.visit(faces.turns()[dir], 1 - class);
                dir += 1;
            }
        }
        let given = self.number[faces.top as usize][faces.front as usize];
        assert!(given == number, "an orientation has one class, and a slot to itself");
        number
    }
}

pub(crate) static ORIENTATIONS: Orientations = {
    let mut all = Orientations { top: [0; COUNT], rolled: [[0; 4]; COUNT], number: [[0; 7]; 7] };
    all.visit(Faces { top: 1, front: 2, right: 3 }, 0);
    all
};
