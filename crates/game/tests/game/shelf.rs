//! Keeping, finding, deleting, upgrading and counting games.

use sudoku_chart_engine::{Chart, Shape, logic::Level};
use sudoku_chart_game::{Edit, Game, Origin, SaveError, Sitting, Store, shelf};

use crate::support::{
    FORMAT_1, FORMAT_2, Memory, NOW, Uses, board, cell, chart, game, key, nearly_solved, place,
    play, value,
};

const OLD_ID: &str = "1790000000000-00ab";

fn ids(store: &Memory) -> Vec<String> {
    shelf::list(store).into_iter().map(|game| game.id).collect()
}

#[test]
fn games_begun_in_one_instant_are_both_kept_and_the_later_is_found() {
    let store = &Memory::default();
    let [first, second] = [(); 2].map(|()| Sitting::begin(store, game(), NOW, 7));
    assert_eq!(ids(store), [second.id(), first.id()]);
    assert_eq!(shelf::find(store, game().givens()).as_deref(), Some(second.id()));
    assert_eq!(shelf::find(store, &Chart::new(Shape::CLASSIC)), None);

    shelf::delete(store, second.id());
    assert_eq!(shelf::find(store, game().givens()).as_deref(), Some(first.id()));
    shelf::delete(store, first.id());
    assert_eq!(store.keys(), [""; 0]);
}

#[test]
fn the_game_played_last_is_listed_first() {
    let store = &Memory::default();
    let [mut first, second] = [0, 1].map(|later| Sitting::begin(store, game(), NOW + later, 7));
    first.change(store, NOW + 2, |game| game.play(place("r1c2", 2))).unwrap();
    assert_eq!(ids(store), [first.id(), second.id()]);
    assert_eq!(shelf::list(store)[0].summary.as_ref(), Ok(first.game().summary()));
}

#[test]
fn a_thousand_other_games_are_never_looked_at() {
    let store = &Memory::default();
    for number in 0..1000 {
        let origin = Origin::Daily { level: Level::Easy, date: number.to_string() };
        Sitting::begin(store, Game::new(game().givens().clone(), origin), NOW + number, 7);
    }
    let mut id = None;
    let uses = |reads, writes| Uses { reads, writes, listings: 0 };
    assert_eq!(store.uses_in(|| id = shelf::find(store, game().givens())), uses(2, 0));
    assert_eq!(store.uses_in(|| id = shelf::find_daily(store, Level::Easy, "500")), uses(2, 0));
    assert_eq!(store.uses_in(|| shelf::upgrade(store)), Uses { listings: 1, ..uses(0, 0) });

    let mut sitting = Sitting::resume(store, &id.unwrap(), 7).unwrap();
    assert_eq!(sitting.game().summary().played, NOW + 500);
    play(&mut sitting, store, place("r1c2", 2));
    assert_eq!(store.uses_in(|| play(&mut sitting, store, place("r1c2", 3))), uses(1, 1));
}

#[test]
fn a_move_takes_five_characters() {
    let mut game = Game::new(Chart::new(Shape::CLASSIC), Origin::Own);
    for turn in 0..10_000 {
        game.play(vec![Edit::Place(cell("r5c5"), value(1 + turn % 9))]).unwrap();
    }
    assert!((50_000..50_300).contains(&game.save().len()));
}

#[test]
fn with_the_store_full_play_goes_on_and_is_saved_once_there_is_room() {
    let store = &Memory::default();
    store.room.set(Some(0));
    let mut sitting = Sitting::begin(store, game(), NOW, 7);
    play(&mut sitting, store, place("r1c2", 2));
    assert!(!sitting.is_saved());

    store.room.set(None);
    sitting.change(store, NOW, |game| game.add_time(1000));
    assert!(sitting.is_saved());
    let id = shelf::find(store, game().givens()).unwrap();
    assert_eq!(Sitting::resume(store, &id, 8).unwrap().game(), sitting.game());
}

