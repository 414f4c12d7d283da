//! The card for each thing that the coach, a lesson or the supply has to say.

use sudoku_chart_advisor::{Solution, Trouble, Verdict, Walk};
use sudoku_chart_engine::{
    Cell,
    generate::Generated,
    logic::{Candidate, Step},
};
use sudoku_chart_game::{Edit, Origin};

use super::{
    Card, Coach, Command, Desk, Legend, Lesson, Question, Start,
    coach::{Purpose, Stage, notes},
    supply::Order,
};
use crate::model::{
    play::{Action, Tone},
    words,
};

/// In characters.
const LONG_ARGUMENT: usize = 300;

impl Desk {
    /// Without a card, the panel holds the inspector.
    pub(crate) fn card(&self) -> Option<Card> {
        if let Some(card) = self.waiting_card() {
            return Some(card);
        }
        if let Some(lesson) = &self.lesson {
            return Some(Card { closable: false, ..self.lesson_card(lesson) });
        }
        let card = match &self.coach {
            Coach::Idle if self.play.is_draft() => self.unjudged_card(),
            Coach::Idle | Coach::Solvable { .. } if self.game().chart().is_complete() => {
                self.finish_card()
            }
            Coach::Idle => return None,
            Coach::Message { title, text } => return Some(Card::new(*title, text)),
            Coach::Shortfall(order, nearest) => {
                return Some(shortfall_card(order, nearest.as_deref()));
            }
            Coach::Solvable { unique: true } => {
                Card::new("Still solvable", "Every entry so far is right.").tone(Tone::Success)
            }
            Coach::Solvable { unique: false } => {
                let text = "The chart can be completed from here, though its givens may allow several solutions.";
                Card::new("Still solvable", text).tone(Tone::Success)
            }
            Coach::Trouble(trouble) => self.trouble_card(trouble),
            Coach::Solution(solution) => self.solution_card(solution),
            Coach::MissingNotes(missing) => missing_notes_card(missing),
            Coach::Hint(picture, stage) => self.hint_card(picture.step.as_ref()?, *stage),
            Coach::Walk { walk, at, .. } => self.walk_card(walk, *at),
            Coach::Rating(rating) => Card::new(
                format!("{}, rated {:.1}", words::capitalised(rating.level.name()), rating.score()),
                format!(
                    "The hardest technique needed is {}. The number is on Sudoku Explainer’s scale.",
                    rating.hardest.title()
                ),
            ),
            Coach::Verdict(verdict) => self.verdict_card(verdict),
        };
        Some(Card { closable: card.closable && !self.play.is_draft(), ..card })
    }

    fn waiting_card(&self) -> Option<Card> {
        if let Some(order) = self.supply.order.as_ref().filter(|_| self.supply.slow) {
            let title =
                format!("Making your {} {} puzzle…", order.level.name(), words::size(order.shape));
            return Some(Card::waiting(title, "Your game is kept.", self.supply.progress));
        }
        let task = self.task.as_ref().filter(|task| task.slow)?;
        let title = match task.purpose {
            Purpose::Question(Question::Hint) => "Looking for a hint…",
            Purpose::Question(Question::Walk) => "Working out the steps…",
            Purpose::Question(Question::Rating) => "Rating…",
            Purpose::Question(Question::Check) => "Checking…",
            Purpose::Question(Question::Solution | Question::Reveal) | Purpose::Reveal(_) => {
                "Solving…"
            }
            Purpose::Draft => "Counting solutions…",
            Purpose::Lesson => "Finding a position…",
        };
        Some(Card::waiting(title, "", task.progress))
    }

    fn trouble_card(&self, trouble: &Trouble) -> Card {
        match trouble {
            Trouble::Broken(cells) => {
                let valid = !self.play.is_draft() && self.game().givens().is_valid();
                let opening = if valid { "The puzzle breaks no rule, but its" } else { "The" };
                let text = format!(
                    "{opening} marked givens cannot stand together: {}.",
                    words::list(cells)
                );
                Card::new("No solution", text).tone(Tone::Warning)
            }
            Trouble::Wrong { cells, each, back_to } => self.wrong_card(cells, *each, *back_to),
            Trouble::GaveUp => {
                let card = Card::new(
                    "Gave up",
                    "The search reached its limit without an answer either way.",
                );
                if self.play.is_draft() {
                    card.button("Play it anyway", Command::Start(Start::Draft))
                } else {
                    card
                }
            }
        }
    }

    fn wrong_card(&self, cells: &[Cell], each: bool, back_to: Option<usize>) -> Card {
        let named = words::list(cells);
        let (card, erase) = match (cells.len(), each) {
            (1, _) => (
                Card::new("One entry is wrong", format!("No solution has your entry in {named}.")),
                "Erase it",
            ),
            (many, true) => (
                Card::new(
                    format!("{many} entries are wrong"),
                    format!("The solution has other values in {named}."),
                ),
                "Erase them",
            ),
            (_, false) => (
                Card::new(
                    "No solution from here",
                    format!("Your entries in {named} cannot all be right."),
                ),
                "Erase them",
            ),
        };
        let mut card = card.tone(Tone::Warning);
        if self.game().pen() {
            return card.button("Play again", Command::Start(Start::Again));
        }
        if let Some(moves) = back_to {
            card.text += " You can go back to the last solvable position.";
            let label =
                format!("Go back {}", words::count(self.game().moves_made() - moves, "move"));
            card = card.button(label, Command::Play(Action::GoBack(moves)));
        }
        card.button(erase, Command::apply(cells.iter().copied().map(Edit::Erase)))
    }

