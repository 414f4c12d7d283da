//! Backing up and restoring.

use sudoku_chart_engine::logic::Level;
use sudoku_chart_game::{
    Game, Sitting, Store,
    shelf::{self, Restored},
};

use crate::support::{FORMAT_1, Memory, NOW, game, key, nearly_solved, place, play};

const BACKUP: &str = include_str!("../fixtures/backup-1.json");

fn restore(store: &Memory, file: &str) -> Restored {
    shelf::restore(store, file.as_bytes()).unwrap()
}

#[test]
fn a_backup_is_as_the_fixture_and_restores_everything() {
    let store = &Memory::default();
    play(&mut Sitting::begin(store, nearly_solved(Level::Easy), NOW, 7), store, place("r1c1", 1));
    store.write(&key("damaged"), r#"{"version":1,"gi"#);
    store.write("sudoku-chart.settings", "dark");
    let everything = store.contents();
    store.write("sudoku-chart.current", "damaged");
    store.write("another-app", "its own");
    assert_eq!(shelf::backup(store), BACKUP.trim_end());

    let empty = &Memory::default();
    let restored = Restored { added: 2, results: 1, settings_taken: true, ..Restored::default() };
    assert_eq!(restore(empty, BACKUP), restored);
    assert_eq!(empty.contents(), everything);
    assert_eq!(restore(empty, BACKUP), Restored { present: 2, ..Restored::default() });
}

#[test]
fn a_game_that_differs_is_restored_beside_the_stored_one_and_only_once() {
    let store = &Memory::default();
    let mut sitting = Sitting::begin(store, game(), NOW, 7);
    play(&mut sitting, store, place("r1c2", 2));
    let (file, backed_up) = (shelf::backup(store), sitting.game().clone());

    play(&mut sitting, store, place("r4c4", 3));
    assert_eq!(restore(store, &file), Restored { present: 1, ..Restored::default() });

    sitting.change(store, NOW, |game| game.go_to(0)).unwrap();
    play(&mut sitting, store, place("r1c2", 4));
    assert_eq!(restore(store, &file), Restored { copied: 1, ..Restored::default() });
    assert_eq!(restore(store, &file), Restored { present: 1, ..Restored::default() });
    let open = |id: &str| shelf::open(store, id, 8).unwrap().game().clone();
    let games: Vec<Game> = shelf::list(store).iter().map(|game| open(&game.id)).collect();
    assert_eq!(games, [backed_up, sitting.game().clone()]);
}

#[test]
fn a_game_that_was_damaged_since_its_backup_is_restored_beside_it() {
    let store = &Memory::default();
    let mut sitting = Sitting::begin(store, game(), NOW, 7);
    play(&mut sitting, store, place("r1c2", 2));
    let (file, backed_up) = (shelf::backup(store), sitting.game().clone());
    play(&mut sitting, store, place("r4c4", 3));
    let damaged = sitting.game().save().replace("P443", "P4?3");
    store.write(&key(sitting.id()), &damaged);

    assert_eq!(restore(store, &file), Restored { copied: 1, ..Restored::default() });
    assert_eq!(restore(store, &file), Restored { present: 1, ..Restored::default() });
    let copy = shelf::find(store, backed_up.givens()).unwrap();
    assert_eq!(*Sitting::resume(store, &copy, 8).unwrap().game(), backed_up);
    assert_eq!(store.read(&key(sitting.id())).unwrap(), damaged);

    let with_damage = shelf::backup(store);
    assert_eq!(restore(store, &with_damage), Restored { present: 2, ..Restored::default() });
}

#[test]
fn a_restore_overwrites_no_settings_and_writes_no_key_of_another_app() {
    let store = &Memory::default();
    store.write("sudoku-chart.settings", "light");
    let restored = restore(store, &BACKUP.replace("sudoku-chart.result.", "another-app."));
    assert_eq!(restored, Restored { added: 2, settings_kept: true, ..Restored::default() });
    assert_eq!(store.read("sudoku-chart.settings").unwrap(), "light");
    assert!(store.keys().iter().all(|key| key.starts_with("sudoku-chart.")));
}

#[test]
fn a_game_of_format_1_in_a_backup_is_upgraded_and_known_again() {
    let (old, new) = (&Memory::default(), &Memory::default());
    old.write(&key("1790000000000-00ab"), FORMAT_1);
    let file = shelf::backup(old);
    assert_eq!([new, new, old].map(|store| restore(store, &file).present), [0, 1, 1]);
    assert!(Sitting::resume(new, "1790000000000-00ab", 7).is_ok());
}

#[test]
fn games_that_find_no_room_are_counted_and_come_with_the_next_try() {
    let store = &Memory::default();
    store.room.set(Some(3));
    let restored = restore(store, BACKUP);
    assert_eq!((restored.added, restored.refused), (1, 1));
    store.room.set(None);
    assert_eq!(restore(store, BACKUP), Restored { added: 1, present: 1, ..Restored::default() });
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let store = &Memory::default();
    for (file, cause) in [
        (String::new(), "not a backup"),
        (FORMAT_1.into(), "not a backup"),
        (BACKUP[..300].into(), "damaged (EOF while parsing"),
        (BACKUP.replace(r#""dark""#, "7"), "damaged (invalid type"),
        (BACKUP.replace(r#""version": 1"#, r#""version": 2"#), "format 2, from a newer"),
        (BACKUP.to_owned() + &" ".repeat(shelf::LARGEST_BACKUP), "over 32 MB"),
    ] {
        let error = shelf::restore(store, file.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(store.keys(), [""; 0]);
}

#[test]
fn a_backup_saved_again_by_an_editor_is_still_one() {
    let file = format!("\u{feff}{}", BACKUP.replace('\n', "\r\n"));
    assert!(shelf::is_backup(&file.as_bytes()[..64]));
    assert_eq!(restore(&Memory::default(), &file).added, 2);
}
