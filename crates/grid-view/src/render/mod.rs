//! A walkthrough as text, as a picture, as a page and in a booklet.
//!
//! Each renderer writes as it goes, so that its memory does not grow with its output.

pub mod booklet;
pub mod icon;
pub mod page;
pub mod picture;
pub mod screen;
mod svg;
pub mod text;

use crate::walkthrough::Walkthrough;

/// The outcome in sentences, with the meaning of any marks in a drawing of it.
fn caption(walkthrough: &Walkthrough<'_>) -> String {
    let legend =
        if walkthrough.reached.is_empty() { "" } else { " Circles mark what can be reached." };
    format!("{}{legend}", walkthrough.summary)
}
