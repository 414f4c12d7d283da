//! Starting, keeping and resuming games.

use sudoku_chart_advisor::Answer;
use sudoku_chart_engine::{
    Shape, Symbols, format,
    generate::{GenerateError, Symmetry},
    logic::Level,
};
use sudoku_chart_game::{Origin, Store};

use super::{FakeBrowser, PUZZLE, Page};
use crate::model::{
    Choice, Host, Settings, Theme,
    desk::{Command, Lane, Start},
    play::Action,
};

const SETTINGS: &str = "sudoku-chart settings 2\ntheme dark\ncolours false\nhelp false\nmatches true\n\
    tidy true\nvalue-first false\nclock true\nshortcuts true\nsymbols letters\nshape 4x3\n\
    level hard\nsymmetry mirror\npen true\n";

#[test]
fn a_first_visit_has_a_puzzle_before_any_worker_is_asked() {
    let page = Page::open("");
    assert!((17..50).contains(&page.game().givens().filled().count()));
    assert_eq!((&page.dialog, &page.browser.0.borrow().requests), (&None, &[None, None]));
    assert_eq!(page.reopen().game().givens(), page.game().givens());
}

#[test]
fn bad_input_names_its_cause_and_leaves_the_chart_alone() {
    let mut page = Page::open(PUZZLE);
    page.place("r1c2", 2);
    let before = page.game().clone();
    page.on_board(Action::Navigate("#chart=9x9".into()));
    assert!(page.says().contains("size 81"), "{}", page.says());
    assert_eq!(page.game(), &before);
}

#[test]
fn the_next_puzzle_is_ready_before_it_is_asked_for() {
    let mut page = Page::open(PUZZLE);
    page.wait();
    page.work();
    page.update(Command::Start(Start::Generated(Level::Easy)));
    assert_eq!(page.game().shape(), Shape::CLASSIC);
}

#[test]
fn a_slow_puzzle_shows_progress_and_can_be_cancelled() {
    let mut page = Page::open(PUZZLE);
    page.update(Command::Start(Start::Generated(Level::Expert)));
    page.wait();
    page.update(Command::Progress(Lane::Supply, 0.5));
    assert_eq!(page.card().unwrap().progress, Some(0.5));
    page.click("Cancel");
    assert_eq!((page.card(), page.game().shape().size()), (None, 4));
}

#[test]
fn a_shortfall_offers_the_nearest_puzzle_under_its_true_name() {
    use sudoku_chart_engine::{Budget, generate};
    let recipe = generate::Recipe::new(Shape::CLASSIC, Level::Medium, 1);
    let nearest = generate::generate(&recipe, Budget::default(), &mut |_| {}).ok().map(Box::new);
    let answer = Answer::Generated(Err(GenerateError::GaveUp { nearest }));

    let mut page = Page::open(PUZZLE);
    page.update(Command::Start(Start::Generated(Level::Hard)));
    page.update(Command::Answered(Lane::Supply, Ok(Box::new(answer))));
    assert_eq!(page.title(), "Gave up");
    page.click("Play the medium one");
    assert_eq!(page.game().origin(), &Origin::Generated { level: Level::Medium });
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_and_is_resumed() {
    let [mut mine, mut yours] = [Page::open(""), Page::open(PUZZLE)];
    mine.act(Command::Start(Start::Daily(Level::Medium)));
    yours.act(Command::Start(Start::Daily(Level::Medium)));
    assert_eq!(mine.game().givens(), yours.game().givens());

    let (open, _) = mine.game().chart().open_cells().next().unwrap();
    mine.place(&open.to_string(), 1);
    mine.on_board(Action::Navigate(PUZZLE.into()));
    mine.update(Command::Start(Start::Daily(Level::Medium)));
    assert_eq!(mine.value(&open.to_string()), 1);
}

#[test]
fn two_tabs_on_one_game_keep_each_others_moves() {
    let mut first = Page::open(PUZZLE);
    let mut second = first.reopen();
    first.place("r1c2", 2);
    second.on_board(Action::Stored(format!("sudoku-chart.game.{}", first.play.id())));
    second.place("r1c3", 3);
    assert_eq!(first.reopen().game().entries().count(), 2);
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
    let settings = Page::open_in(browser.clone(), "").play.settings;
    assert_eq!((settings.theme, settings.symbols), (Theme::Dark, Symbols::Letters));
    let shape = Shape::new(4, 3).unwrap();
    assert_eq!(
        settings.choice,
        Choice { shape, level: Level::Hard, symmetry: Symmetry::Mirror, pen: true }
    );
    assert_eq!(browser.read(Settings::KEY).unwrap(), SETTINGS);
}

#[test]
fn settings_of_format_2_open_whole_and_keep_what_a_newer_release_added() {
    let (browser, stored) = (FakeBrowser::default(), format!("{SETTINGS}sound on\n"));
    browser.write(Settings::KEY, &stored);
    Page::open_in(browser.clone(), "").configure(|settings| settings.clock = false);
    assert_eq!(browser.read(Settings::KEY).unwrap(), stored.replace("clock true", "clock false"));
}

#[test]
fn every_game_is_kept_when_another_begins_but_for_a_blank_chart() {
    let mut page = Page::open("");
    for link in ["#chart=3x2", PUZZLE] {
        page.on_board(Action::Navigate(link.into()));
    }
    page.place("r1c2", 2);
    let id = page.play.id().to_owned();
    page.act(Command::Start(Start::Generated(Level::Medium)));
    assert_eq!(page.games_kept(), 3);
    page.update(Command::Start(Start::Saved(id)));
    assert_eq!(page.value("r1c2"), 2);
}

#[test]
fn a_link_resumes_its_game_with_or_without_progress() {
    let mut page = Page::open(PUZZLE);
    let read = format::read("1+2....12.1.34..1", None).unwrap();
    let with_progress = format::progress_link(&read[0]);
    page.place("r2c1", 3);
    page.on_board(Action::Navigate(PUZZLE.into()));
    assert_eq!((page.value("r2c1"), page.games_kept()), (3, 1));

    page.on_board(Action::Navigate(with_progress.clone()));
    assert_eq!([page.value("r1c2"), page.value("r2c1")], [2, 0]);
    page.place("r1c3", 3);
    let page = Page::open_in(page.browser.clone(), &with_progress);
    assert_eq!((page.value("r1c3"), page.games_kept()), (3, 2));
}
