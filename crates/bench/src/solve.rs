//! Time to solve each data set and prove its solutions unique, against the peers.

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result};

use crate::{
    peers::{Cadical, Engine, Qqwing, Run, Solver, SudokuCrate, Tdoku},
    sets::{Case, cases},
};

include!("set_names.rs");

/// A 25×25 puzzle counts as settled only within this time.
const LIMIT: Duration = Duration::from_secs(12);
/// qqwing is slow, and gets only the start of a set.
const SAMPLE: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    /// The data sets to run [default: all]
    #[arg(value_parser = SETS)]
    sets: Vec<String>,
    /// The folder that holds `data/`
    #[arg(long, env = "SUDOKU_DATA")]
    data: PathBuf,
    /// tdoku, as a shared library
    #[arg(long)]
    tdoku: Option<PathBuf>,
    /// CaDiCaL, as a shared library
    #[arg(long)]
    cadical: Option<PathBuf>,
    /// The qqwing program
    #[arg(long)]
    qqwing: Option<PathBuf>,
    /// How many times to run each set, 25x25-minimal apart
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,
}

pub fn run(args: &Args) -> Result<()> {
    let tdoku = args.tdoku.as_deref().map(Tdoku::open).transpose()?;
    let cadical = args.cadical.as_deref().map(|path| Cadical::open(path, LIMIT)).transpose()?;
    let mut small: Vec<&dyn Solver> = vec![&Engine, &SudokuCrate];
    small.extend(tdoku.as_ref().map(|peer| peer as &dyn Solver));
    let mut large: Vec<&dyn Solver> = vec![&Engine];
    large.extend(cadical.as_ref().map(|peer| peer as &dyn Solver));

    println!("{:30}{:14}{:>14}{:>12}{:>12}", "", "", "µs a puzzle", "guesses", "ours/theirs");
    for name in SETS
        .into_iter()
        .filter(|&name| args.sets.is_empty() || args.sets.iter().any(|set| set == name))
    {
        let path = args.data.join(format!("data/{name}.txt"));
        let text = std::fs::read_to_string(&path).with_context(|| path.display().to_string())?;
        let cases = cases(name, &text)?;
        match name {
            "9x9-traps" => one_by_one(name, &cases, &small, args.rounds)?,
            "25x25-minimal" => one_by_one(name, &cases, &large, 1)?,
            "16x16-top44" => _ = compare(name, &cases, &large, args.rounds, 1)?,
            _ => _ = compare(name, &cases, &small, args.rounds, 100)?,
        }
        // qqwing cannot stop at two solutions.
        if let Some(path) = &args.qqwing
            && name.starts_with("9x9")
            && cases.iter().all(|case| case.solutions == 1)
        {
            let sample = &cases[..SAMPLE.min(cases.len())];
            let title = format!("{name}, first {}", sample.len());
            compare(&title, sample, &[&Engine, &Qqwing(path)], args.rounds, SAMPLE)?;
        }
    }
    Ok(())
}

fn one_by_one(name: &str, cases: &[Case], solvers: &[&dyn Solver], rounds: u8) -> Result<()> {
    let mut settled = vec![0; solvers.len()];
    for (index, case) in cases.chunks(1).enumerate() {
        let runs = compare(&format!("{name} {}", index + 1), case, solvers, rounds, 1)?;
        for (settled, run) in settled.iter_mut().zip(runs) {
            *settled += usize::from(run.gave_up == 0 && run.time <= LIMIT);
        }
    }
    for (solver, settled) in solvers.iter().zip(settled) {
        let (solver, all) = (solver.name(), cases.len());
        println!("{name:30}{solver:14}settled {settled} of {all} within {LIMIT:?} each");
    }
    Ok(())
}

/// Prints and returns each solver's total. The solvers take turns on slices of the set, and each
/// keeps its best round on each slice, so that a busy moment does not fall on one of them alone.
fn compare(
    title: &str,
    cases: &[Case],
    solvers: &[&dyn Solver],
    rounds: u8,
    slice: usize,
) -> Result<Vec<Run>> {
    let never = Run { time: Duration::MAX, ..Run::default() };
    let mut best = vec![vec![never; cases.len().div_ceil(slice)]; solvers.len()];
    for _ in 0..rounds {
        for (index, cases) in cases.chunks(slice).enumerate() {
            for (solver, best) in solvers.iter().zip(&mut best) {
                let run =
                    solver.run(cases).with_context(|| format!("{} on {title}", solver.name()))?;
                best[index] = std::cmp::min_by_key(run, best[index], |run| run.time);
            }
        }
    }
    let total = |runs: &Vec<Run>| Run {
        time: runs.iter().map(|run| run.time).sum(),
        guesses: runs.iter().map(|run| run.guesses).sum(),
        gave_up: runs.iter().map(|run| run.gave_up).sum(),
    };
    let totals: Vec<Run> = best.iter().map(total).collect();
    let (ours, count) = (totals[0], cases.len() as f64);
    for (solver, run) in solvers.iter().zip(&totals) {
        let micros = run.time.as_secs_f64() * 1e6 / count;
        let guesses = run.guesses.map(|sum| format!("{:.1}", sum as f64 / count));
        let ratio = match (run.gave_up, ours.gave_up) {
            (0, 0) => format!("{:.3}", ours.time.div_duration_f64(run.time)),
            (0, _) => String::new(),
            _ => "gave up".into(),
        };
        let (name, guesses) = (solver.name(), guesses.unwrap_or_default());
        println!("{title:30}{name:14}{micros:14.2}{guesses:>12}{ratio:>12}");
    }
    Ok(totals)
}