    fn solution_card(&self, solution: &Solution) -> Card {
        let card = if solution.unique {
            Card::new("The solution", "The values that you have yet to find are in italics.")
        } else {
            Card::new(
                "A solution",
                "This chart may have others. What you have yet to write is in italics.",
            )
        };
        let missing = solution
            .chart
            .filled()
            .filter(|&(cell, value)| self.game().chart().get(cell) != Some(value));
        let edits: Vec<Edit> =
            missing.map(|(cell, value)| self.play.placement(cell, value)).collect();
        card.button("Back to my game", Command::Dismiss)
            .button("Fill it in", (!edits.is_empty()).then_some(Command::apply(edits)))
    }

    fn step_card(&self, title: impl Into<String>, step: &Step) -> Card {
        let mut text = step.text(self.play.symbols());
        // The end of a long argument is out of sight, so its aim comes first.
        if let ([out], LONG_ARGUMENT..) = (&step.eliminate[..], text.len()) {
            text = format!(
                "This shows that {} cannot be {}.\n{text}",
                out.cell,
                self.play.symbols().show(out.value)
            );
        }
        let legend =
            if step.links.is_empty() { Legend::CellNames } else { Legend::CellNamesAndArrows };
        Card { legend, ..Card::new(title, text) }
    }

    fn hint_card(&self, step: &Step, stage: Stage) -> Card {
        let (technique, next) = (step.technique, Command::Ask(Question::Hint));
        match stage {
            Stage::Where => Card::new("Where to look", step.nudge(self.play.symbols()))
                .button("Which technique?", next),
            Stage::Which => {
                Card::new(technique.title(), technique.description()).button("Show me", next)
            }
            Stage::Picture => self.step_card(technique.title(), step).button("Apply it", next),
        }
    }

    fn walk_card(&self, walk: &Walk, at: usize) -> Card {
        let last = walk.steps.len();
        let card = match walk.steps.get(at) {
            Some(step) => {
                self.step_card(format!("{} of {last}: {}", at + 1, step.technique.title()), step)
            }
            None if walk.solved => {
                Card::new("Solved", format!("That took {}.", words::count(last, "step")))
            }
            None => Card::new(
                "The steps end here",
                "No further step was found. The chart may have several solutions, or be beyond the search’s limit.",
            ),
        };
        Card { slider: Some((at, last)), ..card }
            .button("Next", (at < last).then_some(Command::WalkTo(at + 1)))
            .button("Back", at.checked_sub(1).map(Command::WalkTo))
    }

    fn unjudged_card(&self) -> Card {
        let card = Card::new(
            "Enter a puzzle",
            "Enter the givens row by row. Skip, Space or 0 passes over an empty cell.",
        );
        let begun = self.task.is_none() && self.game().chart().filled().next().is_some();
        if begun { card.button("Play it anyway", Command::Start(Start::Draft)) } else { card }
    }

    fn verdict_card(&self, verdict: &Verdict) -> Card {
        // While the worker judges a newer draft, this verdict is no ground to act on.
        let offer = |action| self.task.is_none().then_some(action);
        let play = offer(Command::Start(Start::Draft));
        match *verdict {
            Verdict::One => Card::new("One solution", "This is a proper puzzle.")
                .tone(Tone::Success)
                .button("Play it", play),
            Verdict::Several { narrow: (cell, value), .. } => {
                let given = format!("Add {} at {cell}", self.play.symbols().show(value));
                Card::new("Several solutions", "Two of them differ in the dotted cells.")
                    .button(given, offer(Command::apply([Edit::Place(cell, value)])))
                    .button("Play it anyway", play)
            }
        }
    }

    fn lesson_card(&self, lesson: &Lesson) -> Card {
        let study = |practice| Command::Study { shape: lesson.shape, practice };
        match (lesson.step(), &self.coach) {
            (Some(step), _) if lesson.revealed => {
                let card = self.step_card("In this position", step);
                card.button(if lesson.practice { "Next exercise" } else { "Practise" }, study(true))
                    .button("Another example", study(false))
            }
            (Some(_), _) => {
                let outcome =
                    if lesson.asks_for_placement() { "places a value" } else { "removes a note" };
                Card::new(
                    "Your turn",
                    format!("{} {outcome} here. Which?", lesson.technique.title()),
                )
                .button("Where to look", Command::Nudge)
                .button("Show the answer", Command::ShowAnswer)
            }
            (None, _) if self.task.is_some() => Card::new("", ""),
            (None, coach) => {
                let cause = match coach {
                    Coach::Message { text, .. } => text,
                    _ => "The search ended without a position for this technique.",
                };
                Card::new("No position yet", cause).button("Try again", study(lesson.practice))
            }
        }
    }
}

fn missing_notes_card(missing: &[Candidate]) -> Card {
    let cells = words::list(missing.iter().map(|note| note.cell));
    let (title, add) = match missing {
        [_] => ("A note is missing", "Add it"),
        _ => ("Notes are missing", "Add them"),
    };
    Card::new(title, format!("Your notes in {cells} leave out the value that belongs there."))
        .tone(Tone::Warning)
        .button(add, Command::apply(notes(missing)))
}

fn shortfall_card(order: &Order, nearest: Option<&Generated>) -> Card {
    let (size, asked) = (words::size(order.shape), order.level.name());
    let mut card = Card::new(
        "Gave up",
        format!("The search reached its limit with no {asked} {size} puzzle."),
    );
    if let Some(puzzle) = nearest {
        let level = puzzle.rating.level;
        card.text += &format!(" The nearest puzzle that it found is {}.", level.name());
        let play = Start::Givens(puzzle.givens.clone(), Origin::Generated { level });
        card = card.button(format!("Play the {} one", level.name()), Command::Start(play));
    }
    card.button("Try again", Command::Start(Start::Generated(order.level)))
}
