//! The oracle for the other paths: slow, and short enough to trust by reading.
//!
//! It tries every allowed value of the empty cell that has the fewest.

use super::{Meter, Search, meter::Spent, search::Solutions};

pub(super) fn search(
    search: Search,
    solutions: &mut Solutions,
    meter: &mut Meter,
) -> Result<(), Spent> {
    let mut charts = vec![search.chart.clone()];
    while let Some(chart) = charts.pop() {
        meter.spend(chart.shape().cell_count() as u64)?;
        let is_barred = |&(cell, value): &_| chart.get(cell) == Some(value);
        if !chart.is_valid() || search.without.iter().any(is_barred) {
            continue;
        }
        let fewest = chart.open_cells().min_by_key(|(_, allowed)| allowed.len());
        if let Some((cell, allowed)) = fewest {
            for value in allowed.iter() {
                let mut next = chart.clone();
                next.cells[chart.shape().index(cell)] = Some(value);
                charts.push(next);
            }
        } else if solutions.add(|| chart) {
            break;
        }
    }
    Ok(())
}
