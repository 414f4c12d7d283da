//! A game, and what a player can do to it.

use sudoku_chart_engine::{Cell, Chart, Shape, Value, ValueSet};

use crate::{
    Colour, Edit, Origin, Refusal, Summary,
    history::{History, Seen, work_of},
    replay::Replay,
    save::code,
    sheet::Sheet,
};

/// Givens, the moves made on them, and those undone. It serializes as its save.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) summary: Summary,
    pub(crate) history: History,
    pub(crate) replay: Replay,
    /// The tab that new moves are stamped with.
    pub(crate) tab: u32,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.summary == other.summary && self.history == other.history
    }
}

impl Eq for Game {}

impl Game {
    /// Where the clock stops, after millennia, so that sums of times cannot overflow.
    pub(crate) const LONGEST_TIME: u64 = 1 << 48;

    /// A game with no moves, without the pen rule.
    pub fn new(givens: Chart, origin: Origin) -> Self {
        Self::with_pen(givens, origin, false)
    }

    /// A game with no moves, under the pen rule if `pen` is set.
    pub fn with_pen(givens: Chart, mut origin: Origin, pen: bool) -> Self {
        if let Origin::Daily { date, .. } = &mut origin {
            // A save gives it one line.
            date.retain(|character| character != '\n');
        }
        let history = History::new(givens.shape());
        let summary = Summary {
            chart: givens.clone(),
            givens,
            origin,
            elapsed: 0,
            hints: 0,
            played: 0,
            pen_switches: pen.into(),
            seen: Seen::default(),
        };
        Self::replayed(summary, history)
    }

    /// The game that `history` leads to, whatever chart `summary` has.
    pub(crate) fn replayed(summary: Summary, history: History) -> Self {
        let mut game = Self { replay: Replay::new(&summary.givens), summary, history, tab: 0 };
        game.catch_up();
        game
    }

    fn catch_up(&mut self) {
        self.replay.follow(&self.history.done, self.summary.pen());
        self.summary.chart = self.replay.sheet.chart();
    }

    /// The chart's shape.
    pub fn shape(&self) -> Shape {
        self.givens().shape()
    }

    /// All of the game but its moves, notes and colours.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The puzzle as it was set.
    pub fn givens(&self) -> &Chart {
        &self.summary.givens
    }

    /// The givens and the player's entries.
    pub fn chart(&self) -> &Chart {
        &self.summary.chart
    }

    /// The notes that show in `cell`, each in its fixed position. A filled cell shows none.
    pub fn notes(&self, cell: Cell) -> ValueSet {
        self.replay.sheet.square(cell).notes()
    }

    /// The notes that show in the centre of `cell`. A filled cell shows none.
    pub fn centre_notes(&self, cell: Cell) -> ValueSet {
        self.replay.sheet.square(cell).centre_notes()
    }

