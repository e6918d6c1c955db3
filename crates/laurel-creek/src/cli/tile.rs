//! How the parts of a board look.

use std::fmt;

use grid_cli::scene::{Ink, Look, Shape};

/// A stump's short name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Label {
    Begin,
    End,
    /// The plain stump with this many before it in reading order.
    Plain(u8),
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `B` and `E` are taken, and `S` would look like a stump without a name.
        const LETTERS: &[u8] = b"ACDFGHIJKLMNOPQRTUVWXYZ";
        const ROUNDS: &[u8] = b"123456789a";
        match *self {
            Label::Begin => f.write_str("B"),
            Label::End => f.write_str("E"),
            Label::Plain(index) => {
                let (round, letter) =
                    (usize::from(index) / LETTERS.len(), usize::from(index) % LETTERS.len());
                write!(f, "{}", char::from(LETTERS[letter]))?;
                round
                    .checked_sub(1)
                    .map_or(Ok(()), |round| write!(f, "{}", char::from(ROUNDS[round])))
            }
        }
    }
}

/// What has become of the wood in a cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wood {
    Lying,
    /// It was carried here by the latest placement.
    JustPlaced,
    /// It lay here until it was last picked up.
    Lifted,
    Loose,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tile {
    Water,
    Stump(Label),
    Wood {
        wood: Wood,
        is_across: bool,
    },
    /// The player, on a stump, with the length of any log in hand.
    Player(Label, Option<usize>),
}

impl Tile {
    pub(super) fn look(self) -> Look {
        match self {
            Tile::Water => Look::new(".", Ink::Sky, []),
            Tile::Stump(label) => Look::new(
                label.to_string(),
                if let Label::Plain(_) = label { Ink::Text } else { Ink::Green },
                stump(label),
            ),
            Tile::Wood { wood, is_across } => log(wood, is_across),
            Tile::Player(label, carried) => {
                let (name, mark) = (label.to_string(), if carried.is_some() { '&' } else { '@' });
                Look::new(
                    if name.len() == 1 { format!("{name}{mark}") } else { mark.to_string() },
                    Ink::Blue,
                    player(carried),
                )
            }
        }
    }
}

fn stump(label: Label) -> [Shape; 2] {
    let name = label.to_string();
    let text = Shape::label(50, 50, if name.len() == 1 { 66 } else { 50 }, name);
    match label {
        Label::Plain(_) => {
            [Shape::circle(50, 50, 50).fill(Ink::Tan).stroke(Ink::Brown, 11), text.fill(Ink::Black)]
        }
        _ => [
            Shape::rect([-2, -2], [104, 104], 24).fill(Ink::Green).stroke(Ink::Black, 6),
            text.fill(Ink::White),
        ],
    }
}

fn log(wood: Wood, is_across: bool) -> Look {
    let turned = |[along, aside]: [i32; 2]| if is_across { [along, aside] } else { [aside, along] };
    let bar = |from, length, half: i32, ink| {
        Shape::rect(turned([from, 50 - half]), turned([length, 2 * half]), 0).fill(ink)
    };
    let text = |across, along| if is_across { across } else { along };
    // Each bar is a little longer than its cell, so that no seam shows between two.
    match wood {
        Wood::Lying => Look::new(text("-", "|"), Ink::Brown, [bar(-2, 104, 20, Ink::Brown)]),
        Wood::JustPlaced => Look::new(
            text("=", "║"),
            Ink::Orange,
            [bar(-2, 104, 27, Ink::Black), bar(-4, 108, 19, Ink::Orange)],
        ),
        Wood::Lifted => Look::new(
            text("~", ":"),
            Ink::Orange,
            [12, 62].map(|from| bar(from, 26, 7, Ink::Brown)),
        ),
        Wood::Loose => Look::new(text("-", "|"), Ink::Faint, [bar(12, 76, 12, Ink::Faint)]),
    }
}

/// A pawn at the stump's shoulder, so that the label stays readable, with any log in its arms.
fn player(carried: Option<usize>) -> Vec<Shape> {
    let body = Shape::path([[72, 38], [84, -8], [108, -8], [120, 38], [72, 38]]);
    let pawn =
        [body, Shape::circle(96, -22, 20)].map(|part| part.fill(Ink::Blue).stroke(Ink::White, 6));
    let log = carried.map(|len| {
        let half = 30 + 10 * len.min(5) as i32;
        Shape::rect([90 - half, -4], [2 * half, 24], 10).fill(Ink::Orange).stroke(Ink::Black, 5)
    });
    pawn.into_iter().chain(log).collect()
}
