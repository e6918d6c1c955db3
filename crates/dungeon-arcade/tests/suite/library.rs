//! The library, through this crate's own exports.

use std::collections::HashSet;

use dungeon_arcade::{Budget, Dir, Level, Options, Parse, Rules, draw_svg};

#[test]
fn a_route_is_checked_from_either_door() {
    let level: Level = "1 3\n*|*".parse().unwrap();
    for (door, dir) in level.doors().into_iter().zip([Dir::Right, Dir::Left]) {
        assert_eq!(level.check_route(Options::default(), door, [dir, dir]), Ok(5));
    }
}

#[test]
fn equal_levels_hash_alike() {
    let levels = Level::parse_file("1 3\n*|*\n1 3\n* | *\n1 3\n*.*\n").unwrap();
    assert_eq!(HashSet::<Level>::from_iter(levels).len(), 2);
}

#[test]
fn a_huge_level_is_not_drawn() {
    let row = format!("{}\n", "|".repeat(3000));
    let level: Level = format!("**{}{}", &row[2..], row.repeat(2999)).parse().unwrap();
    assert!(draw_svg(&level, Options::default(), &Budget::default()).is_err());
}

#[cfg(feature = "serde")]
#[test]
fn values_are_stored_and_restored() {
    use dungeon_arcade::{Cell, Grid, Request, Start, analyze};
    use serde_json::json;
    use testkit::storing::{assert_refused, assert_restored, assert_stored_as};

    let level: Level = "1 3\n*|*".parse().unwrap();
    assert_stored_as(&level, json!("1 3\n*|*\n"));
    assert_stored_as(&Options::default().start(Start::Second), json!({"start": "second"}));
    assert_restored(&level.to_grid());
    assert_restored(&Request::new(1).unique());
    assert_restored(&analyze(&level, Options::default(), &Budget::default()));
    assert_refused::<Level>(json!("1 3\n*||"), "door");
    assert_refused::<Grid<Cell>>(json!({"size": {"rows": 2, "cols": 2}, "cells": []}), "cells");
}
