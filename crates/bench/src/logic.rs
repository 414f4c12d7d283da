//! Time for a hint and for a rating, by level.

use std::{collections::BTreeMap, fmt::Display, hint::black_box, path::PathBuf, time::Instant};

use anyhow::Context;
use sudoku_chart_engine::{
    Budget, Chart, Shape, format,
    generate::{Recipe, generate},
    logic::{Level, Next, Position, next_step, rate},
};

#[derive(clap::Args)]
pub struct Args {
    /// How many puzzles to take from each level or file; a fifth as many are generated at 16×16
    #[arg(long, default_value_t = 100)]
    puzzles: usize,
    /// Files of puzzles with one solution [default: generated 9×9 and 16×16 puzzles of each level]
    files: Vec<PathBuf>,
}

/// Milliseconds, by level.
type Times = BTreeMap<Level, Vec<f64>>;

pub fn run(args: &Args) -> anyhow::Result<()> {
    let generated = [(Shape::CLASSIC, args.puzzles), (Shape::new(4, 4)?, args.puzzles.div_ceil(5))];
    for (shape, count) in generated.into_iter().filter(|_| args.files.is_empty()) {
        let mut puzzles = Vec::new();
        for level in Level::ALL {
            for seed in 0..count as u64 {
                let recipe = Recipe::new(shape, level, seed);
                puzzles.push(generate(&recipe, Budget::default(), &mut |_| ())?.givens);
            }
        }
        report(format_args!("{shape}, generated"), puzzles.iter())?;
    }
    for path in &args.files {
        let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
        let puzzles = format::read(&text, None)?;
        let stride = puzzles.len().div_ceil(args.puzzles.max(1));
        report(path.display(), puzzles.iter().step_by(stride).map(|puzzle| &puzzle.givens))?;
    }
    Ok(())
}

fn report<'a>(title: impl Display, puzzles: impl Iterator<Item = &'a Chart>) -> anyhow::Result<()> {
    let (mut hints, mut ratings) = (Times::new(), Times::new());
    for givens in puzzles {
        measure(givens, &mut hints, &mut ratings)?;
    }
    println!("{title}\n{:16}{:>8}{:>12}{:>12}", "", "count", "median ms", "99th ms");
    for (what, times) in [("hint", hints), ("rating", ratings)] {
        for (level, mut times) in times {
            times.sort_by(f64::total_cmp);
            let [median, slow] = [50, 99].map(|share| times[times.len() * share / 100]);
            println!("{what:7}{level:9}{:8}{median:12.3}{slow:12.3}", times.len());
        }
    }
    Ok(())
}

/// A rating counts under the puzzle's level, and each hint on the way under its own.
fn measure(givens: &Chart, hints: &mut Times, ratings: &mut Times) -> anyhow::Result<()> {
    let mut position = Position::new(givens).known_unique();
    let (rating, time) = timed(|| rate(&position, Budget::default(), &mut |_| ()));
    ratings.entry(rating.with_context(|| format::line(givens))?.level).or_default().push(time);
    loop {
        match timed(|| next_step(&position, Budget::default(), &mut |_| ())) {
            (Next::Step(step), time) => {
                hints.entry(step.technique.level()).or_default().push(time);
                position.apply(&step);
            }
            (Next::Solved, _) => return Ok(()),
            (end, _) => anyhow::bail!("{end:?} on {}", format::line(givens)),
        }
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(work()), start.elapsed().as_secs_f64() * 1e3)
}
