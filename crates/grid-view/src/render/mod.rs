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
