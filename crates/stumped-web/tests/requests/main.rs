//! The app's Rust side, asked as the page asks it, without a browser.

mod debug;
mod subject;

use dice_maze::Maze;
use dungeon_arcade::Level;
use grid_core::Puzzle;
use laurel_creek::Board;
use proptest::prelude::*;
use serde_json::{Value, json};
use testkit::{fixtures, naive};

use subject::Subject;

/// Laurel Creek's tools.
const STUMP: usize = 0;
const LOG: usize = 1;
const START: usize = 2;
const WATER: usize = 4;

#[test]
fn pointing_walks_picks_up_and_puts_down() {
    let sample = Subject::new::<Board>(&fixtures::read::<Board>("sample.in"));
    let turn = sample.point_at(&[[2, 4], [2, 2], [4, 4], [1, 4], [6, 5], [4, 4], [6, 8], [6, 10]]);
    assert_eq!(turn["record"]["moves"], "R +L -D +U D -R +U R -R R");
    assert_eq!(turn["win"]["cost"], 10);
}

#[test]
fn undo_and_redo_go_by_taps() {
    let board = Subject::new::<Board>("1 9\nB-S-S-S.E");
    let mut turn = board.point_at(&[[0, 2], [0, 6]]);
    for (action, cost) in [("undo", 1), ("undo", 0), ("redo", 1), ("redo", 3), ("undo", 1)] {
        turn = board.ask(json!({ "play": { "record": turn["record"], "action": action } }));
        assert_eq!(turn["cost"], cost, "{action}");
    }
}

#[test]
fn a_hint_counts_once_for_each_place_and_the_solution_once() {
    let board = Subject::new::<Board>("1 7\nB-S-S-E");
    let hints_after = |actions: &[Value]| {
        let take = |turn: Value, action| {
            board.ask(json!({ "play": { "record": turn["record"], "action": action } }))
        };
        actions.iter().fold(Value::Null, take)["record"]["hints"].clone()
    };
    let [hint, peek, go] = [json!("hint"), json!("peek"), json!({ "go": "right" })];
    assert_eq!(hints_after(&[hint.clone(), hint.clone()]), 1);
    assert_eq!(hints_after(&[hint.clone(), go, hint.clone(), json!("undo"), hint.clone()]), 2);
    assert_eq!(hints_after(&[peek.clone(), hint.clone(), peek.clone()]), 2);
    assert_eq!(hints_after(&[hint, peek]), 2);
}

#[test]
fn a_die_is_stuck_only_when_it_has_no_new_roll_left() {
    let brief = |squares: &str, taps: &[[usize; 2]]| {
        Subject::new::<Maze>(&format!("A 1 3 1 1 1 2 {squares}")).point_at(taps)["brief"].clone()
    };
    let stuck = "You are stuck: undo, or start again.";
    assert_eq!(brief("1 1 0", &[[0, 1]]), stuck);
    // This one can only go to and fro, which its player has yet to find out.
    assert_eq!(brief("1 -1 -1", &[[0, 1]]), "");
    assert_eq!(brief("1 -1 -1", &[[0, 1], [0, 2]]), stuck);
    assert_eq!(brief("-1 -1 -1", &[[0, 1]]), "");
}

#[test]
fn a_hint_in_a_lost_game_says_how_far_to_undo() {
    // Tops to the right are 1, 4, 6, 3 and 1. The third square takes the die in, but not back.
    let maze = Subject::new::<Maze>("A 1 5 1 1 1 2 -1 -1 4 -1 -1");
    let hint_after = |rolls: usize| {
        let actions = [vec![json!({ "go": "right" }); rolls], vec![json!("hint")]].concat();
        maze.play(&actions)["brief"].clone()
    };
    assert_eq!(hint_after(2), "Follow the arrow. Tap it, or press ←.");
    assert_eq!(hint_after(3), "There is no route from here. Undo once.");
    assert_eq!(hint_after(4), "There is no route from here. Undo 2 times.");
}

#[test]
fn just_the_gaps_that_the_log_fits_are_lit() {
    let board = Subject::new::<Board>("3 8\nB-S.S.S.\n........\nS......E");
    let lit = |cells| board.point_at(cells)["aids"].as_str().unwrap().matches("<rect").count();
    assert_eq!(lit(&[[0, 2]]), 0);
    assert_eq!(lit(&[[0, 2], [0, 1]]), 2);
}

