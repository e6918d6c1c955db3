//! What the contest's two tasks promise of a level, beyond what the parser sees.

use grid_core::text::Diagnostic;
use grid_core::{Limit, Meter};
use grid_lab::Validate;
use grid_lab::validate::Source;

use crate::{Level, Options, parse};

/// One of the contest's two tasks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Task {
    #[default]
    WithWalls,
    WithoutWalls,
}

#[doc(hidden)]
impl Validate for Level {
    type Task = Task;

    fn breaches(
        &self,
        _: Options,
        task: Task,
        source: Source<'_>,
        _: &mut Meter<'_>,
    ) -> Result<Vec<Diagnostic>, Limit> {
        Ok(match task {
            Task::WithWalls => Vec::new(),
            Task::WithoutWalls => parse::walls(source.text, source.span),
        })
    }
}
