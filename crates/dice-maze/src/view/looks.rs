//! A maze as a scene.

use grid_core::{Dir, Pos};
use grid_view::scene::{Appearance, Ink, Leg, Look, Motion, Shape, eased};
use grid_view::{Animate, Looks, Moment};

use super::cube::{Tilt, cube};
use super::tile::{Role, Tile};
use crate::{Maze, Square};

#[doc(hidden)]
impl Looks for Maze {
    type Tile = Tile;

    const APPEARANCE: &'static Appearance = &Appearance {
        cell_chars: 3,
        gutter_chars: 1,
        cell_pixels: 76,
        screen_pixels: 26..=150,
        margin: 10,
        print_microns: 7400,
        number_height: 24,
        backdrop: Ink::Card,
        arrow: numbered_tag,
        arrow_lasts: Some(4),
        reached_mark: |centre| Shape::circle(centre, 31).stroke(Ink::Blue, 5),
        has_storyboard: false,
        piece_legend: "[ ] the start; roll onto a star, or the number that is on top",
    };

    fn scenery(&self, pos: Pos) -> Tile {
        let role = match self.goal() {
            Some(goal) if goal == pos => Role::Goal,
            _ if pos == self.start => Role::Start,
            _ => Role::Plain,
        };
        Tile::Square { square: self.squares[pos], role }
    }

    fn legend(&self) -> &'static str {
        match self.goal() {
            Some(_) => "( ) the die's top, { } the goal, * star, 0 hole",
            None => "( ) the die's top, * star, 0 hole",
        }
    }

    fn key(&self) -> Vec<(Tile, &'static str)> {
        let plain = |square| Tile::Square { square, role: Role::Plain };
        let die = Tile::Die { die: self.die, under: self.squares[self.start] };
        vec![
            (die, "the die, with its top in orange"),
            (
                self.scenery(self.target()),
                if self.goal.is_some() { "goal" } else { "start and goal" },
            ),
            (plain(Square::Star), "any face"),
            (plain(Square::Hole), "hole"),
        ]
    }

    fn pieces(&self, Moment { state, .. }: Moment<'_, Self>) -> Vec<(Pos, Tile)> {
        vec![(state.at(), Tile::Die { die: state.die(), under: self.squares[state.at()] })]
    }

    fn look(tile: Tile) -> Look {
        tile.look()
    }
}

#[doc(hidden)]
impl Animate for Maze {
    fn milliseconds(_: Dir) -> u32 {
        300
    }

    fn pose(&self, motion: Motion<'_, Self>, phase: f32) -> Vec<Shape> {
        let tilt = Tilt { toward: motion.action, phase: eased(phase) };
        cube(motion.before.state.die(), tilt, motion.glide(tilt.phase).origin())
    }
}

/// A pointed tag with the roll's number. It keeps to the right, so a roll back has room.
fn numbered_tag(leg: &Leg) -> Vec<Shape> {
    let number = (leg.index + 1).to_string();
    let height = if number.len() > 2 { 33 / number.len() as i32 } else { 15 };
    let outline = [
        leg.point(31, 2),
        leg.point(60, 2),
        leg.point(72, 15),
        leg.point(60, 28),
        leg.point(31, 28),
    ];
    vec![
        Shape::path(&outline).fill(Ink::Blue),
        Shape::label(leg.point(46, 15), height, &number).fill(Ink::Paper),
    ]
}
