//! Cutting someone's output into an answer for each maze, however it is laid out.

use std::collections::VecDeque;

use grid_lab::check::{Amid, Names, Sifted, Splitter};

use super::NO_ROUTE;

/// How many names are in view, to tell a missing answer from a misnamed one.
const LOOK_AHEAD: usize = 100;

pub(super) struct ByName<'t> {
    rest: &'t str,
    /// The next maze's name, and those after it that are in view.
    coming: VecDeque<String>,
    unseen: Names<'t>,
}

impl<'t> ByName<'t> {
    pub(super) fn new(output: &'t str, names: Names<'t>) -> Self {
        Self { rest: output, coming: VecDeque::new(), unseen: names }
    }

    /// The name of the maze that is `ahead` of the next.
    fn name(&mut self, ahead: usize) -> Option<&str> {
        while self.coming.len() <= ahead {
            self.coming.push_back(self.unseen.next()?);
        }
        Some(&self.coming[ahead])
    }

    /// Whether the output goes straight on to the answer of a later maze.
    fn begins_with_later_name(&mut self) -> bool {
        let rest = self.rest.trim_ascii_start();
        (0..LOOK_AHEAD - 1).any(|ahead| self.name(ahead).is_some_and(|name| is_named(rest, name)))
    }
}

impl<'t> Splitter<'t> for ByName<'t> {
    fn next_answer(&mut self) -> &'t str {
        let Some(name) = self.coming.pop_front().or_else(|| self.unseen.next()) else { return "" };
        let output = self.rest;
        if !is_named(output, &name) && self.begins_with_later_name() {
            return "";
        }
        self.rest = after_answer(output, &name, self.name(0)).trim_ascii_start();
        &output[..output.len() - self.rest.len()]
    }

    fn rest(&self) -> &'t str {
        self.rest
    }
}

/// Finds each maze's name in `output`, and the list of squares or the words for no route after it.
pub(super) fn sift<'t>(output: &'t str, names: Names<'t>) -> Option<Sifted<'t>> {
    let mut names = names.peekable();
    let mut answers = Vec::new();
    let mut rest = output;
    while let Some(name) = names.next() {
        let next_name = names.peek();
        let is_next = |text: &str| next_name.is_some_and(|next| is_named(text, next));
        // A name may look like a list, or be part of a prompt.
        let from = after_name(rest, &name).map_or(0, |after| rest.len() - after.len());
        let (lead, from_body) = rest.split_at(from + start_of_body(&rest[from..])?);
        let name_at = if from > 0 { from - name.len() } else { lead.rfind(&name)? };
        let after_body =
            after_no_route(from_body).unwrap_or_else(|| after_list(from_body, is_next));
        let (body, after_body) = from_body.split_at(from_body.len() - after_body.len());
        let line_end =
            after_body.find('\n').filter(|_| !is_next(after_body)).map_or(0, |at| at + 1);
        let (before, (name, between)) = (&lead[..name_at], lead[name_at..].split_at(name.len()));
        let after = &after_body[..line_end];
        let touches_the_name =
            before.ends_with(char::is_alphanumeric) || between.starts_with(char::is_alphanumeric);
        if touches_the_name || after.contains('(') {
            return None;
        }
        answers.push(Amid { before, name, between, body, after });
        rest = &after_body[line_end..];
    }
    Some(Sifted { answers, rest })
}

/// Where the first list of squares, or the first words for no route, begin in `text`.
fn start_of_body(text: &str) -> Option<usize> {
    text.match_indices(['(', 'N']).map(|(at, _)| at).find(|&at| {
        let after_bracket = text[at..].strip_prefix('(').map(str::trim_ascii_start);
        after_bracket.is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()))
            || after_no_route(&text[at..]).is_some()
    })
}

/// What follows `name`, if `output` begins with it.
pub(super) fn after_name<'t>(output: &'t str, name: &str) -> Option<&'t str> {
    let rest = output.trim_ascii_start().strip_prefix(name)?;
    let is_whole_name =
        rest.is_empty() || rest.starts_with([' ', '\t', '\n', '(']) || rest.starts_with(NO_ROUTE);
    is_whole_name.then_some(rest)
}

fn is_named(output: &str, name: &str) -> bool {
    after_name(output, name).is_some()
}

fn after_line(text: &str) -> &str {
    text.trim_ascii_start().split_once('\n').map_or("", |(_, rest)| rest)
}

/// What follows one answer: a name, and then a list of squares or some words.
fn after_answer<'t>(output: &'t str, name: &str, next_name: Option<&str>) -> &'t str {
    let is_next = |text: &str| next_name.is_some_and(|next| is_named(text, next));
    let output = output.trim_ascii_start();
    let body = match after_name(output, name) {
        Some(body) => body,
        None if output.starts_with('(') || output.starts_with(NO_ROUTE) => output,
        None => after_line(output),
    };
    let body = body.trim_ascii_start();
    if body.starts_with('(') {
        after_list(body, is_next)
    } else if let Some(rest) = after_no_route(body)
        && rest.starts_with([' ', '\n'])
    {
        rest
    } else if is_next(body) {
        body
    } else {
        after_line(body)
    }
}

/// What follows the words for no route, however they are spaced, if `text` begins with them.
fn after_no_route(text: &str) -> Option<&str> {
    NO_ROUTE.split(' ').try_fold(text, |rest, word| rest.trim_ascii_start().strip_prefix(word))
}

/// What follows the last square of a list, or its first line if that has no whole square.
fn after_list(list: &str, is_next_answer: impl Fn(&str) -> bool) -> &str {
    let mut after_square = None;
    for (at, byte) in list.bytes().enumerate() {
        match byte {
            b')' => {
                let rest = &list[at + 1..];
                after_square = Some(rest);
                // A name may look like part of a list, but it never follows a comma.
                if rest.starts_with('\n') && is_next_answer(rest) {
                    break;
                }
            }
            b'\n' if after_square.is_none() => break,
            b'0'..=b'9' | b'(' | b',' | b'-' | b' ' | b'\t' | b'\n' => {}
            _ => break,
        }
        // An output that breaks off within a square ends this answer, and begins no other.
        if at + 1 == list.len()
            && after_square
                .is_none_or(|rest| rest.trim_start_matches([',', ' ', '\n']).starts_with('('))
        {
            return "";
        }
    }
    after_square.map_or_else(|| after_line(list), |rest| rest.trim_start_matches(','))
}
