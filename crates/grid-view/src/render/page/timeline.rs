//! A story as the JSON that the solution player shows. Its type is `Timeline`, in `web/types.d.ts`.

use std::io::{self, Write};

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::layers::{self, Layer};
use crate::render::{caption, icon, screen};
use crate::story::Story;

/// Writes the timeline of `story`, which is drawable.
pub fn write(story: &Story<'_>, out: &mut dyn Write) -> io::Result<()> {
    let scenery = story.playback().scenery();
    let mut key = story.playback().key();
    if story.route_len.is_some() {
        key.push(icon::key_to_arrows(story.appearance));
    }
    let head = [
        ("title", json!(story.title)),
        ("summary", json!(caption(story))),
        ("noun", json!(story.noun)),
        ("unit", json!(story.unit)),
        ("key", json!(key)),
        ("stage", screen::stage_of(&scenery)),
    ];
    write!(out, "{{")?;
    for (name, value) in head {
        write!(out, "\"{name}\":{value},")?;
    }
    write!(out, "\"steps\":")?;
    write_steps(story, out)?;
    write!(out, ",")?;
    write_layers(story, out)?;
    write!(out, "}}")
}

/// A JSON array that is written as it grows.
struct List<'o> {
    out: &'o mut dyn Write,
    is_empty: bool,
}

impl<'o> List<'o> {
    fn open(out: &'o mut dyn Write) -> io::Result<Self> {
        write!(out, "[")?;
        Ok(Self { out, is_empty: true })
    }

    fn add(&mut self, item: &Value) -> io::Result<()> {
        let comma = if self.is_empty { "" } else { "," };
        self.is_empty = false;
        writeln!(self.out, "{comma}{item}")
    }

    fn close(self) -> io::Result<()> {
        write!(self.out, "]")
    }
}

/// The start, and then each move.
fn write_steps(story: &Story<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut list = List::open(out)?;
    let mut playback = story.playback();
    for made in 0..=story.route_len.unwrap_or(0) {
        let words = if made == 0 { "start".to_owned() } else { playback.tell(1).text };
        let place = playback.place();
        list.add(&json!({
            "words": words,
            "total": playback.total(),
            "status": playback.status(),
            "at": { "row": place.row, "col": place.col },
        }))?;
    }
    list.close()
}

/// The `layers`, and the `drawings` that they refer to by number, each of which is written once.
fn write_layers(story: &Story<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut numbers = FxHashMap::<String, usize>::default();
    write!(out, "\"layers\":")?;
    let mut list = List::open(out)?;
    layers::each(story, &mut |Layer { first, last, depth, drawing, at }| {
        if drawing.is_empty() {
            return Ok(());
        }
        let next = numbers.len();
        let drawing = *numbers.entry(drawing).or_insert(next);
        list.add(&json!([first, last, depth as u8, drawing, at.row, at.col]))
    })?;
    list.close()?;

    let mut drawings = Vec::from_iter(numbers);
    drawings.sort_by_key(|&(_, number)| number);
    write!(out, ",\"drawings\":")?;
    let mut list = List::open(out)?;
    for (drawing, _) in drawings {
        list.add(&Value::String(drawing))?;
    }
    list.close()
}
