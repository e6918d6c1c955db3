//! A level as a scene.

use std::f32::consts::PI;

use grid_core::{Dir, Pos};
use grid_view::scene::{Appearance, Ink, Leg, Look, Motion, Shape};
use grid_view::{Animate, Looks, Moment};

use super::tile::{Tile, figure};
use crate::{Cell, Level};

#[doc(hidden)]
impl Looks for Level {
    type Tile = Tile;

    const APPEARANCE: &'static Appearance = &Appearance {
        cell_chars: 1,
        gutter_chars: 0,
        cell_pixels: 26,
        screen_pixels: 11..=96,
        margin: 24,
        print_microns: 3300,
        number_height: 46,
        backdrop: Ink::Card,
        arrow: line,
        arrow_lasts: None,
        reached_mark: |centre| Shape::circle(centre, 18).fill(Ink::Blue).stroke(Ink::Paper, 6),
        has_storyboard: false,
        piece_legend: "a step takes 3 s along a floor, 0 s out of a door, and otherwise 5 s",
    };

    fn scenery(&self, pos: Pos) -> Tile {
        Tile::Cell(self.cell(pos))
    }

    fn legend(&self) -> &'static str {
        "# wall, | ladder, * door, @ you"
    }

    fn key(&self) -> Vec<(Tile, &'static str)> {
        vec![
            (Tile::Player, "you"),
            (Tile::Cell(Cell::Door), "door"),
            (Tile::Cell(Cell::Wall), "wall: 3 s a step along its top"),
            (Tile::Cell(Cell::Ladder), "ladder: 5 s a step"),
        ]
    }

    fn pieces(&self, Moment { state, .. }: Moment<'_, Self>) -> Vec<(Pos, Tile)> {
        vec![(state.at(), Tile::Player)]
    }

    fn look(tile: Tile) -> Look {
        tile.look()
    }
}

#[doc(hidden)]
impl Animate for Level {
    fn milliseconds(dir: Dir) -> u32 {
        if dir.is_sideways() { 90 } else { 130 }
    }

    fn pose(&self, motion: Motion<'_, Self>, phase: f32) -> Vec<Shape> {
        let swing = (14.0 * (PI * phase).sin()) as i32;
        let is_left_first = motion.before.moves.len().is_multiple_of(2);
        let shapes = match motion.action.is_sideways() {
            true => figure(swing, 0),
            false => figure(0, if is_left_first { swing } else { -swing }),
        };
        shapes.into_iter().map(|shape| shape.moved(motion.glide(phase))).collect()
    }
}

/// Part of one line from door to door, with a head on every third step.
fn line(leg: &Leg) -> Vec<Shape> {
    let clear_of_door = 35;
    let from = if leg.index == 0 { clear_of_door } else { 0 };
    let to = if leg.is_last { leg.length - clear_of_door } else { leg.length };
    let mut shapes =
        vec![Shape::path(&[leg.point(from, 0), leg.point(to, 0)]).stroke(Ink::Blue, 16)];
    if leg.index % 3 == 1 {
        shapes.push(leg.arrowhead(78, 0, 14).fill(Ink::Blue));
    }
    shapes
}
