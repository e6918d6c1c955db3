//! The same maze, seen in a mirror or numbered for another die.

use grid_core::Dir;
use grid_lab::Mirror;

use crate::maze::Goal;
use crate::{Die, Face, Maze, Square};

impl Die {
    /// The face that looks toward `dir` on the map.
    fn toward(self, dir: Dir) -> Face {
        match dir {
            Dir::Up => self.front().opposite(),
            Dir::Down => self.front(),
            Dir::Left => self.right().opposite(),
            Dir::Right => self.right(),
        }
    }
}

impl Maze {
    /// Its image, whose routes are the images of its own.
    pub(crate) fn mirrored(&self, mirror: Mirror) -> Maze {
        // A reflected die has the wrong hand, until one pair of opposite faces change numbers.
        let renumbered = |face| match face {
            Face::Three | Face::Four if mirror.reflects() => face.opposite(),
            face => face,
        };
        let old_way = Dir::ALL.into_iter().find(|&dir| mirror.dir(dir) == Dir::Down);
        let front = self.die.toward(old_way.expect("some way becomes down"));
        let die = Die::new(renumbered(self.die.top()), renumbered(front));
        Maze {
            name: self.name.clone(),
            squares: mirror.grid(&self.squares, |square| square.renumbered(renumbered)),
            start: mirror.pos(self.size(), self.start),
            die: die.expect("neighbouring faces stay neighbours"),
            goal: self.goal().map(|goal| Goal::at(mirror.pos(self.size(), goal))),
        }
    }

    /// The maze that has the same routes when the die begins lying as `die`.
    #[cfg(feature = "contest")]
    pub(crate) fn relabelled(&self, die: Die) -> Maze {
        let faces = |die: Die| [die.top(), die.front(), die.right()];
        let mut new_faces = Face::ALL;
        for (old, new) in faces(self.die).into_iter().zip(faces(die)) {
            new_faces[usize::from(old.pips() - 1)] = new;
            new_faces[usize::from(old.opposite().pips() - 1)] = new.opposite();
        }
        let renumbered = |face: Face| new_faces[usize::from(face.pips() - 1)];
        let squares =
            grid_core::Grid::from_fn(self.size(), |pos| self.squares[pos].renumbered(renumbered));
        Maze { squares, die, ..self.clone() }
    }
}

impl Square {
    fn renumbered(self, new_face: impl Fn(Face) -> Face) -> Square {
        self.face().map_or(self, |face| new_face(face).into())
    }
}
