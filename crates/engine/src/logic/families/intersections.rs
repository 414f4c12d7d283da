//! Intersections: a unit's places for a value all lie in a second unit, which then has no other.
//!
//! ```text
//! x x . | * * * | * * *     The first region's x is in the top row,
//! . . . |       |           so no * is x.
//! . . . |       |
//! ```

use std::ops::Range;

use crate::{
    bits::{count, first},
    logic::{
        Role,
        search::Search,
        sketch::{capital, value},
    },
    meter::Work,
};

pub fn pointing(search: &mut Search) -> Work {
    let layout = search.grid.layout;
    confine(search, layout.regions(), 0..2)
}

pub fn claiming(search: &mut Search) -> Work {
    let layout = search.grid.layout;
    confine(search, layout.lines(), 2..layout.kinds)
}

/// Finds values of the `bases` that are confined to a unit of one of the `kinds`.
fn confine(search: &mut Search, bases: Range<usize>, kinds: Range<usize>) -> Work {
    let (grid, layout) = (search.grid, search.grid.layout);
    for base in bases {
        for v in 0..layout.size {
            let places = grid.places(base, v);
            if places & places.wrapping_sub(1) == 0 {
                continue;
            }
            for home in &layout.homes(layout.cell(base, first(places)))[kinds.clone()] {
                let cover = home.unit();
                let outside = grid.places(cover, v) & !layout.overlap(cover, base);
                if places & !layout.overlap(base, cover) != 0 || outside == 0 {
                    continue;
                }
                let grade = search.grade(count(places));
                search.eliminate(grade, grid.in_unit(cover, v, outside), |sketch| {
                    let pattern = grid.in_unit(base, v, places);
                    sketch.tint([base]);
                    sketch.cover([cover]);
                    sketch.mark(Role::Pattern, pattern.clone());
                    let (base, cover, v) = (sketch.unit(base), sketch.unit(cover), value(v));
                    let text = format!(
                        "{} must have its {v} in {}. That is in {cover}, so the rest of {cover} \
                         cannot be {v}. {}",
                        capital(base.clone()),
                        sketch.spots(pattern, "or"),
                        sketch.removal()
                    );
                    sketch.say(format!("where {v} can go in {base}"), text);
                });
            }
        }
    }
    Ok(())
}
