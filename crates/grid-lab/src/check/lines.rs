//! Cutting an output in which each answer is one line: a cost, or some words for no route.

use super::{Amid, Sifted, Splitter};

/// Words that the number of a case may follow.
const CASE_LABELS: [&str; 4] = ["case", "test", "board", "level"];
/// How the line begins that PyCharm, Code::Blocks and Dev-C++ add to an output, with the exit code.
const IDE_FOOTER: &str = "Process ";

/// Each line is an answer, unless it is the numbers and the phrases for no route that come to the
/// number of cases: then only line breaks are amiss.
pub(super) struct Lines<'t> {
    rest: &'t str,
    no_route: &'static str,
    goes_by_words: bool,
}

impl<'t> Lines<'t> {
    /// A splitter of `output` into `count` answers.
    pub(super) fn new(output: &'t str, count: usize, no_route: &'static str) -> Self {
        let mut splitter = Self { rest: output, no_route, goes_by_words: false };
        let lines = output.lines().filter(|line| !line.trim().is_empty()).count();
        if lines != count {
            let is_known = |word: &str| {
                word.parse::<i64>().is_ok() || no_route.split(' ').any(|part| part == word)
            };
            let words = output.split_whitespace();
            let answers = words.clone().filter(|word| !splitter.continues_phrase(word)).count();
            splitter.goes_by_words = answers == count && words.clone().all(is_known);
        }
        splitter
    }

    /// Whether `word` is a later word of the phrase for no route.
    fn continues_phrase(&self, word: &str) -> bool {
        self.no_route.split(' ').skip(1).any(|part| part == word)
    }

    /// What follows the answer that `text` begins with.
    fn after_answer(&self, text: &'t str) -> &'t str {
        if !self.goes_by_words {
            return text.split_once('\n').map_or("", |(_, rest)| rest.trim_start());
        }
        let mut rest = text;
        loop {
            rest = rest.trim_start_matches(|c: char| !c.is_whitespace()).trim_start();
            if !rest.split_whitespace().next().is_some_and(|word| self.continues_phrase(word)) {
                return rest;
            }
        }
    }
}

impl<'t> Splitter<'t> for Lines<'t> {
    fn next_answer(&mut self) -> &'t str {
        let rest = self.after_answer(self.rest.trim_start());
        let answer = &self.rest[..self.rest.len() - rest.len()];
        self.rest = rest;
        answer
    }

    fn rest(&self) -> &'t str {
        self.rest
    }
}

/// Finds an answer for each of `count` cases, as the one cost on a line. If too many lines have one,
/// it takes those that end with it, or else those that have nothing else.
pub(super) fn sift<'t>(output: &'t str, count: usize, no_route: &str) -> Option<Sifted<'t>> {
    let choices: [fn(&Amid<'_>) -> bool; 3] = [
        |_| true,
        |line| line.after.trim().is_empty(),
        |line| line.after.trim().is_empty() && line.before.trim().is_empty(),
    ];
    choices.into_iter().find_map(|is_taken| {
        let mut answers = Vec::new();
        // The end of the last line that had an answer, and the start of the present one.
        let (mut taken, mut start) = (0, 0);
        for line in output.split_inclusive('\n') {
            if let Some(found) = only_answer(line, no_route).filter(is_taken) {
                answers.push(Amid { before: &output[taken..start + found.before.len()], ..found });
                taken = start + line.len();
            }
            start += line.len();
        }
        // A number on a line of its own is an answer too many, and not a remark.
        let is_a_remark = |text: &str| text.lines().all(|it| it.trim().parse::<i64>().is_err());
        let has_only_remarks =
            answers.iter().all(|it| is_a_remark(it.before) && is_a_remark(it.after));
        (answers.len() == count && has_only_remarks)
            .then(|| Sifted { answers, rest: &output[taken..] })
    })
}

