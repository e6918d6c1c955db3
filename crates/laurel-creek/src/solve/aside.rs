//! Searches that are worth a try, and may fail without harm.

use grid_core::{Found, Limit, Meter};

/// The result of a side search, unless it needs more than `states` or than the memory that is left.
/// Its bounds are not taken for the main search's, but the main search's other limits hold.
pub(crate) fn try_within<T>(
    states: u64,
    meter: &mut Meter<'_>,
    search: impl FnOnce(&mut Meter<'_>) -> Result<T, Limit>,
) -> Found<T> {
    match meter.within_states(states, |meter| meter.apart(search)) {
        Ok(found) => Ok(Some(found)),
        // Counting looks at the limit again, and it is now the main search's own.
        Err(Limit::States) => meter.count(1).map(|()| None),
        Err(Limit::Memory) if !meter.is_crowded_out() => Ok(None),
        Err(limit) => Err(limit),
    }
}
