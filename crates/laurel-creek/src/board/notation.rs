//! How a board was written, which is also how it is spoken of.
//!
//! A peg board has a cell between neighbouring pegs, so its pegs are the cells of even row and
//! column, counted from 0.

use std::fmt::Write;

use grid_core::{Pos, Size};

use crate::{Board, Cell};

/// River Crossing's pegs, with a cell between neighbours.
pub(crate) const CARD_SIZE: Size = Size::new(13, 9);
/// The names that the toy's solutions give them.
const PEG_NAMES: [&str; 7] = ["67890", "EJOTY", "DINSX", "CHMRW", "BGLQV", "AFKPU", "12345"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Notation {
    /// In the contest's cells.
    #[default]
    Cells,
    /// In pegs, as other solvers' files are.
    Pegs,
    /// In the letters of a River Crossing card.
    Card { title: Option<Box<str>> },
}

pub(crate) fn is_peg(pos: Pos) -> bool {
    pos.row.is_multiple_of(2) && pos.col.is_multiple_of(2)
}

/// Whether a place on a card is in its first or last row.
pub(crate) fn is_on_a_bank(pos: Pos) -> bool {
    pos.row == 0 || pos.row + 1 == CARD_SIZE.rows
}

/// The cell of the peg with this name, in either case.
pub(crate) fn peg_named(name: char) -> Option<Pos> {
    let name = match name.to_ascii_uppercase() {
        'Z' => '0',
        name => name,
    };
    let in_row = |(row, names): (usize, &str)| Some(Pos::new(2 * row, 2 * names.find(name)?));
    PEG_NAMES.into_iter().enumerate().find_map(in_row)
}

/// The name of a card's `peg`.
pub(crate) fn name_of_peg(peg: Pos) -> char {
    PEG_NAMES[peg.row / 2].as_bytes()[peg.col / 2].into()
}

/// The names of a plank's two pegs, in the order of the toy's solutions: from the bottom or the left.
pub(crate) fn names_of_plank([first, second]: [Pos; 2]) -> [char; 2] {
    let ends = if first.row == second.row { [first, second] } else { [second, first] };
    ends.map(name_of_peg)
}

impl Board {
    pub(crate) fn written_in(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// A card's title.
    pub(crate) fn title(&self) -> Option<&str> {
        match &self.notation {
            Notation::Card { title } => title.as_deref(),
            _ => None,
        }
    }

    pub(crate) fn is_card(&self) -> bool {
        matches!(self.notation, Notation::Card { .. })
    }

    /// The cells from one peg to the next.
    pub(crate) fn pitch(&self) -> usize {
        if self.notation == Notation::Cells { 1 } else { 2 }
    }

    /// The length that its user gives to a log that covers `cells` cells.
    #[cfg(feature = "view")]
    pub(crate) fn spoken_length(&self, cells: usize) -> usize {
        cells.div_ceil(self.pitch())
    }

    /// Its text in its own notation, unless that is the contest's.
    pub(crate) fn peg_text(&self) -> Option<String> {
        match &self.notation {
            Notation::Cells => None,
            Notation::Pegs => Some(self.as_map()),
            Notation::Card { title } => Some(self.as_card(title.as_deref())),
        }
    }

    fn as_map(&self) -> String {
        let Size { rows, cols } = self.size();
        let symbol = |cell: &Cell| match cell {
            Cell::Water => ' ',
            Cell::Stump => '*',
            Cell::Begin => 'S',
            Cell::End => 'T',
            wood => wood.symbol(),
        };
        let mut text = format!("size {} {}\nmap\n", cols.div_ceil(2), rows.div_ceil(2));
        for row in self.grid().rows() {
            text += String::from_iter(row.iter().map(symbol)).trim_end();
            text += "\n";
        }
        text
    }

    fn as_card(&self, title: Option<&str>) -> String {
        let mut text = format!("card {}", title.unwrap_or_default()).trim_end().to_owned();
        let _ =
            write!(text, "\nfrom {} to {}\n", name_of_peg(self.begin()), name_of_peg(self.end()));
        let plain = self.stumps().iter().filter(|&&stump| self.grid()[stump] == Cell::Stump);
        let stumps = Vec::from_iter(plain.map(|&stump| name_of_peg(stump).to_string()));
        let planks = self.logs().map(|log| names_of_plank(self.ends(log)));
        let planks = Vec::from_iter(planks.map(|[first, second]| format!("{first}-{second}")));
        for (keyword, mut items) in [("stumps", stumps), ("planks", planks)] {
            items.sort();
            if !items.is_empty() {
                let _ = writeln!(text, "{keyword} {}", items.join(" "));
            }
        }
        text
    }
}
