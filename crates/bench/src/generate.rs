//! Time to make one puzzle, beside Simon Tatham's Solo and qqwing.

use std::{
    hint::black_box,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use sudoku_chart_engine::{
    Budget, Shape,
    generate::{Recipe, generate, levels},
    logic::Level,
};

#[derive(clap::Args)]
pub struct Args {
    /// The shapes, with commas between them
    #[arg(long, value_delimiter = ',', default_value = "3x2,3x3,4x3,4x4,5x5,6x6")]
    regions: Vec<Shape>,
    /// The levels, with commas between them
    #[arg(long, value_delimiter = ',', default_value = "easy,medium,hard,expert,extreme")]
    levels: Vec<Level>,
    /// The most puzzles that each program makes for a line of the table
    #[arg(long, default_value_t = 100)]
    seeds: usize,
    /// The seconds after which each program stops, for a line of the table
    #[arg(long, default_value_t = 10.0)]
    seconds: f64,
}

/// The time that each puzzle took, in order of size.
struct Times(Vec<Duration>);

impl Times {
    fn new(mut times: Vec<Duration>) -> Self {
        times.sort_unstable();
        Self(times)
    }

    fn median(&self) -> Option<f64> {
        self.0.get(self.0.len() / 2).map(|time| time.as_secs_f64() * 1e3)
    }

    fn summary(&self) -> String {
        let Some((median, worst)) = self.median().zip(self.0.last()) else {
            return "none in time".into();
        };
        let round = |ms: f64| format!("{ms:.*}", usize::from(ms < 1.0) + usize::from(ms < 100.0));
        format!("{} / {} ({})", round(median), round(worst.as_secs_f64() * 1e3), self.0.len())
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let limit = Duration::try_from_secs_f64(args.seconds)?;
    println!("Milliseconds a puzzle: median / worst (puzzles made).\n");
    println!("| Regions | Level | Ours | Solo | Ours ÷ Solo | qqwing |\n|---|---|---|---|---|---|");
    for &shape in &args.regions {
        for &level in args.levels.iter().filter(|level| levels(shape).contains(level)) {
            let ours = ours(shape, level, args.seeds, limit)?;
            let [solo, qqwing] = [solo, qqwing].map(|command| {
                let command = command(shape, level, args.seeds)?;
                Some(peer(&command, limit))
            });
            let ratio =
                || Some(format!("{:.3}", ours.median()? / solo.as_ref()?.as_ref()?.median()?));
            let show = |peer: &Option<Option<Times>>| match peer {
                None => String::new(),
                Some(None) => "not installed".into(),
                Some(Some(times)) => times.summary(),
            };
            let (ratio, solo, qqwing) = (ratio().unwrap_or_default(), show(&solo), show(&qqwing));
            println!("| {shape} | {level} | {} | {solo} | {ratio} | {qqwing} |", ours.summary());
        }
    }
    Ok(())
}

/// Our puzzle in progress is always finished, so that a slow one cannot hide.
fn ours(shape: Shape, level: Level, seeds: usize, limit: Duration) -> anyhow::Result<Times> {
    let start = Instant::now();
    let mut times = Vec::new();
    for seed in (0..seeds as u64).take_while(|_| start.elapsed() < limit) {
        let start = Instant::now();
        black_box(generate(&Recipe::new(shape, level, seed), Budget::default(), &mut |_| ())?);
        times.push(start.elapsed());
    }
    Ok(Times::new(times))
}

/// Solo's basic, intermediate, advanced, extreme and unreasonable stand for our five levels.
fn solo(shape: Shape, level: Level, count: usize) -> Option<String> {
    let (width, height) = (shape.region_width(), shape.region_height());
    let level = ["b", "i", "a", "e", "u"][level as usize];
    (shape.size() <= 31 && width.min(height) > 1)
        .then(|| format!("sgt-solo --generate {count} {height}x{width}d{level}#1"))
}

/// qqwing's easy needs hidden singles, its intermediate pairs or intersections, its expert a guess.
fn qqwing(shape: Shape, level: Level, count: usize) -> Option<String> {
    let level = ["easy", "intermediate", "expert", "expert", "expert"][level as usize];
    let options = "--one-line --symmetry rotate180";
    (shape == Shape::CLASSIC)
        .then(|| format!("qqwing --generate {count} --difficulty {level} {options}"))
}

/// The time between the lines that `command` prints. Its first line is not timed if there are
/// more, since that would include its start. `None` if it is not installed.
fn peer(command: &str, limit: Duration) -> Option<Times> {
    let path = format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default());
    let start = Instant::now();
    let mut child = Command::new("stdbuf");
    child.arg("-oL").args(command.split(' ')).env("PATH", path);
    let mut child = child.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?;
    let lines = BufReader::new(child.stdout.take()?).lines();
    let (sender, arrivals) = mpsc::channel();
    thread::spawn(move || {
        lines.map_while(Result::ok).try_for_each(|_| sender.send(start.elapsed()))
    });
    let next = || arrivals.recv_timeout(limit.saturating_sub(start.elapsed())).ok();
    let mut moments: Vec<Duration> = std::iter::from_fn(next).collect();
    let timed_out = start.elapsed() >= limit;
    _ = child.kill();
    _ = child.wait();
    if moments.len() == 1 {
        moments.insert(0, Duration::ZERO);
    }
    let times = moments.windows(2).map(|pair| pair[1] - pair[0]).collect();
    (timed_out || !moments.is_empty()).then(|| Times::new(times))
}