#[test]
fn a_game_deleted_in_another_tab_comes_back_with_the_next_move() {
    let store = &Memory::default();
    let mut sitting = Sitting::begin(store, game(), NOW, 7);
    play(&mut sitting, store, place("r1c2", 2));
    let id = sitting.id().to_owned();
    shelf::delete(store, &id);
    sitting.follow(store, &key(&id));
    sitting.change(store, NOW, |game| game.add_time(1000));
    assert_eq!(Sitting::resume(store, &id, 8), Err(SaveError::Missing));

    play(&mut sitting, store, place("r4c4", 3));
    assert_eq!(Sitting::resume(store, &id, 8).unwrap().game().moves_made(), 2);
    assert_eq!(shelf::find(store, game().givens()), Some(id));
}

#[test]
fn a_save_that_a_newer_release_took_over_is_left_to_it() {
    let store = &Memory::default();
    let mut sitting = Sitting::begin(store, game(), NOW, 7);
    play(&mut sitting, store, place("r1c2", 2));
    let taken = key(sitting.id());
    store.write(&taken, "sudoku-chart 3\n");
    sitting.follow(store, &taken);
    assert_eq!(store.read(&taken).unwrap(), "sudoku-chart 3\n");
    assert_eq!(Sitting::resume(store, sitting.id(), 8).unwrap().game().moves_made(), 1);
    assert_eq!(shelf::find(store, game().givens()).as_deref(), Some(sitting.id()));
}

#[test]
fn saves_that_do_not_open_are_listed_with_their_cause_and_left_alone() {
    let store = &Memory::default();
    let bad = ["{\"version\":1,", "sudoku-chart 9\n", &FORMAT_2[..200], ""];
    (0..).zip(bad).for_each(|(id, text)| _ = store.write(&key(&format!("{id}-x")), text));
    store.write(&key(OLD_ID), FORMAT_1);
    shelf::upgrade(store);
    let list = shelf::list(store);
    assert!(list[0].summary.is_ok() && list[1..].iter().all(|game| game.summary.is_err()));
    assert_eq!(list[3].summary, Err(SaveError::Version(9)));
    for (game, text) in list.iter().rev().zip(bad) {
        assert_eq!(shelf::open(store, &game.id, 7).err(), game.summary.clone().err());
        assert_eq!(store.read(&key(&game.id)).unwrap(), text);
    }
}

#[test]
fn an_upgrade_keeps_the_id_the_moves_and_the_redo() {
    let store = &Memory::default();
    store.write(&key(OLD_ID), FORMAT_1);
    assert_eq!(Sitting::resume(store, OLD_ID, 7), Err(SaveError::Outdated));
    assert!(shelf::is_outdated(store, OLD_ID));
    shelf::upgrade(store);
    assert!(!shelf::is_outdated(store, OLD_ID));
    let sitting = Sitting::resume(store, OLD_ID, 7).unwrap();
    assert_eq!(board(sitting.game()), board(&Game::load(FORMAT_1).unwrap()));
    assert_eq!((sitting.game().moves_made(), sitting.game().can_redo()), (5, true));
    assert_eq!(shelf::find_daily(store, Level::Easy, "2026-12-25").as_deref(), Some(OLD_ID));
    assert_eq!(shelf::find_daily(store, Level::Hard, "2026-12-25"), None);
}

#[test]
fn an_upgrade_that_runs_out_of_room_loses_nothing_and_is_done_later() {
    for room in 0..3 {
        let store = &Memory::default();
        store.write(&key(OLD_ID), FORMAT_1);
        store.room.set(Some(room));
        shelf::upgrade(store);
        assert_eq!(store.read(&key(OLD_ID)).unwrap(), FORMAT_1);
        assert!(shelf::list(store)[0].summary.is_ok());
        assert_eq!(shelf::open(store, OLD_ID, 7).unwrap().game().moves_made(), 5);

        store.room.set(None);
        shelf::upgrade(store);
        assert_eq!(shelf::find(store, game().givens()).as_deref(), Some(OLD_ID));
    }
}

