//! How one tile looks in a terminal.

use super::Ink;

/// The characters that stand for a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileText {
    /// Each is one column wide. Only the first [`cell_chars`](super::Appearance::cell_chars) are shown.
    pub chars: [char; 3],
    /// Their colour.
    pub ink: Ink,
    /// Whether they are never replaced by an arrow or a mark.
    pub is_landmark: bool,
}

impl TileText {
    /// These characters, padded with spaces.
    #[inline]
    pub fn new(chars: impl IntoIterator<Item = char>, ink: Ink) -> Self {
        let mut chars = chars.into_iter().fuse();
        Self { chars: [(); 3].map(|()| chars.next().unwrap_or(' ')), ink, is_landmark: false }
    }

    /// The same characters, as a landmark.
    #[must_use]
    #[inline]
    pub fn landmark(self) -> Self {
        Self { is_landmark: true, ..self }
    }
}
