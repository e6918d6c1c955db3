//! What makes a board tricky, on boards that are small enough to measure by eye.

use serde_json::json;

use crate::PROGRAM;

#[test]
fn one_log_carried_down_a_line_is_dull() {
    let found = PROGRAM.analysis("1\n1 15\nB-S.S.S.S.S.S.E\n");
    assert_eq!(found["carrying_on"], json!({"count": 5, "of": 6}));
    assert_eq!(found["longest_run"], 6);
    assert_eq!(found["real_choices"], 0);
    assert_eq!(found["tricky"], false);
}

#[test]
fn a_change_of_log_ends_a_run() {
    // The short log is laid twice running, and then the long one once.
    let found = PROGRAM.analysis("1\n1 14\nB-S.S.S--S..E.\n");
    assert_eq!(found["carrying_on"], json!({"count": 1, "of": 3}));
    assert_eq!(found["longest_run"], 2);
}

#[test]
fn a_false_trail_is_measured_in_placements() {
    // The log is needed once on the right, and can be carried over four gaps on the left.
    let found = PROGRAM.analysis("1\n1 13\nS.S.S.S.B-S.E\n");
    assert_eq!(found["longest_false_trail"], 4);
    assert_eq!(found["real_choices"], 1);
}

#[test]
fn a_plain_walk_is_dull() {
    assert_eq!(PROGRAM.analysis("1\n1 5\nB-S-E\n")["tricky"], false);
}

#[test]
fn a_board_without_a_route_is_not_measured() {
    assert_eq!(PROGRAM.analysis("1\n1 6\nB-S..E\n").get("tricky"), None);
}
