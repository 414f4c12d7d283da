//! Random choices that are the same on every machine.
//!
//! These are not the generator's dice, for two reasons. The solver lies below the generator; and
//! what the walk finds within a cap decides which holes a large puzzle gets, so other rolls would
//! change the puzzles that seeds stand for.

/// The SplitMix64 generator.
#[derive(Default)]
pub(super) struct Dice(u64);

impl Dice {
    /// A number from 0 to `bound - 1`.
    pub(super) fn below(&mut self, bound: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (((mixed >> 32) * u64::from(bound)) >> 32) as u32
    }
}
