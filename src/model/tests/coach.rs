//! Checks, hints, walkthroughs, drafts and lessons.

use sudoku_chart_engine::{Chart, Shape, logic::Level};
use sudoku_chart_game::Origin;

use super::{PUZZLE, Page, cell};
use crate::model::{
    desk::{Command, Question, Start},
    play::{Action, Flag},
};

#[test]
fn a_wrong_entry_is_marked_and_can_be_gone_back_from() {
    let mut page = Page::open(PUZZLE);
    page.place("r1c2", 2);
    page.place("r1c3", 4);
    page.place("r2c1", 3);
    page.act(Command::Ask(Question::Check));
    assert_eq!(page.view("r1c3").flag, Some(Flag::Wrong));
    page.click("Go back 2 moves");
    assert_eq!([page.value("r1c2"), page.value("r1c3")], [2, 0]);
    page.act(Command::Ask(Question::Check));
    assert_eq!(page.title(), "Still solvable");
    assert!(page.game().can_redo());
}

#[test]
fn a_move_drops_the_question_about_the_position_before_it() {
    let mut page = Page::open(PUZZLE);
    page.update(Command::Ask(Question::Check));
    page.place("r1c3", 4);
    page.work();
    assert_eq!(page.card(), None);
}

#[test]
fn revealing_writes_one_cell_and_showing_the_solution_writes_none() {
    let mut page = Page::open(PUZZLE);
    page.on_board(Action::Select(cell("r3c3")));
    page.act(Command::Ask(Question::Reveal));
    assert_eq!(page.says(), "r3c3 is 4.");
    page.act(Command::Ask(Question::Solution));
    page.place("r1c3", 1);
    assert_eq!((page.value("r1c3"), page.game().moves_made()), (3, 1));
    page.click("Back to my game");
    assert_eq!(page.value("r1c3"), 0);
}

#[test]
fn hints_alone_solve_a_hard_puzzle_for_a_player_without_notes() {
    let mut page = Page::open("");
    page.act(Command::Start(Start::Generated(Level::Hard)));
    for _ in 0..200 {
        page.act(Command::Ask(Question::Hint));
        let drawn =
            |page: &Page| page.scene().2.picture.is_some_and(|picture| picture.step.is_some());
        assert_eq!((page.title(), drawn(&page)), ("Where to look".into(), false));
        page.click("Which technique?");
        page.click("Show me");
        assert!(drawn(&page));
        let moves = page.game().moves_made();
        page.click("Apply it");
        assert_eq!(page.game().moves_made(), moves + 1, "a hint never repeats what is done");
        if page.scene().0.solved {
            return;
        }
    }
    panic!("the hints did not end");
}

#[test]
fn a_walkthrough_goes_both_ways_and_leaves_the_game_alone() {
    let mut page = Page::open(PUZZLE);
    page.place("r1c2", 2);
    page.act(Command::Ask(Question::Walk));
    let before = page.game().clone();
    assert_eq!(before.entries().count(), 1);
    page.on_board(Action::Undo);
    let first = page.scene();
    page.press("End");
    assert_eq!((page.title(), page.value("r3c3")), ("Solved".into(), 4));
    page.press("Home ArrowRight ArrowLeft");
    assert_eq!(page.scene(), first);
    assert_eq!(page.game(), &before);
}

#[test]
fn a_typed_puzzle_is_judged_narrowed_and_played() {
    let mut page = Page::open("");
    page.update(Command::Start(Start::Givens(
        Chart::new(Shape::new(2, 2).unwrap()),
        Origin::Draft,
    )));
    page.press("1 2 0 0 0 0 3");
    page.work();
    assert_eq!(page.title(), "No solution");
    page.act(Command::Play(Action::Undo));
    assert_eq!(page.title(), "Several solutions");
    for _ in 0..14 {
        if page.title() == "Several solutions" {
            page.click("Add ");
        }
    }
    let typed = page.game().chart().clone();
    assert_eq!(page.title(), "One solution");
    page.click("Play it");
    assert_eq!(
        (page.game().givens(), page.games_kept()),
        (&typed, 2),
        "the first puzzle and this one"
    );
}

#[test]
fn an_exercise_takes_the_right_answer_and_no_other() {
    let mut page = Page::open("#learn=x-wing");
    let game = page.game().clone();
    page.work();
    page.click("Practise");
    let step = page.lesson.as_ref().unwrap().step().unwrap().clone();
    let (kept, out) = (step.marks[0].0, step.eliminate[0]);
    page.place(&kept.cell.to_string(), kept.value.get());
    assert!(page.says().ends_with("Try again."));
    assert_eq!(page.scene().2.picture, None);
    page.place(&out.cell.to_string(), out.value.get());
    assert!(page.says().starts_with("Right"));
    assert!(page.scene().2.picture.is_some());
    assert_eq!(page.game(), &game);
}

#[test]
fn no_hint_is_given_behind_the_wait_for_a_new_puzzle() {
    let mut page = Page::open(PUZZLE);
    page.update(Command::Start(Start::Generated(Level::Hard)));
    page.press("h");
    assert_eq!(page.browser.0.borrow().requests[0], None);
}

#[test]
fn asking_again_adds_a_missing_note_and_counts_no_hint_twice() {
    let mut page = Page::open(PUZZLE);
    page.press("Home ArrowRight Shift+3");
    for key in ["h", "Escape", "h", "h"] {
        page.press(key);
        page.work();
    }
    assert_eq!((page.notes("r1c2"), page.game().hints()), ("2 3".into(), 1));
}

#[test]
fn a_draft_goes_on_after_a_reload_where_it_stopped() {
    let mut page = Page::open("");
    page.update(Command::Start(Start::Givens(Chart::new(Shape::CLASSIC), Origin::Draft)));
    page.press("1 0 3");
    let mut page = page.reopen();
    page.press("4");
    assert_eq!(page.game().chart().numbers()[..5], [1, 0, 3, 4, 0]);
}
