//! ALS-XZ and death blossom. The longer arguments from almost locked sets are chains.
//!
//! ```text
//! [ x z . ] - - x - - [ x z . . ]      The sets cannot both have x. The one without it uses all
//!       \              /               its other values, so one of them has z, and no cell *
//!        ` - -  *  - -'                that sees all their z's does.
//! ```

use super::sets::{Als, Sets, sets};
use crate::{
    bits::{bit, bits, count, first},
    logic::{
        Role,
        grid::{Cand, Grid},
        group::Sight,
        search::{Grade, Search},
        sketch::{Sketch, number, value, values},
    },
    meter::Work,
};

/// The score of a pattern of `cells` cells that acts like a wing.
pub fn wing_score(cells: usize) -> u8 {
    match cells {
        0..=4 => 56,
        5 => 63,
        6 => 66,
        _ => 75,
    }
}

fn xz_grade(a: Als, b: Als) -> Grade {
    let size = a.size() + b.size();
    Grade { score: if a.size().min(b.size()) == 1 { wing_score(size) } else { 76 }, size }
}

pub fn xz(search: &mut Search) -> Work {
    let layout = search.grid.layout;
    let sets = sets(search)?;
    for (unit, x) in layout.units().flat_map(|unit| (0..layout.size).map(move |x| (unit, x))) {
        let within = sets.within(unit, x);
        for (index, &(a, places)) in within.iter().enumerate() {
            search.meter.spend(within.len() - index)?;
            for &(b, _) in within[index + 1..].iter().filter(|(_, other)| places & other == 0) {
                let grade = xz_grade(sets.all[a], sets.all[b]);
                if !search.wants(grade) {
                    break;
                }
                // Two sets of one unit make a naked subset at best.
                if sets.all[a].unit != sets.all[b].unit || sets.all[a].size() == 1 {
                    search.meter.spend(4)?;
                    pair(search, &sets, [a, b], x, grade);
                }
            }
        }
    }
    Ok(())
}

/// Offers what follows from two sets that cannot both have `x`.
fn pair(search: &mut Search, sets: &Sets, [a, b]: [usize; 2], x: usize, grade: Grade) {
    let (grid, layout) = (search.grid, search.grid.layout);
    let both = [sets.all[a], sets.all[b]];
    let common = both[0].values & both[1].values & !bit(x);
    let seen_by_both = |z| Sight::of(grid, sets.group(a, z)).and(layout, sets.group(b, z));
    let second = bits(common).find(|&y| sets.group(a, y).facing(sets.group(b, y)).is_some());
    let restricted = bit(x) | second.map_or(0, bit);
    let draw = |sketch: &mut Sketch| draw_pair(sketch, grid, both, restricted);
    if second.is_some() {
        // Each set has exactly one of the two values, and so all of its others.
        let locked = [a, b].into_iter().flat_map(|set| {
            bits(sets.all[set].values & !restricted)
                .map(move |z| Sight::of(grid, sets.group(set, z)))
        });
        let sights = bits(restricted).map(seen_by_both).chain(locked);
        search.eliminate(grade, sights.flat_map(|sight| sight.cands(layout)), draw);
    } else if bits(common).any(|z| !seen_by_both(z).is_empty()) {
        search.eliminate(grade, bits(common).flat_map(|z| seen_by_both(z).cands(layout)), draw);
    }
}

/// "r1c1 and r1c2 hold two of 1, 2 and 3".
pub fn describe(sketch: &Sketch, grid: &Grid, set: Als) -> String {
    let cells = sketch.cells(set.cells(grid), "and");
    match set.size() {
        1 => format!("{cells} is {}", values(set.values, "or")),
        size => format!("{cells} hold {} of {}", number(size), values(set.values, "and")),
    }
}

fn draw_pair(sketch: &mut Sketch, grid: &Grid, [a, b]: [Als; 2], restricted: u64) {
    sketch.tint([a, b].iter().filter(|set| set.size() > 1).map(|set| set.unit));
    for x in bits(restricted) {
        let [from, to] = [a, b].map(|set| set.group(grid, x).cands(grid.layout));
        sketch.mark(Role::Extra, from.clone().chain(to.clone()));
        sketch.link(from, to, false);
    }
    sketch.mark(Role::Pattern, a.cands(grid));
    sketch.mark(Role::Contrast, b.cands(grid));
    let unit = a.group(grid, first(restricted)).facing(&b.group(grid, first(restricted)));
    let argument = if count(restricted) == 1 {
        let gone = sketch.eliminated_values();
        format!(
            "They cannot both have {}, as it would be twice in {}. The one without it uses all its \
             other values, including {}. {}",
            values(restricted, "or"),
            sketch.units(unit),
            values(gone, "and"),
            sketch.removal_in_sight(&match count(gone) {
                1 => format!("every {} in the two sets", values(gone, "or")),
                _ => "all their places for it".to_owned(),
            })
        )
    } else {
        format!(
            "Neither {} can be in both sets, so each set has one of those and all its other \
             values. A note that shares a row, column or region with every place where such a \
             value could be is false. {}",
            values(restricted, "nor"),
            sketch.removal()
        )
    };
    let [one, other] = [a, b].map(|set| describe(sketch, grid, set));
    let [near, far] = [a, b].map(|set| sketch.cells(set.cells(grid), "and"));
    let text = format!("Take two sets of cells: {one}; {other}. {argument}");
    sketch.say(format!("{near}, together with {far}"), text);
}

