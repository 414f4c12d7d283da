//! One chain: what it proves, and how it is drawn and told.

use super::{chains::grade, web::Via};
use crate::{
    bits::{bit, bits},
    logic::{
        Role, Technique,
        grid::{Cand, Grid},
        group::{Group, Sight},
        search::{Grade, Search, Want},
        sketch::{Sketch, value, values},
    },
};

/// A strong link: if `from` is false, `to` is true.
#[derive(Clone, Copy)]
pub struct Hop {
    pub from: Group,
    pub to: Group,
    pub via: Via,
}

impl Hop {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, via: self.via }
    }

    /// The other values of the hop's set, if it has one.
    fn bystanders(&self) -> u64 {
        match self.via {
            Via::Set(set) => set.values & !bit(self.from.value) & !bit(self.to.value),
            Via::Unit(_) => 0,
        }
    }

    fn group(&self, grid: &Grid, value: usize) -> Option<Group> {
        let Via::Set(set) = self.via else { return None };
        Some(set.group(grid, value))
    }
}

/// At least one hop, each ending in a group that clashes with the start of the next.
pub struct Chain(pub Vec<Hop>);

/// The candidates that clash with both groups.
fn clashing(grid: &Grid, a: &Group, b: &Group) -> Vec<Cand> {
    let layout = grid.layout;
    if a.value == b.value {
        return Sight::of(grid, a).and(layout, b).cands(layout).collect();
    }
    let in_cell_of = |own: &Group, other: &Group| {
        let cands = own.cell(layout).map(|cell| grid.in_cell(cell, !bit(own.value)));
        let other = *other;
        cands.into_iter().flatten().filter(move |&cand| Group::single(layout, cand).clashes(&other))
    };
    in_cell_of(a, b).chain(in_cell_of(b, a)).collect()
}

impl Chain {
    /// A quick test of whether a chain with these ends could prove anything.
    pub fn may_tell(grid: &Grid, start: &Group, end: &Group) -> bool {
        let layout = grid.layout;
        if start.value == end.value {
            return start == end
                || start.clashes(end)
                || !Sight::of(grid, start).and(layout, end).is_empty();
        }
        let near = |a: &Group, b: &Group| {
            a.size() == 1 && a.spans().any(|(unit, _)| b.spans().any(|(other, _)| other == unit))
        };
        near(start, end) || near(end, start)
    }

    fn ends(&self) -> [&Hop; 2] {
        [&self.0[0], &self.0[self.0.len() - 1]]
    }

    pub fn offer(&self, search: &mut Search) {
        let (grid, layout) = (search.grid, search.grid.layout);
        let [first, last] = self.ends();
        let (start, end) = (&first.from, &last.to);
        let general =
            matches!(search.technique, Technique::Aic | Technique::GroupedAic | Technique::AlsAic);
        if !general && start.value != end.value {
            return;
        }
        let grade = self.grade(search.technique);
        let every = search.want == Want::Every;
        let draw = |sketch: &mut Sketch| self.draw(sketch, grid, false);

        if let Some(cell) = start.cell(layout).filter(|_| start == end) {
            if every && general {
                search.eliminate(grade, grid.in_cell(cell, !bit(start.value)), draw);
            } else {
                search.place(grade, Cand { cell, value: start.value }, draw);
            }
            return;
        }
        let mut victims = clashing(grid, start, end);
        if !general && self.0.len() > 1 {
            // Both end sets may have other values that would serve as ends just as well.
            for z in bits(first.bystanders() & last.bystanders()) {
                if let (Some(a), Some(b)) = (first.group(grid, z), last.group(grid, z)) {
                    victims.extend(clashing(grid, &a, &b));
                }
            }
        }
        if every && general {
            // Each removal is also the conclusion of a loop through that candidate.
            victims.iter().for_each(|&victim| search.eliminate(grade, [victim], draw));
        }
        search.eliminate(grade, victims, draw);
        if general && end.clashes(start) {
            self.offer_loop(search);
        }
    }

    /// For a chain whose ends clash.
    pub fn offer_loop(&self, search: &mut Search) {
        let (grid, grade) = (search.grid, self.grade(search.technique));
        search.eliminate(grade, self.loop_victims(grid), |sketch| self.draw(sketch, grid, true));
    }

    fn grade(&self, technique: Technique) -> Grade {
        let cells = self.0.iter().map(|hop| match hop.via {
            Via::Set(set) => 2 * set.size(),
            Via::Unit(_) => hop.from.size() + hop.to.size(),
        });
        grade(technique, self.0.len(), cells.sum())
    }

