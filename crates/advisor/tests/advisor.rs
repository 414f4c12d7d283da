//! The worker's answers, sent through JSON both ways as the page gets them.

use sudoku_chart_advisor::{Advisor, Answer, Hint, Request, Trouble, Verdict};
use sudoku_chart_engine::{
    Budget, Cell, Chart, Value, format,
    logic::Candidate,
    solve::{Outcome, solve},
};
use sudoku_chart_game::{Edit, Game, Origin};

/// Its one solution is 1234 3412 2143 4321.
const PUZZLE: &str = "2x2:1.....12.1.34..1";

fn ask(request: Request) -> Answer {
    let request = serde_json::from_str(&serde_json::to_string(&request).unwrap()).unwrap();
    let answer = Advisor::default().answer(&request, &mut |_| {});
    serde_json::from_str(&serde_json::to_string(&answer).unwrap()).unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// The game of `link` after `entries`, where 0 erases.
fn game(link: &str, entries: &[(&str, usize)]) -> Game {
    let mut game = Game::new(format::read_link(link).unwrap(), Origin::Own);
    for &(name, number) in entries {
        let edit = Value::new(number)
            .map_or(Edit::Erase(cell(name)), |value| Edit::Place(cell(name), value));
        game.play(vec![edit]).unwrap();
    }
    game
}

#[test]
fn the_valid_example_has_givens_that_cannot_stand_together() {
    let example =
        "3x3:14.86..233.5.42.71.291.3.852.8.1.3..6.453.21.7132..96..32.541.6.8.3214..5.17.9.32";
    let game = game(example, &[]);
    let Answer::Trouble(Trouble::Broken(cells)) = ask(Request::Check(game.clone())) else {
        panic!()
    };
    let mut alone = Chart::new(game.shape());
    for &cell in &cells {
        alone.place(cell, game.givens().get(cell).unwrap()).unwrap();
    }
    assert!(cells.len() < 15, "{cells:?}");
    assert_eq!(solve(&alone, Budget::default()), Outcome::None);
}

#[test]
fn going_back_finds_the_last_solvable_position_past_a_mended_mistake() {
    let game = game(PUZZLE, &[("r1c3", 4), ("r1c3", 0), ("r1c2", 2), ("r3c1", 3), ("r2c2", 4)]);
    let expected = Trouble::Wrong { cells: vec![cell("r3c1")], each: true, back_to: Some(3) };
    assert_eq!(ask(Request::Check(game.clone())), Answer::Trouble(expected.clone()));
    assert_eq!(ask(Request::Hint(game)), Answer::Trouble(expected));
}

#[test]
fn without_one_solution_entries_are_only_wrong_together() {
    let sound = [("r4c4", 1), ("r1c1", 1), ("r1c2", 2)];
    let Answer::Solution(solution) = ask(Request::Check(game("2x2", &sound))) else { panic!() };
    assert_eq!((solution.unique, solution.chart.get(cell("r4c4"))), (false, Value::new(1).ok()));

    let stuck = game("2x2", &[&sound[..], &[("r2c3", 3), ("r4c1", 2)]].concat());
    let Answer::Trouble(Trouble::Wrong { cells, each, back_to }) = ask(Request::Check(stuck))
    else {
        panic!()
    };
    assert!(cells.contains(&cell("r2c3")) && !each);
    assert_eq!(back_to, Some(3));
}

#[test]
fn a_wrongly_removed_note_comes_before_any_step() {
    let mut game = game(PUZZLE, &[]);
    let (cell, value) = (cell("r1c3"), Value::new(3).unwrap());
    game.play(vec![Edit::FillNotes, Edit::Strike(cell, value)]).unwrap();
    assert_eq!(
        ask(Request::Hint(game)),
        Answer::Hint(Hint::MissingNotes(vec![Candidate { cell, value }]))
    );
}

#[test]
fn centre_notes_count_in_a_cell_that_has_no_others() {
    let mut game = game(PUZZLE, &[]);
    let (cell, [right, wrong]) = (cell("r1c3"), [3, 4].map(|number| Value::new(number).unwrap()));
    game.play(vec![Edit::Centre(cell, wrong, true)]).unwrap();
    let missing = Answer::Hint(Hint::MissingNotes(vec![Candidate { cell, value: right }]));
    assert_eq!(ask(Request::Hint(game.clone())), missing);
    game.play(vec![Edit::Note(cell, right)]).unwrap();
    assert!(matches!(ask(Request::Hint(game)), Answer::Hint(Hint::Step(_))));
}

#[test]
fn a_walk_starts_from_the_givens_when_an_entry_is_wrong() {
    let filled = |entry| {
        let Answer::Walk(walk) = ask(Request::Walk(game(PUZZLE, &[("r1c3", entry)]))) else {
            panic!()
        };
        assert!(walk.solved);
        walk.start.chart().filled().count()
    };
    assert_eq!([filled(3), filled(4)], [8, 7]);
}

#[test]
fn the_offered_given_narrows_a_draft_and_keeps_it_solvable() {
    let mut draft = format::read_link("2x2:.2.4.4.221434321").unwrap();
    let Answer::Verdict(Verdict::Several { differ, narrow }) = ask(Request::Judge(draft.clone()))
    else {
        panic!()
    };
    assert_eq!(differ, ["r1c1", "r1c3", "r2c1", "r2c3"].map(cell));
    draft.place(narrow.0, narrow.1).unwrap();
    assert_eq!(ask(Request::Judge(draft)), Answer::Verdict(Verdict::One));
}

#[test]
fn only_a_puzzle_with_one_solution_is_rated() {
    let rate = |link| ask(Request::Rate(format::read_link(link).unwrap()));
    assert!(matches!(rate(PUZZLE), Answer::Rating(Ok(rating)) if rating.level.name() == "easy"));
    assert_eq!(rate("2x2"), Answer::Rating(Err("it has more than one solution".into())));
}

#[test]
fn a_lucky_note_changes_neither_a_plain_single_nor_the_walk() {
    let bare = game(PUZZLE, &[]);
    let mut noted = bare.clone();
    noted.play(vec![Edit::Note(cell("r3c3"), Value::new(4).unwrap())]).unwrap();
    assert_eq!(ask(Request::Walk(noted.clone())), ask(Request::Walk(bare)));
    let Answer::Hint(Hint::Step(hint)) = ask(Request::Hint(noted)) else { panic!() };
    assert_eq!(hint.0.candidates(cell("r3c3")).to_string(), "2 4");
}
