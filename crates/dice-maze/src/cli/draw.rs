//! A maze as a scene, and its rolls in words.

use grid_cli::Draw;
use grid_cli::scene::{Game, Ink, Look, MOST_DRAWN_CELLS, Manner, Obstacle, Trail};
use grid_core::text::counted;
use grid_core::{Dir, Limit, Meter, Pos, Size, Step};

use super::tile::{Tile, symbol};
use crate::analyze::Reach;
use crate::{Maze, Options, Square, State};

impl Draw for Maze {
    type Tile = Tile;

    const MANNER: Manner = Manner {
        cell_chars: 3,
        cell_pixels: 76,
        backdrop: Ink::Card,
        trail: Trail::Numbered,
        legend: "( ) the die, * star, 0 hole",
        piece_legend: "[ ] the start; roll onto a star, or the number that is on top",
        action: None,
    };

    fn size(&self) -> Size {
        self.size()
    }

    fn scenery(&self, pos: Pos) -> Tile {
        Tile::Square { square: self.squares[pos], is_start: pos == self.start }
    }

    fn pieces(&self, game: Game<'_, Self>) -> Vec<(Pos, Tile)> {
        let now = game.now();
        vec![(now.at(), Tile::Die(now.die(), self.squares[now.at()]))]
    }

    fn look(tile: Tile) -> Look {
        tile.look()
    }

    fn opening(&self, _: Options, start: &State) -> String {
        let die = start.die();
        format!(
            "The die starts at {} with {} on top and {} toward the bottom of the map.",
            start.at(),
            die.top(),
            die.front()
        )
    }

    fn are_alike(step: &Step<Self>, next: &Step<Self>) -> bool {
        step.action == next.action
    }

    fn tell(&self, game: Game<'_, Self>, count: usize) -> String {
        let Some(last) = game.steps.last() else { return String::new() };
        let rolls = (game.steps.len() - count..game.steps.len()).map(|moves| {
            let to = game.after(moves + 1).at();
            format!(
                "top {} onto {} at {to}",
                game.after(moves).die().top(),
                symbol(self.squares[to])
            )
        });
        let times = if count > 1 { format!(" {count} times") } else { String::new() };
        format!("roll {}{times}: {}", last.action.word(), Vec::from_iter(rolls).join(", "))
    }

    fn status(&self, state: &State) -> String {
        let [up, down, left, right] = Dir::ALL.map(|dir| state.die().rolled(dir).top());
        format!(
            "On top: {}. After a roll it would be ↑{up} ↓{down} ←{left} →{right}.",
            state.die().top()
        )
    }

    fn obstacle(&self, _: Options, meter: &mut Meter<'_>) -> Result<Obstacle, Limit> {
        let (reach, start) = (Reach::new(self, meter)?, self.start);
        let cells = || self.size().positions().filter(|&pos| pos != start && reach.contains(pos));
        let reason = match (cells().count(), self.squares[start]) {
            (0, _) => format!(
                "The die cannot leave {start}: no square beside it is a star or shows its top face, {}.",
                self.die.top()
            ),
            (_, Square::Hole) => {
                format!("The start, {start}, is a hole, so the die can never roll back onto it.")
            }
            (count, home) => format!(
                "The die can reach {}, but is never beside the start, {start}, with {home} on top.",
                counted(count, "other square"),
            ),
        };
        Ok(Obstacle {
            reason,
            reached: if self.size().area() <= MOST_DRAWN_CELLS {
                cells().collect()
            } else {
                Vec::new()
            },
        })
    }

    fn move_for(_: &State, dir: Dir, _: bool) -> Dir {
        dir
    }
}
