//! A maze as a scene.

use grid_view::View;
use grid_view::scene::{Appearance, Ink, Segment, Shape};

use super::tile::{Role, Tile};
use crate::{Maze, Square};

pub(super) const APPEARANCE: Appearance = Appearance {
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
    piece_legend: Some("[ ] the start; roll onto a star, or the number that is on top"),
};

pub(super) fn key(maze: &Maze) -> Vec<(Tile, &'static str)> {
    let plain = |square| Tile::Square { square, role: Role::Plain };
    let die = Tile::Die { die: maze.die, under: maze.squares[maze.start] };
    vec![
        (die, "the die, with its top in orange"),
        (maze.scenery(maze.target()), if maze.goal.is_some() { "goal" } else { "start and goal" }),
        (plain(Square::Star), "any face"),
        (plain(Square::Hole), "hole"),
    ]
}

/// A pointed tag with the roll's number. It keeps to the right, so a roll back has room.
fn numbered_tag(segment: &Segment) -> Vec<Shape> {
    let number = (segment.index + 1).to_string();
    let height = if number.len() > 2 { 33 / number.len() as i32 } else { 15 };
    let outline = [
        segment.point(31, 2),
        segment.point(60, 2),
        segment.point(72, 15),
        segment.point(60, 28),
        segment.point(31, 28),
    ];
    vec![
        Shape::path(&outline).fill(Ink::Blue),
        Shape::label(segment.point(46, 15), height, &number).fill(Ink::Paper),
    ]
}
