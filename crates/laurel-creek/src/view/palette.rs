//! Drawing a board by hand.

use grid_core::{Grid, Parse, Pos, Puzzle, Size};
use grid_view::Edit;
use grid_view::edit::{self, Setting, Tool, Touch};

use super::card;
use super::label::Label;
use super::tile::{Tile, Wood};
use crate::board::notation::{Notation, is_peg};
use crate::edit::{clear, is_open, lay_log};
use crate::{Board, Cell};

#[derive(Clone, Copy)]
pub enum Paint {
    /// A stump of this kind.
    Stump(Cell),
    Log,
    Water,
}

#[doc(hidden)]
impl Edit for Board {
    type Paint = Paint;

    fn tools() -> Vec<Tool<Self>> {
        let stump = |name, help, label, cell| Tool {
            name,
            help,
            paint: Paint::Stump(cell),
            icon: Tile::Stump { label, cell },
            is_brush: false,
        };
        vec![
            stump("Stump", "Choose a place for a stump.", Label::Plain(0), Cell::Stump),
            Tool {
                name: "Log",
                help: "Choose the water between two stumps. Again turns the log, or takes it away.",
                paint: Paint::Log,
                icon: Tile::Wood { wood: Wood::Lying, is_across: true },
                is_brush: true,
            },
            stump("Start", "Choose where the start goes.", Label::Begin, Cell::Begin),
            stump("Goal", "Choose where the goal goes.", Label::End, Cell::End),
            Tool {
                name: "Water",
                help: "Choose a log to take away, or a stump with its logs.",
                paint: Paint::Water,
                icon: Tile::Peg { name: None },
                is_brush: true,
            },
        ]
    }

    fn blanks() -> Vec<Self> {
        let mut grid = Grid::filled(Size::new(7, 9), Cell::Water);
        grid[Pos::new(6, 0)] = Cell::Begin;
        grid[Pos::new(0, 8)] = Cell::End;
        vec![
            Board::new(grid).expect("it has a start and a goal"),
            Board::parse_one(card::BLANK).expect("it is a card"),
        ]
    }

    /// The toy counts only the planks that are moved.
    fn usual_rules(&self) -> &'static [&'static str] {
        if self.is_card() { &["placements"] } else { &[] }
    }

    fn form(&self) -> &'static str {
        match self.notation {
            Notation::Cells => Self::NOUN,
            Notation::Pegs => "board of pegs",
            Notation::Card { .. } => "River Crossing card",
        }
    }

    fn painted(&self, paint: Paint, touch: Touch) -> Result<Self, String> {
        let mut grid = self.grid().clone();
        match paint {
            Paint::Stump(cell) => self.paint_stump(&mut grid, touch.pos, cell)?,
            Paint::Log => self.paint_log(&mut grid, touch)?,
            Paint::Water => self.paint_water(&mut grid, touch.pos)?,
        }
        self.redrawn(grid, self.notation.clone())
    }

    fn pitch(&self) -> usize {
        self.pitch()
    }

    fn is_resizable(&self) -> bool {
        !self.is_card()
    }

    fn resized(&self, size: Size) -> Result<Self, String> {
        let mut grid = self.grid().clone();
        for &stump in self.stumps().iter().filter(|&&stump| !size.contains(stump)) {
            self.erase_stump(&mut grid, stump);
        }
        let landmarks = [("the start", self.begin()), ("the goal", self.end())];
        let grid = edit::resized_grid(&grid, size, Cell::Water, &landmarks)?;
        self.redrawn(grid, self.notation.clone())
    }

    fn settings(&self) -> Vec<Setting> {
        if self.is_card() { self.card_settings() } else { Vec::new() }
    }

    fn with_setting(&self, label: &str, value: &str) -> Result<Self, String> {
        if self.is_card() {
            self.card_with(label, value)
        } else {
            Err(edit::no_such_setting(label))
        }
    }

    fn cell_in_words(&self, pos: Pos) -> String {
        let log = self.gaps_through(pos).find(|gap| gap.begins_with_log);
        let what = match (self.grid()[pos], log) {
            (Cell::Begin, _) => "the start".to_owned(),
            (Cell::End, _) => "the goal".to_owned(),
            (Cell::Stump, _) => format!("the stump {}", self.label_at(pos)),
            (Cell::Water, _) => "water".to_owned(),
            (_, Some(log)) => format!("the log {}", self.name_of(log)),
            (_, None) => "loose wood".to_owned(),
        };
        if self.is_place_for_a_stump(pos) {
            format!("{}: {what}", self.place_name(pos))
        } else {
            format!("between pegs: {what}")
        }
    }
}

