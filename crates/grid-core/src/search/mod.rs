//! The account of time and memory that searches run under, and how they end.
//!
//! ```text
//! Budget ── Pool        the limits, and the memory and threads that all of a command's searches share
//!   └─ Meter            one search's account
//!        ├─ Reservation some of its memory, which is given back on drop
//!        ├─ Metered     a table with the reservation for it
//!        └─ Task        a part of the search, which may run on another thread
//! ```

mod budget;
mod meter;
mod metered;
mod outcome;
mod pool;
mod reservation;
mod run;
mod task_group;
#[cfg(test)]
mod tests;

pub use budget::{Budget, Progress};
pub use meter::{Meter, Task};
pub use metered::Metered;
pub use outcome::{Cost, Found, Limit, Outcome, Report, Route, Stats};
pub use reservation::Reservation;
