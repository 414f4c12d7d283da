//! A paste or a file on its way to the board: what was read, which puzzle is picked, and what is
//! known about it.
//!
//! The state says what it needs from its two workers, the reader and the judge, and the dialog
//! keeps them at that.

use std::rc::Rc;

use sudoku_chart_advisor::{Answer, Listing, Reading, Request, Unread};
use sudoku_chart_engine::{Shape, format::Puzzle, logic::Rating, solve::Count};

use crate::model::words::{self, grouped};

/// The largest paste or file, in megabytes: some 390,000 puzzles of 9×9.
const MOST_MEGABYTES: u64 = 32;

/// Something that happens in the dialog.
pub(crate) enum Change {
    /// There is no text, or none that can be used for this reason.
    Clear(Option<String>),
    /// The text is changing, so what was read of it no longer counts.
    Typing,
    /// There are this many new bytes to read, perhaps in a stated shape.
    Read(u64, Option<Shape>),
    Progress(f32),
    Listed(Result<Box<Answer>, String>),
    Turn(usize),
    /// Picks a puzzle by its place on the page.
    Pick(usize),
    Settle(Shape),
    Judged(Result<Box<Answer>, String>),
    Play,
}

#[derive(Clone, Default)]
pub(crate) struct Opening {
    sources: u32,
    /// What was last asked of the reader, unless the text has changed since.
    reading: Option<Reading>,
    /// The share read, while there is an answer to wait for.
    pub(crate) progress: Option<f32>,
    pub(crate) refusal: Option<String>,
    pub(crate) listing: Option<Rc<Listing>>,
    pub(crate) picked: usize,
    /// The player's answer, where the text leaves the shape open.
    pub(crate) shape: Option<Shape>,
    solutions: Option<Count>,
    /// Holds `None` once it is known that there will be no rating.
    rating: Option<Option<Rating>>,
    /// Whether Play was pressed. That may be before the text has been read.
    wanted: bool,
}

impl Opening {
    pub(crate) fn apply(&mut self, change: Change) {
        match change {
            Change::Clear(refusal) => *self = Self { sources: self.sources, refusal, ..Self::default() },
            Change::Typing => (self.reading, self.progress, self.wanted) = (None, Some(0.0), false),
            Change::Read(size, _) if size > MOST_MEGABYTES * 1_000_000 => self.refuse(format!(
                "This is {} MB, and the limit is {MOST_MEGABYTES} MB. Split it, or use the command line, which reads files of any length.",
                grouped(size.div_ceil(1_000_000) as usize),
            )),
            Change::Read(size, shape) => {
                self.sources += 1;
                self.reading = Some(Reading { source: self.sources, size, shape, page: 0 });
                (self.progress, self.refusal) = (Some(0.0), None);
            }
            Change::Turn(page) => {
                if let Some(reading) = &mut self.reading {
                    (reading.page, self.progress) = (page, Some(0.0));
                }
            }
            Change::Progress(share) => self.progress = self.progress.and(Some(share)),
            Change::Listed(answer) => self.listed(answer),
            Change::Pick(picked) => self.show(picked, None),
            Change::Settle(shape) => self.show(self.picked, Some(shape)),
            Change::Judged(answer) => match answer.map(|answer| *answer) {
                Ok(Answer::Count(count)) => self.solutions = Some(count),
                Ok(Answer::Rating(rating)) => self.rating = Some(rating.ok()),
                _ if self.solutions.is_none() => self.solutions = Some(Count::GaveUp),
                _ => self.rating = Some(None),
            },
            Change::Play => self.wanted = self.can_play(),
        }
    }

    fn refuse(&mut self, sentence: String) {
        self.apply(Change::Clear(Some(sentence)));
    }

    fn listed(&mut self, answer: Result<Box<Answer>, String>) {
        match answer.map(|answer| *answer) {
            Ok(Answer::Listing(Ok(listing))) => {
                // An early Play holds only if there turns out to be nothing to choose or to know.
                let plain = listing.total == 1 && listing.refused == 0;
                let wanted = self.wanted && plain && listing.puzzles[0].other_shapes().is_empty();
                (self.listing, self.progress) = (Some(Rc::new(listing)), None);
                self.show(0, None);
                self.wanted = wanted;
            }
            Ok(Answer::Listing(Err(unread))) => self.refuse(match unread {
                Unread::Backup => {
                    "This is a backup of saved games. To restore it, go to Your games in the menu."
                        .into()
                }
                Unread::Unavailable => {
                    "The file could not be read. It may be a folder, or have changed or moved."
                        .into()
                }
                Unread::Faulty(fault) => {
                    words::sentence(fault.as_deref().unwrap_or("there is no puzzle in the text"))
                }
            }),
            Ok(_) => {}
            Err(cause) => self.refuse(words::sentence(cause)),
        }
    }

    fn show(&mut self, picked: usize, shape: Option<Shape>) {
        (self.solutions, self.rating) = (None, None);
        (self.picked, self.shape, self.wanted) = (picked, shape, false);
    }

    /// What the reader should be at.
    pub(crate) fn to_read(&self) -> Option<Request> {
        self.progress.and(self.reading).map(Request::Read)
    }

