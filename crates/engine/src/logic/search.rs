//! One search of one position: the techniques offer their findings, and it keeps those wanted.
//!
//! A finding is offered as a bare conclusion with a closure that draws it, so the drawing and the
//! sentence cost nothing unless a person will see them.

use std::collections::BTreeMap;

use super::{
    Step, Technique, families,
    grid::{Cand, Grid},
    sketch::Sketch,
};
use crate::{
    bits::{bit, bits, count},
    meter::{Meter, Work},
};

/// The steps charged for each finding that is listed, so that the budget bounds memory too.
const DRAWING: usize = 4_000;

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Want {
    /// A hint: the one simplest step.
    Best,
    /// A rating: every conclusion of the lowest score. No symmetry of the chart changes that set.
    Simplest,
    /// A quick verdict: plenty of conclusions, whatever their scores.
    Any,
    /// A step for each distinct conclusion.
    Every,
}

/// How hard a finding is: its score in tenths, and then how much there is to take in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Grade {
    pub score: u8,
    pub size: usize,
}

/// What a finding proves.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Conclusion {
    Place(Cand),
    Eliminate(Vec<Cand>),
}

pub(super) struct Search<'a, 'p> {
    pub grid: &'a Grid,
    pub meter: &'a mut Meter<'p>,
    pub want: Want,
    pub technique: Technique,
    /// Scores below this count as this. A rating that has reached it loses nothing by taking all
    /// such findings in one round.
    pub floor: u8,
    /// The technique and grade of the best finding so far, and how many candidates it removes.
    best: Option<(Technique, Grade, usize)>,
    conclusions: Vec<Conclusion>,
    steps: BTreeMap<Conclusion, (Grade, Step)>,
    /// The findings that share a core, while a technique is looking for those.
    twins: Option<BTreeMap<Conclusion, (Grade, Step)>>,
    pub shared: families::Shared,
}

impl<'a, 'p> Search<'a, 'p> {
    pub fn new(grid: &'a Grid, meter: &'a mut Meter<'p>, want: Want) -> Self {
        Self {
            grid,
            meter,
            want,
            technique: Technique::FullHouse,
            floor: 0,
            best: None,
            conclusions: Vec::new(),
            steps: BTreeMap::new(),
            twins: None,
            shared: families::Shared::default(),
        }
    }

    pub fn run(&mut self, technique: Technique) -> Work {
        self.technique = technique;
        // Every technique reads the whole grid at least once.
        self.meter.spend(self.grid.layout.cell_count())?;
        families::find(self)
    }

    /// The technique and score of the best finding so far.
    pub fn best(&self) -> Option<(Technique, u8)> {
        self.best.map(|(technique, grade, _)| (technique, grade.score))
    }

    /// The current technique's lowest score, for a finding of `size`.
    pub fn grade(&self, size: usize) -> Grade {
        Grade { score: self.technique.base_score(), size }
    }

    /// Whether a finding of `grade` could be kept. A tie in score goes to the earlier technique.
    pub fn wants(&self, grade: Grade) -> bool {
        let grade = self.floored(grade);
        match (self.want, self.best) {
            (Want::Any | Want::Every, _) | (_, None) => true,
            (_, Some((technique, best, _))) if technique != self.technique => {
                grade.score < best.score
            }
            (Want::Best, Some((_, best, _))) => grade <= best,
            (Want::Simplest, Some((_, best, _))) => grade.score <= best.score,
        }
    }

    fn floored(&self, grade: Grade) -> Grade {
        Grade { score: grade.score.max(self.floor), ..grade }
    }

    pub fn place(&mut self, grade: Grade, cand: Cand, draw: impl FnOnce(&mut Sketch)) {
        if self.wants(grade) {
            self.offer(grade, Conclusion::Place(cand), draw);
        }
    }

    /// Offers the removal of `cands`, if there are any.
    #[inline]
    pub fn eliminate(
        &mut self,
        grade: Grade,
        cands: impl IntoIterator<Item = Cand>,
        draw: impl FnOnce(&mut Sketch),
    ) {
        if self.wants(grade) {
            let mut cands: Vec<Cand> = cands.into_iter().collect();
            if !cands.is_empty() {
                cands.sort_unstable();
                cands.dedup();
                self.offer(grade, Conclusion::Eliminate(cands), draw);
            }
        }
    }

