//! The search that learns from its dead ends: conflict-driven clause learning, on groups.

use super::{
    agenda::Agenda,
    clauses::Clauses,
    grid::{Grid, is_open},
    lesson::Lesson,
    rules::{Literal, Rules},
    trail::{DeadEnd, Reason, Trail},
};
use crate::solve::{
    Meter,
    dice::{Dice, bits},
    meter::Spent,
};

pub(super) struct Learner {
    rules: Rules,
    trail: Trail,
    /// By group: the members that are not known to be false.
    live: Vec<u64>,
    clauses: Clauses,
    agenda: Agenda,
    lesson: Lesson,
    /// By variable: the way it last stood, which is the way it is next guessed.
    leanings: Vec<bool>,
    /// How much of the trail has been followed up in the groups, and in the clauses.
    followed: (usize, usize),
    /// Levels up to this one record which solutions are already counted, and must stay.
    floor: u32,
    solutions: u64,
    exhausted: bool,
    dead_ends: u64,
    restarts: u64,
    next_restart: u64,
    thinnings: u64,
    next_thinning: u64,
    /// The steps that the meter has not been told of.
    steps: u64,
}

impl Learner {
    pub(super) fn new(grid: &Grid, mut dice: Option<Dice>) -> Self {
        let rules = Rules::new(grid);
        // Until dead ends say otherwise, the cells with the fewest candidates come first.
        let mut activities = vec![0.0; rules.variables];
        for (activity, &(cell, _)) in activities.iter_mut().zip(&rules.candidates) {
            let jitter = dice.as_mut().map_or(0, |dice| dice.below(1_024));
            let count = grid.candidates[usize::from(cell)].count_ones();
            *activity = 1.0 / (count * 1_024 + jitter) as f32;
        }
        let mut trail = Trail::new(rules.variables);
        let (mut live, mut exhausted) = (Vec::with_capacity(rules.groups()), false);
        for group in 0..rules.groups() {
            let members = rules.members(group);
            live.push(u64::MAX >> (64 - members.len()));
            if let &[only] = members {
                exhausted |= trail.require(only, Reason::Last(group as u32)).is_err();
            }
        }
        Self {
            trail,
            live,
            clauses: Clauses::new(rules.variables),
            agenda: Agenda::new(activities),
            lesson: Lesson::new(rules.variables),
            leanings: vec![true; rules.variables],
            followed: (0, 0),
            floor: 0,
            solutions: 0,
            exhausted,
            dead_ends: 0,
            restarts: 0,
            next_restart: 100,
            thinnings: 0,
            next_thinning: 1000,
            steps: 16 * rules.variables as u64,
            rules,
        }
    }

    /// Searches on, and returns whether there is another solution.
    pub(super) fn find(&mut self, meter: &mut Meter) -> Result<bool, Spent> {
        while !self.exhausted {
            meter.spend(std::mem::take(&mut self.steps))?;
            match self.propagate() {
                Err(_) if self.trail.level() == self.floor => self.turn_back(),
                Err(dead_end) => self.learn(dead_end),
                Ok(()) if self.dead_ends >= self.next_restart => self.restart(),
                Ok(()) => match self.next_guess() {
                    Some(guess) => {
                        meter.guesses += 1;
                        self.trail.guess(guess);
                    }
                    None => return Ok(true),
                },
            }
        }
        Ok(false)
    }

    /// The solution just found, as pairs of a cell's index and a value's.
    pub(super) fn placements(&self) -> impl Iterator<Item = (usize, usize)> {
        let held = self.trail.literals.iter().filter(|literal| literal.is_positive());
        held.filter_map(|literal| self.rules.candidates.get(literal.variable()))
            .map(|&(cell, value)| (cell.into(), value.into()))
    }

    /// Rules out the solution just found.
    ///
    /// The first is barred by a clause, which leaves the proof of uniqueness free to restart.
    /// Later ones are stepped past in order, so that a long count needs no more memory.
    pub(super) fn pass(&mut self) {
        self.solutions += 1;
        if self.solutions > 1 || self.trail.level() == 0 {
            return self.turn_back();
        }
        let guesses = self.trail.guesses.iter().rev().map(|&at| !self.trail.literals[at]);
        self.lesson.clause = guesses.collect();
        self.lesson.glue = 0;
        self.apply_lesson();
    }

