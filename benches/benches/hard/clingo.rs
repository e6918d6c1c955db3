//! The peer: clingo, on the rules in `placements.lp`.

use std::fmt::Write as _;
use std::process::Command;

use anyhow::{Context, Result};
use laurel_creek::{Board, Cell, Cost, Dir, Pos};

const RULES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/hard/placements.lp");

/// The fewest placements, if `command` finds them within `seconds`.
pub fn solve(command: &str, board: &Board, seconds: u64) -> Result<Option<Cost>> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, facts(board)?)?;
    let mut words = command.split_whitespace();
    let output = Command::new(words.next().context("the command is empty")?)
        .args(words)
        .args(["--outf=2", "--quiet", &format!("--time-limit={seconds}"), RULES])
        .arg(file.path())
        .output()
        .with_context(|| format!("cannot start `{command}`"))?;
    let report: serde_json::Value = serde_json::from_slice(&output.stdout)
        .with_context(|| format!("`{command}` failed: {}", output.stderr.escape_ascii()))?;
    // Its first call allows no placement.
    let placements = report["Calls"].as_u64().context("it did not count its calls")? - 1;
    Ok((report["Result"] == "SATISFIABLE").then_some(placements))
}

fn facts(board: &Board) -> Result<String> {
    let name = |pos: Pos| format!("({},{})", pos.row, pos.col);
    let grid = board.grid();
    let mut facts = format!("begin({}). goal({}).\n", name(board.begin()), name(board.end()));
    let mut gaps: Vec<Vec<Pos>> = Vec::new();
    for &stump in board.stumps() {
        for (dir, wood) in [(Dir::Right, Cell::Across), (Dir::Down, Cell::Along)] {
            let mut ray = grid.size().ray(stump, dir);
            let cells = Vec::from_iter(ray.clone().take_while(|&pos| !grid[pos].is_stump()));
            let Some(far) = ray.nth(cells.len()).filter(|_| !cells.is_empty()) else { continue };
            let gap = gaps.len();
            writeln!(
                facts,
                "gap({gap},{}). end({gap},{}). end({gap},{}).",
                cells.len(),
                name(stump),
                name(far)
            )?;
            if cells.iter().all(|&pos| grid[pos] == wood) {
                writeln!(facts, "log({gap},0).")?;
            }
            for (other, theirs) in gaps.iter().enumerate() {
                if theirs.iter().any(|pos| cells.contains(pos)) {
                    writeln!(facts, "crosses({gap},{other}). crosses({other},{gap}).")?;
                }
            }
            gaps.push(cells);
        }
    }
    Ok(facts)
}
