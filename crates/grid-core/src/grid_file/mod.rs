//! Files of character grids: an optional count line, then for each grid a size line and its rows.
//! This module is unstable.

mod bare;
mod format;
mod reader;
mod row;
mod size_line;
mod sized;
mod table;
mod title;

pub use format::GridFormat;
pub use reader::GridReader;
pub use size_line::Header;
