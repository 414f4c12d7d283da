//! Places, checks, solves and generates, as a first program would.

use sudoku_chart_engine::{
    Budget, Chart, Shape,
    generate::{Recipe, generate},
    logic::Level,
    solve::{Outcome, solve},
};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let shape = Shape::new(3, 2)?;
    let mut chart = Chart::new(shape);
    assert!(chart.place(shape.cell(1, 1)?, shape.value(5)?)?.is_empty());
    assert!(matches!(solve(&chart, Budget::default()), Outcome::Multiple(..)));

    chart.place(shape.cell(4, 1)?, shape.value(5)?)?;
    assert_eq!(chart.conflicts()[0].to_string(), "5 is repeated in column 1: r1c1, r4c1");
    assert_eq!(solve(&chart, Budget::default()), Outcome::None);

    let puzzle = generate(&Recipe::new(shape, Level::Hard, 1), Budget::default(), &mut |_| ())?;
    assert_eq!(solve(&puzzle.givens, Budget::default()), Outcome::Unique(puzzle.solution));
    println!("{}", puzzle.givens);
    Ok(())
}
