//! Ready-made extreme puzzles of size 6, which are too scarce to wait for.
//!
//! A line of `scarce.txt` holds the shape with its regions lying flat, the symmetry and the givens.
//! The test `restock` writes them, by the same climb that makes other small puzzles.

use super::{Recipe, Symmetry, dice::Dice, draft::Draft};
use crate::{
    Budget, Chart,
    logic::Level,
    solve::{Outcome, solve},
};

const STOCK: &str = include_str!("scarce.txt");
const SIZE: usize = 6;

/// A puzzle from the stock, disguised and then proved to have one solution, if `recipe` has a stock.
pub(super) fn draw(recipe: &Recipe, dice: &mut Dice) -> Option<Draft> {
    if (recipe.shape.size(), recipe.level) != (SIZE, Level::Extreme) {
        return None;
    }
    let heading = heading(recipe);
    let lines: Vec<&str> = STOCK.lines().filter_map(|line| line.strip_prefix(&heading)).collect();
    let givens = disguise(lines.get(dice.below(lines.len()))?, recipe, dice)?;
    let Outcome::Unique(solution) = solve(&givens, Budget::default()) else { return None };
    Some(Draft::of(&givens, &solution))
}

fn heading(Recipe { shape, symmetry, .. }: &Recipe) -> String {
    let long = shape.region_width().max(shape.region_height());
    format!("{long}x{} {symmetry} ", SIZE / long)
}

/// The puzzle of `line` with its values, rows and columns shuffled, keeping its symmetry.
fn disguise(line: &str, recipe: &Recipe, dice: &mut Dice) -> Option<Chart> {
    let (width, height) = (recipe.shape.region_width(), recipe.shape.region_height());
    let (rows, columns) = if recipe.symmetry == Symmetry::Diagonal {
        let both = shuffled_lines(&[width, height], recipe.symmetry, dice);
        (both.clone(), both)
    } else {
        let rows = shuffled_lines(&[height], recipe.symmetry, dice);
        (rows, shuffled_lines(&[width], recipe.symmetry, dice))
    };
    let values = dice.order(SIZE);
    let number = |cell: usize| {
        let (y, x) = (rows[cell / SIZE], columns[cell % SIZE]);
        let symbol = line.as_bytes()[if width < height { x * SIZE + y } else { y * SIZE + x }];
        values.get(usize::from(symbol.wrapping_sub(b'1'))).map_or(0, |&value| value as u8 + 1)
    };
    Chart::from_numbers(recipe.shape, &(0..SIZE * SIZE).map(number).collect::<Vec<_>>()).ok()
}

/// An order of the lines that keeps together groups of each of `spans`, and keeps `symmetry`.
fn shuffled_lines(spans: &[usize], symmetry: Symmetry, dice: &mut Dice) -> Vec<usize> {
    // At worst 8 of the 720 orders will do.
    loop {
        let order = dice.order(SIZE);
        let keeps_groups = |&span: &usize| {
            order.chunks(span).all(|group| group.iter().all(|it| it / span == group[0] / span))
        };
        let keeps_opposites = order.iter().zip(order.iter().rev()).all(|(a, b)| a + b == SIZE - 1);
        if spans.iter().all(keeps_groups) && (keeps_opposites || symmetry != Symmetry::HalfTurn) {
            return order;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        format,
        generate::workshop::{Workshop, rated},
    };

    /// How many puzzles there are for a shape and symmetry. Diagonal ones are the scarcest.
    fn count(recipe: &Recipe) -> usize {
        if recipe.symmetry == Symmetry::Diagonal { 10 } else { 40 }
    }

    fn recipes(shapes: &[&str]) -> Vec<Recipe> {
        let plain = shapes.iter().map(|it| Recipe::new(it.parse().unwrap(), Level::Extreme, 0));
        let all = plain.flat_map(|recipe| Symmetry::ALL.map(|it| recipe.symmetry(it)));
        all.filter(|it| it.symmetry.levels(it.shape).contains(&it.level)).collect()
    }

    #[test]
    fn every_stocked_puzzle_is_unique_extreme_and_symmetric_in_disguise() {
        let dice = &mut Dice::new(&[1]);
        for recipe in recipes(&["3x2", "2x3", "6x1", "1x6"]) {
            let heading = heading(&recipe);
            let lines: Vec<_> = STOCK.lines().filter_map(|it| it.strip_prefix(&heading)).collect();
            assert_eq!(lines.len(), count(&recipe), "{heading}");
            for line in lines {
                let givens = disguise(line, &recipe, dice).unwrap();
                let Outcome::Unique(solution) = solve(&givens, Budget::default()) else {
                    panic!("{line} is not unique")
                };
                let draft = Draft::of(&givens, &solution);
                let puzzle = rated(&draft, u64::MAX, &mut |_| ()).unwrap();
                assert_eq!(
                    (puzzle.givens, puzzle.rating.level),
                    (givens, Level::Extreme),
                    "{line}"
                );
                for [cell, image] in recipe.symmetry.orbits(recipe.shape) {
                    assert_eq!(draft.has([cell, image]), draft.has([image, cell]), "{line}");
                }
            }
        }
    }

    fn climbed(recipe: Recipe) -> String {
        let (of_logic, of_solver) = (&mut |_| (), &mut |_| ());
        let mut shop = Workshop::new(recipe, u64::MAX / 2, [of_logic, of_solver]);
        let made = std::iter::repeat_with(|| {
            let draft = shop.next().unwrap();
            shop.rate(&draft).filter(|it| it.rating.level == Level::Extreme)
        });
        let puzzles = made.flatten().take(count(&recipe));
        let lines = puzzles.map(|it| format!("{}{}\n", heading(&recipe), format::line(&it.givens)));
        lines.inspect(|line| print!("{line}")).collect()
    }

    #[test]
    #[ignore = "takes minutes, and writes scarce.txt"]
    fn restock() {
        let start = |recipe| std::thread::spawn(move || climbed(recipe));
        let climbs: Vec<_> = recipes(&["3x2", "6x1"]).into_iter().map(start).collect();
        let stock: String = climbs.into_iter().map(|it| it.join().unwrap()).collect();
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/generate/scarce.txt");
        std::fs::write(path, stock).unwrap();
    }
}
