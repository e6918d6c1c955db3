//! A method in the portfolio. It is set up in its first turn, and drops out when it has no more to
//! give, or can get no more memory.

use grid_core::{Limit, Meter};

use super::Kind;
use crate::solve::bounds::Bounds;
use crate::solve::method::{Method, Status, Turn};

/// Sets up a method of any kind.
pub(super) type Start<'r> =
    &'r (dyn Fn(Kind, &mut Meter<'_>) -> Result<Box<dyn Method + 'r>, Limit> + Sync);

enum State<'r> {
    Waiting(Start<'r>),
    Running(Box<dyn Method + 'r>),
    Out,
}

pub(super) struct Member<'r> {
    pub(super) kind: Kind,
    state: State<'r>,
    /// The states by which it has overrun its turns, and which come out of its next ones.
    debt: u64,
}

impl<'r> Member<'r> {
    pub(super) fn new(kind: Kind, start: Start<'r>) -> Self {
        Self { kind, state: State::Waiting(start), debt: 0 }
    }

    pub(super) fn is_in(&self) -> bool {
        !matches!(self.state, State::Out)
    }

    pub(super) fn take_turn(
        &mut self,
        effort: u64,
        bounds: &mut Bounds,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        if self.debt >= effort {
            self.debt -= effort;
            return Ok(());
        }
        let turn = Turn::of(effort - self.debt, meter);
        let ended = self.run(turn, bounds, meter);
        self.debt = turn.overrun(meter);
        match ended {
            Err(Limit::Memory) if !meter.is_crowded_out() => Ok(()),
            ended => ended,
        }
    }

    /// Any error leaves it out, with its memory free for the others.
    fn run(&mut self, turn: Turn, bounds: &mut Bounds, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let mut method = match std::mem::replace(&mut self.state, State::Out) {
            State::Waiting(start) => start(self.kind, meter)?,
            State::Running(method) => method,
            State::Out => return Ok(()),
        };
        if method.take_turn(turn, bounds, meter)? == Status::Paused {
            self.state = State::Running(method);
        }
        Ok(())
    }
}
