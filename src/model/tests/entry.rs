//! Selecting, typing and the status line.

use sudoku_chart_engine::Value;
use sudoku_chart_game::Origin;

use super::{PUZZLE, Page, cell};
use crate::model::{
    desk::{Command, Start},
    play::{Action, Flag},
};

#[test]
fn a_clash_is_named_and_stays_marked_until_mended() {
    let mut page = Page::open("#chart=3x3");
    page.place("r3c7", 5);
    page.place("r8c7", 5);
    assert_eq!(page.says(), "5 is already in column 7, at row 3.");
    page.place("r3c8", 5);
    assert_eq!(page.says(), "5 is already in row 3 (r3c7) and region 3 (r3c7). 1 more conflict.");
    page.place("r5c1", 1);
    assert_eq!(page.says(), "3 conflicts: 5 in row 3, 5 in column 7 and 5 in region 3.");
    assert_eq!(page.view("r3c7").conflict.names(" ").unwrap(), "row column region");
    page.place("r3c7", 6);
    assert_eq!(page.says(), "No conflicts. 77 cells to go.");
}

#[test]
fn two_digits_make_one_value_and_one_move() {
    let mut page = Page::open("#chart=4x4");
    page.press("ArrowRight 1 6 ArrowRight 1 ArrowRight 1 0 ArrowRight 7 ArrowDown 1");
    page.wait();
    assert_eq!(
        ["r1c1", "r1c2", "r1c3", "r1c4", "r2c4"].map(|name| page.value(name)),
        [16, 1, 10, 7, 1]
    );
    assert_eq!(page.game().moves_made(), 5);
    page.press("ArrowDown 1 7");
    assert_eq!(
        (page.value("r3c4"), page.says()),
        (0, "17 is out of range; values run from 1 to 16.".into())
    );
}

#[test]
fn in_pen_a_first_digit_waits_for_as_long_as_it_takes() {
    let mut page = Page::open("#chart=4x4");
    page.on_board(Action::SetPen(true));
    page.press("Home 1");
    page.wait();
    page.press("2 ArrowRight 1 Enter");
    assert_eq!([page.value("r1c1"), page.value("r1c2")], [12, 1]);
}

#[test]
fn the_pen_rule_shows_the_conflict_that_it_refuses() {
    let mut page = Page::open(PUZZLE);
    page.on_board(Action::SetPen(true));
    page.place("r1c2", 4);
    page.place("r1c4", 4);
    assert_eq!(page.says(), "Not placed: 4 is already in row 1, at column 2.");
    assert_eq!(page.value("r1c4"), 0);
    assert_eq!(page.view("r1c2").conflict.names(" ").unwrap(), "row");
    page.on_board(Action::Undo);
    assert_eq!(page.says(), "Under the pen rule, placements are final.");
    assert_eq!((page.value("r1c2"), page.view("r1c2").conflict.names(" ")), (4, None));
}

#[test]
fn pointing_at_a_forbidden_value_marks_what_blocks_it() {
    let mut page = Page::open(PUZZLE);
    page.on_board(Action::Select(cell("r2c1")));
    page.on_board(Action::Why(Value::new(4).ok()));
    assert_eq!(page.says(), "Why not 4 here? It is already in column 1, at row 4.");
    assert_eq!(page.view("r4c1").flag, Some(Flag::Blocker));
    assert_eq!(page.view("r1c1").flag, None);
}

#[test]
fn a_cell_with_nothing_allowed_is_pointed_out() {
    let mut page = Page::open(PUZZLE);
    page.place("r1c2", 3);
    assert_eq!(page.says(), "No conflicts, but nothing is allowed in r2c1.");
    assert_eq!(page.view("r2c1").flag, Some(Flag::Dead));
}

#[test]
fn a_half_typed_value_is_dropped_by_undo_and_by_the_keypad() {
    let mut page = Page::open("#chart=4x4");
    page.on_board(Action::SetPen(true));
    page.press("Home 1");
    page.on_board(Action::Undo);
    page.press("1");
    page.on_board(Action::Key(Value::new(12).unwrap()));
    assert_eq!((page.value("r1c1"), page.game().moves_made()), (12, 1));
}

#[test]
fn a_draft_is_typed_like_a_line_of_text() {
    let mut page = Page::open("#chart=4x4");
    let empty = page.game().givens().clone();
    page.update(Command::Start(Start::Givens(empty, Origin::Draft)));
    page.press("5 1 Enter 7 9 Backspace 0 1");
    page.wait();
    page.press("6");
    page.on_board(Action::Key(Value::new(4).unwrap()));
    page.on_board(Action::Skip);
    page.press("2");
    assert_eq!(page.game().chart().numbers()[..8], [5, 1, 7, 0, 16, 4, 0, 2]);
}

#[test]
fn a_latin_square_names_each_clash_once() {
    let mut page = Page::open("#chart=5x1");
    page.place("r1c1", 2);
    page.place("r1c4", 2);
    assert_eq!(page.says(), "2 is already in row 1, at column 1.");
    page.on_board(Action::Select(cell("r5c5")));
    assert_eq!(page.says(), "1 conflict: 2 in row 1.");
}
