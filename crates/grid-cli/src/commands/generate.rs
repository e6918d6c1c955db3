//! `generate`: puzzles to order, the hardest that can be found, or a contest's test suite.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use grid_core::text::counted;
use grid_lab::design::{Brief, Candidate, Forge, Request, Unmet, Workshop};
use grid_lab::{Rng, Studio};

use super::seed_or_new;
use crate::args::Generate;
use crate::exit::{Ending, Failure, Status};
use crate::files::Pairs;
use crate::session::{Session, Tally};
use crate::signals::Interrupt;
use crate::{App, console, json, parallel};

/// Progress is shown once the search has run this long.
const PATIENCE: Duration = Duration::from_millis(500);

/// The cases of one input file, and its name.
struct Test<P> {
    name: String,
    cases: Vec<P>,
}

struct Job<'j, P: App> {
    session: &'j Session<P>,
    brief: Brief<P>,
    workshop: Workshop,
    count: usize,
    began: Instant,
}

pub(super) fn run<P: App>(session: &Session<P>, flags: &Generate<P>) -> Ending {
    if flags.suite && flags.style != Default::default() {
        return Err("`--suite` chooses each test's looks itself".to_owned().into());
    }
    let mut request = Request::new(0).duration(flags.duration);
    (request.min_cost, request.max_cost) = (flags.min_cost, flags.max_cost);
    (request.unique, request.unsolvable) = (flags.unique, flags.unsolvable);
    let style = P::style(&flags.task, &flags.style, flags.size);
    let mut brief = Brief::<P> { style, options: session.options, request, hardest: flags.hardest };
    brief.check().map_err(|unmet| unmet.to_string())?;
    brief.request.seed = seed_or_new(flags.seed);
    let pairs =
        flags.save.as_ref().map(|dir| Pairs::create::<P>(dir, session.options)).transpose()?;

    let (interrupt, began, duration) = (Interrupt::catch()?, Instant::now(), flags.duration);
    let workshop = Workshop::new(session.shared.memory_limit, move || {
        interrupt.has_come() || began.elapsed() >= duration
    });
    let job = Job { session, brief, workshop, count: flags.count.get(), began };
    let mut tests = Vec::new();
    let result = match (flags.suite, flags.hardest) {
        (true, _) => job.suite(&mut tests),
        (_, true) => job.hardest(&mut tests),
        _ => job.to_order(&mut tests),
    };
    let made = tests.len();
    let mut tally = deliver(session, tests, pairs.as_ref())?;
    if let Err(shortfall) = result {
        let so_far = if made > 0 { format!(" (after making {made})") } else { String::new() };
        console::error(format_args!("{shortfall}{so_far}; ask for less, or raise --duration"));
        tally.raise(Status::No);
    }
    session.finish(tally)
}

