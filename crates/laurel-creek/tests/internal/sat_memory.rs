//! The memory of satisfiability is an estimate. The allocator counts the truth.

use laurel_creek::{Board, Budget, Metric, Options, Parse, Rules};

use super::harness::{Forced, Method};

const FRONTIER: &str = include_str!("../../../../benches/workloads/frontier.txt");
const SUMMIT: &str = include_str!("../../../../benches/workloads/summit-placements.txt");

/// The solver begins by asking for this much, of which a small formula touches little.
const FIRST_ARENA: u64 = 4 << 20;

/// The boards have many steps, many conflicts, or few of both.
#[test]
fn the_estimate_of_memory_covers_the_real_peak() {
    let options = Options::default().metric(Metric::Placements);
    for (file, number) in [(FRONTIER, 1), (FRONTIER, 14), (FRONTIER, 16), (SUMMIT, 1), (SUMMIT, 2)]
    {
        let board = Board::parse_file(file).unwrap().remove(number - 1);
        let start = board.starts(options).remove(0);
        let mut estimate = 0;
        let counted = allocation_counter::measure(|| {
            let budget = Budget::default().states(600_000);
            let report = Forced::new(Method::Sat).solve_within(budget, &board, options, &start);
            estimate = report.stats.peak_bytes as u64;
        });
        let peak = counted.bytes_max;
        let least = if estimate < 2 * FIRST_ARENA { peak - FIRST_ARENA / 2 } else { peak };
        assert!((least..2 * peak).contains(&estimate), "board {number}: {estimate} for {peak}");
    }
}
