//! What comes before a maze's squares: titles, a name and a header; or else the file's ending.

use std::hint::select_unpredictable;

use grid_core::text::lex::{self, Parsed};
use grid_core::text::{Departures, Diagnostic, Fault, Kind, Line, quoted};
use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::sequence::terminated;

use super::header::{LAYOUT, RawHeader};
use super::words::{Reading, Word, Words, is_comma};
use super::{END, letter};

/// How many words of a line are looked at to tell what kind of line it is.
const SAMPLED_WORDS: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) enum Opening<'t> {
    Maze(RawHeader<'t>),
    End,
}

/// An opening in the contest's own layout, on which every reading agrees.
#[inline]
pub(super) fn tidy<'t>(words: &mut Words<'t>) -> Option<Opening<'t>> {
    let text = words.lines.text;
    let rest = words.lines.rest().trim_ascii_start();
    let start = text.len() - rest.len();
    let (rest, bytes) = tidy_name(rest).ok()?;
    if bytes == END {
        return rest.trim_ascii_start().is_empty().then_some(Opening::End);
    } else if !matches!(text[..start].last(), None | Some(b'\n')) {
        return None;
    }
    let first = text.len() - rest.len();
    let (rest, values) = tidy_numbers(rest).ok()?;
    lex::line_end(rest).ok()?;
    words.lines.leave(rest);
    let numbers = words.within(first..words.at());
    let header = RawHeader { name: Word { start, bytes }, values, numbers };
    header.check().is_ok().then_some(Opening::Maze(header))
}

/// A line that no reading could take for a padded cell, or for a code fence.
#[inline]
fn tidy_name(input: &[u8]) -> Parsed<'_, &[u8]> {
    let is_plain = |byte: u8| byte.is_ascii_graphic() && !matches!(byte, b',' | b';' | b'`' | b'~');
    terminated(take_while1(is_plain), lex::line_end).parse(input)
}

#[inline]
fn tidy_numbers(mut input: &[u8]) -> Parsed<'_, [i64; 6]> {
    let mut values = [0; 6];
    for value in &mut values {
        input = input.strip_prefix(b" ").unwrap_or(input);
        (input, *value) = match *input {
            // One digit or two, with no branch on which.
            [first @ b'0'..=b'9', second, third, ..]
                if !(second.is_ascii_digit() & third.is_ascii_digit()) =>
            {
                let (first, is_long) = (i64::from(first - b'0'), second.is_ascii_digit());
                let value =
                    select_unpredictable(is_long, 10 * first + i64::from(second % 16), first);
                (&input[1 + usize::from(is_long)..], value)
            }
            _ => {
                lex::number.map(|number| i64::try_from(number).unwrap_or(i64::MAX)).parse(input)?
            }
        };
    }
    Ok((input, values))
}

/// The next opening, however it is written. `previous` is the header of the maze just read.
pub(super) fn read<'t>(
    words: &mut Words<'t>,
    previous: Option<&RawHeader<'t>>,
    departures: &mut Departures,
) -> Result<Opening<'t>, Fault> {
    let from = previous.map(|_| words.at());
    let name = match words.reading {
        Reading::Judge => words.next(),
        Reading::Lenient => lenient_name(words, previous, departures)?,
    };
    letter::note_gap(
        words.lines.text,
        from,
        name.map_or(words.at(), |name| name.start),
        departures,
    );
    match name {
        Some(name) if !is_ending(name, words) => Ok(Opening::Maze(RawHeader::read(name, words)?)),
        None if previous.is_none() => {
            Diagnostic::new(words.lines.end(), "the input holds no maze").help(LAYOUT).refuse()
        }
        ending => finish(ending, words, departures).map(|()| Opening::End),
    }
}

fn is_ending(name: Word<'_>, after: &Words<'_>) -> bool {
    let has_numbers = || after.peek().and_then(|word| after.integer(word)).is_some();
    name.bytes == END
        || after.reading == Reading::Lenient
            && name.bytes.eq_ignore_ascii_case(END)
            && !has_numbers()
}

fn finish(
    ending: Option<Word<'_>>,
    words: &Words<'_>,
    departures: &mut Departures,
) -> Result<(), Fault> {
    let (kind, diagnostic) = match (ending, words.peek_line()) {
        (None, _) => {
            let missing = Diagnostic::new(words.lines.end(), "the input ends without `END`");
            (Kind::CUT_OFF, missing.help("if no maze was cut off, add a last line `END`"))
        }
        (Some(_), Some(line))
            if lex::is_fence(line.bytes) && words.after(line).next().is_none() =>
        {
            let fence = Diagnostic::new(line.span(), "skipped a Markdown code fence");
            (Kind::SKIPPED, fence.help("delete the line"))
        }
        (Some(end), Some(line)) => {
            let unread = Diagnostic::new(line.span(), "skipped the text after `END`");
            let unread = unread.related(end.span(), "the input ends here");
            (Kind::SKIPPED, unread.help("if more mazes follow, move `END` below them"))
        }
        (Some(end), None) => {
            letter::note_ending(end, words.lines.text, departures);
            return Ok(());
        }
    };
    if words.reading == Reading::Judge {
        return diagnostic.refuse();
    }
    departures.add(kind, || diagnostic);
    Ok(())
}

