//! Clauses on batsat, with an account of their memory.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use grid_core::{Found, Limit, Meter, Reservation};

/// Up to this many literals, a clause for each pair is the smallest way to say "at most one".
const FEW_LITERALS: usize = 6;
/// The solver keeps this many learnt clauses for each of the formula's own. Propagation slows with more.
const LEARNT_SHARE: f64 = 0.1;
/// This many propagations take about as long as one state of the other searches, and count as one.
const PROPAGATIONS_A_STATE: u64 = 16;
/// So does adding this many clauses.
const CLAUSES_A_STATE: u64 = 8;

// The solver cannot say how much memory it holds. These allow for its vectors being half empty, and
// the test `the_estimate_of_memory_covers_the_real_peak` holds them against the allocator's count.
const BYTES_A_VARIABLE: usize = 200;
const BYTES_A_CLAUSE: usize = 48;
const BYTES_A_LITERAL: usize = 10;

/// Follows the clauses that the solver learns and forgets, and ends its turn.
#[derive(Default)]
struct Learning {
    bytes: usize,
    most_bytes: usize,
    conflicts_left: u32,
}

impl Callbacks for Learning {
    fn on_new_clause(&mut self, clause: &[Lit], _: ClauseKind) {
        self.bytes += bytes_of(clause);
        self.most_bytes = self.most_bytes.max(self.bytes);
        self.conflicts_left = self.conflicts_left.saturating_sub(1);
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.bytes -= bytes_of(clause);
    }

    fn stop(&self) -> bool {
        self.conflicts_left == 0
    }
}

fn bytes_of(clause: &[Lit]) -> usize {
    BYTES_A_CLAUSE + BYTES_A_LITERAL * clause.len()
}

pub(super) struct Formula {
    solver: Solver<Learning>,
    /// A literal that is true. Clauses may name it, or its negation, like any other.
    pub(super) always: Lit,
    pub(super) never: Lit,
    clause: Vec<Lit>,
    /// The memory of the variables, and of the clauses that have been given.
    bytes: usize,
    /// The memory and the states that the meter has been told of.
    reservation: Reservation,
    held_bytes: usize,
    counted_states: u64,
    given_clauses: u64,
}

impl Formula {
    pub(super) fn new() -> Self {
        let options = SolverOpts { learntsize_factor: LEARNT_SHARE, ..SolverOpts::default() };
        let mut solver = Solver::new(options, Learning::default());
        let always = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![always]);
        Self {
            solver,
            always,
            never: !always,
            clause: Vec::new(),
            bytes: 0,
            reservation: Reservation::default(),
            held_bytes: 0,
            counted_states: 0,
            given_clauses: 0,
        }
    }

    pub(super) fn constant(&self, value: bool) -> Lit {
        if value { self.always } else { self.never }
    }

    pub(super) fn variable(&mut self) -> Lit {
        self.bytes += BYTES_A_VARIABLE;
        Lit::new(self.solver.new_var_default(), true)
    }

    /// A new variable if it `is_possible`, and otherwise false.
    pub(super) fn variable_if(&mut self, is_possible: bool) -> Lit {
        if is_possible { self.variable() } else { self.never }
    }

    /// If all of `premises` hold, so does one of `conclusions`.
    pub(super) fn implies(
        &mut self,
        premises: impl IntoIterator<Item = Lit>,
        conclusions: impl IntoIterator<Item = Lit>,
    ) {
        self.clause.clear();
        self.clause.extend(premises.into_iter().map(|premise| !premise));
        self.clause.extend(conclusions);
        if !self.clause.contains(&self.always) {
            let kept = self.solver.num_clauses();
            self.solver.add_clause_reuse(&mut self.clause);
            if self.solver.num_clauses() > kept {
                self.bytes += bytes_of(&self.clause);
            }
            self.given_clauses += 1;
        }
    }

    pub(super) fn not_all(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.implies(literals, []);
    }

    /// Many literals are set out in a square, and at most one row and one column may be used. This
    /// is Chen's product encoding.
    pub(super) fn at_most_one(&mut self, literals: impl IntoIterator<Item = Lit>) {
        let literals = Vec::from_iter(literals.into_iter().filter(|&lit| lit != self.never));
        if literals.len() <= FEW_LITERALS {
            for (index, &literal) in literals.iter().enumerate() {
                for &earlier in &literals[..index] {
                    self.not_all([literal, earlier]);
                }
            }
            return;
        }
        let side = (literals.len() - 1).isqrt() + 1;
        let rows = Vec::from_iter(literals.chunks(side).map(|_| self.variable()));
        let columns = Vec::from_iter((0..side).map(|_| self.variable()));
        for (index, &literal) in literals.iter().enumerate() {
            self.implies([literal], [rows[index / side]]);
            self.implies([literal], [columns[index % side]]);
        }
        self.at_most_one(rows);
        self.at_most_one(columns);
    }

    /// Whether there is a model in which `assumption` holds, if that is found within `conflicts`.
    pub(super) fn solve(
        &mut self,
        assumption: Lit,
        conflicts: u32,
        meter: &mut Meter<'_>,
    ) -> Found<bool> {
        self.report_to(meter)?;
        self.solver.cb_mut().conflicts_left = conflicts;
        let answer = self.solver.solve_limited(&[assumption]);
        self.report_to(meter)?;
        Ok((answer != lbool::UNDEF).then_some(answer == lbool::TRUE))
    }

    /// Whether it has been found to have no model, whatever is assumed.
    pub(super) fn is_contradictory(&self) -> bool {
        !self.solver.is_ok()
    }

    /// Whether `literal` is true in the model that was last found.
    pub(super) fn holds(&self, literal: Lit) -> bool {
        self.solver.value_lit(literal) == lbool::TRUE
    }

    /// Counts the work and the memory since the last report.
    fn report_to(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let bytes = self.bytes + self.solver.cb().most_bytes;
        self.reservation.merge(meter.hold(bytes - self.held_bytes)?);
        self.held_bytes = bytes;
        let states = self.solver.num_propagations() / PROPAGATIONS_A_STATE
            + self.given_clauses / CLAUSES_A_STATE;
        meter.count(states - std::mem::replace(&mut self.counted_states, states))
    }
}
