//! The player walks and climbs.

use std::f32::consts::PI;

use grid_core::{Dir, Pos};
use grid_view::Animate;
use grid_view::motion::Motion;
use grid_view::scene::Shape;

use super::tile::{Tile, figure};
use crate::Level;

#[doc(hidden)]
impl Animate for Level {
    fn milliseconds(dir: Dir) -> u32 {
        if dir.is_sideways() { 90 } else { 130 }
    }

    fn bystanders(&self, motion: &Motion<'_, Self>) -> Vec<(Pos, Tile)> {
        vec![(motion.before.state.goal(), Tile::Goal)]
    }

    fn pose(&self, motion: &Motion<'_, Self>, phase: f32) -> Vec<Shape> {
        let swing = (14.0 * (PI * phase).sin()) as i32;
        let is_left_first = motion.before.moves.len().is_multiple_of(2);
        let shapes = match motion.action.is_sideways() {
            true => figure(swing, 0),
            false => figure(0, if is_left_first { swing } else { -swing }),
        };
        shapes.into_iter().map(|shape| shape.moved(motion.glide(phase))).collect()
    }
}