/// The words for no route on a `line`, or else the number that can only be meant as a cost.
fn only_answer<'t>(line: &'t str, no_route: &str) -> Option<Amid<'t>> {
    let around = |start: usize, len: usize| Amid {
        before: &line[..start],
        body: &line[start..start + len],
        after: &line[start + len..],
        ..Amid::default()
    };
    if let Some(start) = line.rfind(no_route).filter(|_| no_route.starts_with(char::is_alphabetic))
    {
        return Some(around(start, no_route.len()));
    } else if line.starts_with(IDE_FOOTER) {
        return None;
    }
    // The whole numbers that do not number a case, from the last to the first.
    let (mut numbers, mut end) = (Vec::new(), line.len());
    while let Some(last_digit) = line[..end].rfind(|c: char| c.is_ascii_digit()) {
        let before = line[..=last_digit].trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        end = before.strip_suffix('-').unwrap_or(before).len();
        let found = around(end, last_digit + 1 - end);
        let label = found.before.trim_end().rsplit(' ').next().unwrap_or_default();
        let numbers_a_case = found.after.starts_with(':')
            || label.ends_with('#')
            || CASE_LABELS.iter().any(|it| it.eq_ignore_ascii_case(label));
        if !numbers_a_case && !found.body.contains('.') {
            numbers.push(found);
        }
    }
    let (last, first) = (*numbers.first()?, numbers.last()?);
    let prompt_marks = [':', '?', '>', '='];
    let begins_a_word = last
        .before
        .chars()
        .next_back()
        .is_none_or(|c| c.is_whitespace() || prompt_marks.contains(&c));
    // Prompts may have numbers of their own: `Size (1-15): 10`.
    let ends_prompts = last.before.trim_end().ends_with(prompt_marks)
        && last.after.trim().is_empty()
        && !first.before.trim_end().is_empty()
        && !first.before.trim_end().ends_with(prompt_marks);
    (begins_a_word && (numbers.len() == 1 || ends_prompts)).then_some(last)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The answers to `count` cases, and then the rest.
    fn split(count: usize, output: &str) -> Vec<&str> {
        let mut lines = Lines::new(output, count, "no way");
        let mut parts = Vec::from_iter((0..count).map(|_| lines.next_answer()));
        parts.push(lines.rest());
        parts
    }

    #[test]
    fn answers_are_found_amid_other_text() {
        let bodies = |count, output| {
            Some(
                Vec::from_iter(sift(output, count, "no way")?.answers.iter().map(|it| it.body))
                    .join("|"),
            )
        };
        for (count, output, expected) in [
            (2, "Case 1: 1\nCase #2: no way\n", "1|no way"),
            (1, "Case 1\nAnswer: 5\n", "5"),
            (2, "Boards? Row 1: Row 2: 10 moves in 0.25 s\n-1 moves.\n", "10|-1"),
            (1, "Enter 7 rows\nTime = 98\nDone\n", "98"),
            (1, "Size (1-15): 10\n", "10"),
            (1, "2 2\n0\n", "0"),
            (2, "1\n0\n\nProcess finished with exit code 0\n", "1|0"),
            (2, "visited 12\n3\nvisited 40\n4\n", "3|4"),
        ] {
            assert_eq!(bodies(count, output).as_deref(), Some(expected), "{output}");
        }
        for (count, output) in [
            (1, "Case 1: none\n"),
            (1, "3 4\n"),
            (1, "10.0\n"),
            (2, "Best: 3\n"),
            (1, "7 moves, 1 log\n"),
            (1, "Answer: 7 (1 ms)\n"),
            (1, "Moves: 7, logs: 1\n"),
            (1, "Board 1 has no solution\n"),
            (1, "2,1\n"),
            (1, "1e1\n"),
            (1, "x1\n"),
            (2, "1\n\nProcess finished with exit code 0\n"),
        ] {
            assert_eq!(bodies(count, output), None, "{output}");
        }
    }

    #[test]
    fn answers_are_found_despite_their_line_breaks() {
        assert_eq!(split(2, "1\nno way\n"), ["1\n", "no way\n", ""]);
        assert_eq!(split(2, "no way 1\n"), ["no way ", "1\n", ""]);
        assert_eq!(split(2, "Case 1\n"), ["Case 1\n", "", ""]);
        assert_eq!(split(1, "\n1\n\n2\n"), ["\n1\n\n", "2\n"]);
    }
}
