//! The pawn walks, and a log swings between its gap and the pawn's arms.

use std::f32::consts::{FRAC_PI_2, PI};

use grid_core::Pos;
use grid_view::motion::{Motion, between, eased};
use grid_view::scene::{CELL, Ink, Shape, Transform, centre};
use grid_view::{Animate, View};

use super::tile::{self, CARRIED_CENTRE, CARRIED_THICKNESS, LYING_THICKNESS, Tile};
use crate::gap::Gap;
use crate::{Board, Move, Options, State};

/// How far a lit gap is set in from the middles of its stumps: along it, and to its sides.
const LIGHT_MARGINS: [i32; 2] = [66, -24];

#[doc(hidden)]
impl Animate for Board {
    fn milliseconds(action: Move) -> u32 {
        if matches!(action, Move::Walk(_)) { 200 } else { 320 }
    }

    /// A log that is being handled is in no gap, as when it is in hand.
    /// The gaps that the log in hand fits are lit.
    fn aids(&self, options: Options, state: &State) -> Vec<Shape> {
        let light = |gap: Gap| {
            let [[left, top], [right, bottom]] = self.ends(gap).map(centre);
            let [across, down] = if gap.dir.is_sideways() {
                LIGHT_MARGINS
            } else {
                [LIGHT_MARGINS[1], LIGHT_MARGINS[0]]
            };
            let size = [right - left - 2 * across, bottom - top - 2 * down];
            Shape::rect([left + across, top + down], size, 20)
                .fill(Ink::White)
                .stroke(Ink::Orange, 10)
        };
        self.fitting_gaps(options, state).into_iter().map(light).collect()
    }

    fn bystanders(&self, motion: &Motion<'_, Self>) -> Vec<(Pos, Tile)> {
        let in_hand =
            if let Move::PickUp(_) = motion.action { motion.after } else { motion.before };
        let mut pieces = self.pieces(in_hand);
        pieces.retain(|(_, tile)| !matches!(tile, Tile::Player { .. }));
        pieces
    }

    fn pose(&self, motion: &Motion<'_, Self>, phase: f32) -> Vec<Shape> {
        let place = motion.glide(eased(phase));
        let pawn =
            |carried, place| tile::pawn(carried).into_iter().map(move |part| part.moved(place));
        let raised = match motion.action {
            Move::Walk(_) => {
                let hop = -14.0 * (PI * phase).sin();
                return pawn(motion.before.state.carried(), place.shifted([0.0, hop])).collect();
            }
            Move::PickUp(_) => eased(phase),
            Move::PutDown(_) => eased(1.0 - phase),
        };
        pawn(None, place).chain([self.swinging_log(motion, place.origin(), raised)]).collect()
    }
}

impl Board {
    /// The log when it is `raised` so far from its gap, beside the stump whose cell is at `corner`.
    fn swinging_log(&self, motion: &Motion<'_, Self>, corner: [f32; 2], raised: f32) -> Shape {
        let dir = motion.action.dir();
        let cells = self.gap_beside(motion.before.state.at(), dir).len;
        let lying_length = CELL as f32 * f32::from(cells);
        let reach = (CELL as f32 + lying_length) / 2.0;
        let (down, right) = dir.delta();
        let lying_centre = [right, down].map(|step| CELL as f32 / 2.0 + reach * step as f32);
        let centre = [0, 1].map(|axis| {
            corner[axis] + between(lying_centre[axis], CARRIED_CENTRE[axis] as f32, raised)
        });

        // A carried log is level, so one that lies level swings right round.
        let angle = if dir.is_sideways() { PI * right as f32 } else { FRAC_PI_2 * down as f32 };
        let length =
            between(lying_length, tile::carried_length(cells.into()) as f32, raised) as i32;
        let thickness = between(LYING_THICKNESS as f32, CARRIED_THICKNESS as f32, raised) as i32;
        let log = Shape::rect([-length / 2, -thickness / 2], [length, thickness], 10);
        let log = log.fill(Ink::Orange).stroke(Ink::Black, 5);
        log.moved(Transform::turn(angle * (1.0 - raised), centre))
    }
}
