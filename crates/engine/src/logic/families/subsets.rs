//! Subsets: n cells of a unit with only n candidates, or n values with only n places.
//!
//! ```text
//! naked:    12   12   123  24       The first two cells use up 1 and 2.
//! hidden:   123  124  34   345      1 and 2 fill the first two cells.
//! ```

use crate::{
    bits::{bit, bits, count},
    logic::{
        Role,
        group::Group,
        search::Search,
        sketch::{number, values},
    },
    meter::Work,
};

/// Fills `masks` from `mask_of`, and returns which of them could belong to a subset of `size`.
pub fn members(masks: &mut [u64], size: usize, mask_of: impl Fn(usize) -> u64) -> u64 {
    let mut members = 0;
    for (index, mask) in masks.iter_mut().enumerate() {
        *mask = mask_of(index);
        if *mask & mask.wrapping_sub(1) != 0 && count(*mask) <= size {
            members |= bit(index);
        }
    }
    members
}

pub fn naked(search: &mut Search, size: usize) -> Work {
    let (grid, layout) = (search.grid, search.grid.layout);
    let masks = &mut [0; 64][..layout.size];
    for unit in layout.units() {
        let from = members(masks, size, |place| grid.values(layout.cell(unit, place)));
        if count(from) < size {
            continue;
        }
        search.choose(masks, from, (size, size), &mut |search, places, held| {
            if count(places) < size {
                return Ok(());
            }
            // The cells may lie in a line and a region at once, and then they act on both.
            let spans = Group::new(layout, unit, places, 0).spans();
            let acts = move |&(unit, own): &(usize, u64)| {
                bits(held).any(|value| grid.places(unit, value) & !own != 0)
            };
            let spans = spans.filter(acts);
            let victims = spans.clone().flat_map(|(unit, own)| {
                bits(held).flat_map(move |value| grid.in_unit(unit, value, !own))
            });
            search.eliminate(search.grade(0), victims, |sketch| {
                let cells = layout.cells(unit, places);
                let units = spans.map(|(unit, _)| unit);
                sketch.tint(units.clone());
                sketch.mark(Role::Pattern, cells.clone().flat_map(|cell| grid.in_cell(cell, held)));
                let text = format!(
                    "{} can only be {}. These {} cells use up those values, so the rest of {} \
                     cannot have them. {}",
                    sketch.cells(cells, "and"),
                    values(held, "or"),
                    number(size),
                    sketch.units(units.clone()),
                    sketch.removal()
                );
                sketch.say(format!("the notes in {}", sketch.units(units.take(1))), text);
            });
            Ok(())
        })?;
    }
    Ok(())
}

pub fn hidden(search: &mut Search, size: usize) -> Work {
    let (grid, layout) = (search.grid, search.grid.layout);
    let masks = &mut [0; 64][..layout.size];
    for unit in layout.units() {
        let from = members(masks, size, |value| grid.places(unit, value));
        if count(from) < size {
            continue;
        }
        search.choose(masks, from, (size, size), &mut |search, held, places| {
            if count(held) < size {
                return Ok(());
            }
            let cells = layout.cells(unit, places);
            let victims = cells.clone().flat_map(|cell| grid.in_cell(cell, !held));
            search.eliminate(search.grade(0), victims, |sketch| {
                sketch.tint([unit]);
                sketch.mark(Role::Pattern, cells.clone().flat_map(|cell| grid.in_cell(cell, held)));
                let unit = sketch.unit(unit);
                let text = format!(
                    "In {unit}, the values {} can go only in {}. They fill those {} cells, leaving \
                     no room for anything else. {}",
                    values(held, "and"),
                    sketch.cells(cells, "and"),
                    number(size),
                    sketch.removal()
                );
                sketch.say(format!("the values with few places left in {unit}"), text);
            });
            Ok(())
        })?;
    }
    Ok(())
}
