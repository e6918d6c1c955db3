//! How large a board is printed. Lengths are in millimetres, across and then down.

use crate::render::svg::Frame;
use crate::scene::{CELL, PrintSize};

/// The room for a board on a whole page, as `booklet.css` sets it.
const PAGE: [f64; 2] = [176.0, 205.0];
/// A figure's room in a quarter of a page, and in a half.
const PARTS: [[f64; 2]; 2] = [[86.0, 96.0], [176.0, 101.0]];
/// The height of a ruled figure on the first page, under the title and the rules, and on any other.
const WHOLE_HEIGHTS: [f64; 2] = [200.0, 238.0];
const CAPTION_HEIGHT: f64 = 16.0;
/// Smaller cells are hard to count and to draw in, and larger ones gain nothing.
const LEAST_RULED_CELL: f64 = 6.0;
const MOST_RULED_CELL: f64 = 12.0;

/// Where a board goes on its page.
pub(super) struct Placing {
    /// The width of its figure.
    pub(super) figure: usize,
    /// The width of the board, unless it may grow to that of its caption.
    pub(super) board: Option<usize>,
    /// Whether the figure is turned on its side, to be read with the page turned.
    pub(super) is_turned: bool,
}

impl Placing {
    pub(super) fn of(frame: Frame, size: PrintSize, chosen: Option<f64>, is_first: bool) -> Self {
        let cells = [frame.width, frame.height].map(|length| length as f64 / f64::from(CELL));
        let cell_in = |room: [f64; 2]| f64::min(room[0] / cells[0], room[1] / cells[1]);
        let width_at = |cell: f64| (cell * cells[0]).ceil() as usize;
        let filling = |room: [f64; 2], is_turned| Self {
            figure: room[0] as usize,
            board: Some((cell_in(room).min(MOST_RULED_CELL) * cells[0]) as usize),
            is_turned,
        };
        match (chosen, size) {
            (Some(cell), _) => {
                Self { figure: width_at(cell), board: Some(width_at(cell)), is_turned: false }
            }
            (None, PrintSize::OneOf(sizes)) => {
                let fitting = sizes.iter().find(|&&cell| cell <= cell_in(PAGE));
                let cell = fitting.or(sizes.last()).expect("a puzzle has a size in print");
                Self { figure: width_at(*cell), board: None, is_turned: false }
            }
            (None, PrintSize::Ruled) => {
                let height = WHOLE_HEIGHTS[usize::from(!is_first)];
                let upright = [PAGE[0], height - CAPTION_HEIGHT];
                let turned = [height, PAGE[0] - CAPTION_HEIGHT];
                let mut rooms = PARTS.into_iter().chain([upright]);
                match rooms.find(|&room| cell_in(room) >= LEAST_RULED_CELL) {
                    Some(room) => filling(room, false),
                    None if cell_in(turned) > cell_in(upright) => filling(turned, true),
                    None => filling(upright, false),
                }
            }
        }
    }
}
