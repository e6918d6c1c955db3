//! How a puzzle looks and sounds, in terms that belong to no medium.

use std::hash::Hash;

use grid_core::{Dir, Limit, Meter, Pos, Rules, Size, Step};
use grid_lab::Judge;

/// A puzzle that can be shown and played.
pub trait Draw: Judge {
    /// Something that is drawn in one cell.
    type Tile: Copy + Eq + Hash;

    /// How it is laid out.
    const MANNER: Manner;

    /// Its rows and columns.
    fn size(&self) -> Size;

    /// What is always at `pos`.
    fn scenery(&self, pos: Pos) -> Self::Tile;

    /// What lies over the scenery at the end of `game`, lowest first.
    fn pieces(&self, game: Game<'_, Self>) -> Vec<(Pos, Self::Tile)>;

    /// How a tile looks.
    fn look(tile: Self::Tile) -> Look;

    /// Where and how a game begins, as a sentence.
    fn opening(&self, options: Self::Options, start: &Self::State) -> String;

    /// Whether two steps in a row are told together.
    fn are_alike(step: &Step<Self>, next: &Step<Self>) -> bool;

    /// The last `count` steps of `game`, which are alike, in words.
    fn tell(&self, game: Game<'_, Self>, count: usize) -> String;

    /// How the cost of `steps` adds up, if that is worth saying.
    fn sum(_options: Self::Options, _steps: &[Step<Self>]) -> Option<String> {
        None
    }

    /// If a storyboard should show the end of `game`, the caption.
    fn keyframe(&self, _game: Game<'_, Self>) -> Option<String> {
        None
    }

    /// What a player needs to know of `state`.
    fn status(&self, state: &Self::State) -> String;

    /// Why there is no route, as far as can be told within `meter`'s limits.
    fn obstacle(&self, options: Self::Options, meter: &mut Meter<'_>) -> Result<Obstacle, Limit>;

    /// The move that a direction key stands for, with or without the [other action](Manner::action).
    fn move_for(state: &Self::State, dir: Dir, is_action: bool) -> Self::Move;
}

/// A game up to some move.
pub struct Game<'g, P: Rules> {
    /// Where it began.
    pub start: &'g P::State,
    /// The moves so far.
    pub steps: &'g [Step<P>],
}

impl<P: Rules> Clone for Game<'_, P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Rules> Copy for Game<'_, P> {}

impl<'g, P: Rules> Game<'g, P> {
    /// The state after the first `moves` moves.
    pub fn after(self, moves: usize) -> &'g P::State {
        self.steps[..moves].last().map_or(self.start, |step| &step.after)
    }

    /// The latest state.
    pub fn now(self) -> &'g P::State {
        self.after(self.steps.len())
    }

    /// The same game, as it stood after `moves` moves.
    #[must_use]
    pub fn until(self, moves: usize) -> Self {
        Self { steps: &self.steps[..moves], ..self }
    }
}

/// Why there is no route.
#[derive(Clone, Debug)]
pub struct Obstacle {
    /// The reason, in sentences.
    pub reason: String,
    /// The cells that can be reached. It may be left empty if they are too many to draw.
    pub reached: Vec<Pos>,
}

/// The most cells that are ever drawn.
pub const MOST_DRAWN_CELLS: usize = 100_000;

/// A puzzle's choices of layout.
#[derive(Clone, Copy, Debug)]
pub struct Manner {
    /// The characters that one cell takes.
    pub cell_chars: usize,
    /// The pixels that one cell takes.
    pub cell_pixels: usize,
    /// What is behind the cells.
    pub backdrop: Ink,
    /// How a route is drawn.
    pub trail: Trail,
    /// What its characters mean.
    pub legend: &'static str,
    /// What the characters mean that only its storyboard and its game have.
    pub piece_legend: &'static str,
    /// What a direction key does with Shift, if anything.
    pub action: Option<&'static str>,
}

/// How a route is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trail {
    /// As one line over the cells. It never comes back to one.
    Line,
    /// As numbered arrows between the cells, on as many copies of the board as keep them apart.
    Numbered,
    /// As a copy of the board at each [keyframe](Draw::keyframe).
    Storyboard,
}

/// A colour. The bright ones are from Okabe and Ito's palette, which colour-blind readers can tell
/// apart; and no view relies on colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the colours")]
pub enum Ink {
    Paper,
    Card,
    Text,
    Faint,
    Sky,
    Tan,
    Brown,
    Clay,
    Blue,
    Orange,
    Green,
    White,
    Black,
}

/// How a tile looks in text and in a picture.
#[derive(Clone, Debug)]
pub struct Look {
    /// Its characters: no more than [`Manner::cell_chars`], each one column wide.
    pub text: String,
    /// Their colour.
    pub ink: Ink,
    /// Its picture, lowest shape first.
    pub shapes: Vec<Shape>,
}

impl Look {
    /// A look with these characters and shapes.
    pub fn new(text: impl Into<String>, ink: Ink, shapes: impl IntoIterator<Item = Shape>) -> Self {
        Self { text: text.into(), ink, shapes: shapes.into_iter().collect() }
    }
}

/// A shape, in hundredths of a cell from the cell's top left corner. It may reach beyond the cell.
#[derive(Clone, Debug)]
pub struct Shape {
    pub(crate) form: Form,
    pub(crate) fill: Option<Ink>,
    pub(crate) stroke: Option<(Ink, i32)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Form {
    Rect { corner: [i32; 2], size: [i32; 2], radius: i32 },
    Circle { centre: [i32; 2], radius: i32 },
    Path(Vec<[i32; 2]>),
    Label { centre: [i32; 2], height: i32, text: String },
}

impl Shape {
    fn new(form: Form) -> Self {
        Self { form, fill: None, stroke: None }
    }

    /// A rectangle whose corners are rounded by `radius`.
    pub fn rect(corner: [i32; 2], size: [i32; 2], radius: i32) -> Self {
        Self::new(Form::Rect { corner, size, radius })
    }

    /// A circle.
    pub fn circle(x: i32, y: i32, radius: i32) -> Self {
        Self::new(Form::Circle { centre: [x, y], radius })
    }

    /// Straight lines through `points`.
    pub fn path(points: impl IntoIterator<Item = [i32; 2]>) -> Self {
        Self::new(Form::Path(points.into_iter().collect()))
    }

    /// Bold text, centred on a point.
    pub fn label(x: i32, y: i32, height: i32, text: impl Into<String>) -> Self {
        Self::new(Form::Label { centre: [x, y], height, text: text.into() })
    }

    /// Fills it.
    #[must_use]
    pub fn fill(self, ink: Ink) -> Self {
        Self { fill: Some(ink), ..self }
    }

    /// Outlines it.
    #[must_use]
    pub fn stroke(self, ink: Ink, width: i32) -> Self {
        Self { stroke: Some((ink, width)), ..self }
    }
}
