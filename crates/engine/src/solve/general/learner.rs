//! The search that learns from its dead ends: conflict-driven clause learning, on groups.

use super::{
    agenda::Agenda,
    clauses::Clauses,
    lesson::Lesson,
    rules::{Literal, Rules},
    trail::{Reason, Trail},
};
use crate::meter::{Meter, Work};

/// The dead ends between restarts are this many times 1, 2, 1, 4, 1, 2, 1, 8…
const RESTART_UNIT: u64 = 1_000;
/// The dead ends before the clauses are first thinned, and how many more come before each next.
const THINNING: (u64, u64) = (1_000, 50);

pub(super) struct Learner<'a> {
    trail: Trail<'a>,
    clauses: Clauses,
    agenda: Agenda,
    lesson: Lesson,
    /// How much of the trail has been followed up in the clauses.
    followed: usize,
    /// Levels up to this one record which solutions are already counted, and must stay.
    floor: u32,
    has_passed: bool,
    exhausted: bool,
    dead_ends: u64,
    restarts: Schedule,
    thinnings: Schedule,
}

/// How often a chore has been done, and the number of dead ends at which it is next due.
struct Schedule {
    done: u64,
    due: u64,
}

impl<'a> Learner<'a> {
    pub(super) fn new(rules: &'a Rules) -> Self {
        let trail = Trail::new(rules);
        let variables = rules.candidates.len();
        // Until dead ends say otherwise, the candidates with the fewest rivals come first.
        let activities = (0..variables).map(|variable| 1e-3 / f32::from(trail.choices(variable)));
        Self {
            agenda: Agenda::new(activities.collect()),
            trail,
            clauses: Clauses::new(variables),
            lesson: Lesson::new(variables + 1),
            followed: 0,
            floor: 0,
            has_passed: false,
            exhausted: false,
            dead_ends: 0,
            restarts: Schedule { done: 0, due: RESTART_UNIT },
            thinnings: Schedule { done: 0, due: THINNING.0 },
        }
    }

    /// Searches on, and returns whether there is another solution. If the meter runs out, a later
    /// call takes up where this one stopped.
    pub(super) fn find(&mut self, meter: &mut Meter) -> Work<bool> {
        while !self.exhausted {
            meter.spend(std::mem::take(&mut self.trail.steps))?;
            match self.propagate() {
                Err(_) if self.trail.level() == self.floor => self.turn_back(),
                Err(dead_end) => self.learn(dead_end),
                Ok(()) if self.trail.is_full() => return Ok(true),
                Ok(()) if self.dead_ends >= self.restarts.due => self.restart(),
                Ok(()) => {
                    meter.guesses += 1;
                    self.guess();
                }
            }
        }
        Ok(false)
    }

    /// The variables placed in the solution just found.
    pub(super) fn placed(&self) -> impl Iterator<Item = usize> {
        let literals = self.trail.literals.iter().copied();
        literals.filter(|literal| literal.is_placement()).map(Literal::variable)
    }

    /// Rules out the solution just found.
    ///
    /// The first is barred by a clause, which leaves the proof of uniqueness free to restart.
    /// Later ones are stepped past in order, so that a long count needs no more memory.
    pub(super) fn pass(&mut self) {
        if std::mem::replace(&mut self.has_passed, true) || self.trail.level() == 0 {
            return self.turn_back();
        }
        let guesses = self.trail.guesses.iter().rev().map(|&at| !self.trail.literals[at]);
        self.lesson.clause = guesses.collect();
        self.lesson.glue = 0;
        self.apply_lesson();
    }

    fn propagate(&mut self) -> Result<(), Reason> {
        // Singles come first: they are cheaper, and their reasons are shorter.
        loop {
            self.trail.place_singles()?;
            let Some(&literal) = self.trail.literals.get(self.followed) else { return Ok(()) };
            self.followed += 1;
            self.clauses.propagate(!literal, &mut self.trail)?;
        }
    }

    /// A guess is always a placement, as a removal seldom leads anywhere.
    fn guess(&mut self) {
        while let Some(variable) = self.agenda.pop() {
            self.trail.steps += 8;
            if self.trail.is_open(variable) {
                return self.trail.guess(Literal::placed(variable as u32));
            }
        }
    }

    fn learn(&mut self, dead_end: Reason) {
        self.lesson.learn(dead_end, &self.trail, &mut self.clauses, &mut self.agenda);
        self.trail.steps += self.lesson.steps;
        self.apply_lesson();
        self.agenda.fade();
        self.dead_ends += 1;
        if self.dead_ends >= self.thinnings.due || self.clauses.is_crowded() {
            self.clauses.thin(&mut self.trail);
            self.thinnings.done += 1;
            self.thinnings.due = self.dead_ends + THINNING.0 + THINNING.1 * self.thinnings.done;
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

    /// Drops the guesses and keeps the lessons.
    fn restart(&mut self) {
        self.restarts.done += 1;
        let doublings = (self.restarts.done + 1).trailing_zeros();
        self.restarts.due = self.dead_ends + (RESTART_UNIT << doublings);
        self.retreat(self.floor);
    }

    fn retreat(&mut self, level: u32) {
        self.trail.retreat(level, |variable| self.agenda.insert(variable));
        self.followed = self.followed.min(self.trail.literals.len());
    }
}
