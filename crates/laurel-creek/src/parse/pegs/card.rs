//! A River Crossing card, in the letters of its pegs.
//!
//! ```text
//! card First steps
//! from 2 to I
//! stumps G
//! planks 2-G
//! ```

use grid_core::Size;
use grid_core::text::lex::{self, Fragment, Lines};
use grid_core::text::{Departures, Diagnostic, Fault, Span, quoted};

use super::layout::{Layout, Peg};
use super::scan::{self, SEARCHED_LINES, Scanner};
use crate::Cell;
use crate::board::notation::{Notation, peg_named};

const PEGS: Size = Size::new(7, 5);
/// Far more stumps and planks than a card has room for, even with repeats.
const MOST_ITEMS: usize = 1000;
const GRAMMAR: &str = "a card is `from 2 to I`, then `stumps G …`, then `planks 2-G …`";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keyword {
    From,
    To,
    Stumps,
    Planks,
}

impl Keyword {
    fn of(token: Fragment<'_>) -> Option<Self> {
        let spellings = [
            ("from", Keyword::From),
            ("to", Keyword::To),
            ("stump", Keyword::Stumps),
            ("stumps", Keyword::Stumps),
            ("plank", Keyword::Planks),
            ("planks", Keyword::Planks),
        ];
        spellings.into_iter().find(|(spelling, _)| token.is(spelling)).map(|(_, it)| it)
    }
}

/// Whether `line` is a keyword and then pegs, and not a title such as `From the box`.
pub(super) fn is_statement(line: Fragment<'_>) -> bool {
    let mut tokens = scan::words(line);
    let is_short = |token: Fragment<'_>| token.text.len() <= 2 || scan::is_dash(token);
    tokens.next().is_some_and(|first| Keyword::of(first).is_some())
        && tokens.clone().next().is_some()
        && tokens.take(2).all(|token| is_short(token) || Keyword::of(token).is_some())
}

/// Whether `line` seems to list pieces, however badly. To skip it would change the card.
fn lists_pieces(line: Fragment<'_>) -> bool {
    let first = scan::words(line).next().and_then(Keyword::of);
    matches!(first, Some(Keyword::Stumps | Keyword::Planks)) || has_a_plank(line)
}

fn has_a_plank(line: Fragment<'_>) -> bool {
    let words = Vec::from_iter(scan::words(line).take(MOST_ITEMS));
    words
        .windows(3)
        .any(|three| peg(three[0]).is_ok() && scan::is_dash(three[1]) && peg(three[2]).is_ok())
}

/// Whether a line `card` comes in `lines` before any line that `is_of_a_card`.
fn heading_comes_first(lines: Lines<'_>, is_of_a_card: impl Fn(Fragment<'_>) -> bool) -> bool {
    let mut lines = lines.take(SEARCHED_LINES);
    lines.find(|&line| is_heading(line) || is_of_a_card(line)).is_some_and(is_heading)
}

fn is_heading(line: Fragment<'_>) -> bool {
    scan::words(line).next().is_some_and(|first| first.is("card"))
}

pub(super) fn read(
    scanner: &mut Scanner<'_>,
    departures: &mut Departures,
) -> Result<Option<Layout>, Fault> {
    let Scanner { lines, has_read_a_board, .. } = *scanner;
    // If the card has a line `card`, all that comes above that is titles.
    let has_heading = heading_comes_first(lines, |line| {
        has_a_plank(line) || (lists_pieces(line) && is_statement(line))
    });
    // A title may begin with that word too, but then no card comes between it and the next.
    let is_title = |line: Fragment<'_>| {
        let below = Lines { at: line.end(), ..lines };
        !has_read_a_board && heading_comes_first(below, |it| is_statement(it) || has_a_plank(it))
    };
    let begins = |line: Fragment<'_>| {
        if is_heading(line) {
            !is_title(line)
        } else {
            !has_heading && (is_statement(line) || lists_pieces(line))
        }
    };
    let Some(opening) = scanner.opening(begins, "`card`", departures)? else { return Ok(None) };
    let mut title = None;
    if is_heading(opening) {
        let keyword_end = scan::words(opening).next().map_or(opening.start, Fragment::end);
        let rest = opening.text[keyword_end - opening.start..]
            .trim_start_matches(|c| lex::is_blank(c) || c == ':');
        title = (!rest.is_empty()).then(|| rest.into());
        scanner.pass(opening);
    }
    let mut card = Card::default();
    while let Some(line) = scanner.peek(departures).filter(|&line| !is_heading(line)) {
        card.read_line(line)?;
        scanner.pass(line);
    }
    card.laid_out(opening.span(), Notation::Card { title }).map(Some)
}

#[derive(Default)]
struct Card {
    /// What the next pegs are.
    keyword: Option<Keyword>,
    from: Option<Peg>,
    to: Option<Peg>,
    stumps: Vec<Peg>,
    planks: Vec<[Peg; 2]>,
}

