//! The colour of each ink: in a picture, in a dark page, and in a terminal.

use anstyle::{AnsiColor, Style};

use crate::scene::Ink;

/// Each ink's class name, its colour on light paper, and its colour on dark.
const COLOURS: [(Ink, &str, &str, &str); 13] = [
    (Ink::Paper, "paper", "#ffffff", "#16181d"),
    (Ink::Card, "card", "#f3efe6", "#262a33"),
    (Ink::Text, "text", "#1c1e24", "#e9e7e1"),
    (Ink::Faint, "faint", "#8b8f99", "#8b8f99"),
    (Ink::Sky, "sky", "#d3eaf8", "#173246"),
    (Ink::Tan, "tan", "#ecd2a4", "#dcc08e"),
    (Ink::Brown, "brown", "#7a4f24", "#b07f48"),
    (Ink::Clay, "clay", "#b5705a", "#8f5646"),
    (Ink::Blue, "blue", "#0072b2", "#56b4e9"),
    (Ink::Orange, "orange", "#e69f00", "#e69f00"),
    (Ink::Green, "green", "#009e73", "#009e73"),
    (Ink::White, "white", "#ffffff", "#ffffff"),
    (Ink::Black, "black", "#1c1e24", "#1c1e24"),
];

pub(super) fn name(ink: Ink) -> &'static str {
    COLOURS.iter().find(|&&(other, ..)| other == ink).map_or("", |&(_, name, ..)| name)
}

/// The rules that give the classes `f-INK` their fill and `s-INK` their stroke.
pub(super) fn css(is_dark: bool) -> String {
    let rule = |&(_, name, light, dark): &(Ink, &str, &str, &str)| {
        let colour = if is_dark { dark } else { light };
        format!(".f-{name}{{fill:{colour}}}.s-{name}{{stroke:{colour}}}\n")
    };
    COLOURS.iter().map(rule).collect()
}

/// An ink in the terminal's own colours, which the user has chosen to be readable.
pub(crate) fn style(ink: Ink) -> Style {
    let coloured = |colour: AnsiColor| Style::new().fg_color(Some(colour.into()));
    match ink {
        Ink::Faint | Ink::Sky => Style::new().dimmed(),
        Ink::Tan | Ink::Brown => coloured(AnsiColor::Yellow),
        Ink::Blue => coloured(AnsiColor::BrightCyan).bold(),
        Ink::Orange => coloured(AnsiColor::BrightMagenta).bold(),
        Ink::Green => Style::new().bold(),
        _ => Style::new(),
    }
}
