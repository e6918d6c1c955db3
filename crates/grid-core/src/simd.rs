//! Wider vectors than every processor has, chosen when the program runs. This module is unstable.
//!
//! On x86-64 that is AVX2. Every 64-bit Arm processor has NEON, so there the portable code uses it.

/// Proof that the processor has AVX2, BMI1, BMI2 and POPCNT.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    /// The proof, if it is true.
    #[inline]
    #[must_use]
    pub fn detect() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            return Some(Self(()));
        }
        None
    }
}

/// The numbers of the bits that are set in `lanes`, in rising order, and then zeros. A shuffle by
/// them moves those lanes to the front of a vector.
#[must_use]
pub const fn front_packing(mut lanes: u8) -> [u8; 8] {
    let mut order = [0; 8];
    let mut index = 0;
    while lanes != 0 {
        order[index] = lanes.trailing_zeros() as u8;
        lanes &= lanes - 1;
        index += 1;
    }
    order
}
