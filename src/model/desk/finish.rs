//! The card that greets a solved puzzle.

use sudoku_chart_game::shelf;

use super::{Card, Command, Desk, Dialog, Start};
use crate::model::{play::Tone, words};

impl Desk {
    pub(super) fn finish_card(&self) -> Card {
        let game = self.game();
        let level = game.origin().level();
        let mut figures =
            vec![("Time", words::time(game.elapsed())), ("Hints", game.hints().to_string())];
        let tally = level.and_then(|_| shelf::tally(&*self.play.host, game.shape(), level));
        if let Some(tally) = tally.filter(|tally| tally.solved > 1) {
            figures.extend(tally.best.map(|best| ("Your best", words::time(best))));
            figures.push(("Solved", tally.solved.to_string()));
        }
        let card = Card {
            figures,
            closable: false,
            ..Card::new("Well done", words::title(game.summary()))
        };
        let next = level
            .map_or(Command::Open(Dialog::NewGame), |level| Command::Start(Start::Next(level)));
        card.tone(Tone::Success)
            .button("Next puzzle", next)
            .button("Statistics", Command::Open(Dialog::Statistics))
    }
}
