//! Counts a search's steps against its budget, and reports progress as it goes.

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GaveUp;

/// The result of work that stops when the budget runs out.
pub(super) type Work<T = ()> = Result<T, GaveUp>;

/// Steps between two reports of progress: about ten milliseconds.
const REPORT_EVERY: u64 = 1_000_000;

/// A budget being spent.
pub(crate) struct Meter<'p> {
    spent: u64,
    limit: u64,
    /// When to look up from the work next.
    alarm: u64,
    done: f32,
    progress: &'p mut dyn FnMut(f32),
}

impl<'p> Meter<'p> {
    pub(crate) fn new(limit: u64, progress: &'p mut dyn FnMut(f32)) -> Self {
        Self { spent: 0, limit, alarm: limit.min(REPORT_EVERY), done: 0.0, progress }
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: usize) -> Work {
        self.spent += steps as u64;
        if self.spent > self.alarm { self.look_up() } else { Ok(()) }
    }

    /// Notes that `left` of `all` candidates remain, which is the best measure of progress.
    pub(super) fn set_remaining(&mut self, left: usize, all: usize) {
        self.done = 1.0 - left as f32 / all.max(1) as f32;
    }

    #[cold]
    fn look_up(&mut self) -> Work {
        if self.spent > self.limit {
            return Err(GaveUp);
        }
        self.alarm = self.limit.min(self.spent + REPORT_EVERY);
        (self.progress)(self.done.max(self.spent as f32 / self.limit as f32));
        Ok(())
    }
}