impl Card {
    fn read_line(&mut self, line: Fragment<'_>) -> Result<(), Fault> {
        let mut tokens = scan::words(line);
        while let Some(token) = tokens.next() {
            if let Some(keyword) = Keyword::of(token) {
                self.keyword = Some(keyword);
                continue;
            }
            match self.keyword {
                Some(Keyword::From) => set_once(&mut self.from, peg(token)?, "start")?,
                Some(Keyword::To) => set_once(&mut self.to, peg(token)?, "goal")?,
                Some(Keyword::Stumps) => self.stumps.extend(stumps(token, line)?),
                Some(Keyword::Planks) => self.planks.extend(planks(token, line, &mut tokens)?),
                None => return Err(not_a(token, "keyword")),
            }
            if self.stumps.len() + self.planks.len() > MOST_ITEMS {
                return Diagnostic::new(token.span(), "this card lists too much").refuse();
            }
        }
        Ok(())
    }

    fn laid_out(self, opening: Span, notation: Notation) -> Result<Layout, Fault> {
        let lacks = |keyword| {
            Diagnostic::new(opening.clone(), format!("this card has no `{keyword}`")).help(GRAMMAR)
        };
        let from = self.from.ok_or_else(|| lacks("from"))?;
        let to = self.to.ok_or_else(|| lacks("to"))?;
        if from.cell == to.cell {
            return Diagnostic::new(to.span, "the goal is the same peg as the start").refuse();
        }
        let mut layout = Layout::new(PEGS, opening, notation)?;
        for stump in self.planks.iter().flatten().chain(&self.stumps) {
            layout.set(stump.cell, Cell::Stump, stump.span.clone());
        }
        layout.set(from.cell, Cell::Begin, from.span);
        layout.set(to.cell, Cell::End, to.span);
        self.planks.iter().try_for_each(|plank| layout.lay_plank(plank))?;
        Ok(layout)
    }
}

fn set_once(slot: &mut Option<Peg>, peg: Peg, role: &str) -> Result<(), Fault> {
    let span = peg.span.clone();
    let Some(first) = slot.replace(peg) else { return Ok(()) };
    Diagnostic::new(span, format!("a second {role}; a card has one"))
        .related(first.span, "the first is here")
        .help("if another card begins here, put a line `card` above it")
        .refuse()
}

fn peg(token: Fragment<'_>) -> Result<Peg, Fault> {
    let cell = token.text.parse().ok().and_then(peg_named).ok_or_else(|| not_a(token, "peg"))?;
    Ok(Peg { cell, span: token.span() })
}

/// The pegs of `token`. Each name is one character, so they may be run together.
fn pegs(token: Fragment<'_>) -> Result<Vec<Peg>, Fault> {
    let peg = |(span, name)| Some(Peg { cell: peg_named(name)?, span });
    let pegs: Option<Vec<Peg>> = token.chars().take(MOST_ITEMS + 1).map(peg).collect();
    pegs.ok_or_else(|| not_a(token, "peg"))
}

/// Whether `token` may be a word, although every letter names a peg: it stands where a keyword
/// would, as `plnks` might, or is in lower case among capitals, as in `G and L`.
fn may_be_a_word(token: Fragment<'_>, line: Fragment<'_>) -> bool {
    let is_among_capitals = || line.text.chars().skip(1).any(char::is_uppercase);
    let may_be_a_keyword = token.start == line.start && token.text.len() > 2;
    may_be_a_keyword || (token.text.contains(char::is_lowercase) && is_among_capitals())
}

/// The stumps of `token`, which is on `line`: `G`, or `GL`.
fn stumps(token: Fragment<'_>, line: Fragment<'_>) -> Result<Vec<Peg>, Fault> {
    let pegs = pegs(token)?;
    // `none` names a peg twice.
    let is_repeated = |peg: &Peg| pegs.iter().filter(|other| other.cell == peg.cell).count() > 1;
    if pegs.len() > 1 && (may_be_a_word(token, line) || pegs.iter().any(is_repeated)) {
        return Err(not_a(token, "peg"));
    }
    Ok(pegs)
}

/// The planks that begin with `first`: `2-G`, `2G` as the toy's solutions have it, or `2GGL`.
fn planks<'t>(
    first: Fragment<'t>,
    line: Fragment<'_>,
    rest: &mut impl Iterator<Item = Fragment<'t>>,
) -> Result<Vec<[Peg; 2]>, Fault> {
    let ends = pegs(first)?;
    match ends.as_chunks() {
        ([], [from]) => match (rest.next(), rest.next()) {
            (Some(dash), Some(to)) if scan::is_dash(dash) => Ok(vec![[from.clone(), peg(to)?]]),
            _ => Diagnostic::new(first.span(), "this plank has only one end")
                .help("write its two pegs with a dash between them, as in `2-G`")
                .refuse(),
        },
        (planks, []) if planks.len() == 1 || !may_be_a_word(first, line) => Ok(planks.to_vec()),
        _ => Err(not_a(first, "peg")),
    }
}

fn not_a(token: Fragment<'_>, thing: &str) -> Fault {
    let help = format!("{GRAMMAR}; the pegs are 1 to 5, A to Y, and 6 to 0");
    Diagnostic::new(token.span(), format!("{} is not a {thing}", quoted(token.text)))
        .help(help)
        .into()
}
