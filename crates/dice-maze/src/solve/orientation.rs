//! The die's 24 orientations, found at compile time by rolling one die in every way.
//!
//! A roll is a quarter turn, which is an odd permutation of the cube's four diagonals, and it also
//! changes the colour of the die's square on a chessboard. So the orientations fall into two classes
//! of 12, and any one square sees only one class. Orientation `n` has class `n % 2`, and takes slot
//! `n / 2` in its square.

use crate::Die;

pub(super) const COUNT: usize = 24;

/// The faces that look up, toward the bottom of the map, and toward its right.
type Faces = [u8; 3];

/// A quarter turn about a level axis, in the order up, down, left, right: the face that looked
/// away from the roll comes to the top, and the top comes to look where the die went.
const fn turns([top, front, right]: Faces) -> [Faces; 4] {
    [
        [front, 7 - top, right],
        [7 - front, top, right],
        [right, front, 7 - top],
        [7 - right, front, top],
    ]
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
    pub(super) fn of(&self, die: Die) -> u8 {
        self.number[usize::from(die.top().pips())][usize::from(die.front().pips())]
    }
}

pub(super) static ORIENTATIONS: Orientations = {
    const UNSEEN: u8 = u8::MAX;
    let mut all =
        Orientations { top: [0; COUNT], rolled: [[0; 4]; COUNT], number: [[UNSEEN; 7]; 7] };
    let (mut queue, mut queued, mut done) = ([[1, 2, 3]; COUNT], 1, 0);
    let mut next_in_class = [2, 1];
    all.number[1][2] = 0;
    while done < queued {
        let [top, front, _] = queue[done];
        let from = all.number[top as usize][front as usize] as usize;
        all.top[from] = top;
        let mut dir = 0;
        while dir < 4 {
            let faces = turns(queue[done])[dir];
            let to = &mut all.number[faces[0] as usize][faces[1] as usize];
            if *to == UNSEEN {
                *to = next_in_class[1 - from % 2];
                next_in_class[1 - from % 2] += 2;
                queue[queued] = faces;
                queued += 1;
            }
            assert!(*to as usize % 2 != from % 2, "a roll changes the class");
            all.rolled[from][dir] = *to;
            dir += 1;
        }
        done += 1;
    }
    assert!(queued == COUNT);
    all
};
