//! How a board is shown, told and played.

mod handling;
mod label;
mod looks;
mod motion;
mod narrate;
mod obstacle;
mod palette;
mod pointing;
mod tile;

use grid_core::{Budget, Pos, TooLargeToDraw};
use grid_view::game::Gesture;
use grid_view::render::picture;
use grid_view::{Campaign, Play};

use crate::{Board, Move, Options, State};

/// Solves a board and draws its storyboard, or else the stumps that can be reached, as an SVG
/// document. This needs the `view` feature.
///
/// ```
/// use laurel_creek::{Board, Budget, Options, draw_svg};
///
/// let board: Board = "1 5\nB-S.E".parse()?;
/// let svg = draw_svg(&board, Options::default(), &Budget::default())?;
/// assert!(svg.starts_with("<svg") && svg.contains("Solved in 4 moves"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn draw_svg(
    board: &Board,
    options: Options,
    budget: &Budget,
) -> Result<String, TooLargeToDraw> {
    picture::of_puzzle(board, options, budget)
}

#[doc(hidden)]
impl Play for Board {
    const ACTION: Option<&'static str> = Some("pick up or put down a log");
    const POINTING: &'static str =
        "Tap a stump to walk there, a log to pick it up, and a gap to put it down.";

    fn gestures_toward(
        &self,
        options: Options,
        state: &State,
        target: Pos,
    ) -> Result<Vec<Gesture>, String> {
        self.pointed_at(options, state, target)
    }

    fn move_for(state: &State, Gesture { dir, is_action }: Gesture) -> Move {
        match (is_action, state.carried()) {
            (false, _) => Move::Walk(dir),
            (true, None) => Move::PickUp(dir),
            (true, Some(_)) => Move::PutDown(dir),
        }
    }
}

#[doc(hidden)]
impl Campaign for Board {
    const LEVELS: &'static str = include_str!("levels.txt");
}