    fn offer(&mut self, grade: Grade, conclusion: Conclusion, draw: impl FnOnce(&mut Sketch)) {
        if let Some(mut sketch) = self.admit(self.floored(grade), &conclusion) {
            draw(&mut sketch);
            self.keep(grade, conclusion, sketch.finish());
        }
    }

    /// Takes note of a wanted finding, and returns a sketch if it needs drawing.
    fn admit(&mut self, grade: Grade, conclusion: &Conclusion) -> Option<Sketch<'a>> {
        let gain = match conclusion {
            Conclusion::Place(_) => 1,
            Conclusion::Eliminate(cands) => cands.len(),
        };
        match self.want {
            Want::Best => {
                if self.best.is_some_and(|(_, best, most)| grade == best && gain <= most) {
                    return None;
                }
                self.best = Some((self.technique, grade, gain));
                self.steps.clear();
            }
            Want::Simplest | Want::Any => {
                if self.want == Want::Simplest && self.best() != Some((self.technique, grade.score))
                {
                    self.conclusions.clear();
                }
                self.best = Some((self.technique, grade, gain));
                self.conclusions.push(conclusion.clone());
                return None;
            }
            Want::Every => {
                let known = self.twins.as_ref().unwrap_or(&self.steps).get(conclusion);
                if known.is_some_and(|(known, _)| *known <= grade) {
                    return None;
                }
                // If this overdraws the budget, the technique learns so when it next spends.
                _ = self.meter.spend(DRAWING);
            }
        }
        Some(Sketch::new(self.grid, self.technique, conclusion))
    }

    fn keep(&mut self, grade: Grade, conclusion: Conclusion, step: Step) {
        let steps = self.twins.as_mut().unwrap_or(&mut self.steps);
        if steps.get(&conclusion).is_none_or(|(known, _)| grade < *known) {
            steps.insert(conclusion, (grade, step));
        }
    }

    /// Runs `find`, whose findings all share one core. Where every conclusion is wanted, each two
    /// of them also count as one: a Siamese fish or a dual kite, for instance.
    pub fn with_twins(&mut self, find: impl FnOnce(&mut Self) -> Work) -> Work {
        self.twins = (self.want == Want::Every).then(BTreeMap::new);
        let finished = find(self);
        let Some(twins) = self.twins.take() else { return finished };
        for (index, (one, (grade, step))) in twins.iter().enumerate() {
            self.keep(*grade, one.clone(), step.clone());
            for (other, (other_grade, twin)) in twins.iter().take(index) {
                self.meter.spend(100)?;
                if let (Conclusion::Eliminate(one), Conclusion::Eliminate(other)) = (one, other) {
                    let grade = Grade { size: grade.size + other_grade.size, ..*grade };
                    let both = one.iter().chain(other).copied();
                    self.eliminate(grade, both, |sketch| sketch.join(twin, step));
                }
            }
        }
        finished
    }

    pub fn into_conclusions(self) -> Vec<Conclusion> {
        self.conclusions
    }

    /// Simplest first.
    pub fn into_steps(self) -> Vec<Step> {
        let mut steps: Vec<_> = self.steps.into_values().collect();
        steps.sort_by_key(|(grade, _)| *grade);
        steps.into_iter().map(|(_, step)| step).collect()
    }

    /// Shows `visit` every choice of up to `most` of the `masks` named in `from` whose union has at
    /// most `widest` bits, as the mask of those chosen and their union. Subsets, fish and almost
    /// locked sets are all such choices.
    pub fn choose(
        &mut self,
        masks: &[u64],
        from: u64,
        (most, widest): (usize, usize),
        visit: &mut impl FnMut(&mut Self, u64, u64) -> Work,
    ) -> Work {
        self.extend_choice(masks, from, (0, 0), (most, widest), visit)
    }

    fn extend_choice(
        &mut self,
        masks: &[u64],
        from: u64,
        (chosen, union): (u64, u64),
        (most, widest): (usize, usize),
        visit: &mut impl FnMut(&mut Self, u64, u64) -> Work,
    ) -> Work {
        let fits = bits(from).filter(|&index| count(union | masks[index]) <= widest);
        let mut rest = fits.fold(0, |all, index| all | bit(index));
        self.meter.spend(1 + count(from) / 4)?;
        for index in bits(rest) {
            rest &= !bit(index);
            let (chosen, union) = (chosen | bit(index), union | masks[index]);
            visit(self, chosen, union)?;
            if most > 1 && rest != 0 {
                self.extend_choice(masks, rest, (chosen, union), (most - 1, widest), visit)?;
            }
        }
        Ok(())
    }
}
