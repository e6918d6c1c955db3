//! The account of time and memory that searches run under, and how they end.
//!
//! ```text
//! Budget ── Pool           the limits, and the memory that all of a command's searches share
//!   └─ Meter               one search's account
//!        └─ SharedMeter    the same account, opened to several threads, each with a Meter
//! ```

mod budget;
mod containers;
mod meter;
mod outcome;
mod pool;
mod shared;
#[cfg(test)]
mod tests;

pub use budget::{Budget, Limit, Progress};
pub use meter::Meter;
pub use outcome::{Cost, Found, Outcome, Report, Route, Stats};
pub use shared::SharedMeter;
