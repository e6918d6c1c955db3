//! A still picture: for each case a heading, and the panels that show its route.

use svg::node::element::{Group, Rectangle, Style, Text, Title, Use};
use svg::{Document, Node};

use super::artist::{self, Artist, BASE_CSS, MARGIN};
use super::{arrows, palette};
use crate::scene::Draw;
use crate::story::Story;

/// Lengths in pixels.
const PADDING: usize = 16;
const LINE: usize = 20;
const LEAST_WIDTH: usize = 460;
const USUAL_WIDTH: usize = 960;
const WIDEST_PANEL: usize = 2400;
/// A generous width for one character of the text, and of a caption.
const CHAR: usize = 8;
const CAPTION_CHAR: usize = 7;
const MOST_PANELS: usize = 200;

struct Page<P: Draw> {
    artist: Artist<P>,
    body: Group,
    width: usize,
    height: usize,
}

pub(crate) fn render<P: Draw>(stories: &[Story<'_, P>]) -> String {
    let mut page =
        Page { artist: Artist::<P>::new(), body: Group::new(), width: 0, height: PADDING };
    stories.iter().enumerate().for_each(|(index, story)| page.add(index, story));
    let (width, height) = (page.width + 2 * PADDING, page.height);
    let titles =
        Vec::from_iter(stories.iter().map(|story| format!("{}. {}", story.title, story.summary())));
    let document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("role", "img");
    let document = document
        .add(Title::new(titles.join(" ")))
        .add(Style::new(format!("{BASE_CSS}{}", palette::css(false)).replace('\'', "")))
        .add(page.artist.definitions)
        .add(Rectangle::new().set("width", width).set("height", height).set("class", "f-paper"))
        .add(page.body);
    format!("{document}\n")
}

impl<P: Draw> Page<P> {
    fn add(&mut self, index: usize, story: &Story<'_, P>) {
        let (panels, [wide, high]) = (story.panels(), artist::extent(story.puzzle.size()));
        let scale = P::MANNER.cell_pixels.min(100 * WIDEST_PANEL / wide).max(1);
        let caption = panels
            .iter()
            .map(|panel| CAPTION_CHAR * panel.caption.chars().count())
            .max()
            .unwrap_or(0);
        let (column, caption_height) =
            ((wide * scale / 100).max(caption) + PADDING, if caption > 0 { LINE } else { 0 });
        let most_across =
            ((USUAL_WIDTH + PADDING) / column).max(panels.len().min(MOST_PANELS).isqrt());
        let across = panels.len().div_ceil(panels.len().div_ceil(most_across));
        let width = (across * column - PADDING).max(LEAST_WIDTH);
        self.width = self.width.max(width);

        self.write(&story.title, "bold", width * CHAR / (CHAR + 1));
        let legend =
            if story.reached().is_empty() { "" } else { " Circles mark what can be reached." };
        self.write(&(story.summary() + legend), "normal", width);
        self.height += PADDING / 2;
        let scenery = self.artist.scenery(story.puzzle).set("id", format!("s{index}"));
        self.artist.definitions.append(scenery);
        for strip in panels[..panels.len().min(MOST_PANELS)].chunks(across) {
            for (left, panel) in (PADDING..).step_by(column).zip(strip) {
                if !panel.caption.is_empty() {
                    self.body.append(text(&panel.caption, left, self.height).set("font-size", 12));
                }
                let place = format!(
                    "translate({left} {}) scale({}) translate({MARGIN} {MARGIN})",
                    self.height + caption_height,
                    scale as f32 / 100.0
                );
                let board = Group::new()
                    .set("class", "board")
                    .set("transform", place)
                    .add(Use::new().set("href", format!("#s{index}")));
                let pieces = story.puzzle.pieces(story.game().until(panel.moment));
                let board = pieces
                    .into_iter()
                    .filter_map(|(pos, tile)| self.artist.tile(pos, tile))
                    .fold(board, Group::add);
                self.body.append(board.add(artist::group(
                    &[arrows::route(story, panel.steps.clone()), arrows::reached(story)].concat(),
                )));
            }
            self.height += caption_height + high * scale / 100 + PADDING;
        }
        if panels.len() > MOST_PANELS {
            self.write(&format!("These are the first {MOST_PANELS} panels of {}; the page (F.html) has every move.", panels.len()), "normal", width);
            self.height += PADDING;
        }
    }

    fn write(&mut self, words: &str, weight: &str, width: usize) {
        for line in textwrap::wrap(words, width / CHAR) {
            self.body.append(
                text(&line, PADDING, self.height).set("font-size", 14).set("font-weight", weight),
            );
            self.height += LINE;
        }
    }
}

fn text(words: &str, left: usize, top: usize) -> Text {
    Text::new(words).set("x", left).set("y", top + 14).set("class", "f-text")
}
