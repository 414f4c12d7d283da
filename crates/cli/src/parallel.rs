//! Work shared among threads, whose results come out in the order of the input.
//!
//! Rayon's bridge from a stream loses the order, and its ordered forms need the whole input first.
//! Here an answer is printed as soon as its turn comes, in bounded memory.

use std::{
    collections::BTreeMap,
    num::NonZeroUsize,
    ops::ControlFlow,
    sync::{Condvar, Mutex},
    thread,
    time::{Duration, Instant},
};

/// A batch should outlast the locking around it, yet end soon enough to keep output flowing.
const BATCH_TIME: Duration = Duration::from_millis(2);
const LARGEST_BATCH: usize = 1024;
/// How many batches each thread may run ahead of the output, which bounds memory.
const LEAD: u64 = 64;
const UNPOISONED: &str = "no thread panics";

#[derive(Clone, Copy, clap::Args)]
pub struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    /// For work so light that more threads would only wait for the input.
    pub const ONE: Self = Self { threads: Some(1) };

    fn count(self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

struct Queue<R, S, E> {
    waiting: BTreeMap<u64, R>,
    next: u64,
    sink: S,
    stopped: Option<E>,
}

/// Takes batches of at most the size asked for from `source`, until it has no more. Each goes
/// through `work` on some thread, and then in order to `sink`. Returns what `sink` broke with.
pub fn map_in_order<B, R: Send, E: Send>(
    threads: Threads,
    source: impl FnMut(usize) -> Option<B> + Send,
    work: impl Fn(B) -> R + Sync,
    sink: impl FnMut(R) -> ControlFlow<E> + Send,
) -> Option<E> {
    let threads = threads.count();
    let source = Mutex::new((source, 0_u64));
    let queue = Mutex::new(Queue { waiting: BTreeMap::new(), next: 0, sink, stopped: None });
    let moved = Condvar::new();
    let run = || {
        let mut size = 1;
        loop {
            let (batch, turn) = {
                let (source, taken) = &mut *source.lock().expect(UNPOISONED);
                let Some(batch) = source(size) else { return };
                *taken += 1;
                (batch, *taken - 1)
            };
            let start = Instant::now();
            let result = work(batch);
            size = if start.elapsed() < BATCH_TIME { size * 2 } else { size / 2 };
            size = size.clamp(1, LARGEST_BATCH);

            let mut guard = queue.lock().expect(UNPOISONED);
            let queue = &mut *guard;
            queue.waiting.insert(turn, result);
            while queue.stopped.is_none()
                && let Some(result) = queue.waiting.remove(&queue.next)
            {
                queue.stopped = (queue.sink)(result).break_value();
                queue.next += 1;
            }
            moved.notify_all();
            let guard = moved.wait_while(guard, |queue| {
                queue.stopped.is_none() && turn > queue.next + LEAD * threads as u64
            });
            if guard.expect(UNPOISONED).stopped.is_some() {
                return;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system grants fewer threads, the rest do the work.
            _ = thread::Builder::new().spawn_scoped(scope, run);
        }
        run();
    });
    queue.into_inner().expect(UNPOISONED).stopped
}