    fn propagate(&mut self) -> Result<(), DeadEnd> {
        // Groups come first: they are cheaper, and their reasons are shorter.
        loop {
            while let Some(&literal) = self.trail.literals.get(self.followed.0) {
                self.followed.0 += 1;
                self.steps += 3;
                self.follow_groups(literal)?;
            }
            let Some(&literal) = self.trail.literals.get(self.followed.1) else { return Ok(()) };
            self.followed.1 += 1;
            self.clauses.propagate(!literal, &mut self.trail, &mut self.steps)?;
        }
    }

    #[inline(always)]
    fn follow_groups(&mut self, literal: Literal) -> Result<(), DeadEnd> {
        for seat in self.rules.seats(literal) {
            let members = self.rules.members(seat.group());
            for rival in bits(self.live[seat.group()] & !seat.bit()) {
                self.trail.require(!members[rival], Reason::Rival(literal))?;
            }
        }
        for seat in self.rules.seats(!literal) {
            let live = &mut self.live[seat.group()];
            *live &= !seat.bit();
            // It cannot be empty: the last member was required when it became the last.
            if !is_open(*live) {
                let last = self.rules.members(seat.group())[live.trailing_zeros() as usize];
                self.trail.require(last, Reason::Last(seat.group() as u32))?;
            }
        }
        Ok(())
    }

    fn next_guess(&mut self) -> Option<Literal> {
        while self.trail.literals.len() < self.rules.variables {
            let variable = self.agenda.pop()?;
            self.steps += 4;
            let literal = Literal::new(variable, self.leanings[variable]);
            if self.trail.truth(literal).is_none() {
                return Some(literal);
            }
        }
        None
    }

    fn learn(&mut self, dead_end: DeadEnd) {
        self.lesson.learn(dead_end, &self.rules, &self.trail, &mut self.clauses, &mut self.agenda);
        self.steps += self.lesson.steps;
        self.apply_lesson();
        self.agenda.fade();
        self.dead_ends += 1;
        if self.dead_ends >= self.next_thinning || self.clauses.is_crowded() {
            self.steps += self.clauses.thin(&mut self.trail);
            self.thinnings += 1;
            self.next_thinning = self.dead_ends + 1000 + 50 * self.thinnings;
        }
    }

    /// Goes back to the first level at which the lesson forces a literal, and forces it.
    fn apply_lesson(&mut self) {
        let (level, reason) = match self.lesson.clause[..] {
            [_, second, ..] => {
                let clause = self.clauses.add(&self.lesson.clause, self.lesson.glue);
                (self.trail.levels[second.variable()], Reason::Clause(clause))
            }
            _ => (0, Reason::Guess),
        };
        self.retreat(level.max(self.floor));
        self.trail.push(self.lesson.clause[0], reason);
    }

    /// Reverses the latest guess, under which every solution has been counted.
    fn turn_back(&mut self) {
        let Some(&latest) = self.trail.guesses.last() else {
            self.exhausted = true;
            return;
        };
        let guess = self.trail.literals[latest];
        self.floor = self.trail.level() - 1;
        self.retreat(self.floor);
        self.trail.push(!guess, Reason::Guess);
    }

    /// Drops the guesses and keeps the lessons, at intervals of 1, 2, 1, 4, 1, 2, 1, 8… units.
    fn restart(&mut self) {
        self.restarts += 1;
        self.next_restart = self.dead_ends + 100 * (1 << self.restarts.trailing_zeros());
        self.retreat(self.floor);
    }

    fn retreat(&mut self, level: u32) {
        self.trail.retreat(level, |literal| {
            for seat in self.rules.seats(!literal) {
                self.live[seat.group()] |= seat.bit();
            }
            self.leanings[literal.variable()] = literal.is_positive();
            self.agenda.insert(literal.variable());
        });
        let length = self.trail.literals.len();
        self.followed = (self.followed.0.min(length), self.followed.1.min(length));
    }
}