#[test]
fn the_door_that_was_moved_is_moved_again() {
    let mut level = Subject::new::<Level>("1 6\n*..*..");
    for (previous, col, text) in [(0, 5, "...*.*"), (5, 2, "..**.."), (1, 4, "..*.*.")] {
        let touches = [json!({ "at": { "row": 0, "col": col } })];
        let stroke =
            json!({ "tool": 3, "touches": touches, "previous": { "row": 0, "col": previous } });
        level.text = level.ask(json!({ "paint": stroke }))["text"].as_str().unwrap().to_owned();
        assert_eq!(level.text, format!("1 6\n{text}\n"));
    }
}

#[test]
fn pointing_in_vain_says_why_and_costs_nothing() {
    let sample = Subject::new::<Board>(&fixtures::read::<Board>("sample.in"));
    for (cells, cost, why) in [
        (&[[6, 10]][..], 0, "No logs lead from here to E."),
        (&[[4, 4]], 0, "You are not carrying a log; pick one up first."),
        (&[[1, 4], [4, 4]], 2, "Not C–D: the log's length is 1, and the gap's is 3."),
        (&[[1, 4], [2, 2]], 2, "You are already carrying a log; put it down first."),
        (&[[0, 9]], 0, "That is open water, with no gap there."),
        (&[[70, 0]], 0, "That is off the map."),
    ] {
        let turn = sample.point_at(cells);
        assert_eq!(turn["message"], why);
        assert!(turn["cost"] == cost && turn["isRefused"] == true, "{why}");
    }
}

#[test]
fn pointing_in_a_dungeon_goes_straight_and_no_farther() {
    let level = Subject::new::<Level>("3 5\n*.|#.\n##|..\n..||*");
    assert_eq!(level.point_at(&[[0, 4]])["record"]["moves"], "R R");
    assert_eq!(level.point_at(&[[0, 2], [2, 2], [2, 4]])["win"]["cost"], 3 + 4 * 5);
}

#[test]
fn a_long_walk_draws_the_other_pieces_once() {
    let board = Subject::new::<Board>(&format!("1 201\nB{}-E", "-S".repeat(99)));
    let turn = board.point_at(&[[0, 200]]);
    let clips = turn["clips"].as_array().unwrap();
    assert_eq!(clips.len(), 100);
    assert_eq!(clips.iter().filter(|clip| clip["still"].is_string()).count(), 1);
}

#[test]
fn a_game_begun_at_the_slower_door_goes_back_to_the_faster() {
    let level = Subject::new::<Level>("3 4\n.|||\n*|.|\n##.*");
    let hasty = level.point_at(&[[1, 1]]);
    let best = level.ask(json!({ "best": {} }));
    let after = |action| {
        level.ask(json!({ "play": { "record": hasty["record"], "best": best, "action": action } }))
    };
    assert_eq!(after("look")["at"], json!({ "row": 1, "col": 1 }));
    for action in ["undo", "restart"] {
        assert_eq!(after(action)["at"], json!({ "row": 2, "col": 3 }), "{action}");
    }
}

#[test]
fn a_name_that_would_not_be_read_back_is_refused() {
    let maze = Subject::new::<Maze>("```x 1 2 1 1 1 2 -1 -1");
    assert!(maze.try_asking(json!({ "open": {} })).unwrap_err().contains("its name"));
}

#[test]
fn a_stored_game_keeps_only_its_legal_moves() {
    let board = Subject::new::<Board>("1 5\nB-S.E");
    let start = json!({ "row": 0, "col": 0 });
    let record = json!({ "start": start, "moves": "R R R", "made": 99, "hints": 0, "plan": "?" });
    let turn = board.ask(json!({ "play": { "record": record, "action": "look" } }));
    assert_eq!(turn["record"]["moves"], "R");
    assert_eq!(turn["win"], Value::Null);
}

#[test]
fn a_board_is_drawn_without_loose_wood() {
    let mut board = Subject::new::<Board>("3 3\n.S.\nB.E\n.S.");
    assert_eq!(board.paint(LOG, [1, 1]), Ok("3 3\n.S.\nB-E\n.S.\n"));
    assert_eq!(board.paint(LOG, [1, 1]), Ok("3 3\n.S.\nB|E\n.S.\n"));
    assert_eq!(board.paint(WATER, [0, 1]), Ok("3 3\n...\nB.E\n.S.\n"));
    assert_eq!(board.paint(START, [1, 2]), Ok("3 3\n...\nE.B\n.S.\n"));
    assert!(board.paint(WATER, [1, 0]).is_err() && board.paint(LOG, [0, 0]).is_err());
    assert!(board.edit(json!({ "resize": { "rows": 3, "cols": 2 } })).is_err());
}