    /// In a closed loop every weak link is strong too, and every set is sure of its other values.
    fn loop_victims(&self, grid: &Grid) -> Vec<Cand> {
        let mut victims = Vec::new();
        for (hop, next) in self.0.iter().zip(self.0.iter().cycle().skip(1)) {
            victims.extend(clashing(grid, &hop.to, &next.from));
            for locked in bits(hop.bystanders()).filter_map(|value| hop.group(grid, value)) {
                victims.extend(Sight::of(grid, &locked).cands(grid.layout));
            }
        }
        victims
    }

    fn draw(&self, sketch: &mut Sketch, grid: &Grid, closed: bool) {
        let cands = |group: &Group| group.cands(grid.layout);
        let mut text = String::new();
        for (index, hop) in self.0.iter().enumerate() {
            if let Some(before) = index.checked_sub(1) {
                sketch.link(cands(&self.0[before].to), cands(&hop.from), false);
            }
            sketch.link(cands(&hop.from), cands(&hop.to), true);
            sketch.mark(Role::Contrast, cands(&hop.from));
            sketch.mark(Role::Pattern, cands(&hop.to));
            let (lost, gained) = (denied(sketch, grid, &hop.from), follows(sketch, grid, hop));
            text += &match index {
                0 => format!("If {lost}, {gained}. "),
                _ => format!("Then {lost}, so {gained}. "),
            };
        }
        for hop in &self.0 {
            if let Via::Set(set) = hop.via {
                sketch.mark(Role::Extra, set.cands(grid));
            }
        }
        let [first, last] = self.ends();
        let (start, end) = (&first.from, &last.to);
        if closed {
            sketch.link(cands(end), cands(start), false);
        }
        text += &self.moral(sketch, grid, closed);
        let from = sketch.spots(cands(start), "and");
        sketch.say(format!("what follows if {} is not in {from}", value(start.value)), text);
    }

    fn moral(&self, sketch: &Sketch, grid: &Grid, closed: bool) -> String {
        let [first, last] = self.ends();
        let (start, end, removal) = (&first.from, &last.to, sketch.removal());
        let [one, other] = [start, end].map(|group| claimed(sketch, grid, group));
        if closed {
            let sets = if self.0.iter().any(|hop| hop.bystanders() != 0) {
                ", and each set of cells uses its other values"
            } else {
                ""
            };
            format!(
                "That leads back to the start, so the loop runs one way or the other. Either way, \
                 each dashed link has one true end{sets}, and whatever clashes with both ends is \
                 false. {removal}"
            )
        } else if start == end && start.size() == 1 {
            let removal = if sketch.eliminated().is_empty() { "" } else { &removal };
            format!("That contradicts the start, so {one}. {removal}").trim_end().to_owned()
        } else if start.value != end.value {
            format!("So {one}, or {other}. {}", sketch.removal_either_way())
        } else {
            let mut ends: Vec<Cand> = start.cands(grid.layout).collect();
            ends.extend(
                end.cands(grid.layout).filter(|&c| start.cands(grid.layout).all(|s| s != c)),
            );
            let also = sketch.eliminated_values() & !bit(start.value);
            let rest = match also {
                0 => sketch.removal_in_sight("each of these"),
                _ => format!(
                    "A cell that shares a row, column or region with each of these cannot be {}, \
                     and the same chain works for {}. {removal}",
                    value(start.value),
                    values(also, "and")
                ),
            };
            format!("So {} is {}. {rest}", sketch.spots(ends, "or"), value(start.value))
        }
    }
}

/// "r1c1 or r1c2 is 5".
fn claimed(sketch: &Sketch, grid: &Grid, group: &Group) -> String {
    format!("{} is {}", sketch.spots(group.cands(grid.layout), "or"), value(group.value))
}

/// "r1c1 and r1c2 are not 5".
fn denied(sketch: &Sketch, grid: &Grid, group: &Group) -> String {
    let verb = if group.size() == 1 { "is" } else { "are" };
    format!("{} {verb} not {}", sketch.spots(group.cands(grid.layout), "and"), value(group.value))
}

/// What the hop makes true, with the reason.
fn follows(sketch: &Sketch, grid: &Grid, hop: &Hop) -> String {
    let (v, spots) = (value(hop.to.value), sketch.spots(hop.to.cands(grid.layout), "or"));
    match hop.via {
        Via::Unit(unit) => format!("{} has its {v} in {spots}", sketch.unit(unit)),
        Via::Set(set) if set.size() == 1 => format!("it is {v}"),
        Via::Set(set) => format!(
            "{} must hold {}, with {v} in {spots}",
            sketch.cells(set.cells(grid), "and"),
            values(set.values & !bit(hop.from.value), "and")
        ),
    }
}
