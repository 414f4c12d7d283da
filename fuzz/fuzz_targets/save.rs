//! Any save is loaded or refused, and a game that loads can be saved, undone and redone.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sudoku_chart_game::Game;

fuzz_target!(|text: &str| {
    let Ok(mut game) = Game::load(text) else { return };
    let (saved, board) = (game.save(), game.chart().clone());
    assert_eq!(Game::load(&saved).map(|it| it.save()).ok(), Some(saved));
    let made = game.moves_made();
    if game.go_to(0).is_ok() {
        assert_eq!(game.chart(), game.givens());
        assert!(game.go_to(made).is_ok() && *game.chart() == board);
    }
});
