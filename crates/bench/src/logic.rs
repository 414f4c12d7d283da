//! Time for a hint and for a rating, by level.

use std::{collections::BTreeMap, hint::black_box, path::PathBuf, time::Instant};

use anyhow::Context;
use sudoku_chart_engine::{
    Budget, Chart, format,
    logic::{Level, Next, Position, next_step, rate},
};

#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds `data/`
    #[arg(long, env = "SUDOKU_DATA")]
    data: PathBuf,
    /// The most puzzles to take from each file, evenly spaced
    #[arg(long, default_value_t = 500)]
    puzzles: usize,
    /// Files of puzzles with one solution, one a line [default: data/se-rated.tsv and
    /// data/16x16-top44.txt]
    files: Vec<PathBuf>,
}

/// Milliseconds, by level.
type Times = BTreeMap<Level, Vec<f64>>;

pub fn run(args: &Args) -> anyhow::Result<()> {
    let defaults = ["data/se-rated.tsv", "data/16x16-top44.txt"].map(|name| args.data.join(name));
    for path in if args.files.is_empty() { &defaults[..] } else { &args.files } {
        let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
        let stride = text.lines().count().div_ceil(args.puzzles.max(1)).max(1);
        let (mut hints, mut ratings) = (Times::new(), Times::new());
        for line in text.lines().step_by(stride) {
            let puzzle = format::read(line.split('\t').next().unwrap_or(line), None)?.remove(0);
            measure(&puzzle.givens, &mut hints, &mut ratings)?;
        }
        println!("{}", path.file_name().unwrap_or_default().display());
        println!("{:16}{:>8}{:>12}{:>12}", "", "count", "median ms", "99th ms");
        for (what, times) in [("hint", hints), ("rating", ratings)] {
            for (level, mut times) in times {
                times.sort_by(f64::total_cmp);
                let [median, slow] = [50, 99].map(|share| times[times.len() * share / 100]);
                println!("{what:7}{level:9}{:8}{median:12.3}{slow:12.3}", times.len());
            }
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
