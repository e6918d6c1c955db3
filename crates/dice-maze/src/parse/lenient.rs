//! Finding the next name in a file as people write it. What a line is depends on the line below:
//!
//! ```text
//! Sample Input        a title: no numbers come next
//! Maze 2              a name of two words: a header comes next
//! 1 2 1 1 1 2
//! -1 -1
//! B 1 2 1 1 1 2       a name of one word, since the header is on its line
//! ```

use grid_core::Parse;
use grid_core::text::lex::{self, Fragment, markdown};
use grid_core::text::{Departures, Diagnostic, Fault, quoted};

use super::header::{Header, LAYOUT, NUMBERS, SIZE_LABEL};
use super::title;
use super::words::{END, Words};
use crate::Maze;

/// How many words of a line are looked at to tell what kind of line it is.
const SAMPLED_WORDS: usize = 8;

/// What a line is, where a name is due.
enum Role<'t> {
    Fence,
    /// Its first word is the name, or the ending.
    BeginsWithName,
    /// All of it is this name, but for any padding.
    Name(Fragment<'t>),
    /// It is not followed by a header.
    Text,
}

/// Skips fences and titles, and takes the next name: a word, or a whole line above a header.
pub(super) fn name<'t>(
    words: &mut Words<'t>,
    previous: Option<&Header<'t>>,
    departures: &mut Departures,
) -> Result<Option<Fragment<'t>>, Fault> {
    let mut titles = 0;
    while let Some(word) = words.peek() {
        if is_stray_number(word, words, previous) {
            return Err(stray_number(word, previous));
        }
        // Before the line is looked for: one that is shared by many mazes must not be searched.
        if !words.begins_line(word) {
            return Ok(words.next());
        }
        let Some(line) = words.peek_line() else { break };
        match role(line, words) {
            Role::Fence => markdown::skip_fence(line, departures),
            Role::BeginsWithName => return Ok(words.next()),
            Role::Name(name) => {
                *words = words.after(line);
                return Ok(Some(name));
            }
            // Titles come only above the first maze. Here the missing header will be the fault.
            Role::Text if previous.is_some() => return Ok(words.next()),
            Role::Text => {
                title::check(line, words)?;
                lex::skip_title(line, Maze::NOUN, &mut titles, departures)?;
            }
        }
        *words = words.after(line);
    }
    Ok(None)
}

fn role<'t>(line: Fragment<'t>, words: &Words<'t>) -> Role<'t> {
    if markdown::is_fence(line.text.trim_end_matches(|c| words.reading.divides_cells(c))) {
        return Role::Fence;
    }
    let line_below = words.after(line).peek_line();
    let this = Shape::of(Some(line), words);
    let below = Shape::of(line_below, words);

    let holds_its_header = this.words > NUMBERS;
    let header_goes_on_below = below.is_mostly_numbers() && !below.is_header();
    if this.is_word_and_numbers() && (holds_its_header || header_goes_on_below) {
        return Role::BeginsWithName;
    }
    // One number below is the start of a header, unless it is itself a name.
    let is_above_a_number = this.words == 1
        && below.is_numbers()
        && line_below.is_some_and(|number| !is_numeric_name(number, &words.after(line), None));
    if below.is_mostly_numbers() || is_above_a_number {
        return Role::Name(unpadded(line, line_below, words));
    }
    let is_ending = words.peek().is_some_and(|word| word.is(END));
    if this.words == 1 && is_ending { Role::BeginsWithName } else { Role::Text }
}

/// What a line's first words are.
#[derive(Clone, Copy, Default)]
struct Shape {
    words: usize,
    /// How many of the words are numbers.
    numbers: usize,
    begins_with_number: bool,
}

impl Shape {
    fn of(line: Option<Fragment<'_>>, words: &Words<'_>) -> Self {
        let mut shape = Self::default();
        let Some(line) = line else { return shape };
        for word in words.within(line.span()).take(SAMPLED_WORDS) {
            let is_goal = shape.words > 0 && words.goal_value(word.text).is_some();
            if is_goal || words.value(word.text).is_some() {
                shape.numbers += 1;
                shape.begins_with_number |= shape.words == 0;
            }
            shape.words += 1;
        }
        shape
    }

