//! A seed gives the same puzzle here as natively: both are held to one fixture.

use sudoku_chart_engine::{
    Budget, format,
    generate::{Recipe, generate},
};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn each_seed_gives_the_puzzle_that_it_gives_natively() {
    let fixture = include_str!("../../crates/engine/tests/seeds.txt");
    let lines: Vec<&str> = fixture.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(lines.len() >= 10);
    for line in lines {
        let [shape, level, seed, puzzle] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let recipe =
            Recipe::new(shape.parse().unwrap(), level.parse().unwrap(), seed.parse().unwrap());
        let made = generate(&recipe, Budget::default(), &mut |_| {}).unwrap();
        assert_eq!(format::line(&made.givens), puzzle, "{shape} {level} {seed}");
    }
}
