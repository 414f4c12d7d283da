//! Singles: a cell with one candidate, or a value with one place in a unit.
//!
//! ```text
//! - - - | . 5 . | . . .
//! - - - | . . . | 5 . .     The two 5s leave one place, *, in the first region.
//! 1 * 2 | . . . | . . .
//! ```

use crate::{
    UnitKind,
    bits::{bit, count, first},
    logic::{
        Role,
        grid::{Cand, Grid},
        search::{Grade, Search},
        sketch::{Sketch, list, value, values},
    },
    meter::Work,
};

/// The score of a hidden single in a row or column, which is harder to spot than in a region.
const IN_A_LINE: u8 = 15;

pub fn full_house(search: &mut Search) -> Work {
    let (grid, layout) = (search.grid, search.grid.layout);
    for unit in layout.units() {
        let open = grid.open_places(unit);
        if open.is_power_of_two() {
            let cell = layout.cell(unit, first(open));
            let cand = Cand { cell, value: first(grid.values(cell)) };
            search.place(search.grade(0), cand, |sketch| {
                sketch.tint([unit]);
                sketch.mark_only(Role::Pattern, cand);
                let (cell, unit, v) = (sketch.cell(cell), sketch.unit(unit), value(cand.value));
                let text = format!(
                    "{cell} is the last empty cell in {unit}, and {v} is the only value missing. \
                     So {cell} is {v}."
                );
                sketch.say(unit, text);
            });
        }
    }
    Ok(())
}

pub fn hidden(search: &mut Search) -> Work {
    let (grid, layout) = (search.grid, search.grid.layout);
    for unit in layout.units().rev() {
        for value in (0..layout.size).filter(|&value| grid.places(unit, value).is_power_of_two()) {
            let cand = Cand { cell: layout.cell(unit, first(grid.places(unit, value))), value };
            let mut grade = search.grade(count(grid.open_places(unit)));
            if layout.kind(unit) != UnitKind::Region {
                grade = Grade { score: IN_A_LINE, ..grade };
            }
            search.place(grade, cand, |sketch| draw_hidden(sketch, grid, unit, cand));
        }
    }
    Ok(())
}

fn draw_hidden(sketch: &mut Sketch, grid: &Grid, unit: usize, cand: Cand) {
    let layout = grid.layout;
    // Each unit that holds the value already, with the cell that holds it.
    let holders = (0..layout.cell_count()).filter(|&cell| grid.value(cell) == Some(cand.value));
    let barred: Vec<(usize, usize)> =
        holders.flat_map(|cell| layout.homes(cell).iter().map(move |h| (h.unit(), cell))).collect();
    let mut others = grid.open_places(unit) & !layout.place_in(unit, cand.cell);
    let mut blockers = Vec::new();
    while let Some(&(by, cell)) = barred
        .iter()
        .filter(|(by, _)| layout.overlap(unit, *by) & others != 0)
        .max_by_key(|(by, _)| count(layout.overlap(unit, *by) & others))
    {
        others &= !layout.overlap(unit, by);
        sketch.cover([by]);
        blockers.push(cell);
    }
    blockers.sort_unstable();
    blockers.dedup();
    sketch.tint([unit]);
    sketch.outline(blockers.iter().copied());
    sketch.mark_only(Role::Pattern, cand);

    let (cell, unit, v) = (sketch.cell(cand.cell), sketch.unit(unit), value(cand.value));
    let by = match blockers.len() {
        0..=4 => format!("the {v} in {}", sketch.cells(blockers.iter().copied(), "or")),
        _ => format!("a row, column or region that already has {v}"),
    };
    let why = match (blockers.is_empty(), others == 0) {
        (true, true) => "It has no other empty cell.".to_owned(),
        (true, false) => "It is gone from the notes of every other empty cell there.".to_owned(),
        (false, true) => format!("Every other empty cell there is ruled out by {by}."),
        (false, false) => {
            format!("Every other empty cell there is ruled out by {by}, or by its notes.")
        }
    };
    sketch.say(unit.clone(), format!("The only place for {v} in {unit} is {cell}. {why}"));
}

pub fn naked(search: &mut Search) -> Work {
    let grid = search.grid;
    for cell in (0..grid.layout.cell_count()).filter(|&cell| grid.values(cell).is_power_of_two()) {
        let cand = Cand { cell, value: first(grid.values(cell)) };
        let open = grid.layout.homes(cell).iter().map(|home| count(grid.open_places(home.unit())));
        let grade = search.grade(open.min().unwrap_or(0));
        search.place(grade, cand, |sketch| draw_naked(sketch, grid, cand));
    }
    Ok(())
}

fn draw_naked(sketch: &mut Sketch, grid: &Grid, cand: Cand) {
    let layout = grid.layout;
    let mut units: Vec<usize> = layout.homes(cand.cell).iter().map(|home| home.unit()).collect();
    units.sort_by_key(|&unit| count(grid.open_places(unit)));
    let mut others = layout.all() & !bit(cand.value);
    let mut reasons = Vec::new();
    for unit in units {
        let before = others;
        for cell in layout.cells(unit, layout.all()) {
            if let Some(held) = grid.value(cell).filter(|&held| others & bit(held) != 0) {
                others &= !bit(held);
                sketch.outline([cell]);
            }
        }
        if others != before {
            sketch.tint([unit]);
            reasons.push((layout.kind(unit).name(), before & !others));
        }
    }
    sketch.mark_only(Role::Pattern, cand);

    let mut parts: Vec<String> = if layout.size <= 16 {
        reasons
            .iter()
            .map(|(kind, held)| format!("its {kind} has {}", values(*held, "and")))
            .collect()
    } else {
        let kinds = list(reasons.iter().map(|(kind, _)| (*kind).to_owned()), "or");
        let which = if others == 0 { "every other value is" } else { "other values are" };
        reasons.first().map(|_| format!("{which} in its {kinds}")).into_iter().collect()
    };
    if others != 0 {
        parts.push(format!("its notes leave out {}", values(others, "and")));
    }
    let why = if parts.is_empty() { String::new() } else { format!(": {}", parts.join("; ")) };
    let cell = sketch.cell(cand.cell);
    let text = format!("{cell} can only be {}{why}.", value(cand.value));
    sketch.say(format!("what can go in {cell}"), text);
}
