//! The output format in which each case's answer is one line: its cost, or some words for no route.

use grid_core::text::quoted;
use grid_core::{Cost, Outcome};

use super::Verdict;
use crate::judge::word_spans;

/// Appends the line for `outcome`.
pub fn write(outcome: Outcome<&Cost>, no_route: &str, out: &mut Vec<u8>) {
    let mut digits = itoa::Buffer::new();
    let line = match outcome {
        Outcome::Solved(&cost) => digits.format(cost),
        Outcome::Unsolvable => no_route,
        Outcome::GaveUp { .. } => "?",
    };
    out.extend_from_slice(line.as_bytes());
    out.push(b'\n');
}

/// Cuts `output` into `count` answers and the rest. Each line is an answer, unless it is the
/// numbers and the phrases for `no_route` that come to `count`: then only line breaks are amiss.
pub fn split<'t>(count: usize, no_route: &str, output: &'t str) -> (Vec<&'t str>, &'t str) {
    let (mut words, mut lines, mut previous_end, mut is_all_answers) =
        (Vec::new(), Vec::new(), None, true);
    for span in word_spans(output) {
        let word = &output[span.clone()];
        let place = no_route.split(' ').position(|part| part == word);
        is_all_answers &= place.is_some() || word.parse::<i64>().is_ok();
        if place.is_none_or(|place| place == 0) {
            words.push(span.start);
        }
        if previous_end.replace(span.end).is_none_or(|end| output[end..span.start].contains('\n')) {
            lines.push(span.start);
        }
    }
    let starts =
        if is_all_answers && words.len() == count && lines.len() != count { words } else { lines };
    let cut = |index: usize| {
        if index == 0 { 0 } else { starts.get(index).copied().unwrap_or(output.len()) }
    };
    ((0..count).map(|index| &output[cut(index)..cut(index + 1)]).collect(), &output[cut(count)..])
}

/// Judges `given` against the line for `best`.
pub fn judge(best: Option<&Cost>, no_route: &str, given: &str) -> Verdict {
    let wanted = &(best.map_or(no_route.to_owned(), Cost::to_string) + "\n");
    if wanted.split_whitespace().eq(given.split_whitespace()) {
        return Verdict::misformatted(wanted, given);
    }
    Verdict::Wrong(format!(
        "expected `{}`, found {}",
        wanted.trim(),
        quoted(given.trim().as_bytes())
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_found_despite_their_line_breaks() {
        assert_eq!(split(2, "no way", "1\nno way\n"), (vec!["1\n", "no way\n"], ""));
        assert_eq!(split(2, "no way", "no way 1\n"), (vec!["no way ", "1\n"], ""));
        assert_eq!(split(2, "no way", "Case 1\n"), (vec!["Case 1\n", ""], ""));
        assert_eq!(split(1, "no way", "\n1\n\n2\n"), (vec!["\n1\n\n"], "2\n"));
    }
}