/// What a line's first words are.
#[derive(Clone, Copy, Default)]
struct Makeup {
    words: usize,
    numbers: usize,
    begins_with_number: bool,
}

impl Makeup {
    fn of(line: Option<Line<'_>>, words: &Words<'_>) -> Self {
        let sample = words.within(line.map_or(0..0, |line| line.span())).take(SAMPLED_WORDS);
        sample.map(|word| words.value(word).is_some()).fold(Self::default(), |so_far, is_number| {
            Self {
                words: so_far.words + 1,
                numbers: so_far.numbers + usize::from(is_number),
                begins_with_number: so_far.begins_with_number || is_number && so_far.words == 0,
            }
        })
    }

    fn is_numbers(self) -> bool {
        self.words > 0 && self.numbers == self.words
    }

    /// One word, and then only numbers.
    fn is_word_and_numbers(self) -> bool {
        self.words > 1 && self.numbers + usize::from(!self.begins_with_number) == self.words
    }
}

/// Skips fences and titles, and takes the next name: a word, or a whole line above a header.
fn lenient_name<'t>(
    words: &mut Words<'t>,
    previous: Option<&RawHeader<'t>>,
    departures: &mut Departures,
) -> Result<Option<Word<'t>>, Fault> {
    let mut titles = 0;
    while let Some(word) = words.peek() {
        if words.value(word).is_some() && !is_numeric_name(word, words, previous) {
            return Err(stray_number(word, previous));
        } else if !words.begins_line(word) {
            return Ok(words.next());
        }
        let Some(line) = words.peek_line() else { break };
        let below = words.after(line).peek_line();
        let (this, next) = (Makeup::of(Some(line), words), Makeup::of(below, words));
        let is_above_header = next.is_numbers() && next.words == 6;
        let is_above_numbers = next.words > 1
            && 2 * next.numbers > next.words
            && (next.begins_with_number || next.words <= 6);
        let is_above_number = next.is_numbers()
            && this.words == 1
            && below.is_some_and(|below| !is_numeric_name(below, &words.after(line), None));
        if lex::is_fence(lex::trim_end(line.bytes, is_comma)) {
            line.skip_as_fence(departures);
        } else if this.is_word_and_numbers()
            && (this.words > 6 || !is_above_header && is_above_numbers)
        {
            return Ok(words.next());
        } else if is_above_numbers || is_above_number {
            *words = words.after(line);
            return Ok(Some(unpadded(line, below)));
        } else if previous.is_some() || this.words == 1 && word.bytes.eq_ignore_ascii_case(END) {
            return Ok(words.next());
        } else {
            line.skip_as_title(titles, "maze", departures)?;
            titles += 1;
        }
        *words = words.after(line);
    }
    Ok(None)
}

/// A name's line without the empty cells that a spreadsheet pads it with.
fn unpadded<'t>(name: Line<'t>, header: Option<Line<'_>>) -> Word<'t> {
    let pads = |c: char| is_comma(c) && header.is_some_and(|line| line.bytes.contains(&(c as u8)));
    Word { bytes: lex::trim_end(name.bytes, |c| lex::is_blank(c) || pads(c)), ..name }
}

/// A number is taken for a name only if a sound header follows, and it is laid out like a name:
/// alone on its line, or in a file whose names share their lines. Otherwise it is a stray square.
fn is_numeric_name(word: Word<'_>, words: &Words<'_>, previous: Option<&RawHeader<'_>>) -> bool {
    let is_last_on_line =
        |name: Word<'_>| words.after(name).next().is_none_or(|next| words.begins_line(next));
    let mut after = words.after(word);
    let is_placed = match previous {
        Some(previous) if is_last_on_line(previous.name) => {
            words.begins_line(word) && is_last_on_line(word)
        }
        Some(_) => true,
        None => is_last_on_line(word) || Makeup::of(words.peek_line(), words).words > 6,
    };
    is_placed && RawHeader::read(word, &mut after).is_ok_and(|header| header.check().is_ok())
}

fn stray_number(word: Word<'_>, previous: Option<&RawHeader<'_>>) -> Fault {
    let Some(header) = previous else {
        let message = format!("expected a maze's name, found the number {}", quoted(word.bytes));
        return Diagnostic::new(word.span(), message)
            .help(format!("there is no count line; {LAYOUT}"))
            .into();
    };
    let [rows, cols, ..] = header.values;
    Diagnostic::new(word.span(), format!("more squares than a maze of {rows} × {cols} has"))
        .related(header.span(0, 1), "its rows and columns")
        .help("delete the extra squares or correct the size; if a new maze begins here, name it")
        .into()
}
