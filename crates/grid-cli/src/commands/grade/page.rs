//! The class's report and each student's feedback, as pages that stand alone and have no script.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use grid_core::text::{counted, printable};
use grid_lab::Contest;
use grid_lab::contest::Group;
use grid_view::render::picture;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::marking::Marker;
use super::marks::{GroupResult, Mark, Standing, Tested};
use super::table::Table;
use crate::App;
use crate::commands::examine::{Diagnosis, Failed};
use crate::output::screen::shortened;
use crate::output::{Tally, figures};

/// An input is shown if it has no more cases than this.
const MOST_CASES: usize = 3;
/// A dungeon of the contest's largest size fits.
const MOST_LINES: usize = 60;
/// What cannot stand in a `data:` address within quotes.
const NOT_IN_AN_ADDRESS: &AsciiSet = &CONTROLS.add(b'"').add(b'#').add(b'%').add(b'&');

pub(super) struct Report<'r, P: App + Contest> {
    pub(super) marker: &'r Marker<'r, P>,
    pub(super) seed: u64,
    pub(super) marks: &'r [Mark<'r, P>],
    pub(super) passed_over: &'r [PathBuf],
}

impl<P: App + Contest> Report<'_, P> {
    pub(super) fn write_class(&self, out: &mut dyn Write) -> io::Result<()> {
        write_head(&format!("{}: marks", P::TITLE), out)?;
        writeln!(out, "<p>{}. {}</p>", counted(self.marks.len(), "student"), self.terms())?;
        self.write_table(out)?;
        self.write_commonest(out)?;
        writeln!(out, "<h2>Each student</h2>")?;
        for (number, mark) in (1..).zip(self.marks) {
            writeln!(out, "<h3 id=\"s{number}\">{}</h3>", headline(mark))?;
            self.write_mark(mark, out)?;
        }
        if !self.passed_over.is_empty() {
            writeln!(out, "<h2>Passed over</h2>")?;
            write_list(
                "ul",
                self.passed_over.iter().map(|path| escaped(&path.to_string_lossy())),
                out,
            )?;
        }
        writeln!(out, "</html>")
    }

    /// The page for one student, which shows nothing of the others.
    pub(super) fn write_feedback(&self, mark: &Mark<'_, P>, out: &mut dyn Write) -> io::Result<()> {
        write_head(&format!("{}: feedback", P::TITLE), out)?;
        writeln!(out, "<h2>{}</h2>", headline(mark))?;
        self.write_mark(mark, out)?;
        writeln!(out, "<p class=\"terms\">{}</p>\n</html>", self.terms())
    }

    fn terms(&self) -> String {
        format!(
            "There are {}, of the seed {}, with {} s of CPU time and {} for each. \
             A group scores only if all of it passes.",
            counted(self.marker.tests.len(), "test"),
            self.seed,
            self.marker.terms.timeout.as_secs_f64(),
            figures::bytes(self.marker.memory),
        )
    }

    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        let Table { headings, rows } = Table::of(self.marks, Mark::short_path);
        writeln!(out, "<div class=\"scrolls\"><table class=\"class\">\n<tr>")?;
        headings.iter().try_for_each(|heading| writeln!(out, "<th>{heading}</th>"))?;
        for ((number, mark), cells) in (1..).zip(self.marks).zip(rows) {
            writeln!(out, "<tr><td>{}</td>", link(number, mark))?;
            for (heading, cell) in headings.iter().zip(cells).skip(1) {
                if Group::ALL.iter().any(|group| group.name() == *heading) {
                    write_verdict(&cell, out)?;
                } else {
                    writeln!(out, "<td>{}</td>", escaped(&cell))?;
                }
            }
        }
        writeln!(out, "</table></div>")
    }

    fn write_commonest(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut made_by = BTreeMap::<_, Vec<String>>::new();
        for (number, mark) in (1..).zip(self.marks) {
            if let Some(mistake) = mark.mistake() {
                made_by.entry(mistake.switch.description).or_default().push(link(number, mark));
            }
        }
        writeln!(out, "<h2>The commonest mistakes</h2>")?;
        if made_by.is_empty() {
            return writeln!(out, "<p>No mistake could be named.</p>");
        }
        let mut commonest = Vec::from_iter(made_by);
        commonest.sort_by_key(|(_, links)| Reverse(links.len()));
        let items = commonest.iter().map(|(description, links)| {
            let count = counted(links.len(), "student");
            format!("<b>{}</b> {count}: {}", escaped(description), links.join(", "))
        });
        write_list("ol", items, out)
    }

    fn write_mark(&self, mark: &Mark<'_, P>, out: &mut dyn Write) -> io::Result<()> {
        if let Some(program) = mark.program {
            let name = escaped(&mark.own_name().to_string_lossy());
            writeln!(
                out,
                "<p>The program is <code>{name}</code>, in {}.</p>",
                program.language().name
            )?;
        }
        if let Some(hint) = mark.hint() {
            writeln!(out, "<p><b>Hint:</b> {}.</p>", escaped(hint))?;
        }
        match &mark.standing {
            Standing::NoProgram(_) | Standing::Unmarked(_) => {
                writeln!(out, "<p>{}</p>", escaped(&mark.remark()))
            }
            Standing::DoesNotCompile(messages) => write_text("It does not compile", messages, out),
            Standing::Tested(tested) => self.write_tested(tested, out),
        }
    }

    fn write_tested(&self, tested: &Tested<P>, out: &mut dyn Write) -> io::Result<()> {
        write_groups(&tested.groups, out)?;
        let diagnosis = &tested.diagnosis;
        if let Some(cause) = &diagnosis.cause {
            writeln!(out, "<p><b>Cause:</b> {}</p>", escaped(&cause.description))?;
        }
        match &tested.example {
            None => writeln!(out, "<p>It passes every test.</p>")?,
            Some(failed) if failed.cases.len() <= MOST_CASES => self.write_example(failed, out)?,
            Some(_) => {}
        }
        if let Some(mistake) = diagnosis.mistake {
            writeln!(out, "<p><b>Likely mistake:</b> {}<br>", escaped(mistake.switch.description))?;
            writeln!(out, "<b>The rule:</b> {}<br>", escaped(mistake.switch.rule))?;
            writeln!(out, "<b>The evidence:</b> {}</p>", mistake.evidence_in_words())?;
        }
        let warnings = diagnosis.warnings().map(|finding| finding.to_string());
        let cut_short = diagnosis.naming_cut_short.then(|| Diagnosis::CUT_SHORT.to_owned());
        let notes = tested.notes.iter().map(|note| format!("Note: {note}."));
        write_list("ul", warnings.chain(cut_short).chain(notes).map(|line| escaped(&line)), out)
    }

    fn write_example(&self, failed: &Failed<P>, out: &mut dyn Write) -> io::Result<()> {
        let context = self.marker.terms.context;
        let expected = context.answers(&failed.cases, &mut Tally::default()).unwrap_or_default();
        let title =
            if failed.is_minimal { "The smallest failing input" } else { "A failing input" };
        writeln!(out, "<div class=\"beside\">")?;
        write_text(title, &P::write_file(&failed.cases), out)?;
        write_text("Expected output", &expected, out)?;
        write_text("Its output", &failed.stdout, out)?;
        writeln!(out, "</div>")?;
        if !failed.stderr.is_empty() {
            write_text("Its standard error", &failed.stderr, out)?;
        }
        // A case that passed is not drawn. As an image of its own, a picture keeps its styles to itself.
        let case =
            failed.at.or((failed.cases.len() == 1).then_some(0)).map(|index| &failed.cases[index]);
        if let Some(Ok(svg)) =
            case.map(|case| picture::of_puzzle(case, context.options, &context.budget))
        {
            let svg = utf8_percent_encode(&svg, NOT_IN_AN_ADDRESS);
            writeln!(out, "<img alt=\"The input, solved\" src=\"data:image/svg+xml,{svg}\">")?;
        }
        Ok(())
    }
}