impl<P: App> Job<'_, P> {
    fn to_order(&self, tests: &mut Vec<Test<P>>) -> Result<(), String> {
        let (forge, made) = (Forge::new(&self.brief, &self.workshop), AtomicUsize::new(0));
        let make = |index| {
            forge.make(index, &mut |best| {
                self.show(|| {
                    format!(
                        "{} of {} made; now at {}",
                        made.load(Relaxed),
                        self.count,
                        self.describe(best)
                    )
                })
            })
        };
        parallel::ordered(self.session.shared.jobs, 0..self.count, make, |result| {
            let puzzle = result
                .map_err(|nearest| Unmet::out_of_time(&self.brief, nearest.as_ref()).to_string())?;
            tests.push(Test {
                name: self.numbered(made.fetch_add(1, Relaxed), self.count),
                cases: vec![puzzle],
            });
            Ok(())
        })
    }

    /// Runs chain after chain on every thread, and keeps the best of each of the best chains.
    fn hardest(&self, tests: &mut Vec<Test<P>>) -> Result<(), String> {
        let (forge, streams) = (Forge::new(&self.brief, &self.workshop), AtomicU64::new(0));
        let (kept, record) =
            (Mutex::new(Vec::<Candidate<P>>::new()), Mutex::new(None::<(_, String)>));
        parallel::on_each_thread(parallel::threads(self.session.shared.jobs), || {
            while !self.workshop.is_closed() {
                let mut rng = Rng::new(self.brief.request.seed, streams.fetch_add(1, Relaxed));
                let best =
                    forge.chain(forge.round_for_hardest(self.count), &mut rng, &mut |best| {
                        let mut record = record.lock().unwrap_or_else(PoisonError::into_inner);
                        if record.as_ref().is_none_or(|(merit, _)| best.merit() > *merit) {
                            *record = Some((best.merit(), self.describe(best)));
                        }
                        self.show(|| {
                            format!(
                                "the best so far has {}; Ctrl-C takes it",
                                record.as_ref().map_or("", |(_, words)| words)
                            )
                        });
                    });
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend(best);
                kept.sort_by_key(|candidate| Reverse(candidate.merit()));
                kept.truncate(self.count);
            }
        });
        let kept = kept.into_inner().unwrap_or_else(PoisonError::into_inner);
        for (index, candidate) in
            kept.iter().enumerate().take_while(|(_, candidate)| candidate.will_do)
        {
            console::note(format_args!("found a {} with {}", P::NOUN, self.describe(candidate)));
            let mut puzzle = candidate.puzzle.clone();
            puzzle.set_number(index + 1);
            tests.push(Test { name: self.numbered(index, self.count), cases: vec![puzzle] });
        }
        if tests.len() == self.count {
            Ok(())
        } else {
            Err(Unmet::out_of_time(&self.brief, kept.get(tests.len())).to_string())
        }
    }

    fn suite(&self, tests: &mut Vec<Test<P>>) -> Result<(), String> {
        let total = P::THEMES.len().saturating_mul(self.count);
        let make = |index: usize| {
            let theme = &P::THEMES[index / self.count];
            self.show(|| format!("test {} of {total}: {}", index + 1, theme.name));
            let rng = Rng::new(self.brief.request.seed, index as u64);
            let mut studio = Studio {
                rng,
                style: self.brief.style.clone(),
                options: self.brief.options,
                workshop: &self.workshop,
            };
            let cases = theme
                .make(&mut studio)
                .ok_or_else(|| format!("no test of the kind `{}` was found in time", theme.name))?;
            Ok(Test { name: format!("{}-{}", self.numbered(index, total), theme.name), cases })
        };
        parallel::ordered(self.session.shared.jobs, 0..total, make, |test: Result<_, String>| {
            test.map(|test| tests.push(test))
        })
    }

    /// `index + 1`, padded so that the names of `total` files sort in order.
    fn numbered(&self, index: usize, total: usize) -> String {
        format!("{:01$}", index + 1, total.to_string().len().max(3))
    }

    fn describe(&self, candidate: &Candidate<P>) -> String {
        candidate
            .cost
            .map_or("no route".to_owned(), |cost| counted(cost, P::unit(self.brief.options)))
    }

    fn show(&self, message: impl FnOnce() -> String) {
        let elapsed = self.began.elapsed();
        if elapsed >= PATIENCE {
            console::progress(format!("{} s: {}", elapsed.as_secs(), message()));
        }
    }
}

/// Saves the tests as pairs, or prints them: as one input file, or as a line of JSON each.
fn deliver<P: App>(
    session: &Session<P>,
    tests: Vec<Test<P>>,
    pairs: Option<&Pairs>,
) -> Result<Tally, Failure> {
    let mut tally = Tally::default();
    if pairs.is_some() || session.wants_json() || session.shared.stats {
        for Test { name, cases } in &tests {
            let (input, answer) = (P::write_file(cases), session.answers(cases, &mut tally));
            let Some(answer) = answer else {
                console::warning(format_args!(
                    "test {name} is left without an answer, as the solver gave up on it"
                ));
                tally.raise(Status::GaveUp);
                pairs.map(|pairs| pairs.save(name, &input, "")).transpose()?;
                continue;
            };
            let path = pairs.map(|pairs| pairs.save(name, &input, &answer)).transpose()?;
            if session.wants_json() {
                let (mut out, file) =
                    (Vec::new(), path.map(|path| path.to_string_lossy().into_owned()));
                json::Line::new(&mut out, file.as_deref())
                    .field("name", name)
                    .field("input", input)
                    .field("answer", answer)
                    .end();
                console::print(&out)?;
            }
        }
    }
    if let Some(pairs) = pairs {
        console::note(format_args!(
            "wrote {} to {}",
            counted(tests.len(), "pair"),
            pairs.folder.display()
        ));
    } else if !session.wants_json() && !tests.is_empty() {
        let cases: Vec<_> = tests.into_iter().flat_map(|test| test.cases).collect();
        console::print(P::write_file(&cases).as_bytes())?;
    }
    Ok(tally)
}
