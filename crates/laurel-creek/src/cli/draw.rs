//! A board as a scene, and its moves in words.

use grid_cli::Draw;
use grid_cli::scene::{Game, Ink, Look, Manner, Obstacle, Trail};
use grid_core::text::counted;
use grid_core::{Dir, Limit, Meter, Pos, Size, Step};

use super::tile::{Label, Tile, Wood};
use crate::gap::Gap;
use crate::{Board, Cell, Metric, Move, Options, State};

impl Draw for Board {
    type Tile = Tile;

    const MANNER: Manner = Manner {
        cell_chars: 2,
        cell_pixels: 18,
        backdrop: Ink::Sky,
        trail: Trail::Storyboard,
        legend: "letters are stumps, - and | logs, @ you",
        piece_legend: "= and ║ the log just carried, ~ and : where it lay, & you with a log in hand",
        action: Some("pick up or put down a log"),
    };

    fn size(&self) -> Size {
        self.size()
    }

    fn scenery(&self, pos: Pos) -> Tile {
        match self.grid()[pos] {
            cell if cell.is_stump() => Tile::Stump(self.label_at(pos)),
            cell if self.flaws.is_loose(pos) => {
                Tile::Wood { wood: Wood::Loose, is_across: cell == Cell::Across }
            }
            _ => Tile::Water,
        }
    }

    fn pieces(&self, game: Game<'_, Self>) -> Vec<(Pos, Tile)> {
        let now = game.now();
        let is_fresh = !self.is_finished(game) || now.carried().is_some();
        let lifted = self.latest(game, Move::PickUp).filter(|_| is_fresh);
        let placed =
            self.latest(game, Move::PutDown).filter(|_| is_fresh && now.carried().is_none());
        let logs = self.gaps.iter().filter(|gap| gap.has_log(now.grid()));
        let logs = logs
            .map(|&gap| (gap, if placed == Some(gap) { Wood::JustPlaced } else { Wood::Lying }));
        let wood = lifted.map(|gap| (gap, Wood::Lifted)).into_iter().chain(logs);
        let cells = wood.flat_map(|(gap, wood)| {
            gap.cells().map(move |pos| (pos, Tile::Wood { wood, is_across: gap.dir.is_sideways() }))
        });
        let is_seen = |&(pos, tile): &(Pos, Tile)| {
            !matches!(tile, Tile::Wood { wood: Wood::Lifted, .. }) || now.grid()[pos] == Cell::Water
        };
        cells
            .filter(is_seen)
            .chain([(now.at(), Tile::Player(self.label_at(now.at()), now.carried()))])
            .collect()
    }

    fn look(tile: Tile) -> Look {
        tile.look()
    }

    fn opening(&self, _: Options, _: &State) -> String {
        format!("Cross from B, at {}, to E, at {}.", self.begin(), self.end())
    }

    fn are_alike(step: &Step<Self>, next: &Step<Self>) -> bool {
        matches!((step.action, next.action), (Move::Walk(_), Move::Walk(_)))
    }

    fn tell(&self, game: Game<'_, Self>, count: usize) -> String {
        let (Some(last), len) = (game.steps.last(), game.steps.len()) else { return String::new() };
        let way = last.action.dir().word();
        match last.action {
            Move::Walk(_) => {
                let stumps = Vec::from_iter(
                    (len - count..=len)
                        .map(|moves| self.label_at(game.after(moves).at()).to_string()),
                );
                let verb = if last.after.carried().is_some() { "carry the log" } else { "walk" };
                if count == 1 {
                    format!("{verb} {way} from {} to {}", stumps[0], stumps[1])
                } else {
                    format!("{verb} {}", stumps.join(" → "))
                }
            }
            Move::PickUp(dir) => format!(
                "pick up the log {} ({way})",
                self.name(self.gap_beside(last.after.at(), dir))
            ),
            Move::PutDown(_) => {
                format!("put it down ({way}): {}", self.keyframe(game).unwrap_or_default())
            }
        }
    }

    fn sum(options: Options, steps: &[Step<Self>]) -> Option<String> {
        let placements =
            steps.iter().filter(|step| matches!(step.action, Move::PutDown(_))).count();
        let walks = counted(steps.len() - 2 * placements, "walk");
        let handled = format!(
            "{walks} + {} + {}",
            counted(placements, "pick-up"),
            counted(placements, "put-down")
        );
        (options.metric == Metric::Moves && placements > 0).then_some(handled)
    }

    fn keyframe(&self, game: Game<'_, Self>) -> Option<String> {
        let Move::PutDown(_) = game.steps.last()?.action else { return None };
        Some(format!(
            "log from {} to {}",
            self.name(self.latest(game, Move::PickUp)),
            self.name(self.latest(game, Move::PutDown))
        ))
    }

    fn status(&self, state: &State) -> String {
        let hands = state.carried().map_or("with empty hands".to_owned(), |len| {
            format!("carrying a log of {}", counted(len, "cell"))
        });
        format!("You are on {}, {hands}.", self.label_at(state.at()))
    }

    fn obstacle(&self, options: Options, meter: &mut Meter<'_>) -> Result<Obstacle, Limit> {
        super::obstacle::find(self, options, meter)
    }

    fn move_for(state: &State, dir: Dir, is_action: bool) -> Move {
        match (is_action, state.carried()) {
            (false, _) => Move::Walk(dir),
            (true, None) => Move::PickUp(dir),
            (true, Some(_)) => Move::PutDown(dir),
        }
    }
}

impl Board {
    pub(super) fn label_at(&self, stump: Pos) -> Label {
        match self.grid()[stump] {
            Cell::Begin => Label::Begin,
            Cell::End => Label::End,
            _ => {
                let before = self.stumps().partition_point(|&other| other < stump);
                Label::Plain(
                    (before - usize::from(self.begin() < stump) - usize::from(self.end() < stump))
                        as u8,
                )
            }
        }
    }

    /// `A–C`.
    pub(super) fn name(&self, gap: Option<Gap>) -> String {
        let labels = gap.map(|gap| self.ends(gap).map(|stump| self.label_at(stump)));
        labels.map(|[first, second]| format!("{first}–{second}")).unwrap_or_default()
    }

    fn is_finished(&self, game: Game<'_, Self>) -> bool {
        game.now().at() == self.end()
    }

    fn gap_beside(&self, stump: Pos, dir: Dir) -> Option<Gap> {
        let is_beside = |gap: &Gap| {
            [(0, gap.dir), (1, gap.dir.opposite())]
                .iter()
                .any(|&(end, way)| (self.ends(*gap)[end], way) == (stump, dir))
        };
        self.gaps.iter().copied().find(is_beside)
    }

    /// The gap of the latest move of one kind.
    fn latest(&self, game: Game<'_, Self>, kind: fn(Dir) -> Move) -> Option<Gap> {
        let step = game.steps.iter().rfind(|step| step.action == kind(step.action.dir()))?;
        self.gap_beside(step.after.at(), step.action.dir())
    }
}
