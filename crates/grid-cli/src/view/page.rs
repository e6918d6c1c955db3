//! A page that steps through the route: one file, which asks the network for nothing.
//!
//! Every case is written out in full as HTML and SVG. Each piece and arrow says from which move to
//! which it is visible, so the script only shows and hides, and no text of the user's reaches it.

use html_escape::{encode_double_quoted_attribute as attribute, encode_text as text};
use rustc_hash::FxHashMap;
use svg::node::element::{Group, SVG};

use super::artist::{self, Artist, BASE_CSS, MARGIN};
use super::{arrows, palette};
use crate::scene::{Draw, Trail};
use crate::story::Story;

/// How many of the latest moves leave a trace, where the route may cross itself.
const TRACED_MOVES: usize = 4;

pub(crate) fn render<P: Draw>(stories: &[Story<'_, P>]) -> String {
    let mut artist = Artist::<P>::new();
    let sections = String::from_iter(stories.iter().map(|story| section(story, &mut artist)));
    let choices = String::from_iter(
        stories.iter().map(|story| format!("<option>{}</option>\n", text(&story.title))),
    );
    format!(
        include_str!("page.html"),
        title = P::SLUG,
        style = format_args!(
            "{}{BASE_CSS}{}@media (prefers-color-scheme:dark){{\n{}}}",
            include_str!("page.css"),
            palette::css(false),
            palette::css(true)
        ),
        definitions = artist.definitions,
        chooser = if stories.len() > 1 { "" } else { " hidden" },
        choices = choices,
        sections = sections,
        script = include_str!("page.js"),
    )
}

fn section<P: Draw>(story: &Story<'_, P>, artist: &mut Artist<P>) -> String {
    let item = |moves: usize| {
        let words = if moves == 0 { "start".to_owned() } else { story.tell(moves - 1..moves) };
        let total = story.steps[..moves].last().map_or(0, |step| step.total);
        let status = story.puzzle.status(story.game().after(moves));
        format!(
            "<li><button data-status=\"{}\"><b>{total}</b><span>{}</span></button></li>\n",
            attribute(&status),
            text(&words)
        )
    };
    let legend = if story.reached().is_empty() { "" } else { " Circles mark what can be reached." };
    format!(
        "<section>\n<h2>{}</h2>\n<p>{}{legend}</p>\n<figure>{}</figure>\n<ol aria-label=\"Moves, each after the {}s so far\">\n{}</ol>\n</section>\n",
        text(&story.title),
        text(&story.summary()),
        board(story, artist),
        P::unit(story.options),
        String::from_iter((0..=story.steps.len()).map(item)),
    )
}

fn board<P: Draw>(story: &Story<'_, P>, artist: &mut Artist<P>) -> SVG {
    let len = story.steps.len();
    let during =
        |first: usize, last: usize| Group::new().set("data-first", first).set("data-last", last);
    let mut layers = artist.scenery(story.puzzle).set("class", "board");
    for index in 0..len {
        let last = if P::MANNER.trail == Trail::Line { len } else { index + TRACED_MOVES };
        let shapes = arrows::route(story, index..index + 1);
        if !shapes.is_empty() {
            layers = layers.add(during(index + 1, last).add(artist::group(&shapes)));
        }
    }
    for (pos, tile, moves) in appearances(story) {
        layers = artist
            .tile(pos, tile)
            .into_iter()
            .fold(layers, |layers, tile| layers.add(during(moves[0], moves[1]).add(tile)));
    }
    let ([width, height], corner) = (artist::extent(story.puzzle.size()), -(MARGIN as i32));
    SVG::new()
        .set("viewBox", (corner, corner, width, height))
        .set("style", format!("max-width:{}px", width * P::MANNER.cell_pixels / 50))
        .set("role", "img")
        .set("aria-label", format!("The {}", P::NOUN))
        .add(layers.add(artist::group(&arrows::reached(story))))
}

/// Each piece with the first and last move after which it is seen, so that the page grows with the
/// changes and not with the moves times the pieces. Those drawn last in their frames come last.
fn appearances<P: Draw>(story: &Story<'_, P>) -> Vec<(grid_core::Pos, P::Tile, [usize; 2])> {
    let (mut all, mut latest) =
        (Vec::<(bool, _, _, [usize; 2])>::new(), FxHashMap::<_, usize>::default());
    for moves in 0..=story.steps.len() {
        let pieces = story.puzzle.pieces(story.game().until(moves));
        for (index, &(pos, tile)) in pieces.iter().enumerate() {
            match latest.get(&(pos, tile)).filter(|&&seen| all[seen].3[1] + 1 == moves) {
                Some(&seen) => all[seen].3[1] = moves,
                None => {
                    latest.insert((pos, tile), all.len());
                    all.push((index + 1 == pieces.len(), pos, tile, [moves; 2]));
                }
            }
        }
    }
    all.sort_by_key(|&(is_topmost, ..)| is_topmost);
    all.into_iter().map(|(_, pos, tile, moves)| (pos, tile, moves)).collect()
}