    /// What the judge should be at: the solutions first, as a level takes longer and needs one.
    pub(crate) fn to_judge(&self) -> Option<Request> {
        let givens = self.puzzle().filter(|_| self.progress.is_none())?.givens;
        match (self.solutions, self.rating) {
            (None, _) => Some(Request::Count(givens)),
            (Some(Count::Exactly(1)), None) => Some(Request::Rate(givens)),
            _ => None,
        }
    }

    pub(crate) fn found(&self) -> Option<&Puzzle> {
        self.listing.as_ref()?.puzzles.get(self.picked)
    }

    /// The picked puzzle, once its shape is settled.
    pub(crate) fn puzzle(&self) -> Option<Puzzle> {
        let found = self.found()?;
        if found.other_shapes().is_empty() {
            Some(found.clone())
        } else {
            found.with_shape(self.shape?)
        }
    }

    pub(crate) fn can_play(&self) -> bool {
        self.progress.is_some() || self.puzzle().is_some()
    }

    /// The puzzle that the player has asked to play, once there is one.
    pub(crate) fn to_play(&self) -> Option<Puzzle> {
        self.puzzle().filter(|_| self.wanted && self.progress.is_none())
    }

    /// "One solution".
    pub(crate) fn solutions(&self) -> String {
        match self.solutions {
            None => "Counting the solutions…".into(),
            Some(Count::Exactly(0)) => "No solution".into(),
            Some(Count::Exactly(1)) => "One solution".into(),
            Some(Count::Exactly(count)) => format!("{count} solutions"),
            Some(Count::AtLeast(count)) => {
                format!("At least {} solutions", grouped(count as usize))
            }
            Some(Count::GaveUp) => "The solver gave up counting the solutions".into(),
        }
    }

    /// "Hard", for a puzzle with one solution and something left to fill.
    pub(crate) fn level(&self) -> Option<String> {
        let rated = self.solutions? == Count::Exactly(1) && !self.found()?.givens.is_complete();
        rated.then(|| match self.rating {
            None => "Finding the level…".into(),
            Some(None) => "The solver gave up finding the level".into(),
            Some(Some(rating)) => format!("Level: {}", rating.level),
        })
    }
}

#[cfg(test)]
mod tests {
    use sudoku_chart_advisor::Advisor;

    use super::*;

    const PUZZLE: &str = "1.....12.1.34..1\n";

    /// Reads `text`, with `early` happening before the answer comes.
    fn opened(text: &str, early: impl IntoIterator<Item = Change>) -> Opening {
        let mut opening = Opening::default();
        opening.apply(Change::Read(text.len() as u64, None));
        early.into_iter().for_each(|change| opening.apply(change));
        let request = opening.to_read().unwrap();
        let answer = Advisor::default().answer_with(&request, &mut text.as_bytes(), &mut |_| {});
        opening.apply(Change::Listed(Ok(Box::new(answer))));
        opening
    }

    fn judge(opening: &mut Opening) {
        while let Some(request) = opening.to_judge() {
            let answer = Advisor::default().answer(&request, &mut |_| {});
            opening.apply(Change::Judged(Ok(Box::new(answer))));
        }
    }

    #[test]
    fn each_pick_is_judged_afresh() {
        let mut opening = opened(&format!("{PUZZLE}{}", ".".repeat(16)), []);
        judge(&mut opening);
        assert_eq!(opening.solutions(), "One solution");
        assert_eq!(opening.level().unwrap(), "Level: easy");
        opening.apply(Change::Pick(1));
        judge(&mut opening);
        assert_eq!((opening.solutions(), opening.level()), ("288 solutions".into(), None));
    }

    #[test]
    fn an_early_play_waits_for_one_plain_puzzle() {
        assert!(opened(PUZZLE, []).to_play().is_none());
        assert!(opened(PUZZLE, [Change::Play]).to_play().is_some());
        assert!(opened(&PUZZLE.repeat(2), [Change::Play]).to_play().is_none());
    }

    #[test]
    fn a_puzzle_that_is_being_retyped_is_not_played() {
        let mut opening = opened(PUZZLE, []);
        opening.apply(Change::Typing);
        opening.apply(Change::Play);
        assert!(opening.to_play().is_none());
    }

    #[test]
    fn an_open_shape_must_be_settled_before_play() {
        let mut opening = opened(&".".repeat(36), [Change::Play]);
        assert!(!opening.can_play());
        let upright = Shape::new(2, 3).unwrap();
        opening.apply(Change::Settle(upright));
        assert!(opening.to_play().is_none());
        opening.apply(Change::Play);
        assert_eq!(opening.to_play().unwrap().givens.shape(), upright);
    }

    #[test]
    fn an_oversized_file_is_refused_unread() {
        let mut opening = Opening::default();
        opening.apply(Change::Read(1_200_000_001, None));
        assert_eq!(opening.to_read(), None);
        assert!(opening.refusal.unwrap().starts_with("This is 1,201 MB, and the limit is 32 MB."));
    }

    #[test]
    fn a_judge_that_fails_is_not_asked_again() {
        let mut opening = opened(PUZZLE, []);
        opening.apply(Change::Judged(Err("it stopped".into())));
        assert!(opening.solutions().contains("gave up") && opening.to_judge().is_none());
    }
}
