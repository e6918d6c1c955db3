//! Names for puzzles that have none.

use std::hash::Hasher;

use fnv::FnvHasher;

use crate::View;

const FIRST_WORDS: [&str; 24] = [
    "Amber", "Brisk", "Copper", "Crooked", "Dusky", "Foggy", "Frosty", "Gentle", "Golden",
    "Hidden", "Hollow", "Lazy", "Lonely", "Lucky", "Misty", "Mossy", "Quiet", "Restless", "Rusty",
    "Silver", "Sleepy", "Stormy", "Tangled", "Windy",
];
const SECOND_WORDS: [&str; 24] = [
    "Badger", "Bend", "Bramble", "Corner", "Detour", "Errand", "Ferret", "Gambit", "Heron", "Knot",
    "Lantern", "Magpie", "Meander", "Otter", "Passage", "Pebble", "Ramble", "Riddle", "Shortcut",
    "Spiral", "Thicket", "Trail", "Willow", "Zigzag",
];

/// Such as `Mossy Detour`. A puzzle gets the same name on any machine.
pub fn made_up<P: View>(puzzle: &P) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(puzzle.to_string().as_bytes());
    // FNV mixes its high bits best.
    let [first, second] = [32, 48].map(|shift| usize::from((hasher.finish() >> shift) as u16));
    format!("{} {}", FIRST_WORDS[first % 24], SECOND_WORDS[second % 24])
}
