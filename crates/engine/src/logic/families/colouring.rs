//! Colouring: the conjugate pairs of a value form clusters of two colours, one true and one false.
//!
//! ```text
//! A = = = = = a .        Either every A is x or every a is,
//! .  . . . .  ‖ .        so a cell * that sees both colours is not.
//! *  . a = =  A .        Multi-colouring plays two clusters against each other.
//! ```

use super::single_value::{Conjugate, conjugates};
use crate::{
    bits::bit,
    logic::{
        Role,
        grid::{Cand, Grid},
        search::Search,
        sketch::{Sketch, value},
    },
    meter::Work,
};

/// The candidates of one colour.
#[derive(Default)]
struct Colour {
    cands: Vec<Cand>,
    /// The units that they lie in.
    units: [u64; 3],
    /// A unit with two of them.
    clash: Option<usize>,
}

impl Colour {
    fn add(&mut self, grid: &Grid, cand: Cand) {
        self.cands.push(cand);
        for unit in grid.layout.homes(cand.cell).iter().map(|home| home.unit()) {
            self.clash = self.clash.or(self.is_in(unit).then_some(unit));
            self.units[unit / 64] |= bit(unit % 64);
        }
    }

    fn is_in(&self, unit: usize) -> bool {
        self.units[unit / 64] & bit(unit % 64) != 0
    }

    fn sees(&self, grid: &Grid, cand: Cand) -> bool {
        grid.layout.homes(cand.cell).iter().any(|home| self.is_in(home.unit()))
    }

    fn meets(&self, other: &Self) -> bool {
        self.units.iter().zip(other.units).any(|(ours, theirs)| ours & theirs != 0)
    }

    /// One of ours and one of `other` that see each other.
    fn meeting(&self, grid: &Grid, other: &Self) -> Option<[Cand; 2]> {
        let mut pairs = self.cands.iter().flat_map(|&a| other.cands.iter().map(move |&b| [a, b]));
        pairs.find(|[a, b]| grid.layout.sees(a.cell, b.cell))
    }

    fn name(&self, sketch: &Sketch) -> String {
        let mut cands = self.cands.clone();
        cands.sort_unstable();
        let all = ["", "", "both "].get(cands.len()).unwrap_or(&"all of ");
        format!("{all}{}", sketch.spots(cands, "and"))
    }
}

#[derive(Default)]
struct Cluster {
    colours: [Colour; 2],
    /// The pairs through which the colours spread.
    links: Vec<Conjugate>,
}

impl Cluster {
    fn contains(&self, cand: &Cand) -> bool {
        self.colours.iter().any(|colour| colour.cands.contains(cand))
    }

    fn draw(&self, sketch: &mut Sketch, value: usize, roles: [Role; 2]) {
        for (colour, role) in self.colours.iter().zip(roles) {
            sketch.mark(role, colour.cands.iter().copied());
        }
        for link in &self.links {
            sketch.link([Cand { cell: link.near, value }], [Cand { cell: link.far, value }], true);
        }
    }

    /// "either in both a and b, or in c".
    fn choice(&self, sketch: &Sketch) -> String {
        let [one, other] = self.colours.each_ref().map(|colour| colour.name(sketch));
        format!("either in {one}, or in {other}")
    }
}

fn clusters(search: &mut Search, value: usize) -> Work<Vec<Cluster>> {
    let grid = search.grid;
    let mut links = conjugates(grid, value);
    search.meter.spend(links.len() * links.len())?;
    let mut clusters = Vec::new();
    while let Some(start) = links.first().map(|link| link.near) {
        let mut cluster = Cluster::default();
        let mut reached = vec![(start, 0)];
        let mut next = 0;
        while let Some(&(cell, colour)) = reached.get(next) {
            next += 1;
            cluster.colours[colour].add(grid, Cand { cell, value });
            for link in links.extract_if(.., |link| link.near == cell) {
                if reached.iter().all(|&(known, _)| known != link.far) {
                    reached.push((link.far, 1 - colour));
                    cluster.links.push(link);
                }
            }
        }
        clusters.push(cluster);
    }
    Ok(clusters)
}

/// The candidates for `value` that see both colours.
fn seeing<'a>(grid: &'a Grid, value: usize, both: [&'a Colour; 2]) -> impl Iterator<Item = Cand> {
    let all = (0..grid.layout.size).flat_map(move |row| grid.in_unit(row, value, u64::MAX));
    all.filter(move |&cand| both.iter().all(|colour| colour.sees(grid, cand)))
}

