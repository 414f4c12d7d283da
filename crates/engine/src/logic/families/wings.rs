//! Wings and remote pairs: short arguments from cells with two candidates.
//!
//! ```text
//! xy  . . | xz . .       Whichever value the pivot xy takes, one of its wings is z,
//! .   . . | .  . .       so no cell * that sees both wings is.
//! yz  . . | *  . .       In an XYZ-Wing the pivot may be z too, and * must see it as well.
//! ```

use crate::{
    bits::{bit, bits, count, first, is_pair},
    logic::{
        Role,
        grid::{Cand, Grid},
        group::Sight,
        search::{Grade, Search},
        sketch::{Sketch, list, value, values},
    },
    meter::Work,
};

/// The score of a remote pair of more than four cells.
const LONG_REMOTE_PAIR: u8 = 55;

/// XY-Wings, whose pivot has two candidates, and XYZ-Wings, whose pivot has three.
pub fn pivoted(search: &mut Search, pivot_size: usize) -> Work {
    let (grid, layout) = (search.grid, search.grid.layout);
    let pairs = pair_cells(grid);
    let mut wings = Vec::new();
    for pivot in (0..layout.cell_count()).filter(|&cell| count(grid.values(cell)) == pivot_size) {
        let held = grid.values(pivot);
        let fits = |&(mask, cell): &(u64, usize)| {
            mask & held != 0 && count(mask | held) == 3 && layout.sees(pivot, cell)
        };
        wings.clear();
        wings.extend(pairs.iter().copied().filter(fits));
        search.meter.spend(pairs.len() / 2 + wings.len() * wings.len())?;
        for (index, &(one, a)) in wings.iter().enumerate() {
            for &(other, b) in &wings[..index] {
                let z = one & other;
                if !z.is_power_of_two() || one | other != held | z || count(held | z) != 3 {
                    continue;
                }
                let holders = [a, b, pivot].into_iter().take(pivot_size);
                let victims = Sight::of_cells(grid, first(z), holders).cands(layout);
                let draw = |sketch: &mut Sketch| draw_wing(sketch, grid, pivot, [b, a], first(z));
                search.eliminate(search.grade(0), victims, draw);
            }
        }
    }
    Ok(())
}

/// The cells with two candidates, sorted by those.
fn pair_cells(grid: &Grid) -> Vec<(u64, usize)> {
    let cells = (0..grid.layout.cell_count()).map(|cell| (grid.values(cell), cell));
    let mut pairs: Vec<_> = cells.filter(|&(mask, _)| is_pair(mask)).collect();
    pairs.sort_unstable();
    pairs
}

fn draw_wing(sketch: &mut Sketch, grid: &Grid, pivot: usize, wings: [usize; 2], z: usize) {
    let (name, held) = (sketch.cell(pivot), grid.values(pivot));
    sketch.mark(Role::Pattern, grid.in_cell(pivot, bit(z)));
    sketch.mark(Role::Extra, grid.in_cell(pivot, held));
    let mut text = format!("{name} is {}.", values(held, "or"));
    for wing in wings {
        let x = first(grid.values(wing) & !bit(z));
        let [cause, lost, left] =
            [(pivot, x), (wing, x), (wing, z)].map(|(cell, value)| Cand { cell, value });
        sketch.mark(Role::Contrast, [lost]);
        sketch.mark(Role::Pattern, [left]);
        sketch.link([cause], [lost], false);
        sketch.link([lost], [left], true);
        text += &format!(" If it is {}, {} must be {}.", value(x), sketch.cell(wing), value(z));
    }
    let holders = wings.into_iter().chain((held & bit(z) != 0).then_some(pivot));
    let (holders, rest) = (sketch.cells(holders, "or"), sketch.removal_in_sight("each of these"));
    text += &format!(" So {holders} is {}. {rest}", value(z));
    sketch.say(format!("{name}, and the cells with two notes that it affects"), text);
}

