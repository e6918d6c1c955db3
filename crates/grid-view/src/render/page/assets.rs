//! The scripts and styles that the page of `explain` and the browser app share.
//!
//! The scripts are modules, which a page of one file cannot fetch. So an import map gives each its
//! whole text as a `data:` address, and no bundler is needed.

use std::fmt::Write;

use serde_json::{Map, json};

use crate::render::screen;

/// One script.
#[derive(Clone, Copy, Debug)]
pub struct Module<'m> {
    /// What other scripts import it as.
    pub name: &'m str,
    /// Its text.
    pub source: &'m str,
}

macro_rules! module {
    ($file:literal) => {
        Module {
            name: concat!("view/", $file),
            source: include_str!(concat!("../../../web/", $file)),
        }
    };
}

/// The solution player, and the parts that it is made of.
pub const MODULES: [Module<'static>; 7] = [
    module!("board.js"),
    module!("dom.js"),
    module!("history.js"),
    module!("layers.js"),
    module!("move-list.js"),
    module!("player.js"),
    module!("zoom.js"),
];

/// What only the page of `explain` has.
pub(super) const PAGE_MODULE: Module<'static> = module!("page.js");

/// The style of the player and of every board.
pub fn style() -> String {
    let sheets = [
        include_str!("../../../web/base.css"),
        include_str!("../../../web/board.css"),
        include_str!("../../../web/player.css"),
    ];
    sheets.concat() + &screen::style()
}

/// The contents of a `<script type="importmap">` that holds `modules`.
pub fn import_map<'m>(modules: impl IntoIterator<Item = Module<'m>>) -> String {
    let mut imports = Map::new();
    for Module { name, source } in modules {
        imports.insert(name.to_owned(), data_address(source).into());
    }
    json!({ "imports": imports }).to_string()
}

fn data_address(source: &str) -> String {
    let mut address = "data:text/javascript;charset=utf-8,".to_owned();
    for byte in source.bytes() {
        let is_plain = (byte.is_ascii_graphic() || byte == b' ') && !b"%#<?".contains(&byte);
        if is_plain {
            address.push(byte.into());
        } else {
            let _ = write!(address, "%{byte:02X}");
        }
    }
    address
}
