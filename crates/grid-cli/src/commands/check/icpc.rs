//! `check --icpc`: the output validator of a problem package.

use std::path::Path;

use grid_lab::check::Strictness;

use super::{Flags, answers, first_fault, name_of, read_submission};
use crate::App;
use crate::input::{CaseStream, reread};
use crate::output::files::{refuse_own_input, write_whole};
use crate::output::{Buffer, Failure, Status};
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
    let names = reread::<P>(&text).map(|puzzle| name_of(&puzzle));
    let answers = answers(context, &submission, 1, count, names)?;

    let mut out = Buffer::new(&context.printer);
    let fault = first_fault(context, strictness, reread::<P>(&text), answers, out.tally());
    let message = match &fault {
        Some(fault) => {
            out.tally().raise(Status::No);
            &fault.description
        }
        None if out.tally().status == Status::GaveUp => "undecided: the solver reached a limit",
        None => "right",
    };
    write_whole(&message_path, &mut |file| writeln!(file, "{message}"))?;
    out.print();
    Ok(())
}
