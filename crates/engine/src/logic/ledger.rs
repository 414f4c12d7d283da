//! The masks of a [`Grid`](super::Grid), with a record of those that have come down to one bit.

#[derive(Clone)]
pub(super) struct Ledger {
    /// By need: first the cells, then each unit's values.
    pub masks: Vec<u64>,
    /// Whether some need can no longer be met.
    pub broken: bool,
    /// The first `waiting` of these have come down to one candidate. Some may have been met since.
    singles: Vec<u16>,
    waiting: usize,
}

impl Ledger {
    /// `open` lists the needs that are still to be met.
    pub fn new(masks: Vec<u64>, open: &[u16]) -> Self {
        // A need is recorded twice at most, at one bit and at none. A last slot takes stray writes.
        let singles = vec![0; 2 * open.len() + 1];
        let mut ledger = Self { masks, broken: false, singles, waiting: 0 };
        open.iter().for_each(|&need| ledger.strike(need.into(), 0));
        ledger
    }

    /// Becomes a copy of `other`, with no singles waiting.
    pub fn reset_to(&mut self, other: &Self) {
        self.masks.copy_from_slice(&other.masks);
        (self.broken, self.waiting) = (other.broken, 0);
    }

    /// The latest need to have just one candidate, and its mask, unless all is broken.
    #[inline]
    pub fn next_single(&mut self) -> Option<(u16, u64)> {
        while !self.broken {
            self.waiting = self.waiting.checked_sub(1)?;
            let need = self.singles[self.waiting];
            if let mask @ 1.. = self.masks[usize::from(need)] {
                return Some((need, mask));
            }
        }
        None
    }

    /// Meets `need`, and returns the candidates that it had.
    #[inline]
    pub fn take(&mut self, need: usize) -> u64 {
        std::mem::take(&mut self.masks[need])
    }

    /// Takes `option` from an open `need`. It always writes a record, and only then decides
    /// whether that counts: a branch here could not be predicted.
    #[inline]
    pub fn strike(&mut self, need: usize, option: u64) {
        let left = self.masks[need] & !option;
        self.masks[need] = left;
        self.broken |= left == 0;
        self.singles[self.waiting] = need as u16;
        self.waiting += usize::from(left & left.wrapping_sub(1) == 0);
    }
}
