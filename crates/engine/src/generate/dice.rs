//! The generator's own source of chance, so that a seed means the same on every machine.
//!
//! A seed, and so a daily puzzle, is a promise. Crates of random numbers keep the right to change
//! how they draw from a range or shuffle, so all of that is written out here.

/// The PCG32 generator. Only fixed-width integers take part in a draw.
pub(super) struct Dice(u64);

impl Dice {
    /// Dice that depend on every one of `terms`, with no likeness between nearby terms.
    pub fn new(terms: &[u64]) -> Self {
        let mut dice = Self(0);
        for &term in terms {
            dice.0 ^= term;
            dice.0 = dice.seed();
        }
        dice
    }

    fn roll(&mut self) -> u32 {
        let old = self.0;
        self.0 =
            old.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((old >> 18 ^ old) >> 27) as u32).rotate_right((old >> 59) as u32)
    }

    /// A seed for other dice.
    pub fn seed(&mut self) -> u64 {
        // The first roll sees nothing of the low bits of a new state.
        self.roll();
        u64::from(self.roll()) << 32 | u64::from(self.roll())
    }

    /// A number from 0 to `bound - 1`, for a bound that fits 32 bits.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.roll()) * bound as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The numbers below `count`, in any order.
    pub fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        self.shuffle(&mut order);
        order
    }

    /// The place of one of the set bits of `mask`, which has some.
    pub fn bit(&mut self, mask: u64) -> usize {
        let skipped = 0..self.below(mask.count_ones() as usize);
        skipped.fold(mask, |rest, _| rest & (rest - 1)).trailing_zeros() as usize
    }
}
