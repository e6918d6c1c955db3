//! The colour of each ink, on light paper and on dark.

use crate::scene::Ink;

struct Colour {
    ink: Ink,
    /// Its name in a class.
    name: &'static str,
    light: &'static str,
    dark: &'static str,
}

const COLOURS: [Colour; 16] = [
    Colour { ink: Ink::Paper, name: "paper", light: "#ffffff", dark: "#16181d" },
    Colour { ink: Ink::Card, name: "card", light: "#f3efe6", dark: "#262a33" },
    Colour { ink: Ink::Text, name: "text", light: "#1c1e24", dark: "#e9e7e1" },
    Colour { ink: Ink::Quiet, name: "quiet", light: "#5b606b", dark: "#a3a7b0" },
    Colour { ink: Ink::Faint, name: "faint", light: "#8b8f99", dark: "#8b8f99" },
    Colour { ink: Ink::Sky, name: "sky", light: "#d3eaf8", dark: "#173246" },
    Colour { ink: Ink::Sand, name: "sand", light: "#c9cf9c", dark: "#3f4a2c" },
    Colour { ink: Ink::Tan, name: "tan", light: "#ecd2a4", dark: "#dcc08e" },
    Colour { ink: Ink::Brown, name: "brown", light: "#7a4f24", dark: "#b07f48" },
    Colour { ink: Ink::Clay, name: "clay", light: "#b5705a", dark: "#8f5646" },
    Colour { ink: Ink::Blue, name: "blue", light: "#0072b2", dark: "#56b4e9" },
    Colour { ink: Ink::Orange, name: "orange", light: "#e69f00", dark: "#e69f00" },
    Colour { ink: Ink::Green, name: "green", light: "#009e73", dark: "#009e73" },
    Colour { ink: Ink::Red, name: "red", light: "#d55e00", dark: "#d55e00" },
    Colour { ink: Ink::White, name: "white", light: "#ffffff", dark: "#ffffff" },
    Colour { ink: Ink::Black, name: "black", light: "#1c1e24", dark: "#1c1e24" },
];

pub(super) fn name(ink: Ink) -> &'static str {
    COLOURS.iter().find(|colour| colour.ink == ink).expect("every ink has a colour").name
}

/// The rules that every drawing needs, in the colours for light paper.
pub(crate) fn css() -> String {
    let base = "\
    svg{font-family:system-ui,Segoe UI,DejaVu Sans,sans-serif}\n\
    .board{fill:none;stroke-linecap:round;stroke-linejoin:round;font-weight:700;text-anchor:middle}\n";
    base.to_owned() + &classes(|colour| colour.light)
}

/// What a screen that is dark needs too.
pub(crate) fn dark_css() -> String {
    format!("@media (prefers-color-scheme:dark){{\n{}}}\n", classes(|colour| colour.dark))
}

/// The rules that give the classes `f-INK` their fill and `s-INK` their stroke.
fn classes(value: fn(&Colour) -> &str) -> String {
    let rule = |colour: &Colour| {
        format!(".f-{0}{{fill:{1}}}.s-{0}{{stroke:{1}}}\n", colour.name, value(colour))
    };
    COLOURS.iter().map(rule).collect()
}
