//! LM-Solve's format: a size, a row of pegs a line, and a list of planks.
//!
//! ```text
//! Dims = (3,1)
//! layout = <<EOF
//! XXG
//! EOF
//! Planks = [ ((0,0) -> (1,0)) ]
//! ```

use grid_core::text::lex::{self, Fragment};
use grid_core::text::{Departures, Diagnostic, Fault, Span, quoted};
use grid_core::{Pos, Size};

use super::layout::{Layout, Peg};
use super::scan::{self, Scanner};
use crate::board::notation::Notation;
use crate::{Board, Cell};

const KEYS: [&str; 3] = ["Dims", "layout", "Planks"];
const ANY_KEY: &str = "`Dims =`, `layout =` or `Planks =`";
const LEGEND: &str = "the pegs are a space, `X` stump and `G` goal";

/// Two numbers in brackets.
struct Pair {
    x: usize,
    y: usize,
    span: Span,
}

/// The three statements of a board, which may come in any order.
#[derive(Default)]
struct Statements<'t> {
    dims: Option<Pair>,
    /// The rows, and the indentation that they all have.
    rows: Option<(Vec<Fragment<'t>>, usize)>,
    planks: Option<Vec<[Pair; 2]>>,
}

pub(super) fn is_statement(line: Fragment<'_>) -> bool {
    let mut tokens = scan::tokens(line);
    tokens.next().is_some_and(|first| KEYS.iter().any(|key| first.is(key)))
        && tokens.next().is_some_and(|second| second.is("="))
}

pub(super) fn read(
    scanner: &mut Scanner<'_>,
    departures: &mut Departures,
) -> Result<Option<Layout>, Fault> {
    let Some(opening) = scanner.opening(is_statement, ANY_KEY, departures)? else {
        return Ok(None);
    };
    let mut statements = Statements::default();
    for _ in KEYS {
        let Some(line) = scanner.peek(departures) else { break };
        if !is_statement(line) {
            return Err(scan::unexpected(line, ANY_KEY));
        }
        let key = scanner.token(ANY_KEY)?;
        scanner.take("=")?;
        let is_repeated = if key.is("Dims") {
            statements.dims.replace(scanner.pair()?).is_some()
        } else if key.is("Planks") {
            statements.planks.replace(scanner.planks()?).is_some()
        } else {
            let indent = scanner.indent_of(line);
            statements.rows.replace((scanner.rows()?, indent)).is_some()
        };
        if is_repeated {
            let message = format!("a second {}, before the board is whole", quoted(key.text));
            return Diagnostic::new(key.span(), message).refuse();
        }
        scanner.skip(";");
    }
    statements.laid_out(opening.span()).map(Some)
}

impl Statements<'_> {
    fn laid_out(self, opening: Span) -> Result<Layout, Fault> {
        let lacks = |key| scan::lacking(opening.clone(), key);
        let dims = self.dims.ok_or_else(|| lacks("`Dims`"))?;
        let (rows, indent) = self.rows.ok_or_else(|| lacks("`layout`"))?;
        let planks = self.planks.ok_or_else(|| lacks("`Planks`"))?;
        let pegs = Size::new(dims.y, dims.x);
        let mut layout = Layout::new(pegs, dims.span.clone(), Notation::Pegs)?;
        layout.opening = opening.clone();
        let cell_of = |peg: Pos, span: &Span| {
            let off = || Diagnostic::new(span.clone(), "this is off the board");
            let cell = pegs.contains(peg).then(|| Pos::new(2 * peg.row, 2 * peg.col));
            cell.ok_or_else(|| off().related(dims.span.clone(), "the width and the height"))
        };

        for (row, line) in rows.into_iter().enumerate() {
            for (col, (span, character)) in scan::unindented(line, indent).enumerate() {
                let cell = match character {
                    'X' | 'x' => Cell::Stump,
                    'G' | 'g' => Cell::End,
                    _ if scan::is_water(character) => continue,
                    _ => {
                        let message = format!("{} is not a peg", quoted(character.to_string()));
                        return Diagnostic::new(span, message).help(LEGEND).refuse();
                    }
                };
                layout.set(cell_of(Pos::new(row, col), &span)?, cell, span);
            }
        }
        for (index, ends) in planks.into_iter().enumerate() {
            let [from, to] = ends.map(|Pair { x, y, span }| {
                cell_of(Pos::new(y, x), &span).map(|cell| Peg { cell, span })
            });
            let ends = [from?, to?];
            layout.lay_plank(&ends)?;
            if let Some(end) = ends.iter().find(|end| !layout.grid[end.cell].is_stump()) {
                return Diagnostic::new(
                    end.span.clone(),
                    "there is no stump at this end of the plank",
                )
                .help("a place is its column and then its row, counted from 0")
                .refuse();
            }
            let [start, _] = ends;
            if index == 0 && layout.grid[start.cell] == Cell::End {
                let message =
                    "the player starts at this end of the first plank, but it is the goal";
                return Diagnostic::new(start.span, message).refuse();
            } else if index == 0 {
                layout.set(start.cell, Cell::Begin, start.span);
            }
        }
        Ok(layout)
    }
}

