//! Single-value patterns: two strong links on one value, joined by a weak one.
//!
//! ```text
//! x = = = = = X . .      Each row has two places for x. The two on the left cannot both be x,
//! : . . * . . . . .      so one X is, and no cell * that sees both can be.
//! x = = = X . . . .      The patterns differ only in the kinds of their three units.
//! ```

use crate::{
    UnitKind,
    bits::{bit, bits, count, first, is_pair},
    logic::{
        Role, Technique,
        grid::{Cand, Grid},
        group::Sight,
        search::{Search, Want},
        sketch::{Sketch, capital, value},
    },
    meter::Work,
};

/// A unit with two places for a value, seen from one of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Conjugate {
    pub near: usize,
    pub unit: usize,
    pub far: usize,
    pub value: usize,
}

/// Every conjugate pair of `value`, from both ends, sorted by the near one.
pub fn conjugates(grid: &Grid, value: usize) -> Vec<Conjugate> {
    let layout = grid.layout;
    let mut all = Vec::new();
    for unit in layout.units().filter(|&unit| is_pair(grid.places(unit, value))) {
        let places = grid.places(unit, value);
        let [a, b] = [places, places & (places - 1)].map(|left| layout.cell(unit, first(left)));
        all.extend([(a, b), (b, a)].map(|(near, far)| Conjugate { near, unit, far, value }));
    }
    all.sort_unstable();
    all
}

/// Skyscrapers, two-string kites and turbot fish.
pub fn two_links(search: &mut Search) -> Work {
    let layout = search.grid.layout;
    // The two halves of a dual kite may be of different values.
    let together = if search.want == Want::Every { layout.size } else { 1 };
    for start in (0..layout.size).step_by(together) {
        let mut all = conjugates(search.grid, start);
        (start + 1..start + together).for_each(|value| all.extend(conjugates(search.grid, value)));
        all.sort_unstable();
        if search.technique != Technique::TurbotFish {
            all.retain(|link| layout.lines().contains(&link.unit));
        }
        let by_cell: Vec<_> = all.chunk_by(|a, b| a.near == b.near).collect();
        for (index, &ones) in by_cell.iter().enumerate() {
            search.meter.spend(index)?;
            for &others in &by_cell[..index] {
                let Some(bridge) = layout.shared_unit(ones[0].near, others[0].near) else {
                    continue;
                };
                let find = |search: &mut Search| {
                    for &one in ones {
                        for &other in others.iter().filter(|other| other.value == one.value) {
                            join(search, [other, one], bridge);
                        }
                    }
                    Ok(())
                };
                match search.technique {
                    Technique::TwoStringKite => search.with_twins(find)?,
                    _ => find(search)?,
                }
            }
        }
    }
    Ok(())
}

fn join(search: &mut Search, [one, other]: [Conjugate; 2], mut bridge: usize) {
    let (grid, layout, v) = (search.grid, search.grid.layout, one.value);
    let parallel = layout.kind(one.unit) == layout.kind(other.unit);
    let fits = match search.technique {
        Technique::Skyscraper => parallel && layout.kind(bridge) != UnitKind::Region,
        Technique::TwoStringKite => {
            bridge = layout.homes(one.near)[layout.kinds - 1].unit();
            let inside = [other.near, one.far, other.far].map(|c| layout.place_in(bridge, c) != 0);
            !parallel && layout.kind(bridge) == UnitKind::Region && inside == [true, false, false]
        }
        _ => true,
    };
    if !fits || one.far == other.far || one.far == other.near || other.far == one.near {
        return;
    }
    let victims = Sight::of_cells(grid, v, [one.far, other.far]).cands(layout);
    let victims = victims.filter(|cand| cand.cell != one.near && cand.cell != other.near);
    search.eliminate(search.grade(0), victims, |sketch| {
        let [a, b, c, d] =
            [one.far, one.near, other.near, other.far].map(|cell| Cand { cell, value: v });
        sketch.tint([one.unit, other.unit]);
        sketch.cover([bridge]);
        sketch.mark(Role::Pattern, [a, d]);
        sketch.mark(Role::Contrast, [b, c]);
        sketch.link([a], [b], true);
        sketch.link([b], [c], false);
        sketch.link([c], [d], true);
        let v = value(v);
        let text = format!(
            "{} has its {v} in {}, and {} in {}. {} share {} and cannot both be {v}, so {} \
             must be. {}",
            capital(sketch.unit(one.unit)),
            sketch.spots([a, b], "or"),
            sketch.unit(other.unit),
            sketch.spots([c, d], "or"),
            sketch.spots([b, c], "and"),
            sketch.unit(bridge),
            sketch.spots([a, d], "or"),
            sketch.removal_in_sight("each of these")
        );
        sketch.say(format!("where {v} can go in {}", sketch.units([one.unit, other.unit])), text);
    });
}

