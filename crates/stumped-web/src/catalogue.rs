//! All that the page shows of a puzzle whatever the case: its levels, its palette and its choices.

use grid_lab::generate::Difficulty;
use grid_view::Moment;
use grid_view::campaign::Level;
use grid_view::edit::Tool;
use grid_view::render::icon;
use serde_json::{Value, json};

use crate::puzzle::{Puzzle, RuleChoice};

pub(crate) fn of<P: Puzzle>() -> Value {
    let difficulty = |difficulty: Difficulty| json!({ "name": difficulty.name(), "words": difficulty.in_words::<P>() });
    json!({
        "title": P::TITLE,
        "noun": P::noun(),
        "emblem": emblem::<P>(),
        "action": P::ACTION,
        "pointing": P::POINTING,
        "levels": Vec::from_iter(P::levels().iter().map(level)),
        "difficulties": Difficulty::ALL.map(difficulty),
        "tools": Vec::from_iter(P::tools().iter().map(tool)),
        "ruleChoices": Vec::from_iter(P::RULE_CHOICES.iter().map(rule_choice)),
        "blank": P::blank().text(),
    })
}

/// The player, on the cell where a game begins.
fn emblem<P: Puzzle>() -> String {
    let blank = P::blank();
    let state = blank.starts(P::Options::default()).swap_remove(0);
    let mut tiles = vec![blank.scenery(P::position(&state))];
    tiles.extend(blank.pieces(Moment { state: &state, moves: &[] }).last().map(|&(_, tile)| tile));
    icon::of_tiles::<P>(&tiles)
}

fn level(level: &Level) -> Value {
    json!({ "name": level.name, "par": level.par, "lesson": level.lesson, "text": level.text })
}

fn tool<P: Puzzle>(tool: &Tool<P>) -> Value {
    let icon = icon::of_tiles::<P>(&tool.icon);
    json!({ "name": tool.name, "help": tool.help, "icon": icon, "isBrush": tool.is_brush })
}

fn rule_choice<P: Puzzle>(choice: &RuleChoice<P>) -> Value {
    let others = choice.others.iter().map(|rule| json!({ "key": rule.key, "label": rule.label }));
    json!({ "label": choice.label, "usual": choice.usual, "others": Vec::from_iter(others) })
}
