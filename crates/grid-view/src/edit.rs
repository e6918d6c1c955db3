//! Drawing a puzzle by hand.
//!
//! Every change gives another valid puzzle, or is refused: a start is moved, and never rubbed out.
//! So a draft needs no type of its own, and can always be drawn, solved, played and saved.

use grid_core::{Dir, Grid, Pos, Size};

use crate::View;

/// A puzzle that can be changed with a palette. A refusal is a sentence for the designer.
pub trait Edit: View {
    /// What a tool does.
    type Paint: Copy;

    /// The palette. The first tool is the one to begin with.
    fn tools() -> Vec<Tool<Self>>;

    /// Nearly empty puzzles to begin from, each of another [`form`](Self::form). The first is the
    /// usual one.
    fn blanks() -> Vec<Self>;

    /// What sort of puzzle it is, among those that its files can hold: `River Crossing card`.
    fn form(&self) -> &'static str {
        Self::NOUN
    }

    /// The [keys](grid_core::Rule::key) of the rules that a puzzle of its form has, unless others are chosen.
    fn usual_rules(&self) -> &'static [&'static str] {
        &[]
    }

    /// The puzzle after `paint` is used on a cell of it.
    fn painted(&self, paint: Self::Paint, touch: Touch) -> Result<Self, String>;

    /// The cells from one of the designer's rows or columns to the next.
    fn pitch(&self) -> usize {
        1
    }

    /// Whether its rows and columns can be chosen.
    fn is_resizable(&self) -> bool {
        true
    }

    /// The puzzle with rows added or cut at the bottom, and columns at the right.
    fn resized(&self, size: Size) -> Result<Self, String>;

    /// What can be set beside the cells.
    fn settings(&self) -> Vec<Setting> {
        Vec::new()
    }

    /// The puzzle with a new `value` for the setting that has this `label`.
    fn with_setting(&self, label: &str, _value: &str) -> Result<Self, String> {
        Err(no_such_setting(label))
    }

    /// The puzzle with this `name`, if its files have a place for one.
    #[must_use]
    fn named(self, _name: &str) -> Self {
        self
    }

    /// What is at `pos`, for someone who cannot see it.
    fn cell_in_words(&self, pos: Pos) -> String;
}

/// One entry of a palette.
pub struct Tool<P: Edit> {
    /// Its name.
    pub name: &'static str,
    /// How it is used, in a sentence.
    pub help: &'static str,
    /// What it does.
    pub paint: P::Paint,
    /// Its picture.
    pub icon: P::Tile,
    /// Whether it goes on painting when it is dragged.
    pub is_brush: bool,
}

/// Where a tool is used.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    /// The cell.
    pub pos: Pos,
    /// The way in which the tool was dragged into it, if it was.
    pub heading: Option<Dir>,
    /// Where the tool was last used, since it was chosen.
    pub previous: Option<Pos>,
}

/// Something about a puzzle that is typed or chosen.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Setting {
    /// Its name.
    pub label: &'static str,
    /// Its present value.
    pub value: String,
    /// The values that it may have. There are none if it is free text.
    pub choices: Vec<String>,
}

/// The refusal of a setting that a puzzle lacks.
pub fn no_such_setting(label: &str) -> String {
    format!("There is no setting called {label}.")
}

/// An error's words as a sentence.
pub fn refusal(error: impl ToString) -> String {
    let mut words = error.to_string();
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words + "."
}

/// `grid` at a new `size`, with `filler` in each new cell. It is refused if one of the `landmarks`,
/// which have their names with them, would be cut off.
pub fn resized_grid<T: Copy>(
    grid: &Grid<T>,
    size: Size,
    filler: T,
    landmarks: &[(&str, Pos)],
) -> Result<Grid<T>, String> {
    if let Some((name, _)) = landmarks.iter().find(|(_, pos)| !size.contains(*pos)) {
        return Err(format!("That would cut off {name}; move it first."));
    }
    Ok(Grid::from_fn(size, |pos| if grid.size().contains(pos) { grid[pos] } else { filler }))
}