/// The most candidates in a stem.
const MOST_PETALS: usize = 5;

pub fn death_blossom(search: &mut Search) -> Work {
    let (grid, layout) = (search.grid, search.grid.layout);
    let sets = sets(search)?;
    for stem in 0..layout.cell_count() {
        if !(2..=MOST_PETALS).contains(&count(grid.values(stem))) {
            continue;
        }
        // For each of the stem's candidates, the sets that it would take a value from.
        let robbed = |value| {
            let lists = layout.homes(stem).iter().flat_map(|home| {
                sets.within(home.unit(), value)
                    .iter()
                    .filter(|(_, places)| places & home.bit() == 0)
            });
            lists.map(|&(set, _)| set).collect()
        };
        let robbed: Vec<Vec<usize>> = bits(grid.values(stem)).map(robbed).collect();
        let on_offer = |list: &Vec<usize>| list.iter().fold(0, |all, &s| all | sets.all[s].values);
        search.with_twins(|search| {
            for z in bits(robbed.iter().fold(!grid.values(stem), |all, list| all & on_offer(list)))
            {
                let mut petals = robbed.clone();
                for list in &mut petals {
                    search.meter.spend(4 * list.len())?;
                    list.retain(|&set| sets.all[set].values & bit(z) != 0);
                    list.sort_unstable_by_key(|&set| (sets.group(set, z).span(), set));
                    list.dedup_by_key(|set| sets.group(*set, z).span());
                }
                Blossom { sets: &sets, stem, z, petals: &petals }.grow(
                    search,
                    &mut Vec::new(),
                    None,
                )?;
            }
            Ok(())
        })?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Blossom<'a> {
    sets: &'a Sets,
    stem: usize,
    z: usize,
    /// The choice of sets for each candidate of the stem.
    petals: &'a [Vec<usize>],
}

impl Blossom<'_> {
    fn grow(self, search: &mut Search, chosen: &mut Vec<Als>, sight: Option<Sight>) -> Work {
        let (grid, layout) = (search.grid, search.grid.layout);
        let grade = search.grade(chosen.iter().map(|set| set.size()).sum());
        let Some(choice) = self.petals.get(chosen.len()) else {
            let victims = sight.into_iter().flat_map(|sight| sight.cands(layout));
            search.eliminate(grade, victims, |sketch| self.draw(sketch, grid, chosen));
            return Ok(());
        };
        search.meter.spend(2 * choice.len())?;
        for &set in choice {
            let group = self.sets.group(set, self.z);
            let sight = sight.map_or_else(|| Sight::of(grid, group), |s| s.and(layout, group));
            if !sight.is_empty() && search.wants(grade) {
                chosen.push(self.sets.all[set]);
                self.grow(search, chosen, Some(sight))?;
                chosen.pop();
            }
        }
        Ok(())
    }

    fn draw(self, sketch: &mut Sketch, grid: &Grid, petals: &[Als]) {
        let (stem, held, z) = (sketch.cell(self.stem), grid.values(self.stem), value(self.z));
        let mut text = format!("{stem} is {}.", values(held, "or"));
        sketch.mark(Role::Extra, grid.in_cell(self.stem, held));
        for (x, &petal) in bits(held).zip(petals) {
            let [lost, kept] = [x, self.z].map(|value| petal.group(grid, value).cands(grid.layout));
            sketch.outline(petal.cells(grid));
            sketch.mark(Role::Contrast, lost.clone());
            sketch.mark(Role::Pattern, kept.clone());
            sketch.link([Cand { cell: self.stem, value: x }], lost.clone(), false);
            sketch.link(lost, kept, true);
            let cells = sketch.cells(petal.cells(grid), "and");
            text += &match petal.size() {
                1 => format!(" If it is {}, {cells} must be {z}.", value(x)),
                _ => {
                    let rest = values(petal.values & !bit(x), "and");
                    format!(" If it is {}, {cells} must hold {rest}.", value(x))
                }
            };
        }
        let rest = sketch.removal_in_sight(&format!("every {z} among them"));
        text += &format!(" So one of these cells is {z}. {rest}");
        sketch.say(format!("what each note of {stem} would do"), text);
    }
}
