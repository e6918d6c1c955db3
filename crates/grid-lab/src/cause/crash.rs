//! Reading the report that a language's runtime prints when a program crashes.

use grid_core::text::printable;

/// The most characters of a runtime's message that are kept.
const LONGEST_MESSAGE: usize = 160;

/// What a runtime or a shell prints on the first line about a crash.
const OPENINGS: [&str; 9] = [
    "Traceback (most recent call last)",
    "Exception in thread \"",
    " panicked at ",
    "panic: ",
    "fatal error: ",
    "terminate called",
    "Segmentation fault",
    "Floating point exception",
    "Aborted",
];

/// Cuts `text` that was copied from a terminal into the program's output, and any report of its crash.
pub fn split_at_crash(text: &str) -> (&str, &str) {
    // Node.js opens with the place, and has its calls further on.
    let has_calls = text.contains("\n    at ");
    let opens = |line: &str| {
        OPENINGS.iter().any(|it| line.contains(it))
            || (has_calls && (place_in(line).is_some() || is_a_message(line)))
    };
    text.split_at(text.split_inclusive('\n').take_while(|line| !opens(line)).map(str::len).sum())
}

/// The place and the message of the crash that `report` tells of, as a sentence.
pub(super) fn described(report: &str) -> Option<String> {
    let lines = Vec::from_iter(report.lines().map(str::trim));
    let from = |opening: &str| lines.iter().position(|line| line.contains(opening));
    let (message, place) = if let Some(start) = from("Traceback (most recent call last)") {
        // Python gives the innermost call last.
        let calls = lines[start..].iter().rev().filter_map(|line| python_place(line));
        // The calls are indented, and the exception is not.
        let mut after_the_calls = report.rsplit_once("\n  File \"")?.1.lines().skip(1);
        (after_the_calls.find(|line| !line.starts_with(' '))?, own_place(calls))
    } else {
        let message = if let Some(start) = from("Exception in thread \"") {
            lines[start].split_once("\" ")?.1
        } else if let Some(start) = from(" panicked at ") {
            lines.get(start + 1)?
        } else {
            lines.iter().copied().find(|line| is_a_message(line))?
        };
        (message, own_place(lines.iter().filter_map(|line| place_in(line))))
    };
    let message = String::from_iter(message.chars().take(LONGEST_MESSAGE));
    let place = place.map(|(file, line)| format!(" at line {line} of {file}"));
    Some(printable(&format!("It crashes{}: {message}", place.unwrap_or_default())).into_owned())
}

/// Whether `line` is the message of Go, Node.js or C++'s library.
fn is_a_message(line: &str) -> bool {
    let is_of_node = line.split([':', ' ']).next().is_some_and(|word| word.ends_with("Error"))
        && line.contains(": ");
    ["panic: ", "fatal error: ", "what(): "].iter().any(|opening| line.starts_with(opening))
        || is_of_node
}

/// The first of `places` whose path is relative, as those of a program's own files are; or else the first.
fn own_place<'t>(places: impl Iterator<Item = (&'t str, usize)>) -> Option<(&'t str, usize)> {
    places.min_by_key(|(file, _)| file.starts_with(['/', '<']))
}

/// `File "main.py", line 7, in solve`.
fn python_place(line: &str) -> Option<(&str, usize)> {
    let (file, rest) = line.strip_prefix("File \"")?.split_once("\", line ")?;
    Some((file, leading_number(rest)?))
}

/// The first `main.go:7` or the like in `line`, unless that is a call within Java's or Kotlin's library.
fn place_in(line: &str) -> Option<(&str, usize)> {
    let words = line
        .split([' ', '('])
        .filter(|_| !line.contains("java.base/") && !line.contains("at kotlin."));
    words.filter_map(|word| word.trim_start_matches("file://").split_once(':')).find_map(
        |(file, rest)| {
            let has_extension =
                file.rsplit_once('.').is_some_and(|(_, it)| it.chars().all(char::is_alphabetic));
            Some((file, leading_number(rest).filter(|_| has_extension)?))
        },
    )
}

fn leading_number(text: &str) -> Option<usize> {
    text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runtime_gives_its_own_line() {
        for (report, expected) in [
            (
                "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n  File \"die.py\", line 3, in f\n\
                 \x20 File \"/usr/lib/queue.py\", line 70, in get\nIndexError: pop from an empty deque\nof boards\n",
                " at line 3 of die.py: IndexError: pop from an empty deque",
            ),
            (
                "Exception in thread \"main\" java.util.NoSuchElementException\n\
                 \tat java.base/java.util.Scanner.next(Scanner.java:1478)\n\tat Main.main(Main.java:12)\n",
                " at line 12 of Main.java: java.util.NoSuchElementException",
            ),
            (
                "a.js:4\n  g[r][c]\n  ^\n\nTypeError: Cannot read properties of undefined\n    at f (a.js:4:7)\n",
                " at line 4 of a.js: TypeError: Cannot read properties of undefined",
            ),
            (
                "panic: runtime error: index out of range [5]\n\ngoroutine 1 [running]:\nmain.main()\n\tmain.go:8 +0x1d\n",
                " at line 8 of main.go: panic: runtime error: index out of range [5]",
            ),
            (
                "\nthread 'main' (7) panicked at a.rs:2:5:\nattempt to divide by zero\n",
                " at line 2 of a.rs: attempt to divide by zero",
            ),
            ("terminate called\n  what():  std::bad_alloc\n", ": what():  std::bad_alloc"),
        ] {
            assert_eq!(described(report), Some(format!("It crashes{expected}")));
            let pasted = format!("3\n{}", report.trim_start());
            let (output, crash) = split_at_crash(&pasted);
            assert_eq!((output, crash), ("3\n", report.trim_start()));
        }
        assert_eq!(split_at_crash("Error: no path\n").1, "");
        assert_eq!(described("Case 1: 10\nERROR\n  (1,2),(2,2)\n"), None);
    }
}