    fn is_numbers(self) -> bool {
        self.words > 0 && self.numbers == self.words
    }

    fn is_header(self) -> bool {
        self.is_numbers() && self.words == NUMBERS
    }

    /// Numbers, perhaps with a slip among them; but not a name followed by its whole header.
    fn is_mostly_numbers(self) -> bool {
        let is_name_and_header = !self.begins_with_number && self.words > NUMBERS;
        self.words > 1 && 2 * self.numbers > self.words && !is_name_and_header
    }

    /// One word of any kind, and then only numbers.
    fn is_word_and_numbers(self) -> bool {
        let later_numbers = self.numbers - usize::from(self.begins_with_number);
        self.words > 1 && later_numbers == self.words - 1
    }
}

/// A name's line without the empty cells that a spreadsheet or a table pads it with.
fn unpadded<'t>(
    line: Fragment<'t>,
    header: Option<Fragment<'_>>,
    words: &Words<'_>,
) -> Fragment<'t> {
    // A comma is part of the name unless the header shows that commas divide this file's cells.
    let header = header.map_or("", |header| header.text);
    let dividers = ",;|".chars().filter(|&c| words.reading.divides_cells(c) && header.contains(c));
    let dividers = String::from_iter(dividers);
    line.part(line.text.trim_end_matches(|c| lex::is_blank(c) || dividers.contains(c)))
}

/// Whether `word`, where a name is due, is a number that begins neither a name nor a title.
fn is_stray_number(word: Fragment<'_>, words: &Words<'_>, previous: Option<&Header<'_>>) -> bool {
    if words.value(word.text).is_none() {
        return false;
    }
    let begins_a_name = is_numeric_name(word, words, previous) || is_version(word, words);
    let may_be_a_title = previous.is_none();
    !(begins_a_name || (may_be_a_title && begins_a_title(words)))
}

/// Whether `word` is a decimal that begins a line of text, as in `2.0 beta`.
fn is_version(word: Fragment<'_>, words: &Words<'_>) -> bool {
    word.text.contains('.')
        && words.begins_line(word)
        && !Shape::of(words.peek_line(), words).is_numbers()
}

/// Whether the next line is a title such as `1999 World Finals`, although a number begins it.
fn begins_a_title(words: &Words<'_>) -> bool {
    let Some(line) = words.peek_line() else { return false };
    let shape = Shape::of(Some(line), words);
    2 * shape.numbers < shape.words && matches!(role(line, words), Role::Text)
}

/// A number is taken for a name only if a sound header follows, and it is laid out like a name:
/// alone on its line, or in a file whose names share their lines. Otherwise it is a stray square.
fn is_numeric_name(word: Fragment<'_>, words: &Words<'_>, previous: Option<&Header<'_>>) -> bool {
    let is_placed_like_a_name = match previous {
        Some(previous) if words.ends_line(previous.name) => {
            words.begins_line(word) && words.ends_line(word)
        }
        Some(_) => true,
        None => words.ends_line(word) || Shape::of(words.peek_line(), words).words > NUMBERS,
    };
    is_placed_like_a_name && Header::follows(word, words)
}

fn stray_number(word: Fragment<'_>, previous: Option<&Header<'_>>) -> Fault {
    let Some(header) = previous else {
        let message = format!("expected a maze's name, found the number {}", quoted(word.text));
        return Diagnostic::new(word.span(), message)
            .help(format!("there is no count line; {LAYOUT}"))
            .into();
    };
    Diagnostic::new(word.span(), format!("more squares than a maze of {} has", header.size()))
        .related(header.size_span(), SIZE_LABEL)
        .help("delete the extra squares or correct the size; if a new maze begins here, name it")
        .into()
}
