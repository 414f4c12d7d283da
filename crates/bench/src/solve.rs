//! Time to solve a data set and prove its solutions unique.

use std::{hint::black_box, path::PathBuf, time::Instant};

use anyhow::Context;
use sudoku_chart_engine::{Budget, Chart, Shape, solve::solve};

#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds `data/`
    #[arg(long, env = "SUDOKU_DATA")]
    data: PathBuf,
    /// The data set, such as 9x9-top1465
    set: String,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let path = args.data.join(format!("data/{}.txt", args.set));
    let text = std::fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    let charts = text.lines().map(chart).collect::<anyhow::Result<Vec<_>>>()?;
    let start = Instant::now();
    for chart in &charts {
        black_box(solve(chart, Budget::default()));
    }
    println!("{:.1} µs a puzzle", start.elapsed().as_secs_f64() * 1e6 / charts.len() as f64);
    Ok(())
}

fn chart(line: &str) -> anyhow::Result<Chart> {
    let symbols = line.chars().take_while(|symbol| !symbol.is_whitespace());
    let numbers: Vec<u8> = symbols.map(|symbol| symbol.to_digit(36).unwrap_or(0) as u8).collect();
    let side = numbers.len().isqrt().isqrt();
    Ok(Chart::from_numbers(Shape::new(side, side)?, &numbers)?)
}
