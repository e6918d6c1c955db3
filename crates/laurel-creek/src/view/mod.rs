//! How a board is shown, told and played.

mod handling;
mod label;
mod looks;
mod motion;
mod obstacle;
mod palette;
mod pointing;
mod tile;
mod words;

use grid_core::{Budget, Limit, Meter, Pos, Step, TooLargeToDraw};
use grid_view::render::picture;
use grid_view::scene::{Appearance, Look, Shape};
use grid_view::{Gesture, Moment, Obstacle, View};

use crate::{Board, Illegal, Move, Options, State};
use tile::Tile;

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
impl View for Board {
    type Tile = Tile;

    const APPEARANCE: &'static Appearance = &looks::APPEARANCE;

    fn scenery(&self, pos: Pos) -> Tile {
        looks::scenery(self, pos)
    }

    fn ground(&self) -> Vec<Shape> {
        looks::ground(self)
    }

    fn numbering(&self) -> Option<usize> {
        (!self.is_card()).then(|| self.pitch())
    }

    fn legend(&self) -> &'static str {
        if self.is_card() {
            "letters and digits are stumps, * the goal, - and | logs, @ you"
        } else {
            "letters are stumps, - and | logs, @ you"
        }
    }

    fn key(&self) -> Vec<(Tile, &'static str)> {
        looks::key(self)
    }

    fn pieces(&self, moment: Moment<'_, Self>) -> Vec<(Pos, Tile)> {
        looks::pieces(self, moment)
    }

    fn look(tile: Tile) -> Look {
        tile.look()
    }

    fn rules(&self, options: Options) -> String {
        words::rules(options)
    }

    fn shorthand(&self, start: &State, moves: &[Move]) -> String {
        words::shorthand(self, start, moves)
    }

    fn shorthand_legend(&self) -> &'static str {
        if self.is_card() {
            "UX-IX means: move the log between U and X so that it lies between I and X."
        } else {
            "AC→CF means: move the log between A and C so that it lies between C and F."
        }
    }

    fn is_told_in_shorthand(&self) -> bool {
        self.is_card()
    }

    fn refusal(&self, reason: &Illegal) -> String {
        words::refusal(self, reason)
    }

    fn opening(&self, _: &State) -> String {
        words::opening(self)
    }

    fn are_alike(step: &Step<Self>, next: &Step<Self>) -> bool {
        matches!((step.action, next.action), (Move::Walk(_), Move::Walk(_)))
    }

    fn tell(&self, before: Moment<'_, Self>, steps: impl Iterator<Item = Step<Self>>) -> String {
        words::tell(self, before, steps)
    }

    fn sum(options: Options, steps: impl Iterator<Item = Step<Self>>) -> Option<String> {
        words::sum(options, steps)
    }

    fn keyframe(&self, moment: Moment<'_, Self>) -> Option<String> {
        let Move::PutDown(_) = moment.moves.last()? else { return None };
        self.placement(self.latest_handling(moment)?)
    }

    fn status(&self, state: &State) -> String {
        words::status(self, state)
    }

    fn obstacle(&self, options: Options, meter: &mut Meter<'_>) -> Result<Obstacle, Limit> {
        Ok(obstacle::find(self, options, meter))
    }

    const CAMPAIGN: Option<&'static str> = Some(include_str!("levels.txt"));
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
