//! The levels of both sets, as one list.

use grid_view::campaign;
use stumped_puzzles::Shipped;

/// A level, with its place in its set.
pub(crate) struct Listed {
    pub(crate) level: campaign::Level,
    pub(crate) number: usize,
    pub(crate) is_classic: bool,
}

/// Every level of either set, once. The page knows each by its index here.
pub(crate) fn all<P: Shipped>() -> Vec<Listed> {
    let mut all = Vec::<Listed>::new();
    for (set, is_classic) in [(campaign::levels::<P>(), false), (campaign::classic::<P>(), true)] {
        for (number, level) in (1..).zip(set) {
            if all.iter().all(|listed| listed.level.name != level.name) {
                all.push(Listed { level, number, is_classic });
            }
        }
    }
    all
}
