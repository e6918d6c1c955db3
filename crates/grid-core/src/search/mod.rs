//! The account of time and memory that searches run under, and how they end.
//!
//! ```text
//! Budget ── Pool      the limits, and the memory and threads that all of a command's searches share
//!   └─ Meter          one search's account
//!        └─ Lane      a part of that search, which may run on another thread
//! ```

mod budget;
mod containers;
mod meter;
mod outcome;
mod pool;
#[cfg(test)]
mod tests;

pub use budget::{Budget, Limit, Progress};
pub use meter::{Lane, Meter};
pub use outcome::{Cost, Found, Outcome, Report, Route, Stats};
