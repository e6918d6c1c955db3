//! A method that keeps memory between its turns, and drops out of the race when it can get no more.

use grid_core::{Found, Limit, Meter};

pub(super) struct Entrant<M> {
    method: Option<M>,
}

impl<M> Entrant<M> {
    pub(super) const ABSENT: Self = Self { method: None };

    pub(super) fn enter(
        meter: &mut Meter<'_>,
        start: impl FnOnce(&mut Meter<'_>) -> Result<M, Limit>,
    ) -> Result<Self, Limit> {
        let mut entrant = Self::ABSENT;
        entrant.method = entrant.unless_starved(start(meter), meter)?;
        Ok(entrant)
    }

    /// The method, while it is in the race.
    pub(super) fn get(&self) -> Option<&M> {
        self.method.as_ref()
    }

    /// The result of `turn`, unless the method has dropped out, or does so now.
    pub(super) fn turn<T>(
        &mut self,
        meter: &mut Meter<'_>,
        turn: impl FnOnce(&mut M, &mut Meter<'_>) -> Result<T, Limit>,
    ) -> Found<T> {
        let Some(method) = &mut self.method else { return Ok(None) };
        let result = turn(method, meter);
        self.unless_starved(result, meter)
    }

    /// Frees its memory for the others.
    pub(super) fn retire(&mut self) {
        self.method = None;
    }

    fn unless_starved<T>(&mut self, result: Result<T, Limit>, meter: &Meter<'_>) -> Found<T> {
        match result {
            Err(Limit::Memory) if !meter.is_crowded_out() => {
                self.retire();
                Ok(None)
            }
            result => result.map(Some),
        }
    }
}
