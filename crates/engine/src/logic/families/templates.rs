//! A filter for the big fish: which candidates could an argument about one value ever remove?
//!
//! A template is a way to put a value once in every unit. No such argument removes a candidate
//! that lies in a template, and for most values every candidate does.

use std::rc::Rc;

use crate::{
    bits::{bit, bits, count},
    logic::{grid::Grid, search::Search},
    meter::Work,
};

/// How many placements to try for one candidate, for each row of the chart.
const PATIENCE: usize = 8;

/// The candidates for which no template was found.
pub struct Doomed {
    /// By cell.
    pub values: Vec<u64>,
    /// Their union.
    pub any: u64,
}

pub fn doomed(search: &mut Search) -> Work<Rc<Doomed>> {
    if let Some(doomed) = &search.shared.doomed {
        return Ok(doomed.clone());
    }
    let (grid, size) = (search.grid, search.grid.layout.size);
    let mut doomed = Doomed { values: vec![0; size * size], any: 0 };
    let mut stack = vec![0; size * (size + 1)];
    for value in 0..size {
        let mut unproven: Vec<u64> = (0..size).map(|row| grid.places(row, value)).collect();
        let open = (0..size).filter(|&row| unproven[row] != 0).fold(0, |all, row| all | bit(row));
        for row in bits(open) {
            for column in bits(unproven[row]) {
                (0..size).for_each(|row| stack[row] = grid.places(row, value));
                stack[row] = bit(column);
                let mut tries = PATIENCE * size;
                if !complete(grid, &mut stack, open, &mut unproven, &mut tries) {
                    doomed.values[row * size + column] |= bit(value);
                    doomed.any |= bit(value);
                }
                search.meter.spend((PATIENCE * size - tries) * size / 2)?;
            }
        }
    }
    Ok(search.shared.doomed.insert(Rc::new(doomed)).clone())
}

/// Fills the `open` rows, whose places head `stack`, and strikes the template from `unproven`.
fn complete(
    grid: &Grid,
    stack: &mut [u64],
    open: u64,
    unproven: &mut [u64],
    tries: &mut usize,
) -> bool {
    let layout = grid.layout;
    let (rows, deeper) = stack.split_at_mut(layout.size);
    let Some(row) = bits(open).min_by_key(|&row| count(rows[row])) else { return true };
    for column in bits(rows[row] & unproven[row]).chain(bits(rows[row] & !unproven[row])) {
        let Some(left) = tries.checked_sub(1) else { return false };
        *tries = left;
        let region = layout.homes(layout.cell(row, column))[layout.kinds - 1].unit();
        let open = open & !bit(row);
        for other in bits(open) {
            deeper[other] = rows[other] & !bit(column) & !layout.overlap(other, region);
        }
        if complete(grid, deeper, open, unproven, tries) {
            unproven[row] &= !bit(column);
            return true;
        }
    }
    false
}
