//! One statement, set in LaTeX for the package's tools, in HTML for DOMjudge and in Markdown for Hydro.
//!
//! Its source is Markdown, with paragraphs, headings, lists of `- items`, `` `code` ``, and one
//! `![picture]` in a paragraph of its own.

use html_escape::encode_text as escape_html;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::TestText;
use crate::contest::Problem;

/// Parses `markdown`. A picture is a figure, so the paragraph round it is left out.
fn parse(markdown: &str) -> Vec<Event<'_>> {
    let mut events = Vec::new();
    for event in Parser::new(markdown) {
        match (events.last_mut(), &event) {
            (Some(last @ Event::Start(Tag::Paragraph)), Event::Start(Tag::Image { .. })) => {
                *last = event;
            }
            (Some(Event::End(TagEnd::Image)), Event::End(TagEnd::Paragraph)) => {}
            _ => events.push(event),
        }
    }
    events
}

pub(super) fn latex(problem: &Problem) -> String {
    let title = escape_latex(problem.title);
    format!("\\problemname{{{title}}}\n\n{}\n", markdown_to_latex(problem.statement))
}

fn markdown_to_latex(markdown: &str) -> String {
    let mut latex = String::new();
    for event in parse(markdown) {
        match event {
            Event::Text(text) => latex += &escape_latex(&text),
            Event::Code(code) => latex += &format!("\\texttt{{{}}}", escape_latex(&code)),
            Event::SoftBreak => latex += "\n",
            Event::Start(Tag::Paragraph) => {}
            Event::End(TagEnd::Paragraph) => latex += "\n\n",
            Event::Start(Tag::Heading { .. }) => latex += "\\section*{",
            Event::End(TagEnd::Heading(_)) => latex += "}\n\n",
            Event::Start(Tag::List(None)) => latex += "\\begin{itemize}\n",
            Event::End(TagEnd::List(_)) => latex += "\\end{itemize}\n\n",
            Event::Start(Tag::Item) => latex += "\\item ",
            Event::End(TagEnd::Item) => latex += "\n",
            Event::Start(Tag::Image { .. }) => {
                latex += "\\begin{center}\n";
                latex += "\\includegraphics[width=0.7\\textwidth]{picture.png}\n\n";
            }
            Event::End(TagEnd::Image) => latex += "\n\\end{center}\n\n",
            other => panic!("a statement has {other:?}, which cannot be set in LaTeX"),
        }
    }
    latex.trim_end().to_owned()
}

fn escape_latex(text: &str) -> String {
    let escape = |character| match character {
        '%' | '&' | '_' | '$' | '#' | '{' | '}' => format!("\\{character}"),
        '~' => r"\textasciitilde{}".to_owned(),
        '^' => r"\textasciicircum{}".to_owned(),
        '\\' => r"\textbackslash{}".to_owned(),
        '×' => r"$\times$".to_owned(),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect()
}

/// Hydro finds a picture among the package's files by `file://`, and pairs samples by their fences.
pub(super) fn markdown(problem: &Problem, samples: &[&TestText]) -> String {
    let mut markdown = problem.statement.replace("(picture.png)", "(file://picture.png)");
    markdown += "\n## Samples\n";
    for (number, TestText { input, answer, .. }) in (1..).zip(samples) {
        markdown += &format!("\n```input{number}\n{input}```\n\n```output{number}\n{answer}```\n");
    }
    markdown
}

pub(super) fn html(problem: &Problem, svg: &str, samples: &[&TestText]) -> String {
    let Problem { seconds, mebibytes, .. } = problem;
    let title = escape_html(problem.title);
    let mut html = format!(
        "<!DOCTYPE html>
<html lang=\"en\">
<meta charset=\"utf-8\">
<title>{title}</title>
<style>
body {{ max-width: 46em; margin: 2em auto; padding: 0 1em; font-family: sans-serif; line-height: 1.4 }}
figure {{ text-align: center }}
figure > svg {{ max-width: 100%; height: auto }}
pre {{ padding: 0.5em; background: #eee }}
</style>
<h1>{title}</h1>
<p>Time limit: {seconds} s. Memory limit: {mebibytes} MiB.</p>
"
    );
    html += &markdown_to_html(problem.statement, svg);
    for (number, TestText { input, answer, .. }) in (1..).zip(samples) {
        html += &format!("<h2>Sample input {number}</h2>\n<pre>{}</pre>\n", escape_html(input));
        html += &format!("<h2>Sample output {number}</h2>\n<pre>{}</pre>\n", escape_html(answer));
    }
    html + "</html>\n"
}

/// The page must stand alone, so the picture is set as its `svg`.
fn markdown_to_html(markdown: &str, svg: &str) -> String {
    let events = parse(markdown).into_iter().map(|event| match event {
        Event::Start(Tag::Image { .. }) => {
            Event::Html(format!("<figure>\n{svg}<figcaption>").into())
        }
        Event::End(TagEnd::Image) => Event::Html("</figcaption>\n</figure>\n".into()),
        other => other,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

#[cfg(test)]
mod tests {
    use super::*;

    const STATEMENT: &str = "## Input\n\nIf a < b:\n\n- `#`\n- two\n\n![A & B](picture.png)\n";

    #[test]
    fn every_special_character_of_latex_is_escaped() {
        let special = r"% & _ $ # { } ~ ^ \";
        let escaped = r"\% \& \_ \$ \# \{ \} \textasciitilde{} \textasciicircum{} \textbackslash{}";
        assert_eq!(markdown_to_latex(special), escaped);
        assert_eq!(markdown_to_latex(&format!("`{special}`")), format!(r"\texttt{{{escaped}}}"));
    }

    #[test]
    fn a_statement_is_set_in_latex() {
        let latex = r"\section*{Input}

If a < b:

\begin{itemize}
\item \texttt{\#}
\item two
\end{itemize}

\begin{center}
\includegraphics[width=0.7\textwidth]{picture.png}

A \& B
\end{center}";
        assert_eq!(markdown_to_latex(STATEMENT), latex);
    }

    #[test]
    fn a_statement_is_set_in_html() {
        let html = "<h2>Input</h2>
<p>If a &lt; b:</p>
<ul>
<li><code>#</code></li>
<li>two</li>
</ul>
<figure>
<svg/><figcaption>A &amp; B</figcaption>
</figure>
";
        assert_eq!(markdown_to_html(STATEMENT, "<svg/>"), html);
    }
}