#[test]
fn a_card_stays_a_card() {
    let mut card = Subject::new::<Board>("card First steps\nfrom 2 to I\nstumps G\nplanks 2-G\n");
    assert!(card.paint(STUMP, [1, 1]).unwrap_err().contains("on a peg"));
    assert_eq!(
        card.paint(STUMP, [2, 0]),
        Ok("card First steps\nfrom 2 to I\nstumps E G\nplanks 2-G\n")
    );
    let set = |label, value| json!({ "set": { "label": label, "value": value } });
    card.edit(set("Stumps", "g h")).unwrap();
    assert_eq!(
        card.edit(set("Planks", "G-H")),
        Ok("card First steps\nfrom 2 to I\nstumps G H\nplanks G-H\n")
    );
    assert!(card.edit(set("Planks", "G-?")).is_err());

    let resize = json!({ "resize": { "rows": 7, "cols": 6 } });
    assert!(card.edit(resize.clone()).unwrap_err().contains("one size"));
    card.edit(set("Size", "Any, as a board of pegs")).unwrap();
    let pegs = card.edit(resize).unwrap();
    assert!(pegs.starts_with("size 6 7\nmap\n"), "{pegs}");
}

/// Each use of a tool gives a puzzle or a refusal of its own, and the findings are the naive search's.
fn survives_scribbling<P: Puzzle>(strokes: &[[usize; 3]]) {
    let mut draft = Subject::new::<P>(&fixtures::read::<P>("pictured.in"));
    let tools = draft.ask(json!({ "catalogue": {} }))["tools"].as_array().unwrap().len();
    let size = P::parse_one(&draft.text).unwrap().size();
    for &[tool, row, col] in strokes {
        if let Err(refusal) = draft.paint(tool % tools, [row % size.rows, col % size.cols]) {
            assert!(!refusal.contains("read back"), "{refusal}");
        }
    }
    let puzzle = P::parse_one(&draft.text).unwrap();
    let options = P::Options::default();
    let analysis = draft.ask(json!({ "analyze": {} }));
    let Some(cost) = naive::cost(&puzzle, options) else {
        return assert_eq!(analysis["best"], "no route");
    };
    assert_eq!(analysis["best"], P::units(options, cost));
    assert_eq!(analysis["isUnique"], naive::optimal_routes(&puzzle, options) == 1);
    let warnings = draft.ask(json!({ "open": {} }))["warnings"].to_string();
    assert!(!warnings.contains("wood"), "{warnings}");
}

proptest! {
    #![proptest_config(testkit::seeded(60))]

    #[test]
    fn any_scribble_is_a_puzzle(strokes in prop::collection::vec([0..60usize, 0..60, 0..60], 0..12)) {
        survives_scribbling::<Board>(&strokes);
        survives_scribbling::<Maze>(&strokes);
        survives_scribbling::<Level>(&strokes);
    }
}

fn read_link(fragment: &str) -> Result<Value, String> {
    Subject::new::<Board>("").try_asking(json!({ "readLink": { "fragment": fragment } }))
}

/// Python's zlib and base64 made its data.
const VERSION_1_LINK: &str = "v1/laurel-creek/solve/eJwzVDDlctIN1nPlAgAJ2QHQ/placements";

#[test]
fn a_link_of_version_1_opens() {
    let place = json!({
        "puzzle": "laurel-creek",
        "mode": "solve",
        "text": "1 5\nB-S.E\n",
        "rules": ["placements"],
    });
    assert_eq!(read_link(VERSION_1_LINK), Ok(place));
}

#[test]
fn a_bad_link_is_refused() {
    let whole = VERSION_1_LINK.strip_suffix("/placements").unwrap();
    for end in 0..whole.len() {
        assert!(read_link(&whole[..end]).is_err(), "{end}");
    }
    assert!(read_link(&whole.replace("v1", "v2")).unwrap_err().contains("format 2"));
    let bomb = Subject::new::<Board>(&".".repeat(10 << 20))
        .ask(json!({ "writeLink": { "mode": "play" } }));
    for huge in [bomb.as_str().unwrap(), &"A".repeat(1 << 20)] {
        assert!(read_link(huge).unwrap_err().contains("too large"));
    }
}
