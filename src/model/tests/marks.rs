//! Notes and colours over many cells, and choosing the value first.

use sudoku_chart_engine::Value;
use sudoku_chart_game::{Colour, Edit};

use super::{PUZZLE, Page, cell};
use crate::model::{
    desk::{Command, Start},
    play::{Action, Offer, Tool, Wish},
};

#[test]
fn a_note_goes_into_every_empty_selected_cell_and_out_once_all_have_it() {
    let mut page = Page::open(PUZZLE);
    page.press("Home ArrowRight Shift+2 Home Shift+ArrowRight Shift+ArrowRight Shift+2");
    assert_eq!([page.notes("r1c2"), page.notes("r1c3")], ["2", "2"]);
    page.press("Shift+2");
    assert_eq!([page.notes("r1c2"), page.notes("r1c3")], ["", ""]);
    page.press("Ctrl+z");
    assert_eq!([page.notes("r1c2"), page.notes("r1c3")], ["2", "2"]);
}

#[test]
fn control_takes_a_cell_out_of_the_selection_and_escape_all_but_one() {
    let mut page = Page::open(PUZZLE);
    for name in ["r1c2", "r1c3", "r2c1", "r1c3"] {
        page.on_board(Action::Toggle(cell(name)));
    }
    let selected = |page: &Page| ["r1c2", "r1c3", "r2c1"].map(|name| page.view(name).selected);
    assert_eq!(selected(&page), [true, false, true]);
    page.press("Escape");
    assert_eq!(selected(&page), [false, false, true]);
    page.press("Escape");
    assert_eq!(selected(&page), [false; 3]);
}

#[test]
fn erase_takes_one_layer_of_the_selection_at_a_time() {
    let mut page = Page::open(PUZZLE);
    page.place("r1c2", 2);
    page.press("ArrowRight Ctrl+3 Shift+ArrowLeft Shift+ArrowLeft");
    page.on_board(Action::TakeUp(Tool::Colour));
    page.press("5 Space");
    let layers = |page: &Page| {
        (page.value("r1c2"), page.view("r1c3").centre.len(), page.view("r1c1").colour)
    };
    assert_eq!(layers(&page), (2, 1, Some(Colour::Blue)));
    for left in [(0, 1, Some(Colour::Blue)), (0, 0, Some(Colour::Blue)), (0, 0, None)] {
        page.press("Delete");
        assert_eq!(layers(&page), left);
    }
}

#[test]
fn a_placement_clears_its_peers_notes_only_if_the_settings_say_so() {
    for (tidy, left) in [(true, "3 4"), (false, "2 3 4")] {
        let mut page = Page::open(PUZZLE);
        page.configure(|settings| settings.tidy = tidy);
        page.update(Command::apply([Edit::FillNotes]));
        page.place("r2c2", 2);
        assert_eq!(page.notes("r1c2"), left);
        page.press("Ctrl+z");
        assert_eq!(page.notes("r1c2"), "2 3 4");
    }
}

#[test]
fn with_the_value_first_each_press_writes_it_and_a_second_takes_it_out() {
    let mut page = Page::open(PUZZLE);
    page.configure(|settings| settings.value_first = true);
    page.key(2);
    for name in ["r1c2", "r3c1", "r4c3", "r3c1"] {
        page.on_board(Action::Press(cell(name)));
    }
    assert_eq!(["r1c2", "r3c1", "r4c3"].map(|name| page.value(name)), [2, 0, 2]);
    assert!(page.view("r2c4").twin);

    page.on_board(Action::Press(cell("r4c1")));
    assert_eq!(page.scene().0.lit, Value::new(4).ok(), "a given chooses its value");
    page.press("ArrowUp");
    assert_eq!(page.value("r3c1"), 0, "moving writes nothing");
}

#[test]
fn a_restart_clears_the_board_and_can_be_undone() {
    let mut page = Page::open(PUZZLE);
    page.place("r1c2", 2);
    page.press("ArrowRight Shift+3");
    page.update(Command::Start(Start::Again));
    assert_eq!((page.value("r1c2"), page.notes("r1c3")), (0, String::new()));
    page.press("Ctrl+z");
    assert_eq!((page.value("r1c2"), page.notes("r1c3")), (2, "3".into()));
}

#[test]
fn the_desk_takes_over_the_selection_the_tools_and_the_wish() {
    let pasted = Wish::Open(Offer::Text("#1\n 2".into()));
    for wish in [
        Wish::Hint,
        Wish::Check,
        Wish::Menu,
        Wish::NewGame,
        Wish::Keys,
        Wish::Card,
        Wish::Navigate("#learn".into()),
        pasted,
    ] {
        let mut page = Page::open(PUZZLE);
        page.press("End Shift+ArrowDown Space Shift+Space");
        page.on_board(Action::ToggleZoom);
        let (before, state) = (page.scene(), page.play.hand_over(&wish));
        let mut desk = page.reopen();
        assert_eq!(desk.play.take_over(&state), wish);
        let after = desk.scene();
        assert_eq!((after.0.cells, after.0.zoomed, after.1), (before.0.cells, true, before.1));
    }
}
