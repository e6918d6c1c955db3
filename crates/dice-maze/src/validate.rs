//! What the contest promises of a maze, beyond what the parser sees.

use grid_core::text::Diagnostic;
use grid_core::{Limit, Meter};
use grid_lab::Validate;
use grid_lab::validate::Source;

use crate::{Maze, Options};

#[doc(hidden)]
impl Validate for Maze {
    type Task = ();

    fn breaches(
        &self,
        options: Options,
        (): (),
        source: Source<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Diagnostic>, Limit> {
        let Some(fork) = self.second_route(options, meter)? else { return Ok(Vec::new()) };
        let message = format!(
            "a second route leaves the shortest at {fork}; the contest promises one or none"
        );
        Ok(vec![Diagnostic::new(source.span, message)])
    }
}
