//! Turns a finding into a [`Step`]: the drawing, and the words for cells, units and values.

use super::{
    Link, Role, Step, Technique,
    grid::{Cand, Grid},
    search::Conclusion,
};
use crate::{UnitKind, bits::bits};

/// A list longer than this is counted, not spelt out: the drawing shows it.
const LONGEST_LIST: usize = 8;

/// "a", "a and b", "a, b and c".
pub(super) fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// A value, in the braces that [`Step::text`] replaces.
pub(super) fn value(value: usize) -> String {
    format!("{{{}}}", value + 1)
}

pub(super) fn values(mask: u64, conjunction: &str) -> String {
    list(bits(mask).map(value), conjunction)
}

/// A count, in words if it is small, so that it is not taken for a value.
pub(super) fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

pub(super) struct Sketch<'a> {
    grid: &'a Grid,
    step: Step,
    eliminated: Vec<Cand>,
}

impl<'a> Sketch<'a> {
    pub fn new(grid: &'a Grid, technique: Technique, conclusion: &Conclusion) -> Self {
        let (place, eliminated) = match conclusion {
            Conclusion::Place(cand) => (vec![grid.candidate(*cand)], Vec::new()),
            Conclusion::Eliminate(cands) => (Vec::new(), cands.clone()),
        };
        let step = Step {
            technique,
            place,
            eliminate: eliminated.iter().map(|&cand| grid.candidate(cand)).collect(),
            units: Vec::new(),
            covers: Vec::new(),
            cells: Vec::new(),
            marks: Vec::new(),
            links: Vec::new(),
            text: String::new(),
            nudge: String::new(),
        };
        Self { grid, step, eliminated }
    }

    pub fn finish(self) -> Step {
        self.step
    }

    pub fn eliminated(&self) -> &[Cand] {
        &self.eliminated
    }

    pub fn tint(&mut self, units: impl IntoIterator<Item = usize>) {
        add_new(&mut self.step.units, units.into_iter().map(|unit| self.grid.layout.unit(unit)));
    }

    pub fn cover(&mut self, units: impl IntoIterator<Item = usize>) {
        add_new(&mut self.step.covers, units.into_iter().map(|unit| self.grid.layout.unit(unit)));
    }

    pub fn outline(&mut self, cells: impl IntoIterator<Item = usize>) {
        let shape = self.grid.layout.shape;
        add_new(&mut self.step.cells, cells.into_iter().map(|cell| shape.cell_at(cell)));
    }

    /// Marks candidates and outlines their cells. A candidate keeps the first role it is given.
    pub fn mark(&mut self, role: Role, cands: impl IntoIterator<Item = Cand>) {
        for cand in cands {
            self.mark_only(role, cand);
            self.outline([cand.cell]);
        }
    }

    pub fn mark_only(&mut self, role: Role, cand: Cand) {
        let candidate = self.grid.candidate(cand);
        if self.step.marks.iter().all(|(marked, _)| *marked != candidate) {
            self.step.marks.push((candidate, role));
        }
    }

    pub fn link(
        &mut self,
        from: impl IntoIterator<Item = Cand>,
        to: impl IntoIterator<Item = Cand>,
        strong: bool,
    ) {
        let from = from.into_iter().map(|cand| self.grid.candidate(cand)).collect();
        let to = to.into_iter().map(|cand| self.grid.candidate(cand)).collect();
        add_new(&mut self.step.links, [Link { from, to, strong }]);
    }

    /// `look` completes "Look at …".
    pub fn say(&mut self, look: String, text: String) {
        self.step.nudge = format!("Look at {look}.");
        self.step.text = text;
    }

    /// Draws and tells two steps as one.
    pub fn join(&mut self, one: &Step, other: &Step) {
        for part in [one, other] {
            add_new(&mut self.step.units, part.units.iter().copied());
            add_new(&mut self.step.covers, part.covers.iter().copied());
            add_new(&mut self.step.cells, part.cells.iter().copied());
            add_new(&mut self.step.links, part.links.iter().cloned());
            for &(candidate, role) in &part.marks {
                if self.step.marks.iter().all(|(marked, _)| *marked != candidate) {
                    self.step.marks.push((candidate, role));
                }
            }
        }
        self.step.nudge.clone_from(&one.nudge);
        self.step.text =
            format!("{} The pattern also works a second way. {}", one.text, other.text);
    }

