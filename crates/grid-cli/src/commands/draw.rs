//! `draw`: puzzles without their solutions, in the terminal, as a picture or as a booklet.

use std::io::{Read, Seek, Write};
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};

use clap::Args;
use grid_core::text::counted;
use grid_core::{Report, Route};
use grid_view::render::booklet::{Booklet, Layout, Sheet};
use grid_view::render::text::write_unsolved;
use grid_view::scene::check_cells;
use grid_view::walkthrough::Walkthrough;

use super::Command;
use super::explain::{Medium, too_large};
use crate::App;
use crate::args::{OneFile, values};
use crate::input::{CaseStream, Numbered};
use crate::output::{Buffer, Failure, Purpose, console, files, paint, spool};
use crate::work::Context;

#[derive(Args)]
struct Flags {
    #[command(flatten)]
    file: OneFile,
    /// Add the answers, in a few characters each
    #[arg(long)]
    key: bool,
    /// Write a picture (F.svg) or a booklet to print (F.html)
    #[arg(long, short, value_name = "F")]
    output: Option<PathBuf>,
    /// The booklet's title [default: the puzzle's name]
    #[arg(long, value_name = "TEXT", requires = "output")]
    title: Option<String>,
    /// Number the puzzles from N, to go on from an earlier booklet
    #[arg(long, value_name = "N")]
    first_number: Option<NonZeroU32>,
    /// The side of a cell in the booklet, where the page has room [default: one that suits the
    /// puzzle, such as 16.5 for a real die]
    #[arg(long, value_name = "MM", requires = "output", value_parser = values::millimetres)]
    cell_size: Option<f64>,
}

impl Flags {
    /// The number that is shown for case `number` of the file.
    fn shown(&self, number: usize, only_case: Option<NonZeroUsize>) -> usize {
        let before = number - only_case.map_or(1, NonZeroUsize::get);
        self.first_number.map_or(number, |first| first.get() as usize + before)
    }
}

pub(crate) fn command<P: App>() -> Command<P> {
    let about =
        "Draw puzzles without their solutions: in words, as a picture or as a booklet to print";
    Command::new("draw", about, run)
}

fn run<P: App>(context: &mut Context<P>, flags: Flags) -> Result<(), Failure> {
    context.refuse_json("draw")?;
    let in_colour = console::has_colour();
    if in_colour {
        context.printer.purpose = Purpose::StyledResults;
    }
    if let Some(output) = &flags.output {
        files::refuse_own_input(output, &flags.file.path)?;
        return write_file(context, &flags, output);
    }
    let width = console::width();
    context.each_case(
        std::slice::from_ref(&flags.file.path),
        |input, Numbered { number, puzzle }, out| {
            let report = solve(context, puzzle);
            context.record(input, *number, &report, out);
            if *number > 1 && context.only_case.is_none() {
                out.line("");
            }
            let shown = flags.shown(*number, context.only_case);
            let walkthrough = Walkthrough::new(shown, puzzle, context.options, &report, None);
            out.add(|out| {
                write_unsolved(&walkthrough, flags.key, width, &mut |line| {
                    paint::line(line, in_colour, out)
                })
            });
        },
    );
    Ok(())
}

fn solve<P: App>(context: &Context<P>, puzzle: &P) -> Report<Route<P::Move>> {
    context.search_for_route(puzzle, |meter| puzzle.find_route(context.options, meter))
}

fn write_file<P: App>(context: &Context<P>, flags: &Flags, output: &Path) -> Result<(), Failure> {
    let mut layout: Box<dyn Layout<P>> = match Medium::of(output)? {
        Medium::Picture if flags.title.is_some() => {
            return Err("`--title` is for a booklet, F.html".into());
        }
        Medium::Picture if flags.cell_size.is_some() => {
            return Err("`--cell-size` is for a booklet, F.html".into());
        }
        Medium::Picture => Box::new(Sheet::default()),
        Medium::Page => {
            Box::new(Booklet::new(flags.title.as_deref().unwrap_or(P::TITLE), flags.cell_size))
        }
    };
    let cannot_spool = |error| Failure::io("cannot keep the drawings in a temporary file", &error);
    let mut body = spool::new();
    let mut key = spool::new();
    let input = context.open(&flags.file.path)?;
    let text = input.text()?;
    let mut cases = CaseStream::<P>::new(&input, &text, context.only_case);
    let mut drawn = 0;
    for Numbered { number, puzzle } in cases.by_ref() {
        check_cells(puzzle.size().area()).map_err(|reason| too_large(number, reason))?;
        let report = crate::output::progress::of_case(number, || solve(context, &puzzle));
        let mut out = Buffer::new(&context.printer);
        context.record(&input, number, &report, &mut out);
        out.print();
        let shown = flags.shown(number, context.only_case);
        let walkthrough = Walkthrough::new(shown, &puzzle, context.options, &report, None);
        let key = flags.key.then_some(&mut key as &mut dyn Write);
        layout.add(&walkthrough, &mut body, key).map_err(cannot_spool)?;
        drawn += 1;
    }
    cases.finish_for("draw")?;
    files::write_whole(output, &mut |file| {
        body.rewind()?;
        key.rewind()?;
        layout.finish(body.get_mut(), flags.key.then_some(key.get_mut() as &mut dyn Read), file)
    })?;
    console::note(format_args!("wrote {} to {}", counted(drawn, P::NOUN), output.display()));
    Ok(())
}
