//! Starting, keeping and resuming games.

use sudoku_chart_advisor::Answer;
use sudoku_chart_engine::{
    Shape, Symbols,
    generate::{GenerateError, Symmetry},
    logic::Level,
};
use sudoku_chart_game::Origin;

use super::{FakeBrowser, PUZZLE, Page};
use crate::model::{Action, Choice, Dialog, Export, Host, Lane, Start, Theme};

#[test]
fn a_first_visit_has_a_puzzle_before_any_worker_is_asked() {
    let page = Page::open("");
    assert!((17..50).contains(&page.game.givens().filled().count()));
    assert_eq!((&page.dialog, &page.browser.0.borrow().requests), (&None, &[None, None]));
    assert_eq!(page.reopen().game, page.game);
}

#[test]
fn bad_input_names_its_cause_and_leaves_the_chart_alone() {
    let mut page = Page::open(PUZZLE);
    page.place("r1c2", 2);
    let before = page.game.clone();
    page.update(Action::Navigate("#chart=9x9".into()));
    assert!(page.says().contains("size 81"), "{}", page.says());
    page.update(Action::Start(Start::Pasted("hello".into(), None)));
    assert!(matches!(&page.dialog, Some(Dialog::Paste(Some((text, _)))) if text == "hello"));
    assert_eq!(page.game, before);
}

#[test]
fn a_game_in_progress_is_kept_when_another_begins() {
    let mut page = Page::open(PUZZLE);
    page.place("r1c2", 2);
    let first = page.game.clone();
    page.act(Action::Start(Start::Generated(Level::Medium)));
    assert_eq!(page.game.origin(), &Origin::Generated { level: Level::Medium });
    let saved = page.saved_games();
    assert_eq!(saved.len(), 2, "the untouched first puzzle is dropped");
    page.update(Action::Start(Start::Saved(saved[1].id.clone())));
    assert_eq!(page.game, first);
}

#[test]
fn the_next_puzzle_is_ready_before_it_is_asked_for() {
    let mut page = Page::open(PUZZLE);
    page.wait();
    page.work();
    page.update(Action::Start(Start::Generated(Level::Easy)));
    assert_eq!(page.game.shape(), Shape::CLASSIC);
}

#[test]
fn a_slow_puzzle_shows_progress_and_can_be_cancelled() {
    let mut page = Page::open(PUZZLE);
    page.update(Action::Start(Start::Generated(Level::Expert)));
    page.wait();
    page.update(Action::Progress(Lane::Supply, 0.5));
    assert_eq!(page.card().unwrap().progress, Some(0.5));
    page.click("Cancel");
    assert_eq!((page.card(), page.game.shape().size()), (None, 4));
}

#[test]
fn a_shortfall_offers_the_nearest_puzzle_under_its_true_name() {
    use sudoku_chart_engine::{Budget, generate};
    let recipe = generate::Recipe::new(Shape::CLASSIC, Level::Medium, 1);
    let nearest = generate::generate(&recipe, Budget::default(), &mut |_| {}).ok().map(Box::new);
    let answer = Answer::Generated(Err(GenerateError::GaveUp { nearest }));

    let mut page = Page::open(PUZZLE);
    page.update(Action::Start(Start::Generated(Level::Hard)));
    page.update(Action::Answered(Lane::Supply, Ok(Box::new(answer))));
    assert_eq!(page.title(), "Gave up");
    page.click("Play the medium one");
    assert_eq!(page.game.origin(), &Origin::Generated { level: Level::Medium });
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_and_is_resumed() {
    let [mut mine, mut yours] = [Page::open(""), Page::open(PUZZLE)];
    mine.act(Action::Start(Start::Daily(Level::Medium)));
    yours.act(Action::Start(Start::Daily(Level::Medium)));
    assert_eq!(mine.game, yours.game);

    let (open, _) = mine.game.chart().open_cells().next().unwrap();
    mine.place(&open.to_string(), 1);
    mine.update(Action::Navigate(PUZZLE.into()));
    mine.update(Action::Start(Start::Daily(Level::Medium)));
    assert_eq!(mine.value(&open.to_string()), 1);
}

#[test]
fn two_tabs_on_one_game_keep_each_others_moves() {
    let mut first = Page::open(PUZZLE);
    let mut second = first.reopen();
    first.place("r1c2", 2);
    second.update(Action::Stored(first.browser.keys().remove(0)));
    second.place("r1c3", 3);
    assert_eq!(first.reopen().game.entries().count(), 2);
}

#[test]
fn a_save_that_does_not_open_is_left_as_it_is() {
    let browser = FakeBrowser::default();
    browser.write("sudoku-chart.game.x", r#"{"version":99}"#);
    browser.set_current_game("x");
    let page = Page::open_in(browser, "");
    assert!(page.says().contains("format 99"));
    assert_eq!(page.browser.read("sudoku-chart.game.x").unwrap(), r#"{"version":99}"#);
}

#[test]
fn full_storage_is_reported() {
    let mut page = Page::open(PUZZLE);
    page.browser.0.borrow_mut().full = true;
    page.place("r1c2", 2);
    assert!(page.says().starts_with("Not saved"));
}

#[test]
fn settings_of_format_1_open_whole() {
    let stored = r#"{"version":1,"theme":"dark","colours":false,"help":false,"symbols":"letters","choice":{"shape":"4x3","level":"hard","symmetry":"mirror","pen":true}}"#;
    let browser = FakeBrowser::default();
    browser.write("sudoku-chart.settings", stored);
    let settings = Page::open_in(browser, "").settings;
    assert_eq!((settings.theme, settings.symbols), (Theme::Dark, Symbols::Letters));
    let shape = Shape::new(4, 3).unwrap();
    assert_eq!(
        settings.choice,
        Choice { shape, level: Level::Hard, symmetry: Symmetry::Mirror, pen: true }
    );
    assert_eq!(serde_json::to_string(&settings).unwrap(), stored);
}

#[test]
fn a_link_holds_the_givens_alone() {
    let mut page = Page::open(PUZZLE);
    page.place("r1c2", 2);
    page.update(Action::Copy(Export::Link));
    assert_eq!(page.browser.0.borrow().clipboard, format!("https://example.org/play/{PUZZLE}"));
}

#[test]
fn a_link_to_a_puzzle_in_progress_offers_to_resume_it() {
    let mut page = Page::open(PUZZLE);
    page.place("r1c2", 2);
    page.update(Action::Navigate(PUZZLE.into()));
    assert_eq!(page.value("r1c2"), 0);
    page.click("Resume it");
    assert_eq!((page.value("r1c2"), page.saved_games().len()), (2, 1));
}

#[test]
fn a_stray_character_is_no_puzzle() {
    let mut page = Page::open(PUZZLE);
    page.update(Action::Start(Start::Pasted("1\n".into(), None)));
    assert_eq!(page.shape().size(), 4);
}
