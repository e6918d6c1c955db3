//! `draw`: puzzles without their solutions, in the terminal, as a picture or as a booklet.

use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use grid_core::text::counted;
use grid_core::{Report, Route};
use grid_view::render::booklet::{Booklet, Layout, Sheet};
use grid_view::story::{self, Story};
use tempfile::SpooledTempFile;

use super::explain::{Medium, too_large};
use crate::App;
use crate::args::Draw;
use crate::input::{CaseStream, Numbered};
use crate::output::{Buffer, console, files, paint};
use crate::process::Failure;
use crate::work::Context;

/// A part that grows beyond this waits in a temporary file.
const MOST_SPOOLED_IN_MEMORY: usize = 2 << 20;

type Spool = BufWriter<SpooledTempFile>;

pub(super) fn run<P: App>(context: &Context<P>, flags: &Draw) -> Result<(), Failure> {
    match &flags.output {
        Some(output) => write_file(context, flags, output),
        None => {
            show(context, flags);
            Ok(())
        }
    }
}

fn solve<P: App>(context: &Context<P>, puzzle: &P) -> Report<Route<P::Move>> {
    context.search_for_route(puzzle, |meter| puzzle.find_route(context.options, meter))
}

fn show<P: App>(context: &Context<P>, flags: &Draw) {
    let width = console::width();
    context.each_case(
        std::slice::from_ref(&flags.file.path),
        |input, Numbered { number, puzzle }, out| {
            let report = solve(context, puzzle);
            context.record(input, *number, &report, out);
            if *number > 1 && context.only_case.is_none() {
                out.line("");
            }
            let story = Story::new(*number, puzzle, context.options, &report, None);
            out.add(|out| paint::unsolved(&story, flags.key, width, out));
        },
    );
}

fn write_file<P: App>(context: &Context<P>, flags: &Draw, output: &Path) -> Result<(), Failure> {
    let mut layout: Box<dyn Layout> = match Medium::of(output)? {
        Medium::Picture if flags.title.is_some() => {
            return Err("`--title` is for a booklet, F.html".into());
        }
        Medium::Picture => Box::new(Sheet::default()),
        Medium::Page => Box::new(Booklet::new(flags.title.as_deref().unwrap_or(P::TITLE))),
    };
    let cannot_spool = |error| Failure::io("cannot keep the drawings in a temporary file", &error);
    let [mut body, mut key] =
        [(); 2].map(|()| Spool::new(SpooledTempFile::new(MOST_SPOOLED_IN_MEMORY)));
    let input = context.open(&flags.file.path)?;
    let text = input.text()?;
    let mut cases = CaseStream::<P>::new(&input, &text, context.only_case);
    let mut drawn = 0;
    for Numbered { number, puzzle } in cases.by_ref() {
        story::check_cells(puzzle.size().area()).map_err(|reason| too_large(number, reason))?;
        let report = solve(context, &puzzle);
        let mut out = Buffer::new(&context.printer);
        context.record(&input, number, &report, &mut out);
        out.print();
        let story = Story::new(number, &puzzle, context.options, &report, None);
        let key = flags.key.then_some(&mut key as &mut dyn Write);
        layout.add(&story, &mut body, key).map_err(cannot_spool)?;
        drawn += 1;
    }
    cases.finish()?;
    if drawn == 0 {
        return Err(format!("{} holds no {} to draw", input.name, P::NOUN).into());
    }
    files::write_whole(output, &mut |file| {
        layout.opening(file)?;
        copy(&mut body, file)?;
        if flags.key {
            layout.key_opening(file)?;
            copy(&mut key, file)?;
        }
        layout.ending(flags.key, file)
    })?;
    console::note(format_args!("wrote {} to {}", counted(drawn, P::NOUN), output.display()));
    Ok(())
}

fn copy(spool: &mut Spool, out: &mut dyn Write) -> io::Result<()> {
    spool.rewind()?;
    io::copy(spool.get_mut(), out).map(drop)
}
