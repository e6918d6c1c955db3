//! Cutting an output in which each answer is one line: a cost, or some words for no route.

use super::Splitter;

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
    fn answers_are_found_despite_their_line_breaks() {
        assert_eq!(split(2, "1\nno way\n"), ["1\n", "no way\n", ""]);
        assert_eq!(split(2, "no way 1\n"), ["no way ", "1\n", ""]);
        assert_eq!(split(2, "Case 1\n"), ["Case 1\n", "", ""]);
        assert_eq!(split(1, "\n1\n\n2\n"), ["\n1\n\n", "2\n"]);
    }
}