pub fn empty_rectangle(search: &mut Search) -> Work {
    let (grid, layout) = (search.grid, search.grid.layout);
    for region in layout.regions() {
        for value in 0..layout.size {
            let places = grid.places(region, value);
            if !(2..layout.shape.region_width() + layout.shape.region_height())
                .contains(&count(places))
            {
                continue;
            }
            search.meter.spend(layout.size)?;
            search.with_twins(|search| {
                for centre in layout.cells(region, layout.all()) {
                    let [row, column] = [0, 1].map(|kind| layout.homes(centre)[kind].unit());
                    let [off_row, off_column] =
                        [row, column].map(|l| places & !layout.overlap(region, l));
                    if off_row & off_column == 0 && off_row != 0 && off_column != 0 {
                        Cross { value, region, arms: [row, column] }.find(search);
                        Cross { value, region, arms: [column, row] }.find(search);
                    }
                }
                Ok(())
            })?;
        }
    }
    Ok(())
}

/// A region whose places for a value lie on two lines. The strong link meets the first of them.
#[derive(Clone, Copy)]
struct Cross {
    value: usize,
    region: usize,
    arms: [usize; 2],
}

impl Cross {
    fn find(self, search: &mut Search) {
        let (grid, layout) = (search.grid, search.grid.layout);
        let Self { value, region, arms: [arm, other_arm] } = self;
        for near in grid.in_unit(arm, value, !layout.overlap(arm, region)) {
            let home = layout.homes(near.cell)[layout.kind(other_arm) as usize];
            let rest = grid.places(home.unit(), value) & !home.bit();
            // The link and the other arm are parallel, so they number their places alike.
            for place in bits(rest & !layout.overlap(other_arm, region)).filter(|&p| rest == bit(p))
            {
                let far = layout.cell(home.unit(), place);
                let link = Conjugate { near: near.cell, unit: home.unit(), far, value };
                let victim = grid.in_unit(other_arm, value, rest);
                search.eliminate(search.grade(0), victim, |sketch| self.draw(sketch, grid, link));
            }
        }
    }

    fn draw(self, sketch: &mut Sketch, grid: &Grid, link: Conjugate) {
        let Self { value: v, region, arms: [arm, other_arm] } = self;
        let on_arm = grid.layout.overlap(region, arm);
        let [blocked, left] = [on_arm, !on_arm].map(|places| grid.in_unit(region, v, places));
        let [near, far] = [link.near, link.far].map(|cell| Cand { cell, value: v });
        sketch.tint([link.unit, region]);
        sketch.cover([arm, other_arm]);
        sketch.mark(Role::Pattern, left.clone().chain([far]));
        sketch.mark(Role::Contrast, blocked.clone().chain([near]));
        sketch.link([far], [near], true);
        sketch.link([near], blocked.clone(), false);
        sketch.link(blocked, left, true);
        let (v, victim) = (value(v), sketch.spots(sketch.eliminated().iter().copied(), "and"));
        let (near, far) = (sketch.cell(link.near), sketch.cell(link.far));
        let text = format!(
            "{} has its {v} in {far} or {near}. If in {near}, {} cannot have {v} in {}, and must \
             have it in {}. Either that or {far} rules out {victim}. {}",
            capital(sketch.unit(link.unit)),
            sketch.unit(region),
            sketch.unit(arm),
            sketch.unit(other_arm),
            sketch.removal()
        );
        sketch.say(format!("where {v} can go in {}", sketch.units([link.unit, region])), text);
    }
}
