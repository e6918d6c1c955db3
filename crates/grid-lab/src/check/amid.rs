//! An answer that stands amid text of the program's own: prompts, labels and units.

/// The parts of one answer, and the extra text round them, in the order in which they were printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Amid<'t> {
    /// Extra text.
    pub before: &'t str,
    /// The case's name, if answers begin with that.
    pub name: &'t str,
    /// Extra text.
    pub between: &'t str,
    /// The cost or the route.
    pub body: &'t str,
    /// Extra text, on the answer's last line.
    pub after: &'t str,
}

/// An output in which an answer has been found for each case.
pub struct Sifted<'t> {
    /// The answers.
    pub answers: Vec<Amid<'t>>,
    /// The lines after the last.
    pub rest: &'t str,
}

impl Amid<'_> {
    /// The answer alone. Its white space may not be the program's.
    pub(crate) fn bare(&self) -> String {
        format!("{}\n{}\n", self.name, self.body).trim_start().to_owned()
    }

    /// The extra text in quotes, such as `` `Time:` and `seconds` ``, if there is any.
    pub(crate) fn extra_text(&self) -> Option<String> {
        let pieces = [self.before, self.between, self.after].map(str::trim);
        let pieces = Vec::from_iter(
            pieces.into_iter().filter(|it| !it.is_empty()).map(grid_core::text::quoted),
        );
        (!pieces.is_empty()).then(|| pieces.join(" and "))
    }
}
