//! Moves, notes, undo, the pen rule and saves.

use sudoku_chart_engine::{Cell, Chart, Shape, Value, logic::Level};
use sudoku_chart_game::{Edit, Game, Origin, Refusal};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn value(number: usize) -> Value {
    Value::new(number).unwrap()
}

fn place(name: &str, number: usize) -> Vec<Edit> {
    vec![Edit::Place(cell(name), value(number))]
}

/// A 4×4 game with a given 1 in r1c1.
fn game() -> Game {
    let mut givens = Chart::new(Shape::new(2, 2).unwrap());
    givens.place(cell("r1c1"), value(1)).unwrap();
    Game::new(givens, Origin::Own)
}

#[test]
fn an_entry_is_replaced_erased_undone_and_redone() {
    let mut game = game();
    game.play(place("r1c2", 2)).unwrap();
    game.play(place("r1c2", 3)).unwrap();
    game.play(vec![Edit::Erase(cell("r1c2"))]).unwrap();
    assert_eq!(game.chart().get(cell("r1c2")), None);
    assert_eq!(game.undo(), Ok(Some(cell("r1c2"))));
    assert_eq!(game.chart().get(cell("r1c2")), Some(value(3)));
    game.undo().unwrap();
    assert_eq!(game.chart().get(cell("r1c2")), Some(value(2)));
    game.redo().unwrap();
    assert_eq!(game.chart().get(cell("r1c2")), Some(value(3)));
}

#[test]
fn a_move_that_changes_nothing_keeps_the_redo() {
    let mut game = game();
    game.play(place("r1c2", 2)).unwrap();
    game.undo().unwrap();
    game.play(vec![Edit::Erase(cell("r4c4"))]).unwrap();
    assert!(game.can_redo());
    game.play(place("r4c4", 2)).unwrap();
    assert!(!game.can_redo());
}

#[test]
fn a_move_is_made_whole_or_not_at_all() {
    let mut game = game();
    let refused = game.play([place("r2c2", 2), place("r1c1", 3)].concat());
    assert_eq!(refused, Err(Refusal::Given(cell("r1c1"))));
    assert_eq!(game, self::game());
}

#[test]
fn notes_hidden_by_an_entry_come_back_when_it_goes() {
    let mut game = game();
    game.play(vec![Edit::FillNotes]).unwrap();
    game.play(place("r1c2", 2)).unwrap();
    game.play(place("r4c3", 2)).unwrap();
    game.play(vec![Edit::Erase(cell("r1c2"))]).unwrap();
    assert_eq!(game.notes(cell("r1c4")).to_string(), "2 3 4");
    assert_eq!(game.notes(cell("r1c3")).to_string(), "3 4", "r4c3 still hides the 2");
}

#[test]
fn striking_a_value_from_a_cell_without_notes_writes_the_rest() {
    let mut game = game();
    game.play(vec![Edit::Strike(cell("r1c2"), value(3))]).unwrap();
    assert_eq!(game.notes(cell("r1c2")).to_string(), "2 4");
    game.play(vec![Edit::FillNotes]).unwrap();
    assert_eq!(game.notes(cell("r1c2")).to_string(), "2 4", "filling keeps what was ruled out");
}

#[test]
fn the_pen_rule_refuses_conflicts_and_makes_placements_final() {
    let mut game = game();
    game.set_pen(true).unwrap();
    let Err(Refusal::Clash { conflicts, .. }) = game.play(place("r1c4", 1)) else { panic!() };
    assert_eq!(conflicts[0].to_string(), "1 is repeated in row 1: r1c1, r1c4");
    assert_eq!(game.chart(), game.givens());

    game.play(place("r1c4", 2)).unwrap();
    assert_eq!(game.play(place("r1c4", 3)), Err(Refusal::Final));
    assert_eq!(game.play(vec![Edit::Erase(cell("r1c4"))]), Err(Refusal::Final));
    assert_eq!(game.undo(), Err(Refusal::Final));
    assert_eq!(game.set_pen(false), Err(Refusal::Started));
}

const FORMAT_1: &str = r#"{"version":1,"givens":{"regions":"2x2","cells":[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},"origin":{"kind":"daily","level":"easy","date":"2026-12-25"},"pen":false,"moves":["r1c2=2","r3c3+4 r3c3+1","notes","r4c4-3","r1c2=","r2c2=4"],"done":5}"#;

#[test]
fn a_save_of_format_1_opens_whole() {
    let mut game = Game::load(FORMAT_1).unwrap();
    assert_eq!(game.origin(), &Origin::Daily { level: Level::Easy, date: "2026-12-25".into() });
    assert_eq!(game.chart(), game.givens());
    let notes = ["r1c3", "r3c3", "r4c4"].map(|name| game.notes(cell(name)).to_string());
    assert_eq!(notes, ["2 3 4", "1 4", "1 2 4"]);
    game.redo().unwrap();
    assert_eq!(game.chart().get(cell("r2c2")), Some(value(4)));
}

#[test]
fn a_bad_save_is_refused_with_its_cause() {
    for (from, to, cause) in [
        (r#""version":1"#, r#""version":3"#, "format 3"),
        ("r4c4-3", "r4c4*3", "move 4 cannot be read"),
        ("r1c2=2", "r1c1=2", "move 1 is impossible: r1c1 is a given"),
        ("r1c2=2", "r9c9=2", "off the chart"),
        ("r1c2=2", "r1c2=5", "out of range"),
        (r#""done":5"#, r#""done":7"#, "move 7 is impossible"),
        ("[1,0,", "[1,", "damaged"),
    ] {
        let error = Game::load(&FORMAT_1.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn random_games_survive_a_save_and_undo_to_each_earlier_board() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..60 {
        let shape = Shape::new(random.usize(1..=4), random.usize(1..=3)).unwrap();
        let mut game = Game::new(Chart::new(shape), Origin::Own);
        let board = |game: &Game| {
            (game.chart().clone(), shape.cells().map(|cell| game.notes(cell)).collect::<Vec<_>>())
        };
        let mut boards = vec![board(&game)];
        for _ in 0..40 {
            let [row, column, number] = [(); 3].map(|()| random.usize(1..=shape.size()));
            let (cell, value) = (shape.cell(row, column).unwrap(), value(number));
            let edits = [
                Edit::Place(cell, value),
                Edit::Erase(cell),
                Edit::Note(cell, value),
                Edit::Strike(cell, value),
                Edit::FillNotes,
            ];
            if game.play(vec![edits[random.usize(..5)]]).is_ok()
                && game.moves_made() == boards.len()
            {
                boards.push(board(&game));
            }
        }
        assert!(game.history().eq(boards.iter().map(|board| board.0.clone())));
        while let Some(expected) = boards.pop() {
            assert_eq!(board(&game), expected);
            assert_eq!(Game::load(&game.save()).unwrap(), game);
            assert_eq!(game.undo().is_ok(), !boards.is_empty());
        }
    }
}
