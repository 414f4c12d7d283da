//! The clock, the pause and the finish.

use sudoku_chart_engine::logic::Level;

use super::{PUZZLE, Page};
use crate::model::{
    desk::{Command, Dialog, Question, Start},
    play::Action,
};

impl Page {
    fn pass(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.browser.0.borrow_mut().uptime += 1000;
            self.wait();
        }
    }

    fn seconds(&self) -> u64 {
        self.game().elapsed() / 1000
    }
}

#[test]
fn the_clock_counts_only_while_the_puzzle_is_in_view() {
    let mut page = Page::open(PUZZLE);
    page.pass(3);
    for hidden in [true, false] {
        page.browser.0.borrow_mut().hidden = hidden;
        page.on_board(Action::VisibilityChanged);
        page.pass(10);
    }
    for command in [Command::Open(Dialog::Menu), Command::CloseDialog] {
        page.update(command);
        page.pass(100);
    }
    for _ in 0..2 {
        page.press("p");
        page.pass(1000);
    }
    assert_eq!(page.seconds(), 1113);
    assert_eq!(page.reopen().seconds(), 1113);
}

#[test]
fn neither_undo_nor_the_time_of_day_nor_sleep_moves_the_clock() {
    let mut page = Page::open(PUZZLE);
    page.browser.0.borrow_mut().now = 9_000_000;
    page.place("r1c2", 2);
    page.pass(5);
    page.browser.0.borrow_mut().now = 0;
    page.press("Ctrl+z");
    page.pass(1);
    assert_eq!(page.seconds(), 6);
    page.browser.0.borrow_mut().uptime += 3_600_000;
    page.wait();
    assert_eq!(page.seconds(), 11);
}

#[test]
fn no_key_writes_on_a_paused_board() {
    let mut page = Page::open(PUZZLE);
    page.place("r1c2", 2);
    page.press("p 3 Delete Ctrl+z");
    assert_eq!((page.value("r1c2"), page.says()), (2, "Paused.".into()));
    assert!(page.reopen().play.is_paused());
    page.press("Escape 3");
    assert!(!page.reopen().play.is_paused());
    assert_eq!(page.value("r1c2"), 3);
}

#[test]
fn the_finish_gives_the_time_and_the_hints_and_leads_to_the_next_puzzle() {
    let mut page = Page::open("");
    page.pass(65);
    for question in [Question::Check, Question::Hint, Question::Solution] {
        page.act(Command::Ask(question));
    }
    page.click("Fill it in");
    page.pass(5);
    assert_eq!(page.card().unwrap().figures, [("Time", "1:05".into()), ("Hints", "2".into())]);
    assert!(page.play.speech.text.starts_with("Well done. Easy · 9×9. Time: 1:05."));
    page.click("Next puzzle");
    assert_eq!((page.game().origin().level(), page.seconds()), (Some(Level::Easy), 0));

    page.act(Command::Start(Start::Generated(Level::Medium)));
    assert_eq!(page.games_kept(), 3);
}