    /// The colour that the player gave `cell`.
    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        self.replay.sheet.square(cell).colour
    }

    /// The player's entries, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, Value)> + '_ {
        self.chart().filled().filter(|&(cell, _)| self.givens().get(cell).is_none())
    }

    /// Where the givens came from.
    pub fn origin(&self) -> &Origin {
        &self.summary.origin
    }

    /// Whether every cell is filled without a conflict. A draft is never solved.
    pub fn is_solved(&self) -> bool {
        self.summary.is_solved()
    }

    /// The time played, in milliseconds. Neither undo nor a restart takes any back.
    pub fn elapsed(&self) -> u64 {
        self.summary.elapsed
    }

    /// Runs the clock, unless the game is solved.
    pub fn add_time(&mut self, milliseconds: u64) {
        if !self.is_solved() {
            self.summary.elapsed =
                self.elapsed().saturating_add(milliseconds).min(Self::LONGEST_TIME);
        }
    }

    /// How many hints were used. Neither undo nor a restart takes one back.
    pub fn hints(&self) -> u32 {
        self.summary.hints
    }

    /// Records that a hint was used.
    pub fn count_hint(&mut self) {
        self.summary.hints = self.hints().saturating_add(1);
    }

    /// Whether the pen rule holds.
    pub fn pen(&self) -> bool {
        self.summary.pen()
    }

    /// Takes up or drops the pen rule, before the first move.
    pub fn set_pen(&mut self, pen: bool) -> Result<(), Refusal> {
        if self.is_started() {
            return Err(Refusal::Started);
        }
        let switches = self.summary.pen_switches.checked_add((pen != self.pen()).into());
        self.summary.pen_switches = switches.ok_or(Refusal::TooLong)?;
        Ok(())
    }

    /// Whether any move was made, even one since undone.
    pub fn is_started(&self) -> bool {
        self.history.len() > 0
    }

    /// How many moves are in force.
    pub fn moves_made(&self) -> usize {
        self.history.done.len()
    }

    /// Whether [`Self::undo`] would work.
    pub fn can_undo(&self) -> bool {
        !self.pen() && self.moves_made() > 0
    }

    /// Whether [`Self::redo`] would work.
    pub fn can_redo(&self) -> bool {
        self.history.undone.len() > 0
    }

    /// Makes one move: all of `edits`, or none of them. A move that changes nothing is not
    /// recorded, so it costs no redo.
    pub fn play(&mut self, edits: Vec<Edit>) -> Result<(), Refusal> {
        let mut trial = self.replay.sheet.clone();
        for &edit in &edits {
            trial.play(edit, self.pen())?;
        }
        if trial != self.replay.sheet {
            self.record(&edits)?;
            self.catch_up();
        }
        Ok(())
    }

    /// Adds a move that fits the chart to the history, and leaves the board behind.
    pub(crate) fn record(&mut self, edits: &[Edit]) -> Result<(), Refusal> {
        let text = code::write_edits(edits);
        let work = work_of(&text, self.shape()).filter(|&work| self.history.has_room_for(work));
        let work = work.ok_or(Refusal::TooLong)?;
        for stamp in self.summary.seen.take(1, self.tab).ok_or(Refusal::TooLong)? {
            self.history.done.push(stamp, &text, work);
        }
        self.history.undone.truncate(0);
        Ok(())
    }

    /// Takes back the last move, and returns the first cell that it touched.
    pub fn undo(&mut self) -> Result<Option<Cell>, Refusal> {
        let last = self.moves_made().checked_sub(1).ok_or(Refusal::NoMove("undo"))?;
        let cell = self.first_cell(last);
        self.go_to(last).map(|()| cell)
    }

    /// Makes the last undone move again, and returns the first cell that it touches.
    pub fn redo(&mut self) -> Result<Option<Cell>, Refusal> {
        let next = self.moves_made();
        self.go_to(next + 1).map(|()| self.first_cell(next))
    }

    fn first_cell(&self, position: usize) -> Option<Cell> {
        self.history.done.edits(position).next()?.cell()
    }

    /// Undoes or redoes until `moves_made` moves are in force.
    pub fn go_to(&mut self, moves_made: usize) -> Result<(), Refusal> {
        let (steps, back) =
            (moves_made.abs_diff(self.moves_made()), moves_made < self.moves_made());
        if moves_made > self.history.len() {
            return Err(Refusal::NoMove("redo"));
        }
        if back && self.pen() {
            return Err(Refusal::Final);
        }
        if steps > 0 {
            let History { done, undone } = &mut self.history;
            let (from, to) = if back { (done, undone) } else { (undone, done) };
            for stamp in self.summary.seen.take(steps, self.tab).ok_or(Refusal::TooLong)? {
                from.pass(to, stamp);
            }
        }
        self.catch_up();
        Ok(())
    }

    /// The chart before any move, then after each move in force.
    pub fn history(&self) -> impl Iterator<Item = Chart> + '_ {
        let mut sheet = Sheet::new(self.givens());
        let later = (0..self.moves_made()).map(move |position| {
            self.history.done.edits(position).for_each(|edit| sheet.replay(edit, self.pen()));
            sheet.chart()
        });
        std::iter::once(self.givens().clone()).chain(later)
    }
}
