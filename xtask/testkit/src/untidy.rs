//! Files as people save them, and files that are no puzzles at all.

use grid_lab::Rng;

pub use crate::safety::assert_read_safely;

/// A file of grids with its rows respelled and spaced out at random. `spellings` are pairs of the
/// contest's text and another way to write it.
pub fn respelled(file: &str, spellings: &[(&str, &str)], rng: &mut Rng) -> String {
    let mut lines = Vec::from_iter(file.lines().map(str::to_owned));
    for row in lines.iter_mut().filter(|line| !line.starts_with(|c: char| c.is_ascii_digit())) {
        for (plain, other) in spellings.iter().filter(|_| rng.chance(40)) {
            *row = row.replace(plain, other);
        }
        if rng.chance(30) {
            *row = Vec::from_iter(row.chars().map(String::from))
                .join(rng.one_of([" ", "\t", "\u{A0}"]));
        }
    }
    lines.join("\n") + "\n"
}

/// `file` in a random mix of the forms that every puzzle accepts. `blanks` may pad its lines.
pub fn saved(file: &str, blanks: &[&str], rng: &mut Rng) -> Vec<u8> {
    let (is_fenced, is_padded, ending) =
        (rng.chance(25), rng.chance(40), rng.one_of(["\n", "\r\n", "\r"]));
    let title = rng.chance(25).then(|| rng.one_of(["Sample Input", "Vstup:", "## Input 1"]));
    let lines = title
        .into_iter()
        .chain(is_fenced.then_some("```text"))
        .chain(file.lines())
        .chain(is_fenced.then_some("```"));
    let mut text = String::new();
    for line in lines {
        let mut padding =
            || if is_padded && rng.chance(50) { rng.pick(blanks).unwrap() } else { "" };
        text += &format!("{}{line}{}{ending}", padding(), padding());
        text += &if is_padded && rng.chance(20) { format!(" {ending}") } else { String::new() };
    }
    if rng.chance(25) {
        text.truncate(text.len() - ending.len());
    }
    text.extend(rng.chance(20).then_some('\x1A'));
    let marked = format!("\u{FEFF}{text}");
    match rng.below(6) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}

/// `file` with a few bytes changed, doubled or dropped.
pub fn damaged(mut file: Vec<u8>, rng: &mut Rng) -> Vec<u8> {
    for _ in 0..rng.between(1, 4) {
        let at = rng.below(file.len() + 1);
        let end = file.len().min(at + rng.one_of([0, 1, 1, 5, 1000]));
        let bytes = match rng.below(4) {
            0 => vec![rng.word() as u8],
            1 => file[at..end].repeat(2),
            2 => rng
                .one_of(["99999999999999999999", "\n", "\r", "END", "\x1B[2J", "—", ",", " ", "0"])
                .into(),
            _ => Vec::new(),
        };
        file.splice(at..end, bytes);
    }
    file
}