/// Solves the puzzle that lacks only the value `blank` in its first row.
fn solve(store: &Memory, blank: usize, level: Level, time: u64, hints: usize) -> Sitting {
    let cells = "1234341221434321".replacen(&blank.to_string(), ".", 1);
    let game = Game::new(chart(&format!("2x2:{cells}")), Origin::Generated { level });
    let mut sitting = Sitting::begin(store, game, NOW, 7);
    sitting.change(store, NOW, |game| {
        game.add_time(time);
        (0..hints).for_each(|_| game.count_hint());
    });
    play(&mut sitting, store, place(&format!("r1c{blank}"), blank));
    sitting
}

fn tallies(store: &Memory) -> Vec<String> {
    let told = |tally: shelf::Tally| {
        let shelf::Tally { shape, level, solved, best, mean, hints } = tally;
        format!("{shape} {}: {solved} {best:?} {mean:?} {hints}", level.map_or("own", Level::name))
    };
    shelf::statistics(store).into_iter().map(told).collect()
}

#[test]
fn statistics_are_kept_by_shape_and_level_and_outlast_the_games() {
    let store = &Memory::default();
    solve(store, 1, Level::Hard, 9000, 0);
    solve(store, 2, Level::Easy, 3000, 0);
    solve(store, 3, Level::Easy, 1000, 0);
    Sitting::begin(store, nearly_solved(Level::Expert), NOW, 7);
    ids(store).iter().for_each(|id| shelf::delete(store, id));
    assert_eq!(
        tallies(store),
        ["2x2 easy: 2 Some(1000) Some(2000) 0", "2x2 hard: 1 Some(9000) Some(9000) 0"]
    );
    let hard = shelf::tally(store, game().shape(), Some(Level::Hard));
    assert_eq!(hard.map(|tally| tally.solved), Some(1));
}

#[test]
fn a_game_with_hints_sets_no_best_time() {
    let store = &Memory::default();
    solve(store, 1, Level::Easy, 1000, 1);
    assert_eq!(tallies(store), ["2x2 easy: 1 None Some(1000) 1"]);
    solve(store, 2, Level::Easy, 8000, 0);
    solve(store, 3, Level::Easy, 3000, 2);
    assert_eq!(tallies(store), ["2x2 easy: 3 Some(8000) Some(4000) 3"]);
}

#[test]
fn a_puzzle_played_again_counts_but_sets_no_time() {
    let store = &Memory::default();
    Sitting::begin(store, nearly_solved(Level::Easy), NOW, 7);
    solve(store, 1, Level::Easy, 9000, 0);
    solve(store, 1, Level::Easy, 1000, 0);
    assert_eq!(tallies(store), ["2x2 easy: 2 Some(9000) Some(9000) 0"]);
}

#[test]
fn a_game_finished_again_after_an_undo_counts_once_with_its_first_time() {
    let store = &Memory::default();
    let solved = solve(store, 1, Level::Easy, 3000, 0);
    let mut sitting = Sitting::resume(store, solved.id(), 8).unwrap();
    sitting.change(store, NOW, Game::undo).unwrap();
    sitting.change(store, NOW, |game| game.add_time(500));
    sitting.change(store, NOW, Game::redo).unwrap();
    assert_eq!(
        store.read(&format!("sudoku-chart.result.{}", solved.id())).unwrap(),
        "2x2 easy 3000 0"
    );
    assert_eq!(tallies(store), ["2x2 easy: 1 Some(3000) Some(3000) 0"]);
}

#[test]
fn a_game_played_partly_off_the_clock_counts_but_sets_no_time() {
    let store = &Memory::default();
    let mut game = nearly_solved(Level::Easy);
    game.play(place("r1c1", 2)).unwrap();
    let mut sitting = Sitting::begin(store, game, NOW, 7);
    sitting.change(store, NOW, |game| game.add_time(500));
    play(&mut sitting, store, place("r1c1", 1));
    assert_eq!(tallies(store), ["2x2 easy: 1 None None 0"]);
}
