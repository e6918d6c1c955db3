//! Every search that a command starts takes its deadline and its signal, on a board that takes long.

use crate::PROGRAM;

const HARD_BOARD: &str = include_str!("hard-board.txt");

#[test]
fn improving_ends_with_the_duration_and_leaves_the_board() {
    let line = "generate --seed=1 --improve=- --duration=0.000001";
    let ran = PROGRAM.run_line(line, HARD_BOARD).expect(1).says("left as it is; the time ran out");
    assert_eq!(ran.out, HARD_BOARD);

    let ran = PROGRAM.run_line(&format!("{line} --format=json"), HARD_BOARD).expect(1);
    assert_eq!(ran.says("without an answer").out, "");
}

#[test]
fn an_illegal_route_is_wrong_though_the_solver_has_no_time() {
    let route = r#"{"status":"solved","cost":1,"start":START,"moves":["-U"]}"#;
    let board: laurel_creek::Board = HARD_BOARD.parse().unwrap();
    let route = route.replace("START", &format!("{:?}", board.begin().one_based()));
    let ran = PROGRAM.check(&["--time-limit=0.000001"], HARD_BOARD, &route).expect(1);
    ran.says("case 1: wrong: move 1, `-U` from");
}

#[cfg(target_os = "linux")]
mod slow {
    use testkit::running::{Running, Signal};

    use super::*;

    #[test]
    fn improving_ends_at_a_signal_and_leaves_the_board() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/suite/hard-board.txt");
        let args = ["generate", "--seed=1", "--duration=900", "--improve", path];
        let mut running = Running::start(&PROGRAM, &args);
        running.wait_until_it_catches(Signal::TERM);
        let ran = testkit::Ran::from(running.end_by(Signal::TERM)).expect(130);
        assert_eq!(ran.says("interrupted").out, HARD_BOARD);
    }
}
