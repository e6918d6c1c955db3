//! All that the page shows of a puzzle whatever the case: its levels, its palette and its choices.

use grid_core::{Cost, Outcome, RuleChoice, Takes};
use grid_lab::generate;
use grid_view::render::icon;
use grid_view::{Moment, campaign, edit};
use serde::Serialize;
use stumped_puzzles::Shipped;

use crate::case;
use crate::levels::{self, Listed};
use crate::solve::Best;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Catalogue {
    title: &'static str,
    noun: &'static str,
    /// SVG.
    emblem: String,
    action: Option<&'static str>,
    pointing: &'static str,
    /// Those of the campaign, and then the classic ones that it lacks.
    levels: Vec<Level>,
    difficulties: Vec<Difficulty>,
    tools: Vec<Tool>,
    rule_choices: Vec<RuleMenu>,
    blanks: Vec<Blank>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Blank {
    form: &'static str,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Level {
    /// Its number in its set, from 1.
    number: usize,
    is_classic: bool,
    name: &'static str,
    par: Cost,
    /// Its par, as a search would give it.
    best: Best,
    lesson: Option<&'static str>,
    text: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Difficulty {
    name: &'static str,
    words: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Tool {
    name: &'static str,
    help: &'static str,
    /// SVG.
    icon: String,
    is_brush: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RuleMenu {
    label: &'static str,
    usual: &'static str,
    others: Vec<RuleItem>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RuleItem {
    key: &'static str,
    label: &'static str,
    /// What chooses it in the puzzle's program.
    flag: String,
}

pub(crate) fn of<P: Shipped>() -> Catalogue {
    Catalogue {
        title: P::TITLE,
        noun: P::NOUN,
        emblem: emblem::<P>(),
        action: P::ACTION,
        pointing: P::POINTING,
        levels: levels::all::<P>().into_iter().map(level).collect(),
        difficulties: generate::Difficulty::ALL.map(difficulty::<P>).into(),
        tools: P::tools().into_iter().map(tool).collect(),
        rule_choices: P::RULE_CHOICES.iter().map(rule_menu).collect(),
        blanks: P::blanks()
            .iter()
            .map(|blank| Blank { form: blank.form(), text: case::text(blank) })
            .collect(),
    }
}

/// The player, on the cell where a game begins.
fn emblem<P: Shipped>() -> String {
    let blank = P::blanks().swap_remove(0);
    let state = blank.starts(P::Options::default()).swap_remove(0);
    let mut tiles = vec![blank.scenery(P::position(&state))];
    tiles.extend(blank.pieces(Moment { state: &state, moves: &[] }).last().map(|&(_, tile)| tile));
    icon::of_tiles::<P>(&tiles)
}

fn level(Listed { level, number, is_classic }: Listed) -> Level {
    let campaign::Level { name, par, lesson, text } = level;
    let best = Best { outcome: Outcome::Solved(par), start: None };
    Level { number, is_classic, name, par, best, lesson, text }
}

fn difficulty<P: Shipped>(difficulty: generate::Difficulty) -> Difficulty {
    Difficulty { name: difficulty.name(), words: difficulty.in_words::<P>() }
}

fn tool<P: Shipped>(tool: edit::Tool<P>) -> Tool {
    let icon = icon::of_tiles::<P>(&[tool.icon]);
    Tool { name: tool.name, help: tool.help, icon, is_brush: tool.is_brush }
}

fn rule_menu<O>(choice: &RuleChoice<O>) -> RuleMenu {
    let others = choice.others.iter().map(|rule| {
        let flag = match choice.takes {
            Takes::Nothing => format!("--{}", choice.flag),
            Takes::Name { .. } => format!("--{} {}", choice.flag, rule.name),
        };
        RuleItem { key: rule.key, label: rule.label, flag }
    });
    RuleMenu { label: choice.label, usual: choice.usual, others: others.collect() }
}
