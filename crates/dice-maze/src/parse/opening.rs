//! What comes before a maze's squares: a name and a header. Or else the file's ending comes there.

use grid_core::text::{Departures, Fault};

use super::header::RawHeader;
use super::words::{Reading, Words};
use super::{ending, lenient, strict};

#[derive(Clone, Copy, Debug)]
pub(super) enum Opening<'t> {
    Maze(RawHeader<'t>),
    End,
}

/// The next opening, however it is written. `previous` is the header of the maze just read.
pub(super) fn read<'t>(
    words: &mut Words<'t>,
    previous: Option<&RawHeader<'t>>,
    departures: &mut Departures,
) -> Result<Opening<'t>, Fault> {
    let gap_start = words.at();
    let name = match words.reading {
        Reading::Judge => words.next(),
        Reading::Lenient | Reading::Table => lenient::name(words, previous, departures)?,
    };
    let gap_end = name.map_or(words.at(), |name| name.start);
    strict::note_gap(words, gap_start..gap_end, departures);

    if let Some(name) = name
        && !ending::is_ending(name, words)
    {
        return Ok(Opening::Maze(RawHeader::read(name, words)?));
    }
    if previous.is_none() {
        ending::check_meant_empty(name, words)?;
    }
    ending::finish(name, words, departures)?;
    Ok(Opening::End)
}
