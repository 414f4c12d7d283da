//! Real files from other programs and collections, read from the outside data.

mod common;

use common::outside_file;
use sudoku_chart_engine::format::{line, read};

#[test]
fn every_sample_gives_its_puzzles() {
    let Some(expected) = outside_file("samples/expected.tsv") else { return };
    let mut wrong = Vec::new();
    for case in expected.lines().skip(1) {
        let (name, _) = case.split_once('\t').unwrap();
        let found = match read(&outside_file(&format!("samples/{name}")).unwrap(), None) {
            Ok(puzzles) => {
                let first = &puzzles[0].givens;
                format!("{name}\t{}\t{}\t{}", puzzles.len(), first.shape(), line(first))
            }
            Err(error) => format!("{name}: {error}"),
        };
        wrong.extend((found != case).then_some(found));
    }
    assert!(expected.lines().count() > 20);
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn collections_give_a_puzzle_a_line() {
    for (name, count) in [
        ("9x9-top1465.txt", 1465),
        ("9x9-17-clue.txt", 5000),
        ("16x16-top44.txt", 44),
        ("25x25-minimal.txt", 18),
        ("hodoku-reglib.txt", 1112),
    ] {
        let Some(text) = outside_file(&format!("data/{name}")) else { return };
        let puzzles = read(&text, None).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(puzzles.len(), count, "{name}");
        assert!(puzzles.iter().all(|puzzle| puzzle.position.is_valid()), "{name}");
    }
}
