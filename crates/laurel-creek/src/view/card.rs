//! The settings of a River Crossing card: its title, and its pieces by the names of their pegs.

use grid_core::Parse;
use grid_view::edit::{self, Setting};

use crate::Board;
use crate::board::notation::{Notation, name_of_peg};

pub(super) const BLANK: &str = "card\nfrom 3 to 8\n";

const TITLE: &str = "Title";
const FROM: &str = "From";
const TO: &str = "To";
const STUMPS: &str = "Stumps";
const PLANKS: &str = "Planks";
/// The one choice that makes something else of a card.
const SIZE: &str = "Size";
const SIZES: [&str; 2] = ["The toy's", "Any, as a board of pegs"];

impl Board {
    pub(super) fn card_settings(&self) -> Vec<Setting> {
        let text = self.peg_text().unwrap_or_default();
        let listed = |keyword| text.lines().find_map(|line| line.strip_prefix(keyword));
        let typed =
            |label, value: &str| Setting { label, value: value.to_owned(), choices: Vec::new() };
        vec![
            typed(FROM, &name_of_peg(self.begin()).to_string()),
            typed(TO, &name_of_peg(self.end()).to_string()),
            typed(STUMPS, listed("stumps ").unwrap_or_default()),
            typed(PLANKS, listed("planks ").unwrap_or_default()),
            typed(TITLE, self.title().unwrap_or_default()),
            Setting { choices: SIZES.map(str::to_owned).into(), ..typed(SIZE, SIZES[0]) },
        ]
    }

    /// The pieces are written as a card and read again, so that the reader judges them.
    pub(super) fn card_with(&self, label: &str, value: &str) -> Result<Self, String> {
        let value = value.trim();
        let settings = self.card_settings();
        let value_of = |wanted: &str| match settings.iter().find(|it| it.label == wanted) {
            Some(setting) if wanted != label => &setting.value,
            _ => value,
        };
        match label {
            SIZE if value == SIZES[0] => Ok(self.clone()),
            SIZE => Ok(self.clone().written_in(Notation::Pegs)),
            TITLE => {
                let title = (!value.is_empty()).then(|| value.into());
                Ok(self.clone().written_in(Notation::Card { title }))
            }
            FROM | TO | STUMPS | PLANKS => {
                let [from, to, stumps, planks] = [FROM, TO, STUMPS, PLANKS].map(value_of);
                let text = format!("card\nfrom {from} to {to}\nstumps {stumps}\nplanks {planks}\n");
                let card = Board::parse_one(text).map_err(|error| edit::refusal(error.message))?;
                Ok(card.written_in(self.notation.clone()))
            }
            _ => Err(edit::no_such_setting(label)),
        }
    }
}
