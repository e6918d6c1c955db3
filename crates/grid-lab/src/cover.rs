//! Tests that between them cover a puzzle: the themes behind a contest's suite and a stress test.

use grid_core::text::{Departures, Diagnostic, Span, Text};
use grid_core::{Budget, Cost, Limit, Meter, Route};

use crate::design::{Brief, Forge, Request, Workshop};
use crate::{Design, Rng};

/// A puzzle that tests can be made and shrunk for.
pub trait Cover: Design {
    /// The kinds of test, from the smallest to the hardest.
    const THEMES: &'static [Theme<Self>];

    /// The violations of the contest's letter that the parser cannot see, because they take a
    /// search or depend on the task. The puzzle was read from `span` of `text`.
    fn breaches(
        &self,
        _style: &Self::Style,
        _text: &[u8],
        _span: Span,
        _: &mut Meter<'_>,
    ) -> Result<Vec<Diagnostic>, Limit> {
        Ok(Vec::new())
    }

    /// Whether every correct contest solution gets this legal puzzle right: its answer hangs on no
    /// ruling.
    fn is_fair(&self, options: Self::Options) -> bool;

    /// Each puzzle that has one row, column or piece less, the greatest cuts first.
    fn reductions(&self) -> Vec<Self>;
}

/// The themes in the order of an endless stress test. The last, which is the dearest to make, sits
/// out most rounds.
pub fn rounds<P: Cover>() -> impl Iterator<Item = &'static Theme<P>> {
    (0usize..).flat_map(|round| &P::THEMES[..P::THEMES.len() - usize::from(round % 8 != 0)])
}

/// A kind of test.
pub struct Theme<P: Cover> {
    /// Its name, for a file.
    pub name: &'static str,
    /// One attempt at the cases of one input file. An attempt may come up empty.
    pub attempt: fn(&mut Studio<'_, P>) -> Option<Vec<P>>,
}

impl<P: Cover> Theme<P> {
    /// A legal and fair input file, unless the workshop closes or the theme cannot be met.
    pub fn make(&self, studio: &mut Studio<'_, P>) -> Option<Vec<P>> {
        const ATTEMPTS: usize = 100_000;
        let workshop = studio.workshop;
        (0..ATTEMPTS).take_while(|_| !workshop.is_closed()).find_map(|_| {
            let mut cases = (self.attempt)(studio)?;
            (1..).zip(&mut cases).for_each(|(number, case)| case.set_number(number));
            studio.is_usable(&cases).then_some(cases)
        })
    }
}

/// What a theme works with.
pub struct Studio<'w, P: Cover> {
    /// Its random choices.
    pub rng: Rng,
    /// The task's style, which a theme may add to.
    pub style: P::Style,
    /// The rules.
    pub options: P::Options,
    /// When to stop.
    pub workshop: &'w Workshop,
}

impl<P: Cover> Studio<'_, P> {
    /// Whether `cases` make a file that may be sent to a contest's solution.
    pub fn is_usable(&self, cases: &[P]) -> bool {
        cases.iter().all(|case| case.is_fair(self.options)) && is_legal(cases, &self.style)
    }

    /// One chain's attempt at a puzzle. `wish` says what is wanted; a greater `effort` tries longer.
    pub fn forge(
        &mut self,
        style: P::Style,
        effort: u32,
        wish: impl FnOnce(Request) -> Request,
    ) -> Option<P> {
        let brief = Brief::new(style, self.options, wish(Request::new(0)));
        brief.check().ok()?;
        let best = Forge::new(&brief, self.workshop).chain(effort, &mut self.rng, &mut |_| {})?;
        best.will_do.then_some(best.puzzle)
    }

    /// `count` usable puzzles from `attempt`, if it does not fail too often.
    pub fn several(
        &mut self,
        count: usize,
        mut attempt: impl FnMut(&mut Self) -> Option<P>,
    ) -> Option<Vec<P>> {
        let workshop = self.workshop;
        let attempts = (0..1000 * count).take_while(|_| !workshop.is_closed());
        let usable = attempts.filter_map(|_| {
            attempt(self).filter(|case| self.is_usable(std::slice::from_ref(case)))
        });
        Some(usable.take(count).collect()).filter(|cases: &Vec<P>| cases.len() == count)
    }

    /// The puzzle's least cost, if it has a route.
    pub fn cost(&self, puzzle: &P) -> Option<Cost> {
        puzzle.least_cost(self.options, &Budget::default()).outcome.solved()
    }

    /// The puzzle's best route, if it has one.
    pub fn route(&self, puzzle: &P) -> Option<Route<P::Move>> {
        puzzle.solve(self.options, &Budget::default()).outcome.solved()
    }
}

/// Whether `cases`, written as a file, are a legal contest input to the letter.
pub fn is_legal<P: Cover>(cases: &[P], style: &P::Style) -> bool {
    use grid_core::CaseReader;

    let file = P::write_file(cases);
    let Ok(text) = Text::decode(file.as_bytes()) else { return false };
    let (mut reader, mut departures) = (P::reader(&text), Departures::all(0));
    loop {
        let case = match reader.next_case(&mut departures) {
            Ok(Some(case)) => case,
            end => return end.is_ok() && departures.omitted().next().is_none(),
        };
        let breaches = |meter: &mut Meter<'_>| {
            case.puzzle.breaches(style, text.bytes(), case.span.clone(), meter).map(Some)
        };
        if Budget::default()
            .search(breaches)
            .outcome
            .solved()
            .is_none_or(|breaches| !breaches.is_empty())
        {
            return false;
        }
    }
}
