//! A `u64` as a set of small numbers: values, places in a unit, or the cells of a tiny chart.

/// The positions of the set bits, lowest first.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        (mask != 0).then(|| {
            let lowest = first(mask);
            mask &= mask - 1;
            lowest
        })
    })
}

pub(crate) const fn bit(position: usize) -> u64 {
    1 << position
}

pub(crate) const fn first(mask: u64) -> usize {
    mask.trailing_zeros() as usize
}

pub(crate) const fn count(mask: u64) -> usize {
    mask.count_ones() as usize
}

/// Whether exactly two bits are set; quicker than counting them.
pub(crate) const fn is_pair(mask: u64) -> bool {
    (mask & mask.wrapping_sub(1)).is_power_of_two()
}
