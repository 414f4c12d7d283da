//! The literals that hold at present, in order, each with its reason.

use super::rules::Literal;

/// Why a literal holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    Guess,
    /// This literal holds, and shares a group with the negation.
    Rival(Literal),
    /// It is the last one left in this group.
    Last(u32),
    /// It is the last one left in the clause stored here.
    Clause(u32),
}

/// A literal that must hold for this reason, but is false.
pub(super) struct DeadEnd(pub(super) Literal, pub(super) Reason);

pub(super) struct Trail {
    pub(super) literals: Vec<Literal>,
    /// Where each guess stands in `literals`. A literal's *level* is the number of guesses up to it.
    pub(super) guesses: Vec<usize>,
    /// By literal.
    truth: Vec<Option<bool>>,
    /// By variable, and meaningful only while it is on the trail.
    pub(super) levels: Vec<u32>,
    pub(super) reasons: Vec<Reason>,
}

impl Trail {
    pub(super) fn new(variables: usize) -> Self {
        Self {
            literals: Vec::with_capacity(variables),
            guesses: Vec::new(),
            truth: vec![None; 2 * variables],
            levels: vec![0; variables],
            reasons: vec![Reason::Guess; variables],
        }
    }

    pub(super) fn level(&self) -> u32 {
        self.guesses.len() as u32
    }

    #[inline]
    pub(super) fn truth(&self, literal: Literal) -> Option<bool> {
        self.truth[literal.index()]
    }

    pub(super) fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.literals.len());
        self.push(literal, Reason::Guess);
    }

    /// Makes `literal` hold, if it can.
    #[inline(always)]
    pub(super) fn require(&mut self, literal: Literal, reason: Reason) -> Result<(), DeadEnd> {
        match self.truth(literal) {
            Some(true) => {}
            Some(false) => return Err(DeadEnd(literal, reason)),
            None => self.push(literal, reason),
        }
        Ok(())
    }

    /// Makes `literal` hold, which is neither true nor false.
    #[inline(always)]
    pub(super) fn push(&mut self, literal: Literal, reason: Reason) {
        self.truth[literal.index()] = Some(true);
        self.truth[(!literal).index()] = Some(false);
        self.levels[literal.variable()] = self.level();
        self.reasons[literal.variable()] = reason;
        self.literals.push(literal);
    }

    /// Takes back every literal above `level`, and shows each to `undone`.
    #[inline]
    pub(super) fn retreat(&mut self, level: u32, mut undone: impl FnMut(Literal)) {
        let Some(&start) = self.guesses.get(level as usize) else { return };
        for literal in self.literals.drain(start..) {
            self.truth[literal.index()] = None;
            self.truth[(!literal).index()] = None;
            undone(literal);
        }
        self.guesses.truncate(level as usize);
    }
}