    pub fn cell(&self, cell: usize) -> String {
        self.grid.layout.shape.cell_at(cell).to_string()
    }

    pub fn cells(&self, cells: impl IntoIterator<Item = usize>, conjunction: &str) -> String {
        list(cells.into_iter().map(|cell| self.cell(cell)), conjunction)
    }

    /// The cells of some candidates.
    pub fn spots(&self, cands: impl IntoIterator<Item = Cand>, conjunction: &str) -> String {
        self.cells(cands.into_iter().map(|cand| cand.cell), conjunction)
    }

    pub fn unit(&self, unit: usize) -> String {
        self.grid.layout.unit(unit).to_string()
    }

    /// "rows 2 and 7", or "rows 2 and 7 and region 5".
    pub fn units(&self, units: impl IntoIterator<Item = usize>) -> String {
        let mut units: Vec<_> = units.into_iter().map(|unit| self.grid.layout.unit(unit)).collect();
        units.sort_unstable();
        units.dedup();
        let of_kind = |kind: UnitKind| {
            let numbers = units.iter().filter(|unit| unit.kind() == kind);
            let numbers: Vec<String> = numbers.map(|unit| unit.number().to_string()).collect();
            let plural = if numbers.len() > 1 { "s" } else { "" };
            (!numbers.is_empty())
                .then(|| format!("{}{plural} {}", kind.name(), list(numbers, "and")))
        };
        list(UnitKind::ALL.into_iter().filter_map(of_kind), "and")
    }

    /// The conclusion as an order: "Remove 2 and 5 from r1c1, and 5 from r1c2."
    pub fn removal(&self) -> String {
        // Values that leave the same cells are named together.
        let mut parts: Vec<(u64, Vec<usize>)> = Vec::new();
        for value in bits(self.eliminated_values()) {
            let cands = self.eliminated.iter().filter(|cand| cand.value == value);
            let cells: Vec<usize> = cands.map(|cand| cand.cell).collect();
            match parts.iter_mut().find(|(_, same)| *same == cells) {
                Some((mask, _)) => *mask |= 1 << value,
                None => parts.push((1 << value, cells)),
            }
        }
        if parts.iter().map(|(_, cells)| cells.len()).sum::<usize>() > LONGEST_LIST {
            return format!("That removes {} notes.", number(self.eliminated.len()));
        }
        let part = |(mask, cells): (u64, Vec<usize>)| {
            format!("{} from {}", values(mask, "and"), self.cells(cells, "and"))
        };
        format!("Remove {}.", parts.into_iter().map(part).collect::<Vec<_>>().join("; "))
    }

    /// The conclusion after two cases that both lead to it.
    pub fn removal_either_way(&self) -> String {
        let mut removal = self.removal();
        removal[..1].make_ascii_lowercase();
        format!("Either way, {removal}")
    }

    /// The conclusion for cells that see all of `what`, with the meaning of "sees" spelt out.
    pub fn removal_in_sight(&self, what: &str) -> String {
        let (removal, gone) = (self.removal(), self.eliminated_values());
        if gone.is_power_of_two() && self.eliminated.len() <= LONGEST_LIST {
            let share = if self.eliminated.len() == 1 { "shares" } else { "share" };
            let removal = removal.trim_end_matches('.');
            return format!("{removal}, which {share} a row, column or region with {what}.");
        }
        let gone = values(gone, "or");
        format!(
            "A cell that shares a row, column or region with {what} cannot be {gone}. {removal}"
        )
    }

    pub fn eliminated_values(&self) -> u64 {
        self.eliminated.iter().fold(0, |all, cand| all | 1 << cand.value)
    }
}

fn add_new<T: PartialEq>(to: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !to.contains(&item) {
            to.push(item);
        }
    }
}

/// `text` with a capital, for a sentence that starts with a unit.
pub(super) fn capital(mut text: String) -> String {
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}
