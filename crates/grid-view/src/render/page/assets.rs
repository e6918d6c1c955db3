//! The scripts and styles that the page of `explain` and the browser app share.
//!
//! The scripts are modules, which a page of one file cannot fetch. So an import map gives each its
//! whole text as a `data:` address, and no bundler is needed.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::render::svg;

/// What has a meaning in an address, and `<`, which could end the element that holds it.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'?').add(b'<');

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
    sheets.concat() + &svg::css() + &svg::dark_css()
}

/// The contents of a `<script type="importmap">` that holds `modules`.
pub fn import_map<'m>(modules: impl IntoIterator<Item = Module<'m>>) -> String {
    let mut imports = BTreeMap::new();
    for Module { name, source } in modules {
        let encoded = utf8_percent_encode(source, ESCAPED);
        imports.insert(name, format!("data:text/javascript;charset=utf-8,{encoded}"));
    }
    serde_json::json!({ "imports": imports }).to_string()
}
