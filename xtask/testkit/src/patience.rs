//! Testing what only a clock can end, on a machine of any speed.

/// The seconds that each attempt is given. The last is far more than any machine needs.
const SECONDS: [f64; 8] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0];

/// Gives `attempt` more and more seconds, until it sees the event that it waits for.
///
/// An attempt whose time ran out first gives what it saw instead, as its error. It panics at any
/// other fault, which is then not tried again.
#[track_caller]
pub fn with_time_enough<T>(mut attempt: impl FnMut(f64) -> Result<T, String>) -> T {
    let mut seen = String::new();
    for seconds in SECONDS {
        match attempt(seconds) {
            Ok(event) => return event,
            Err(instead) => seen = instead,
        }
    }
    panic!("no time was enough, and the last attempt gave {seen}")
}