impl Board {
    fn redrawn(&self, grid: Grid<Cell>, notation: Notation) -> Result<Self, String> {
        Ok(Board::new(grid).map_err(edit::refusal)?.written_in(notation))
    }

    fn is_place_for_a_stump(&self, pos: Pos) -> bool {
        self.pitch() == 1 || is_peg(pos)
    }

    fn paint_stump(&self, grid: &mut Grid<Cell>, pos: Pos, cell: Cell) -> Result<(), String> {
        if !self.is_place_for_a_stump(pos) {
            return Err("On this board a stump stands on a peg.".to_owned());
        }
        let replaced = grid[pos];
        if cell == Cell::Stump && replaced.is_stump() {
            return Ok(());
        }
        self.take_wood(grid, pos);
        if cell != Cell::Stump {
            // It changes places with a stump, and otherwise leaves one only for its logs to rest on.
            let old = if cell == Cell::Begin { self.begin() } else { self.end() };
            let has_logs =
                self.logs().any(|log| self.ends(log).contains(&old) && log.has_log(grid));
            grid[old] = match replaced {
                _ if replaced.is_stump() => replaced,
                _ if has_logs => Cell::Stump,
                _ => Cell::Water,
            };
        }
        grid[pos] = cell;
        Ok(())
    }

    /// A tap goes through the logs that could lie there, and then none. A drag lays one along it.
    fn paint_log(
        &self,
        grid: &mut Grid<Cell>,
        Touch { pos, heading, .. }: Touch,
    ) -> Result<(), String> {
        let mut gaps = Vec::from_iter(self.gaps_through(pos));
        if let Some(heading) = heading {
            gaps.retain(|gap| {
                gap.dir.is_sideways() == heading.is_sideways() && is_open(grid, *gap)
            });
            gaps.into_iter().for_each(|gap| lay_log(grid, gap));
            return Ok(());
        }
        if gaps.is_empty() {
            return Err("A log lies between two stumps in one row or column.".to_owned());
        }
        let present = gaps.iter().position(|gap| gap.begins_with_log);
        self.take_wood(grid, pos);
        let untried = &gaps[present.map_or(0, |index| index + 1)..];
        match untried.iter().find(|&&gap| is_open(grid, gap)) {
            Some(&gap) => lay_log(grid, gap),
            None if present.is_none() => return Err("Other wood is in the way.".to_owned()),
            None => {}
        }
        Ok(())
    }

    fn paint_water(&self, grid: &mut Grid<Cell>, pos: Pos) -> Result<(), String> {
        match grid[pos] {
            Cell::Begin | Cell::End => {
                return Err(
                    "A board needs its start and its goal, but they can be moved.".to_owned()
                );
            }
            Cell::Stump => self.erase_stump(grid, pos),
            _ => self.take_wood(grid, pos),
        }
        Ok(())
    }

    /// Takes away the whole log, or the loose wood, that is at `pos`.
    fn take_wood(&self, grid: &mut Grid<Cell>, pos: Pos) {
        for log in self.gaps_through(pos).filter(|gap| gap.begins_with_log) {
            clear(grid, log);
        }
        if grid[pos].is_wood() {
            grid[pos] = Cell::Water;
        }
    }
}
