//! The one list of the puzzles that are shipped. The app, `xtask` and the tests all go by it.

macro_rules! list {
    ($($slug:literal: $puzzle:ty,)*) => {
        /// Each puzzle's name in commands and folders.
        pub const SLUGS: &[&str] = &[$($slug),*];

        /// A `T` for each puzzle.
        #[cfg(feature = "types")]
        pub fn each<T: ForPuzzle>() -> Vec<T> {
            vec![$(T::of::<$puzzle>()),*]
        }
    };
}

// The app shows them in this order.
list! {
    "laurel-creek": laurel_creek::Board,
    "dice-maze": dice_maze::Maze,
    "dungeon-arcade": dungeon_arcade::Level,
}

/// All that a puzzle must do to be in the app, under one name.
#[cfg(feature = "types")]
pub trait Shipped: grid_lab::Contest + grid_view::Animate + grid_view::Edit {}

#[cfg(feature = "types")]
impl<P> Shipped for P where P: grid_lab::Contest + grid_view::Animate + grid_view::Edit {}

/// Something that can be made for any puzzle.
#[cfg(feature = "types")]
pub trait ForPuzzle {
    /// The one for `P`.
    fn of<P: Shipped>() -> Self;
}

#[cfg(all(test, feature = "types"))]
mod tests {
    use super::*;

    impl ForPuzzle for &str {
        fn of<P: Shipped>() -> Self {
            P::SLUG
        }
    }

    #[test]
    fn each_puzzle_is_listed_under_its_own_name() {
        assert_eq!(each::<&str>(), SLUGS);
    }
}
