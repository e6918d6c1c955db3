//! What only this puzzle's program does.

use dungeon_arcade::Level;
use testkit::designing::generate;
use testkit::{fixtures, playing};

use crate::PROGRAM;

#[test]
fn a_count_that_javascript_would_round_has_an_exact_string() {
    // Corner to corner over 34 × 34 ladders there are C(66, 33) ways.
    let ladders = "|".repeat(33);
    let input = format!("34 34\n*{ladders}\n{}{ladders}*\n", format!("{ladders}|\n").repeat(32));
    let line = PROGRAM.run(&["analyze", "--format=json"], input).expect(0).json().remove(0);
    assert_eq!(line["optimal_routes"], 7_219_428_434_016_265_740_u64);
    assert_eq!(line["optimal_routes_exact"], "7219428434016265740");
}

#[test]
fn a_route_may_not_go_on_from_the_far_door() {
    let claim = r#"{"status":"solved","cost":0,"start":[1,1],"moves":["R","L","R"]}"#;
    PROGRAM.check(&[], "1 2\n**\n", claim).expect(1).says("move 2, `L` from (1,2), is illegal");
}

#[test]
fn a_level_too_large_to_hold_gets_no_verdict() {
    let row = format!("{}\n", ".".repeat(20_000));
    let input = format!("5100 20000\n**{}{}", &row[2..], row.repeat(5099));
    let ran = PROGRAM.run(&["validate", "--memory-limit=1"], input);
    assert_eq!(ran.expect(2).says("over the memory limit").out, "");
}

#[test]
fn explain_gives_the_door_and_the_sum() {
    let text = PROGRAM.output(&["explain"], fixtures::read::<Level>("sample.in"));
    assert!(text.contains("16 × 3 s + 10 × 5 s = 98 s") && text.contains("first door"));
    insta::assert_snapshot!(text + &PROGRAM.output(&["explain"], "3 4\n*|.|\n.|.*\n.|.."));
}

#[test]
fn a_level_too_large_to_show_gets_a_pointer() {
    let text = PROGRAM.output(&["explain"], generate(&PROGRAM, "--seed 1 --size 400x400"));
    assert!(text.contains("too large to show") && text.lines().count() < 50, "{text}");
}

#[test]
fn the_task_without_walls_has_none() {
    assert!(!generate(&PROGRAM, "--seed 1 --no-walls --count 5").contains('#'));
    assert!(!generate(&PROGRAM, "--seed 1 --no-walls --suite").contains('#'));
    PROGRAM
        .run(&["validate", "--no-walls"], fixtures::read::<Level>("sample.in"))
        .expect(1)
        .says("<stdin>:4:1: a wall");
}

#[test]
fn a_contest_file_holds_one_level_of_at_most_50_by_50() {
    PROGRAM.run(&["validate"], "1 2\n**\n1 2\n**\n").expect(1).says("<stdin>:3:1: another level");
    PROGRAM
        .run(&["validate"], format!("1 51\n**{}\n", ".".repeat(49)))
        .expect(1)
        .says("over the contest's 50 × 50");
}

#[test]
fn check_says_by_how_much_a_route_is_too_long() {
    let claim = r#"{"status":"solved","cost":15,"start":[1,1],"moves":["R","R","L","R","R"]}"#;
    PROGRAM
        .check(&[], "1 4\n*||*\n", claim)
        .expect(1)
        .says("takes 20 seconds, which is 10 too many");
}

#[test]
fn play_says_why_a_step_is_illegal_and_when_there_is_no_route() {
    let mut player = playing::player::<Level>("1 3\n*.*");
    assert!(
        playing::screen(&mut player, "d", 80, 24)
            .contains("Not right: there is no floor or ladder there.")
    );
    assert!(playing::screen(&mut player, "h", 80, 24).contains("There is no route from here."));
}

#[test]
fn a_printed_level_is_ruled_fills_its_share_of_the_page_and_gives_the_costs() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.html");
    // A quarter of a page, a half, a whole one, and a whole one on its side.
    for (rows, cols, figure, least_cell) in [
        (6, 10, "style=\"width:86mm\"", 7.0),
        (8, 20, "style=\"width:176mm\"", 8.0),
        (24, 22, "style=\"width:176mm\"", 7.0),
        (24, 48, "class=\"turned\"", 4.0),
    ] {
        let floor = format!("{}\n", "#".repeat(cols)).repeat(rows - 1);
        let level = format!("{rows} {cols}\n*{}*\n{floor}", ".".repeat(cols - 2));
        PROGRAM.output(&["draw", "--output", file.to_str().unwrap()], &level);
        let page = std::fs::read_to_string(&file).unwrap();
        assert!(page.contains(&format!("<figure {figure}")), "{rows} × {cols}");
        let (_, width) = page.split_once("style=\"max-width:").unwrap();
        let width: f64 = width.split_once("mm").unwrap().0.parse().unwrap();
        assert!(width / (cols + 1) as f64 >= least_cell, "{rows} × {cols}: {width}");
        assert!(page.contains("<span>A step takes 3 s along a floor"));
        assert!(page.contains("class=\"s-faint\""), "there is no ruling");
    }
}
