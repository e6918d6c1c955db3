//! `check --icpc`: the output validator of a problem package.

use std::path::Path;

use grid_lab::check::{Strictness, Verdict};

use super::{Flags, out_of_order, read_submission};
use crate::App;
use crate::input::{CaseStream, reread};
use crate::output::files::{refuse_own_input, write_whole};
use crate::output::{Buffer, Failure, Status, progress};
use crate::work::Context;

const USAGE: &str = "check --icpc INPUT ANSWER FEEDBACK_DIR < output";

/// Judges standard input, and leaves the reason in the feedback folder.
pub(super) fn run<P: App>(
    context: &Context<P>,
    flags: &Flags,
    strictness: Strictness,
) -> Result<(), Failure> {
    context.refuse_case("check --icpc")?;
    context.refuse_json("check --icpc")?;
    let Some(feedback) = flags.answer.as_ref().filter(|path| path.is_dir()) else {
        return Err(format!("the third path must be a folder: {USAGE}").into());
    };
    if flags.input == Path::new("-") || !flags.output.is_file() {
        return Err(format!("the first two paths must be files: {USAGE}").into());
    }
    let message_path = feedback.join("judgemessage.txt");
    for input in [&flags.input, &flags.output, Path::new("-")] {
        refuse_own_input(&message_path, input)?;
    }
    let input = context.open(&flags.input)?;
    let text = input.text()?;
    let count = CaseStream::<P>::new(&input, &text, None).finish()?;
    let submission = read_submission(context, Path::new("-"))?.never_json();
    let referee = context.referee(strictness);
    let mut answers =
        referee.answers(&submission, 1, count, || reread::<P>(&text)).map_err(out_of_order)?;

    let mut out = Buffer::new(&context.printer);
    let fault = (1..).zip(reread::<P>(&text)).find_map(|(number, puzzle)| {
        let judged = progress::of_case(number, || referee.judge(&puzzle, answers.next_answer()));
        out.tally().add_judging(&judged);
        judged.verdict.is_fault().then(|| judged.verdict.of_case(number))
    });
    let fault = fault.or_else(|| answers.surplus().map(Verdict::of_surplus));
    let message = match &fault {
        Some(fault) => {
            out.tally().raise(Status::No);
            fault
        }
        None if out.tally().status == Status::GaveUp => "undecided: the solver reached a limit",
        None => "right",
    };
    write_whole(&message_path, &mut |file| writeln!(file, "{message}"))?;
    out.print();
    Ok(())
}