/// The tokens of a statement, which may run over several lines.
impl<'t> Scanner<'t> {
    fn peek_token(&self) -> Option<Fragment<'t>> {
        let mut lines = self.lines;
        loop {
            let token = scan::tokens(Fragment { start: lines.at, text: lines.rest() }).next()?;
            if !token.is("#") {
                return Some(token);
            }
            lines.at = token.start + lex::first_line(&lines.text[token.start..]).len();
        }
    }

    fn token(&mut self, expected: &str) -> Result<Fragment<'t>, Fault> {
        let ends = || format!("expected {expected}, but the input ends");
        let token = self.peek_token().ok_or_else(|| Diagnostic::new(self.lines.end(), ends()))?;
        self.pass(token);
        Ok(token)
    }

    /// Takes `mark` if it comes next, and says whether it did.
    fn skip(&mut self, mark: &str) -> bool {
        let is_it = |&token: &Fragment<'_>| token.is(mark) || (mark == "-" && scan::is_dash(token));
        self.peek_token().filter(is_it).inspect(|&token| self.pass(token)).is_some()
    }

    fn take(&mut self, mark: &str) -> Result<(), Fault> {
        if self.skip(mark) {
            return Ok(());
        }
        let expected = format!("`{mark}`");
        Err(scan::unexpected(self.token(&expected)?, &expected))
    }

    fn number(&mut self) -> Result<usize, Fault> {
        let token = self.token("a number")?;
        scan::number(token).ok_or_else(|| scan::unexpected(token, "a number"))
    }

    fn pair(&mut self) -> Result<Pair, Fault> {
        self.take("(")?;
        let start = self.lines.at - 1;
        let x = self.number()?;
        self.take(",")?;
        let y = self.number()?;
        self.take(")")?;
        Ok(Pair { x, y, span: start..self.lines.at })
    }

    fn planks(&mut self) -> Result<Vec<[Pair; 2]>, Fault> {
        self.take("[")?;
        let mut planks = Vec::new();
        while !self.skip("]") {
            self.take("(")?;
            let from = self.pair()?;
            if !self.skip("→") {
                self.take("-")?;
                self.take(">")?;
            }
            let to = self.pair()?;
            self.take(")")?;
            if planks.len() == 2 * Board::MAX_STUMPS {
                return Diagnostic::new(from.span, "no board has room for so many planks").refuse();
            }
            planks.push([from, to]);
            self.skip(",");
        }
        Ok(planks)
    }

    /// The lines between `<<EOF` and `EOF`.
    fn rows(&mut self) -> Result<Vec<Fragment<'t>>, Fault> {
        self.take("<")?;
        self.take("<")?;
        let ending = self.token("`EOF`")?;
        let mut rows = Vec::new();
        while let Some(row) = self.next_row().filter(|_| rows.len() <= Board::MAX_SIZE.rows) {
            if ending.is(row.text.trim_start()) {
                return Ok(rows);
            }
            rows.push(row);
        }
        let message = format!("no line {} ends the rows that begin here", quoted(ending.text));
        Diagnostic::new(ending.span(), message).refuse()
    }
}