pub fn w_wing(search: &mut Search) -> Work {
    let (grid, layout) = (search.grid, search.grid.layout);
    for alike in pair_cells(grid).chunk_by(|a, b| a.0 == b.0) {
        for (index, &(held, b)) in alike.iter().enumerate() {
            for &(_, a) in alike[..index].iter().filter(|&&(_, a)| !layout.sees(a, b)) {
                search.meter.spend(layout.size)?;
                for y in bits(held) {
                    let (x, sight) = (first(held & !bit(y)), Sight::of_cells(grid, y, [a, b]));
                    if sight.is_empty() {
                        continue;
                    }
                    for unit in layout.units().filter(|&unit| is_pair(grid.places(unit, x))) {
                        let places = || grid.in_unit(unit, x, u64::MAX);
                        let near = [a, b].map(|end| places().find(|c| layout.sees(c.cell, end)));
                        if let [Some(p), Some(q)] = near
                            && p != q
                            && places().all(|cand| cand.cell != a && cand.cell != b)
                        {
                            let draw =
                                |sketch: &mut Sketch| draw_w(sketch, unit, [a, b], [p, q], y);
                            search.eliminate(search.grade(0), sight.cands(layout), draw);
                        }
                    }
                }
            }
        }
    }
    Ok(())
}

fn draw_w(sketch: &mut Sketch, unit: usize, ends: [usize; 2], [p, q]: [Cand; 2], y: usize) {
    let x = p.value;
    let [[ax, bx], [ay, by]] = [x, y].map(|value| ends.map(|cell| Cand { cell, value }));
    sketch.tint([unit]);
    sketch.mark(Role::Pattern, [ay, by]);
    sketch.mark(Role::Contrast, [ax, bx]);
    sketch.mark(Role::Extra, [p, q]);
    for (index, pair) in [ay, ax, p, q, bx, by].windows(2).enumerate() {
        sketch.link([pair[0]], [pair[1]], index % 2 == 0);
    }
    let text = format!(
        "{} are each {}. If both were {x}, they would rule out {}, the only places for {x} in {}. \
         So one of them is {y}. {}",
        sketch.cells(ends, "and"),
        values(bit(x) | bit(y), "or"),
        sketch.spots([p, q], "and"),
        sketch.unit(unit),
        sketch.removal_in_sight("each of them"),
        x = value(x),
        y = value(y),
    );
    sketch.say(format!("{}, which have the same notes", sketch.cells(ends, "and")), text);
}

pub fn remote_pair(search: &mut Search) -> Work {
    let (grid, layout) = (search.grid, search.grid.layout);
    for alike in pair_cells(grid).chunk_by(|a, b| a.0 == b.0).filter(|alike| alike.len() >= 4) {
        for &(held, start) in alike {
            // Breadth first, so each path is a shortest one.
            let mut paths = vec![vec![start]];
            let mut unreached: Vec<usize> = alike.iter().map(|&(_, cell)| cell).collect();
            unreached.retain(|&cell| cell != start);
            let mut next = 0;
            while let Some(path) = paths.get(next).cloned() {
                next += 1;
                search.meter.spend(alike.len() + path.len() * path.len())?;
                for cell in
                    unreached.extract_if(.., |cell| layout.sees(*cell, path[path.len() - 1]))
                {
                    paths.push([&path[..], &[cell]].concat());
                }
                if path.len() >= 4 && path.len() % 2 == 0 {
                    offer_remote_pair(search, held, &path);
                }
            }
        }
    }
    Ok(())
}

fn offer_remote_pair(search: &mut Search, held: u64, path: &[usize]) {
    let (grid, layout) = (search.grid, search.grid.layout);
    let opposites = (0..path.len())
        .flat_map(|i| (i + 3..path.len()).step_by(2).map(move |j| [path[i], path[j]]));
    let victims = opposites.flat_map(|cells| {
        bits(held).flat_map(move |value| Sight::of_cells(grid, value, cells).cands(layout))
    });
    let mut grade = search.grade(path.len());
    if path.len() > 4 {
        grade = Grade { score: LONG_REMOTE_PAIR, ..grade };
    }
    search.eliminate(grade, victims, |sketch| {
        let x = first(held);
        for (index, &cell) in path.iter().enumerate() {
            sketch.mark([Role::Pattern, Role::Contrast][index % 2], grid.in_cell(cell, held));
        }
        for pair in path.windows(2) {
            sketch.link(grid.in_cell(pair[0], bit(x)), grid.in_cell(pair[1], bit(x)), true);
        }
        let half = |skip| sketch.cells(path.iter().copied().skip(skip).step_by(2), "and");
        let text = format!(
            "{} are each {}, and each must differ from the next. So {} hold one of the values, and \
             {} the other. {}",
            list(path.iter().map(|&cell| sketch.cell(cell)), "and"),
            values(held, "or"),
            half(0),
            half(1),
            sketch.removal_in_sight("one of each kind")
        );
        sketch.say(format!("the cells that can only be {}", values(held, "or")), text);
    });
}
