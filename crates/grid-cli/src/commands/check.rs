//! `check`: a verdict on each of someone's answers.

use std::path::Path;

use grid_core::text::{Text, Unreadable, lex};
use grid_lab::check::{Submission, Verdict};

use crate::args::Check;
use crate::exit::{Ending, Status};
use crate::input::Input;
use crate::session::{Session, Sheet, Tally};
use crate::source::{Source, no_such_case};
use crate::{App, json};

pub(super) fn run<P: App>(session: &Session<P>, paths: &Check) -> Ending {
    if paths.input == Path::new("-") && paths.output == Path::new("-") {
        return Err("only one of INPUT and OUTPUT can be standard input".to_owned().into());
    }
    let input = Input::open(&paths.input)?;
    let cases: Vec<P> =
        Source::read_all(&input, None)?.into_iter().map(|case| case.puzzle).collect();
    let output = output_text(Input::open(&paths.output)?.bytes());
    let mut submission = Submission::new(&cases, 1, &output);
    let mut chosen = Vec::from_iter((1..).zip(&cases).enumerate());
    if let Some(only) = session.shared.case {
        let &(index, case) = chosen
            .get(only.get() - 1)
            .ok_or_else(|| no_such_case::<P>(&input.name, only, cases.len()))?;
        // The output may answer the whole file, or like `solve --case` just this case.
        let alone = Submission::new(&cases[index..=index], only.get(), &output);
        let is_alone = alone.surplus.is_none();
        chosen = vec![(if is_alone { 0 } else { index }, case)];
        submission = if is_alone { alone } else { submission };
    }
    let mut tally = Tally::default();
    session.share_out(
        chosen.into_iter(),
        |(_, (_, case))| case.weight(),
        &mut tally,
        |&(index, (number, case)), sheet| {
            let (verdict, stats) = submission.judge(index, case, session.options, &session.budget);
            sheet.tally.count(stats);
            let (word, detail) = describe(&verdict);
            write(session, Some(number), word, detail, sheet);
            sheet.tally.raise(match verdict {
                Verdict::Right => Status::Done,
                Verdict::Undecided(_) => Status::GaveUp,
                _ => Status::No,
            });
        },
    )?;
    if let Some(surplus) = submission.surplus {
        let mut sheet = Sheet::default();
        write(session, None, "surplus", Some(surplus), &mut sheet);
        sheet.tally.raise(Status::No);
        sheet.print(&mut tally)?;
    }
    session.finish(tally)
}

/// A program's output as text. Whatever it is, it gets a verdict and not an error.
pub(super) fn output_text(bytes: &[u8]) -> String {
    match Text::decode(bytes) {
        Ok(text) => lex::chars(text.bytes()).map(|(_, c)| c).collect(),
        Err(Unreadable::Empty) => String::new(),
        Err(_) => String::from_utf8_lossy(bytes).into_owned(),
    }
}

/// A verdict's name, and the reason for it.
pub(super) fn describe(verdict: &Verdict) -> (&'static str, Option<String>) {
    match verdict {
        Verdict::Right => ("right", None),
        Verdict::Misformatted(detail) => ("badly formatted", Some(detail.clone())),
        Verdict::Wrong(detail) => ("wrong", Some(detail.clone())),
        Verdict::Missing => ("missing", Some("the output has no answer to it".to_owned())),
        Verdict::Undecided(limit) => ("undecided", Some(format!("the solver gave up at {limit}"))),
    }
}

fn write<P: App>(
    session: &Session<P>,
    case: Option<usize>,
    word: &str,
    detail: Option<String>,
    sheet: &mut Sheet,
) {
    if session.wants_json() {
        let line = json::Line::new(&mut sheet.out, None).maybe("case", case);
        line.field("verdict", word.replace(' ', "-")).maybe("detail", detail).end();
    } else {
        let parts = case
            .map(|case| format!("case {case}"))
            .into_iter()
            .chain([word.to_owned()])
            .chain(detail);
        sheet.out.extend(parts.collect::<Vec<_>>().join(": ").bytes().chain([b'\n']));
    }
}
