//! How a board is shown, told and played.

mod card;
mod handling;
mod label;
mod motion;
mod obstacle;
mod palette;
mod pointing;
mod tile;
mod words;

use std::collections::BTreeMap;

use grid_core::text::counted;
use grid_core::{Budget, Cost, Limit, Meter, Pos, Puzzle, Rules, Size, Step};
use grid_view::campaign::Campaign;
use grid_view::render::picture;
use grid_view::scene::{Appearance, CELL, Ink, Shape, TileText, centre};
use grid_view::{Gesture, Moment, Obstacle, TooLargeToDraw, View};

use crate::board::notation::{is_peg, name_of_peg};
use crate::gap::Gap;
use crate::{Board, Cell, Illegal, Metric, Move, Options, State};
use label::Label;
use tile::{Tile, Wood};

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

    const APPEARANCE: &'static Appearance = &tile::APPEARANCE;

    #[inline]
    fn scenery(&self, pos: Pos) -> Tile {
        match self.grid()[pos] {
            cell if cell.is_stump() => Tile::Stump { label: self.label_at(pos), cell },
            cell if self.flaws.is_loose(pos) => {
                Tile::Wood { wood: Wood::Loose, is_across: cell == Cell::Across }
            }
            _ if self.pitch() > 1 && !is_peg(pos) => Tile::Water,
            _ => Tile::Peg { name: self.is_card().then(|| name_of_peg(pos)) },
        }
    }

    /// A card's first and last rows of pegs are on the banks.
    fn ground(&self) -> Vec<Shape> {
        if !self.is_card() {
            return Vec::new();
        }
        let Size { rows, cols } = self.size();
        let size = [CELL * (cols as i32 + 1), 170];
        let bank = |top| Shape::rect([-CELL / 2, top], size, 30).fill(Ink::Sand);
        vec![bank(-CELL / 2), bank(CELL * rows as i32 - 120)]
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
        let stump = |pos| self.scenery(pos);
        let wood = |wood| Tile::Wood { wood, is_across: true };
        let mut key = vec![
            (Tile::Player { on: Label::Begin, carried: None }, "you"),
            (stump(self.begin()), "start"),
            (stump(self.end()), "goal"),
            (wood(Wood::Lying), "log"),
            (wood(Wood::JustPlaced), "log just put down"),
            (wood(Wood::Lifted), "where it lay"),
        ];
        if self.flaws.loose_wood().next().is_some() {
            key.push((wood(Wood::Loose), "loose wood"));
        }
        key
    }

    fn pieces(&self, moment: Moment<'_, Self>) -> Vec<(Pos, Tile)> {
        let now = moment.state;
        // At the finish, the last placement is old news.
        let is_news = !self.is_goal(now) || now.carried().is_some();
        let handling = self.latest_handling(moment).filter(|_| is_news);
        let mut pieces = Vec::new();
        if let Some(handling) = handling {
            let traces = wood_in(handling.from, Wood::Lifted);
            pieces.extend(traces.filter(|&(pos, _)| now.grid()[pos] == Cell::Water));
        }
        for &gap in self.gaps.iter().filter(|gap| gap.has_log(now.grid())) {
            let is_just_placed = handling.is_some_and(|handling| handling.to == Some(gap));
            let wood = if is_just_placed { Wood::JustPlaced } else { Wood::Lying };
            pieces.extend(wood_in(gap, wood));
        }
        let player = Tile::Player { on: self.label_at(now.at()), carried: now.carried() };
        pieces.push((now.at(), player));
        pieces
    }

    #[inline]
    fn text(tile: Tile) -> TileText {
        tile.text()
    }

    fn shapes(tile: Tile) -> Vec<Shape> {
        tile.shapes()
    }

    /// Each gap that a log is put down in has the numbers of those placements.
    fn sketch(&self, _: &State, moves: &[Move], places: &[Pos]) -> Vec<Shape> {
        let mut numbers = BTreeMap::<[Pos; 2], Vec<usize>>::new();
        let placements = moves.iter().zip(places).filter(|(it, _)| matches!(it, Move::PutDown(_)));
        for (number, (action, &at)) in (1..).zip(placements) {
            numbers.entry(self.ends(self.gap_beside(at, action.dir()))).or_default().push(number);
        }
        let marks = numbers.iter().map(|(ends, all)| tile::numbered_gap(ends.map(centre), all));
        let (lines, tags): (Vec<_>, Vec<_>) = marks.map(<(_, _)>::from).unzip();
        lines.into_iter().chain(tags).flatten().collect()
    }

    fn rules(&self, options: Options) -> String {
        let touching =
            if options.step_across { " You may step between two stumps that touch." } else { "" };
        let counted = match options.metric {
            Metric::Moves => {
                "Each walk along a log, each picking up and each putting down is a move."
            }
            Metric::Placements => "Only putting a log down counts: that is a placement.",
        };
        format!(
            "Cross from the square stump to the diamond. You can walk along any log that ends at \
             your stump, and pick such a log up, and carry one log at a time. You can put it down \
             from your stump to the next one in the same row or column, if it fits the gap exactly \
             and crosses no other log.{touching} {counted} Par is the fewest that will do."
        )
    }

    fn shorthand(&self, start: &State, moves: &[Move]) -> String {
        words::shorthand(self, start, moves)
    }

    fn shorthand_legend(&self) -> &'static str {
        if self.is_card() {
            "UX-IX means: move the log between U and X so that it lies between I and X. \
             A drawing numbers the gaps that logs are put down in."
        } else {
            "AC→CF means: move the log between A and C so that it lies between C and F. \
             A drawing numbers the gaps that logs are put down in."
        }
    }

    fn is_told_in_shorthand(&self) -> bool {
        self.is_card()
    }

    fn refusal(&self, reason: &Illegal) -> String {
        match *reason {
            Illegal::WrongLength { log, gap } => {
                Illegal::WrongLength { log: self.spoken_length(log), gap: self.spoken_length(gap) }
                    .to_string()
            }
            Illegal::Finished => format!("the game ended at {}", self.label_at(self.end())),
            other => other.to_string(),
        }
    }

    /// Those by placements lie between the four levels of the toy's cards.
    fn level_pars(options: Options) -> Option<[Cost; 3]> {
        Some(match options.metric {
            Metric::Moves => [18, 34, 56],
            Metric::Placements => [7, 11, 16],
        })
    }

    fn variant(options: Options) -> Option<String> {
        let counted = (options.metric == Metric::Placements).then_some("Only logs put down count.");
        let touching = options.step_across.then_some("Stumps that touch can be stepped across.");
        let sentences = Vec::from_iter(counted.into_iter().chain(touching));
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    fn opening(&self, _: &State) -> String {
        let begin = self.place_name(self.begin());
        let end = self.place_name(self.end());
        if self.is_card() {
            format!("Cross from {begin} to {end}.")
        } else {
            format!("Cross from B, at {begin}, to E, at {end}.")
        }
    }

    fn are_alike(step: &Step<Self>, next: &Step<Self>) -> bool {
        matches!((step.action, next.action), (Move::Walk(_), Move::Walk(_)))
    }

    fn tell(&self, before: Moment<'_, Self>, steps: impl Iterator<Item = Step<Self>>) -> String {
        words::tell(self, before, steps)
    }

    fn sum(options: Options, steps: impl Iterator<Item = Step<Self>>) -> Option<String> {
        let mut walks = 0;
        let mut placements = 0;
        for step in steps {
            match step.action {
                Move::Walk(_) => walks += 1,
                Move::PickUp(_) => {}
                Move::PutDown(_) => placements += 1,
            }
        }
        if options.metric != Metric::Moves || placements == 0 {
            return None;
        }
        let terms = [
            counted(walks, "walk"),
            counted(placements, "pick-up"),
            counted(placements, "put-down"),
        ];
        Some(terms.join(" + "))
    }

    fn keyframe(&self, moment: Moment<'_, Self>) -> Option<String> {
        let Move::PutDown(_) = moment.moves.last()? else { return None };
        self.placement(self.latest_handling(moment)?)
    }

    fn status(&self, state: &State) -> String {
        let hands = match state.carried() {
            Some(len) if self.pitch() == 1 => format!("carrying a log of {}", counted(len, "cell")),
            Some(len) => format!("carrying a log of length {}", self.spoken_length(len)),
            None => "with empty hands".to_owned(),
        };
        format!("You are on {}, {hands}.", self.label_at(state.at()))
    }

    fn obstacle(&self, options: Options, meter: &mut Meter<'_>) -> Result<Obstacle, Limit> {
        Ok(obstacle::find(self, options, meter))
    }

    const CAMPAIGN: Option<Campaign> =
        Some(Campaign { levels: include_str!("levels.txt"), classic: include_str!("classic.txt") });
    const ACTION: Option<&'static str> = Some("pick up or put down a log");
    const POINTING: &'static str =
        "Tap a stump to walk there, a log to pick it up, and a gap to put it down.";

    fn deed(action: Move) -> String {
        let is_lifted = matches!(action, Move::PickUp(_));
        (if is_lifted { "Pick up that log." } else { "Put the log down there." }).to_owned()
    }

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

fn wood_in(gap: Gap, wood: Wood) -> impl Iterator<Item = (Pos, Tile)> {
    gap.cells().map(move |pos| (pos, Tile::Wood { wood, is_across: gap.dir.is_sideways() }))
}