fn write_head(title: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
    writeln!(out, "<meta name=\"viewport\" content=\"width=device-width\">")?;
    writeln!(out, "<title>{title}</title>\n<style>\n{}</style>", include_str!("page.css"))?;
    writeln!(out, "<h1>{title}</h1>")
}

fn headline<P>(mark: &Mark<'_, P>) -> String {
    let score = mark.score().map_or("no score".to_owned(), |score| format!("{score} of 100"));
    format!("{}: {score}", escaped(&mark.student.name))
}

fn link<P>(number: usize, mark: &Mark<'_, P>) -> String {
    format!("<a href=\"#s{number}\">{}</a>", escaped(&mark.student.name))
}

fn write_groups<P>(groups: &[GroupResult<P>], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "<div class=\"scrolls\"><table class=\"groups\">")?;
    writeln!(out, "<tr><th>group</th><th>points</th><th>verdict</th><th>first failed test</th>")?;
    for result in groups {
        let group = result.group;
        writeln!(
            out,
            "<tr><td>{}</td><td>{} of {}</td>",
            group.name(),
            result.score(),
            group.points()
        )?;
        write_verdict(result.verdict(), out)?;
        let failed = result
            .failed
            .as_ref()
            .map(|it| format!("Test {}, {}", it.name, shortened(&it.run.reason)));
        writeln!(out, "<td>{}</td>", escaped(&failed.unwrap_or_default()))?;
    }
    writeln!(out, "</table></div>")
}

/// Writes the cell of a group's `verdict`, which is empty if the program was never run.
fn write_verdict(verdict: &str, out: &mut dyn Write) -> io::Result<()> {
    match verdict {
        "" => writeln!(out, "<td></td>"),
        "passed" => writeln!(out, "<td class=\"passed\">passed</td>"),
        _ => writeln!(out, "<td class=\"failed\">{verdict}</td>"),
    }
}

/// Writes `items`, which are markup, in a list with this `tag`.
fn write_list(
    tag: &str,
    items: impl Iterator<Item = String>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let items: String = items.map(|item| format!("<li>{item}</li>\n")).collect();
    writeln!(out, "<{tag}>\n{items}</{tag}>")
}

/// Writes the start of `text` under a heading.
fn write_text(heading: &str, text: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "<div><h4>{heading}</h4><pre>")?;
    for line in text.lines().take(MOST_LINES) {
        writeln!(out, "{}", escaped(&shortened(line)))?;
    }
    match text.lines().count() {
        0 => writeln!(out, "(nothing)")?,
        lines if lines > MOST_LINES => writeln!(out, "…")?,
        _ => {}
    }
    writeln!(out, "</pre></div>")
}

fn escaped(text: &str) -> String {
    html_escape::encode_text(&printable(text)).into_owned()
}
