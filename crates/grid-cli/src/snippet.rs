//! A diagnostic as the compiler would show it: the place, and the line under a marker.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use grid_core::text::{Diagnostic, Locator, Place, Span, is_unprintable, lex};

/// Characters shown before the marker, and from it on.
const BEFORE: usize = 30;
const AFTER: usize = 40;
const WHOLE_LINE: usize = BEFORE + AFTER;
/// A related place more lines away than this is given as a note.
const FARTHEST_JOINED: usize = 1000;
/// Stands for the file, line and column while the rest is rendered.
const PLACE: &str = "PLACE";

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
        let is_short = chars.clone().nth(WHOLE_LINE).is_none();
        let skipped = if is_short { 0 } else { place.column.saturating_sub(BEFORE + 1) };
        let mut shown = String::from(if skipped > 0 { "..." } else { "" });
        let (mut start, mut end) = (None, 0);
        let mut chars = chars.skip(skipped);
        for (at, c) in chars.by_ref().take(WHOLE_LINE) {
            let at = place.line_span.start + at.start;
            start = start.or((at >= span.start).then_some(shown.len()));
            match c {
                '\t' => shown.push(' '),
                _ if is_unprintable(c) => shown.extend(c.escape_default()),
                _ => shown.push(c),
            }
            end = if at < span.end { shown.len() } else { end };
        }
        let start = start.unwrap_or(shown.len());
        shown.push_str(if chars.next().is_some() { "..." } else { "" });
        Self { text: shown, marked: start..end.max(start), place }
    }

    /// Whether the two can be shown in one snippet.
    fn can_join(&self, other: &Self) -> bool {
        let distance = self.place.line.abs_diff(other.place.line);
        distance <= FARTHEST_JOINED && (distance > 0 || self.text == other.text)
    }

    /// The start of the line below.
    fn next(&self, text: &[u8]) -> String {
        let below =
            lex::line_end(&text[self.place.line_span.end..]).map_or(&[][..], |(rest, _)| rest);
        Self::new(below, &(0..0), &mut Locator::new(below)).text
    }
}

/// Renders `diagnostic`, in colour, for the file `name` whose text `locator` is over.
pub(crate) fn render(
    level: Level<'_>,
    diagnostic: &Diagnostic,
    name: &str,
    text: &[u8],
    locator: &mut Locator<'_>,
) -> String {
    let related = diagnostic
        .related
        .as_ref()
        .map(|(span, label)| (Excerpt::new(text, span, &mut locator.clone()), label));
    let main = Excerpt::new(text, &diagnostic.span, locator);
    let (mut marks, mut note) = (vec![(&main, AnnotationKind::Primary, None)], None);
    match &related {
        Some((other, label)) if other.can_join(&main) => {
            marks.push((other, AnnotationKind::Context, Some(*label)))
        }
        Some((other, label)) => {
            note =
                Some(format!("line {}, column {}: {label}", other.place.line, other.place.column))
        }
        None => {}
    }
    marks.sort_by_key(|(excerpt, ..)| excerpt.place.line);
    // One line between the two would be shown, so it must be the real one. More are folded away.
    let first_line = marks[0].0.place.line;
    let (mut source, mut annotations) = (String::new(), Vec::new());
    for (excerpt, kind, label) in &marks {
        if source.is_empty() || excerpt.place.line > first_line {
            if excerpt.place.line == first_line + 2 {
                source += &format!("\n{}\n", marks[0].0.next(text));
            } else {
                source += &"\n".repeat(excerpt.place.line - first_line);
            }
            source += &excerpt.text;
        }
        let start = source.len() - excerpt.text.len();
        annotations.push(
            kind.span(start + excerpt.marked.start..start + excerpt.marked.end).label(*label),
        );
    }
    let group = Group::with_title(level.primary_title(&diagnostic.message))
        .element(
            Snippet::source(source).line_start(first_line).path(PLACE).annotations(annotations),
        )
        .elements(note.map(|note| Level::NOTE.message(note)))
        .elements(diagnostic.help.iter().map(|help| Level::HELP.message(help)));
    // The library would count the column in the excerpt, and not in the file.
    let place = format!("{name}:{}:{}", main.place.line, main.place.column);
    let rendered = Renderer::styled().term_width(usize::MAX / 4).render(&[group]);
    let lines = rendered.lines().enumerate().map(|(index, line)| match line.split_once(PLACE) {
        Some((arrow, _)) if index == 1 => format!("{arrow}{place}"),
        _ => line.to_owned(),
    });
    Vec::from_iter(lines).join("\n") + "\n"
}
