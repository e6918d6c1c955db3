//! A link's fragment, which holds a whole puzzle.
//!
//! Version 1 is `v1/PUZZLE/MODE/DATA`, and then `/RULE` for each unusual rule. `DATA` is the text
//! of one case, compressed with zlib and written in URL-safe Base64 without padding. Its checksum
//! shows when a link has been cut short.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use crate::case::MOST_TEXT_BYTES;

const VERSION: u64 = 1;
const COMPRESSION_LEVEL: u8 = 6;

const DAMAGED: &str = "It is damaged, or was cut short. Ask for it again.";
const TOO_LARGE: &str = "It is too large to be a link to a puzzle.";

/// All that a link holds.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Place {
    puzzle: String,
    mode: Mode,
    text: String,
    rules: Vec<String>,
}

/// What is done with the puzzle.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Mode {
    Play,
    Edit,
    Solve,
    Debug,
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

pub(crate) fn write(puzzle: &str, mode: Mode, text: &str, rules: &[String]) -> String {
    let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), COMPRESSION_LEVEL));
    let rules = String::from_iter(rules.iter().map(|rule| format!("/{rule}")));
    format!("v{VERSION}/{puzzle}/{mode}/{data}{rules}")
}

/// The place that `fragment` names. Its puzzle, text and rules are checked when it is opened.
pub(crate) fn read(fragment: &str) -> Result<Place, String> {
    if fragment.len() > 2 * MOST_TEXT_BYTES {
        return Err(TOO_LARGE.to_owned());
    }
    let parts = Vec::from_iter(fragment.split('/'));
    match parts[0].strip_prefix('v').and_then(|number| number.parse::<u64>().ok()) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => {
            return Err(format!(
                "It is in format {version}, and this version of Stumped reads format {VERSION}."
            ));
        }
        _ => return Err("It is not a link to a puzzle.".to_owned()),
    }
    let [_, puzzle, mode, data, ref rules @ ..] = parts[..] else { return Err(DAMAGED.to_owned()) };
    Ok(Place {
        puzzle: puzzle.to_owned(),
        mode: serde_json::from_value(mode.into()).map_err(|_| DAMAGED)?,
        text: unpacked(data)?,
        rules: rules.iter().map(|&rule| rule.to_owned()).collect(),
    })
}

fn unpacked(data: &str) -> Result<String, &'static str> {
    let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| DAMAGED)?;
    match decompress_to_vec_zlib_with_limit(&packed, MOST_TEXT_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| DAMAGED),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(TOO_LARGE),
        Err(_) => Err(DAMAGED),
    }
}
