//! A board as a scene.

use grid_core::{Pos, Rules, Size};
use grid_view::Moment;
use grid_view::scene::{Appearance, CELL, Ink, Segment, Shape};

use super::label::Label;
use super::tile::{Tile, Wood};
use crate::board::notation::{is_peg, name_of_peg};
use crate::gap::Gap;
use crate::{Board, Cell};

pub(super) const APPEARANCE: Appearance = Appearance {
    cell_chars: 2,
    gutter_chars: 0,
    cell_pixels: 18,
    screen_pixels: 18..=84,
    margin: CELL / 2,
    print_microns: 5400,
    number_height: 56,
    backdrop: Ink::Sky,
    arrow: beside_the_log,
    arrow_lasts: Some(4),
    reached_mark: |centre| Shape::circle(centre, 72).stroke(Ink::Blue, 14),
    has_storyboard: true,
    piece_legend: Some(
        "= and ║ the log just carried, ~ and : where it lay, & you with a log in hand",
    ),
};

pub(super) fn scenery(board: &Board, pos: Pos) -> Tile {
    match board.grid()[pos] {
        cell if cell.is_stump() => Tile::Stump { label: board.label_at(pos), cell },
        cell if board.flaws.is_loose(pos) => {
            Tile::Wood { wood: Wood::Loose, is_across: cell == Cell::Across }
        }
        _ if board.pitch() > 1 && !is_peg(pos) => Tile::Water,
        _ => Tile::Peg { name: board.is_card().then(|| name_of_peg(pos)) },
    }
}

/// A card's first and last rows of pegs are on the banks.
pub(super) fn ground(board: &Board) -> Vec<Shape> {
    let Size { rows, cols } = board.size();
    let bank =
        |top| Shape::rect([-CELL / 2, top], [CELL * (cols as i32 + 1), 170], 30).fill(Ink::Sand);
    if board.is_card() { vec![bank(-CELL / 2), bank(CELL * rows as i32 - 120)] } else { Vec::new() }
}

pub(super) fn key(board: &Board) -> Vec<(Tile, &'static str)> {
    let stump = |pos| scenery(board, pos);
    let wood = |wood| Tile::Wood { wood, is_across: true };
    let mut key = vec![
        (Tile::Player { on: Label::Begin, carried: None }, "you"),
        (stump(board.begin()), "start"),
        (stump(board.end()), "goal"),
        (wood(Wood::Lying), "log"),
        (wood(Wood::JustPlaced), "log just put down"),
        (wood(Wood::Lifted), "where it lay"),
    ];
    if board.flaws.loose_wood().next().is_some() {
        key.push((wood(Wood::Loose), "loose wood"));
    }
    key
}

pub(super) fn pieces(board: &Board, moment: Moment<'_, Board>) -> Vec<(Pos, Tile)> {
    let now = moment.state;
    // At the finish, the last placement is old news.
    let is_news = !board.is_goal(now) || now.carried().is_some();
    let handling = board.latest_handling(moment).filter(|_| is_news);
    let mut pieces = Vec::new();
    if let Some(handling) = handling {
        let traces = wood_in(handling.from, Wood::Lifted);
        pieces.extend(traces.filter(|&(pos, _)| now.grid()[pos] == Cell::Water));
    }
    for &gap in board.gaps.iter().filter(|gap| gap.has_log(now.grid())) {
        let is_just_placed = handling.is_some_and(|handling| handling.to == Some(gap));
        pieces.extend(wood_in(gap, if is_just_placed { Wood::JustPlaced } else { Wood::Lying }));
    }
    let player = Tile::Player { on: board.label_at(now.at()), carried: now.carried() };
    pieces.push((now.at(), player));
    pieces
}

fn wood_in(gap: Gap, wood: Wood) -> impl Iterator<Item = (Pos, Tile)> {
    gap.cells().map(move |pos| (pos, Tile::Wood { wood, is_across: gap.dir.is_sideways() }))
}

/// An arrow from stump to stump. It keeps to the right, so a walk back has room.
fn beside_the_log(segment: &Segment) -> Vec<Shape> {
    const ASIDE: i32 = 46;
    const WIDTH: i32 = 10;
    let tip = segment.length - 50;
    let shaft = Shape::path(&[segment.point(55, ASIDE), segment.point(tip - 3 * WIDTH, ASIDE)]);
    vec![shaft.stroke(Ink::Blue, WIDTH), segment.arrowhead(tip, ASIDE, WIDTH).fill(Ink::Blue)]
}
