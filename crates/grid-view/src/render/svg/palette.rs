//! The colour of each ink, on light paper and on dark.

use crate::scene::Ink;

#[derive(Clone, Copy)]
pub(in crate::render) enum Theme {
    Light,
    Dark,
}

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

/// The rules that give the classes `f-INK` their fill and `s-INK` their stroke.
pub(in crate::render) fn css(theme: Theme) -> String {
    let rule = |colour: &Colour| {
        let name = colour.name;
        let value = match theme {
            Theme::Light => colour.light,
            Theme::Dark => colour.dark,
        };
        format!(".f-{name}{{fill:{value}}}.s-{name}{{stroke:{value}}}\n")
    };
    COLOURS.iter().map(rule).collect()
}
