//! Names for new puzzles.

use grid_lab::Rng;

/// No generator uses this stream of a seed.
const STREAM: u64 = u64::MAX;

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

/// Such as `Mossy Detour`.
pub(crate) fn of_seed(seed: u64) -> String {
    let mut rng = Rng::new(seed, STREAM);
    [FIRST_WORDS, SECOND_WORDS].map(|words| words[rng.below(words.len())]).join(" ")
}
