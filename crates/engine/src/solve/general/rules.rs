//! The open part of a chart as groups of literals, of which exactly one must hold.
//!
//! There is a variable for each candidate, and one for each value in each *segment*, which is where
//! a line crosses a region. The groups are:
//!
//! - a cell's candidates;
//! - a value's candidates in a segment, with "the value is not in this segment";
//! - a value's segments in a line, and those in a region.
//!
//! Segments make locked candidates a matter of propagation, and let one literal of a learnt clause
//! stand for several cells.

use std::ops::Not;

use super::grid::Grid;
use crate::solve::dice::bits;

/// A variable or its negation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Literal(pub(super) u32);

impl Literal {
    pub(super) fn new(variable: usize, holds: bool) -> Self {
        Self((variable as u32) << 1 | u32::from(!holds))
    }

    pub(super) fn variable(self) -> usize {
        self.index() >> 1
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A literal's place in a group.
#[derive(Clone, Copy)]
pub(super) struct Seat(u32);

impl Seat {
    pub(super) fn group(self) -> usize {
        self.0 as usize >> 6
    }

    pub(super) fn bit(self) -> u64 {
        1 << (self.0 & 63)
    }
}

pub(super) struct Rules {
    /// The cell's and the value's index for each candidate. These are the first variables.
    pub(super) candidates: Vec<(u16, u8)>,
    pub(super) variables: usize,
    /// Every group's literals, end to end, and where each group starts. None has more than 64.
    members: Vec<Literal>,
    member_starts: Vec<u32>,
    /// Every literal's seats, likewise.
    seats: Vec<Seat>,
    seat_starts: Vec<u32>,
}

impl Rules {
    /// The rules for a grid that is settled.
    pub(super) fn new(grid: &Grid) -> Self {
        let mut rules = Self {
            candidates: Vec::new(),
            variables: 0,
            members: Vec::new(),
            member_starts: vec![0],
            seats: Vec::new(),
            seat_starts: Vec::new(),
        };
        // For each value and cell, the literal of that candidate.
        let cells = grid.shape.cell_count();
        let mut literals = vec![None; grid.shape.size() * cells];
        for (cell, set) in grid.open_cells() {
            for value in bits(set) {
                let literal = rules.new_variable();
                literals[value * cells + cell] = Some(literal);
                rules.candidates.push((cell as u16, value as u8));
                rules.members.push(literal);
            }
            rules.end_group();
        }
        let (width, height) = (grid.shape.region_width(), grid.shape.region_height());
        let size = grid.shape.size();
        for of_value in literals.chunks(cells) {
            rules.add_lines(width, height, |y, x| of_value[y * size + x]);
            rules.add_lines(height, width, |x, y| of_value[y * size + x]);
        }
        rules.seat_members();
        rules
    }

    pub(super) fn groups(&self) -> usize {
        self.member_starts.len() - 1
    }

    #[inline]
    pub(super) fn members(&self, group: usize) -> &[Literal] {
        &self.members[self.member_starts[group] as usize..self.member_starts[group + 1] as usize]
    }

    #[inline]
    pub(super) fn seats(&self, literal: Literal) -> &[Seat] {
        let index = literal.index();
        &self.seats[self.seat_starts[index] as usize..self.seat_starts[index + 1] as usize]
    }

    /// Adds one value's groups for the lines of one direction, along which a region is `length`
    /// cells long and across which it is `breadth` lines wide.
    fn add_lines(
        &mut self,
        length: usize,
        breadth: usize,
        candidate: impl Fn(usize, usize) -> Option<Literal>,
    ) {
        let size = length * breadth;
        if length == 1 || breadth == 1 {
            // In a Latin square the regions are lines, and add nothing.
            for line in 0..size {
                self.add_group((0..size).filter_map(|along| candidate(line, along)));
            }
            return;
        }
        let mut segments = Vec::with_capacity(breadth * breadth);
        for first in (0..size).step_by(breadth) {
            segments.clear();
            for line in first..first + breadth {
                for start in (0..size).step_by(length) {
                    let cells = (start..start + length).filter_map(|along| candidate(line, along));
                    segments.push(self.add_segment(cells));
                }
            }
            for nth in 0..breadth {
                self.add_group(segments[nth * breadth..][..breadth].iter().flatten().copied());
                self.add_group(segments[nth..].iter().step_by(breadth).flatten().copied());
            }
        }
    }

    /// The literal that says that one of `candidates` holds.
    fn add_segment(&mut self, candidates: impl Iterator<Item = Literal>) -> Option<Literal> {
        let start = self.members.len();
        self.members.extend(candidates);
        if self.members.len() < start + 2 {
            return self.members.drain(start..).next();
        }
        let segment = self.new_variable();
        self.add_group([!segment].into_iter());
        Some(segment)
    }

    /// Adds a group unless it is empty, which means that the value is already placed there.
    fn add_group(&mut self, literals: impl Iterator<Item = Literal>) {
        let start = self.members.len();
        self.members.extend(literals);
        if self.members.len() > start {
            self.end_group();
        }
    }

    fn end_group(&mut self) {
        self.member_starts.push(self.members.len() as u32);
    }

    fn new_variable(&mut self) -> Literal {
        self.variables += 1;
        Literal::new(self.variables - 1, true)
    }

    /// Builds the index from literals to groups, by a counting sort.
    fn seat_members(&mut self) {
        let mut starts = vec![0; 2 * self.variables + 1];
        for literal in &self.members {
            starts[literal.index()] += 1;
        }
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        let mut seats = vec![Seat(0); self.members.len()];
        for group in (0..self.groups()).rev() {
            for (place, literal) in self.members(group).iter().enumerate() {
                starts[literal.index()] -= 1;
                seats[starts[literal.index()] as usize] = Seat((group << 6 | place) as u32);
            }
        }
        (self.seats, self.seat_starts) = (seats, starts);
    }
}