fn opening(v: &str) -> String {
    format!("Each solid line joins the only two places for {v} in a row, column or region")
}

fn look(v: &str) -> String {
    format!("the rows, columns and regions with just two places for {v}")
}

pub fn simple(search: &mut Search) -> Work {
    let grid = search.grid;
    for x in 0..grid.layout.size {
        for cluster in clusters(search, x)?.iter().filter(|cluster| cluster.links.len() > 1) {
            let grade = search.grade(cluster.links.len());
            let tell = |sketch: &mut Sketch, end: String| {
                cluster.draw(sketch, x, [Role::Pattern, Role::Contrast]);
                let (v, choice) = (value(x), cluster.choice(sketch));
                sketch.say(look(&v), format!("{}. So {v} is {choice}. {end}", opening(&v)));
            };
            let trapped =
                seeing(grid, x, cluster.colours.each_ref()).filter(|c| !cluster.contains(c));
            search.eliminate(grade, trapped, |sketch| {
                tell(sketch, sketch.removal_in_sight("a cell of each choice"));
            });
            for (colour, which) in cluster.colours.iter().zip(["first", "second"]) {
                let Some(unit) = colour.clash else { continue };
                search.eliminate(grade, colour.cands.iter().copied(), |sketch| {
                    sketch.cover([unit]);
                    let (unit, removal) = (sketch.unit(unit), sketch.removal());
                    tell(
                        sketch,
                        format!("The {which} choice would put it twice in {unit}. {removal}"),
                    );
                });
            }
        }
    }
    Ok(())
}

pub fn multi(search: &mut Search) -> Work {
    for value in 0..search.grid.layout.size {
        let clusters = clusters(search, value)?;
        for (index, one) in clusters.iter().enumerate() {
            for other in &clusters[..index] {
                search.meter.spend(search.grid.layout.size)?;
                search.with_twins(|search| {
                    play_off(search, value, one, other, true);
                    play_off(search, value, other, one, false);
                    Ok(())
                })?;
            }
        }
    }
    Ok(())
}

/// Finds what follows where a colour of `one` meets `other`. Traps are the same from both sides.
fn play_off(search: &mut Search, x: usize, one: &Cluster, other: &Cluster, traps: bool) {
    let grid = search.grid;
    let grade = search.grade(one.links.len() + other.links.len());
    let tell = |sketch: &mut Sketch, roles: [[Role; 2]; 2], end: String| {
        one.draw(sketch, x, roles[0]);
        other.draw(sketch, x, roles[1]);
        let (v, first, second) = (value(x), one.choice(sketch), other.choice(sketch));
        let text = format!("{}. So {v} is {first}. Likewise it is {second}. {end}", opening(&v));
        sketch.say(look(&v), text);
    };
    let roles = |index: usize, role: Role, rest: Role| match index {
        0 => [role, rest],
        _ => [rest, role],
    };
    for (i, colour) in one.colours.iter().enumerate() {
        if other.colours.iter().all(|theirs| colour.meets(theirs)) {
            search.eliminate(grade, colour.cands.iter().copied(), |sketch| {
                for [a, b] in other.colours.iter().filter_map(|theirs| theirs.meeting(grid, colour))
                {
                    sketch.link([a], [b], false);
                }
                let (name, removal) = (colour.name(sketch), sketch.removal());
                let end =
                    format!("Each of those last two choices stops it being in {name}. {removal}");
                tell(
                    sketch,
                    [roles(i, Role::Extra, Role::Pattern), [Role::Pattern, Role::Contrast]],
                    end,
                );
            });
        }
        for j in (0..2).filter(|&j| traps && colour.meets(&other.colours[j])) {
            let opposites = [&one.colours[1 - i], &other.colours[1 - j]];
            let trapped = seeing(grid, x, opposites)
                .filter(|c| opposites.iter().all(|o| !o.cands.contains(c)));
            search.eliminate(grade, trapped, |sketch| {
                let Some([a, b]) = colour.meeting(grid, &other.colours[j]) else { return };
                sketch.link([a], [b], false);
                let end = format!(
                    "{} cannot both be {}, so it is in {}, or in {}. {}",
                    sketch.spots([a, b], "and"),
                    value(x),
                    opposites[0].name(sketch),
                    opposites[1].name(sketch),
                    sketch.removal_in_sight("a cell of each choice")
                );
                let roles = [(i, Role::Pattern), (j, Role::Extra)]
                    .map(|(k, r)| roles(k, Role::Contrast, r));
                tell(sketch, roles, end);
            });
        }
    }
}
