//! The present save format, and saves that do not open.

use fastrand::Rng;
use sudoku_chart_engine::{Chart, Shape, logic::Level};
use sudoku_chart_game::{Colour, Edit, Game, Origin, Refusal, SaveError, Sitting, Store};

use crate::support::{FORMAT_1, FORMAT_2, Memory, NOW, cell, chart, key, place, play, value};

#[test]
fn a_game_played_in_two_tabs_is_saved_as_the_fixture() {
    let store = &Memory::default();
    let origin = Origin::Daily { level: Level::Easy, date: "2026-12-25".into() };
    let mut tab = Sitting::begin(store, Game::new(chart("2x2:1..............."), origin), NOW, 71);
    let centre = |number, on| Edit::Centre(cell("r4c1"), value(number), on);
    play(&mut tab, store, place("r1c2", 2));
    play(&mut tab, store, [4, 1].map(|number| Edit::Note(cell("r3c3"), value(number))).into());
    play(&mut tab, store, vec![centre(2, true), centre(3, true), centre(2, false)]);
    play(&mut tab, store, vec![Edit::Paint(cell("r1c1"), Some(Colour::Blue))]);
    play(&mut tab, store, vec![Edit::FillNotes]);
    let mut tab = Sitting::resume(store, tab.id(), 905).unwrap();
    play(&mut tab, store, vec![Edit::Strike(cell("r4c4"), value(3))]);
    play(&mut tab, store, vec![Edit::Write(cell("r2c4"), value(3))]);
    play(&mut tab, store, vec![Edit::Erase(cell("r1c2"))]);
    play(&mut tab, store, vec![Edit::Restart]);
    tab.change(store, NOW, |game| {
        game.add_time(65_000);
        game.count_hint();
        game.go_to(7).unwrap();
    });
    assert_eq!(store.read(&key("1798188000000-00000047")).unwrap(), FORMAT_2);
    assert_eq!(Game::load(FORMAT_2).as_ref(), Ok(tab.game()));
}

#[test]
fn the_fixture_opens_with_its_notes_colours_and_redo() {
    let mut game = Game::load(FORMAT_2).unwrap();
    let notes = ["r1c4", "r3c3", "r4c4"].map(|name| game.notes(cell(name)).to_string());
    assert_eq!(notes, ["3 4", "1 4", "1 2 4"]);
    assert_eq!(game.centre_notes(cell("r4c1")).to_string(), "3");
    assert_eq!(game.colour(cell("r1c1")), Some(Colour::Blue));
    assert_eq!(game.redo(), Ok(Some(cell("r1c2"))));
    assert_eq!(game.notes(cell("r1c4")).to_string(), "2 3 4");
}

#[test]
fn every_number_up_to_64_has_its_character() {
    let mut game = Game::new(Chart::new(Shape::new(8, 8).unwrap()), Origin::Own);
    game.play([place("r9c10", 35), place("r36c61", 62), place("r63c64", 1)].concat()).unwrap();
    assert!(game.save().ends_with("\ndone\nP9AZPaz+P/*1\nundone\nend\n"));
}

#[test]
fn a_request_carries_the_whole_game() {
    let game = Game::load(FORMAT_2).unwrap();
    let json = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
}

#[test]
fn a_bad_save_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("chart 2", "chart 3", "format 3, from a newer"),
        ("sudoku", "soduku", "damaged at its first line"),
        ("2x2", "9x9", "shape line"),
        ("daily", "weekly", "origin line"),
        ("givens 1", "givens 5", "givens line"),
        ("time 6", "time -6", "time line"),
        ("time 65000", "time 18446744073709551615", "time line"),
        ("5:71 11:905", "11:905 5:71", "seen line"),
        ("end\n", "", "end line"),
        ("undone\n", "", "undone line"),
        ("K115", "K117", "move 4 cannot be read"),
        ("S443", "S553", "move 6 cannot be read"),
        ("@6:905", "@2:905", "move 6 cannot be read"),
        ("E12.", "E12", "move 9 cannot be read"),
        ("P122", "P123", "do not lead to its board"),
    ] {
        let error = Game::load(&FORMAT_2.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(error.contains(cause), "{to}: {error}");
    }
}

#[test]
fn a_save_that_is_cut_short_never_opens() {
    for save in [FORMAT_1.trim_end(), FORMAT_2] {
        for length in 0..save.len() {
            assert!(Game::load(&save[..length]).is_err(), "{length}");
        }
    }
}

#[test]
fn a_garbled_save_is_refused_or_plays_and_saves_again() {
    let mut random = Rng::with_seed(2);
    let mut opened = 0;
    for round in 0..10_000 {
        let mut text: Vec<char> = [FORMAT_1, FORMAT_2][round % 2].chars().collect();
        let (at, other) = (random.usize(..text.len()), text[random.usize(..text.len())]);
        match random.u8(..3) {
            0 => _ = text.remove(at),
            1 => text[at] = other,
            _ => text.insert(at, *random.choice(&['é', '\n', '9', other]).unwrap()),
        }
        if let Ok(mut game) = Game::load(&String::from_iter(text)) {
            game.go_to(0).unwrap_or_else(|refusal| assert_eq!(refusal, Refusal::Final));
            assert_eq!(Game::load(&game.save()), Ok(game));
            opened += 1;
        }
    }
    assert!(opened > 100, "{opened}");
}

/// An empty 64×64 game with these moves.
fn huge(seen: &str, moves: &str) -> String {
    let save = Game::new(Chart::new(Shape::new(8, 8).unwrap()), Origin::Own).save();
    save.replace("seen\ndone\n", &format!("seen {seen}\ndone\n{moves}"))
}

#[test]
fn a_save_that_would_take_too_long_to_replay_is_refused() {
    let one_long_move = "F...R...".repeat(50_000) + "\n";
    assert_eq!(Game::load(&huge("1:0", &one_long_move)), Err(SaveError::TooLong));
    assert_eq!(Game::load(&huge("99999:0", &"F...\n".repeat(99_999))), Err(SaveError::TooLong));

    let cells = vec!["0"; 4096].join(",");
    let moves = vec!["notes"; 100_000].join(" ");
    let json = format!(
        r#"{{"version":1,"givens":{{"regions":"8x8","cells":[{cells}]}},"origin":{{"kind":"own"}},
            "pen":false,"moves":["{moves}"],"done":1}}"#
    );
    assert_eq!(Game::load(&json), Err(SaveError::Impossible(1, Refusal::TooLong)));
}

#[test]
fn a_game_whose_stamps_have_run_out_refuses_moves_and_still_saves() {
    let mut game = Game::load(&huge("4294967295:0", "N111\n")).unwrap();
    assert_eq!(game.play(place("r2c2", 2)), Err(Refusal::TooLong));
    assert_eq!(game.undo(), Err(Refusal::TooLong));
    assert_eq!(Game::load(&game.save()), Ok(game));
}
