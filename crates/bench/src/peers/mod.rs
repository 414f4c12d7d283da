//! The solvers to be timed, behind one interface.

mod cadical;

use std::{
    ffi::c_char,
    io::Write,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use libloading::Library;
use sudoku_chart_engine::{
    Budget, format,
    solve::{Outcome, solve_counting_guesses},
};

pub use self::cadical::Cadical;
use crate::sets::Case;

/// One solver's pass over some puzzles.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub time: Duration,
    pub guesses: Option<u64>,
    pub gave_up: usize,
}

pub trait Solver {
    fn name(&self) -> &'static str;

    /// Solves each case and looks for a second solution. A wrong answer is an error. Neither
    /// putting the puzzles in the solver's form nor checking the answers is timed.
    fn run(&self, cases: &[Case]) -> Result<Run>;
}

fn timed<T, R>(inputs: &[T], solve: impl FnMut(&T) -> R) -> (Vec<R>, Duration) {
    let mut answers = Vec::with_capacity(inputs.len());
    let start = Instant::now();
    answers.extend(inputs.iter().map(solve));
    (answers, start.elapsed())
}

fn check(cases: &[Case], counts: impl IntoIterator<Item = usize>) -> Result<()> {
    ensure!(cases.iter().map(|case| case.solutions).eq(counts), "a wrong number of solutions");
    Ok(())
}

pub struct Engine;

impl Solver for Engine {
    fn name(&self) -> &'static str {
        "sudoku-chart"
    }

    fn run(&self, cases: &[Case]) -> Result<Run> {
        let (answers, time) =
            timed(cases, |case| solve_counting_guesses(&case.chart, Budget::default()));
        let mut gave_up = 0;
        for (case, (outcome, _)) in cases.iter().zip(&answers) {
            if *outcome == Outcome::GaveUp {
                gave_up += 1;
            } else {
                ensure!(case.is_settled_by(outcome), "wrong on {}", format::line(&case.chart));
            }
        }
        Ok(Run { time, guesses: Some(answers.iter().map(|answer| answer.1).sum()), gave_up })
    }
}

pub struct SudokuCrate;

impl Solver for SudokuCrate {
    fn name(&self) -> &'static str {
        "sudoku 0.8"
    }

    fn run(&self, cases: &[Case]) -> Result<Run> {
        let read = |case: &Case| sudoku::Sudoku::from_bytes_slice(&case.chart.numbers());
        let puzzles = cases.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let (counts, time) = timed(&puzzles, |puzzle| puzzle.solutions_count_up_to(2));
        check(cases, counts)?;
        Ok(Run { time, ..Run::default() })
    }
}

/// The puzzle, the limit, the configuration, room for a solution and for the guesses.
type TdokuSolve = unsafe extern "C" fn(*const c_char, usize, u32, *mut c_char, *mut usize) -> usize;

pub struct Tdoku {
    solve: TdokuSolve,
    _library: Library,
}

impl Tdoku {
    pub fn open(path: &Path) -> Result<Self> {
        // SAFETY: the user vouches that this is tdoku, whose header declares the function so. The
        // library is kept for as long as the pointer.
        unsafe {
            let library = Library::new(path)?;
            Ok(Self { solve: *library.get(b"TdokuSolverDpllTriadSimd")?, _library: library })
        }
    }
}

impl Solver for Tdoku {
    fn name(&self) -> &'static str {
        "tdoku"
    }

    fn run(&self, cases: &[Case]) -> Result<Run> {
        let lines: Vec<String> =
            cases.iter().map(|case| format::line(&case.chart) + "\0").collect();
        ensure!(lines.iter().all(|line| line.len() == 82), "tdoku takes only 9×9 puzzles");
        let mut total = 0;
        let (counts, time) = timed(&lines, |line| {
            let (mut solution, mut guesses) = ([0; 82], 0);
            // SAFETY: the puzzle and the room for the solution hold 81 characters and a nul.
            let count = unsafe {
                (self.solve)(line.as_ptr().cast(), 2, 0, solution.as_mut_ptr(), &mut guesses)
            };
            total += guesses as u64;
            count
        });
        check(cases, counts)?;
        Ok(Run { time, guesses: Some(total), gave_up: 0 })
    }
}

/// The program at this path. Its time includes starting once, reading and printing.
pub struct Qqwing<'a>(pub &'a Path);

impl Solver for Qqwing<'_> {
    fn name(&self) -> &'static str {
        "qqwing"
    }

    fn run(&self, cases: &[Case]) -> Result<Run> {
        let input: String = cases.iter().map(|case| format::line(&case.chart) + "\n").collect();
        let start = Instant::now();
        let mut child = Command::new(self.0)
            .args(["--solve", "--count-solutions", "--one-line"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| self.0.display().to_string())?;
        let mut stdin = child.stdin.take().context("no pipe")?;
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = String::from_utf8(child.wait_with_output()?.stdout)?;
        let time = start.elapsed();
        check(cases, output.matches("is unique").map(|_| 1))?;
        Ok(Run { time, ..Run::default() })
    }
}
