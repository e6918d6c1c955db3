//! A diagnostic as the compiler would show it: the place, and the line under a marker.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use grid_core::text::{Diagnostic, Kind, Locator, Place, Span, is_unprintable, lex};

/// The most characters of a line that are shown, and how many of them come before the marker.
const SHOWN_CHARS: usize = 70;
const CHARS_BEFORE: usize = 30;
/// A related place more lines away than this is given as a note.
const FARTHEST_JOINED: usize = 1000;
/// Stands for the file, line and column while the rest is rendered.
const PLACEHOLDER: &str = "PLACE";

/// The part of a line that is shown, made safe to print, and the marked part of that.
struct Excerpt {
    text: String,
    marked: Span,
    place: Place,
}

impl Excerpt {
    fn new(text: &[u8], span: &Span, locator: &mut Locator<'_>) -> Self {
        let place = locator.locate(span.start);
        let chars = lex::chars(&text[place.line_span.clone()]);
        let is_short = chars.clone().nth(SHOWN_CHARS).is_none();
        let skipped = if is_short { 0 } else { place.column.saturating_sub(CHARS_BEFORE + 1) };
        let mut chars = chars.skip(skipped);
        let mut shown = String::from(if skipped > 0 { "..." } else { "" });
        let mut mark_start = None;
        let mut mark_end = 0;
        for (in_line, c) in chars.by_ref().take(SHOWN_CHARS) {
            let at = place.line_span.start + in_line.start;
            if at >= span.start {
                mark_start.get_or_insert(shown.len());
            }
            match c {
                '\t' => shown.push(' '),
                _ if is_unprintable(c) => shown.extend(c.escape_default()),
                _ => shown.push(c),
            }
            if at < span.end {
                mark_end = shown.len();
            }
        }
        let mark_start = mark_start.unwrap_or(shown.len());
        if chars.next().is_some() {
            shown.push_str("...");
        }
        Self { text: shown, marked: mark_start..mark_end.max(mark_start), place }
    }

    /// Whether the two can be shown in one snippet.
    fn can_join(&self, other: &Self) -> bool {
        let distance = self.place.line.abs_diff(other.place.line);
        distance <= FARTHEST_JOINED && (distance > 0 || self.text == other.text)
    }

    /// The start of the line below.
    fn line_below(&self, text: &[u8]) -> String {
        let after = &text[self.place.line_span.end..];
        let below = lex::line_end(after).map_or(&[][..], |(rest, _)| rest);
        Self::new(below, &(0..0), &mut Locator::new(below)).text
    }
}

/// An excerpt, and what its marker says.
struct Mark<'m> {
    excerpt: Excerpt,
    kind: AnnotationKind,
    label: Option<&'m str>,
}

/// How grave a diagnostic is.
#[derive(Clone, Copy, Debug)]
pub enum Severity {
    /// Reading goes on.
    Warning,
    /// Reading stops.
    Error,
}

/// A file that messages are about.
pub struct Source<'t> {
    name: &'t str,
    text: &'t [u8],
    locator: Locator<'t>,
    renderer: Renderer,
}

impl<'t> Source<'t> {
    /// Warnings of one kind that are shown in full.
    pub const SHOWN_OF_A_KIND: usize = 3;

    /// The file of this `name`, which is safe to print. Its messages are plain text.
    pub fn new(name: &'t str, text: &'t [u8]) -> Self {
        Self { name, text, locator: Locator::new(text), renderer: Renderer::plain() }
    }

    /// The same file, whose messages have a terminal's colours.
    #[must_use]
    pub fn in_colour(self) -> Self {
        Self { renderer: Renderer::styled(), ..self }
    }

    /// What it is called.
    pub fn name(&self) -> &'t str {
        self.name
    }

    /// What stands for the warnings of a `kind` that are not shown.
    pub fn summary(&self, kind: Kind, count: usize) -> String {
        format!("{}: {count} more of this kind: {}", self.name, kind.name())
    }

    /// The message of `diagnostic`. This is quickest when they come in the file's order.
    pub fn render(&mut self, severity: Severity, diagnostic: &Diagnostic) -> String {
        let Self { name, text, locator, renderer } = self;
        let level = match severity {
            Severity::Warning => Level::WARNING,
            Severity::Error => Level::ERROR,
        };
        let mut spare_locator = locator.clone();
        let main = Excerpt::new(text, &diagnostic.span, locator);
        let place = format!("{name}:{}:{}", main.place.line, main.place.column);
        let mut marks = vec![Mark { excerpt: main, kind: AnnotationKind::Primary, label: None }];
        let mut note = None;
        if let Some((span, label)) = &diagnostic.related {
            let excerpt = Excerpt::new(text, span, &mut spare_locator);
            if excerpt.can_join(&marks[0].excerpt) {
                marks.push(Mark { excerpt, kind: AnnotationKind::Context, label: Some(label) });
            } else {
                let Place { line, column, .. } = excerpt.place;
                note = Some(format!("line {line}, column {column}: {label}"));
            }
        }
        marks.sort_by_key(|mark| mark.excerpt.place.line);
        let group = Group::with_title(level.primary_title(&diagnostic.message))
            .element(snippet(&marks, text))
            .elements(note.map(|note| Level::NOTE.message(note)))
            .elements(diagnostic.help.iter().map(|help| Level::HELP.message(help)));
        with_place(&renderer.clone().term_width(usize::MAX / 4).render(&[group]), &place)
    }
}

/// The lines of `marks`, which are one or two and in order, with their markers.
fn snippet<'m>(marks: &[Mark<'m>], text: &[u8]) -> Snippet<'m, Annotation<'m>> {
    let first = &marks[0].excerpt;
    let mut source = first.text.clone();
    let mut annotations = Vec::new();
    for Mark { excerpt, kind, label } in marks {
        match excerpt.place.line - first.place.line {
            0 => {}
            // One line between the two is shown, so it must be the real one. More are folded away.
            2 => source += &format!("\n{}\n{}", first.line_below(text), excerpt.text),
            distance => source += &format!("{}{}", "\n".repeat(distance), excerpt.text),
        }
        let start = source.len() - excerpt.text.len();
        let marked = start + excerpt.marked.start..start + excerpt.marked.end;
        annotations.push(kind.span(marked).label(*label));
    }
    Snippet::source(source).line_start(first.place.line).path(PLACEHOLDER).annotations(annotations)
}

/// The library counts the column in the excerpt and not in the file, so its second line is redone.
fn with_place(rendered: &str, place: &str) -> String {
    let mut lines = Vec::from_iter(rendered.lines().map(str::to_owned));
    if let Some(line) = lines.get_mut(1)
        && let Some((arrow, _)) = line.split_once(PLACEHOLDER)
    {
        *line = format!("{arrow}{place}");
    }
    lines.join("\n") + "\n"
}
