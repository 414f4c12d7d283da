//! Which variable to guess at next: the one most often seen in recent dead ends.

const ABSENT: u32 = u32::MAX;
/// How much more each dead end counts than the one before.
const GROWTH: f32 = 1.005;

/// A heap of variables by activity. The standard heap will not serve, as activities change.
pub(super) struct Agenda {
    heap: Vec<u32>,
    /// By variable: its place in the heap, and its activity.
    places: Vec<u32>,
    activities: Vec<f32>,
    /// What a dead end adds to an activity. It grows, so that old ones count for less.
    reward: f32,
}

impl Agenda {
    pub(super) fn new(activities: Vec<f32>) -> Self {
        let places = vec![ABSENT; activities.len()];
        let mut agenda = Self { heap: Vec::new(), places, activities, reward: 1.0 };
        (0..agenda.places.len()).for_each(|variable| agenda.insert(variable));
        agenda
    }

    #[inline]
    pub(super) fn insert(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.raise(variable, self.heap.len() - 1);
        }
    }

    pub(super) fn pop(&mut self) -> Option<usize> {
        let top = *self.heap.first()? as usize;
        let last = self.heap.pop()? as usize;
        if last != top {
            // The gap sinks to the bottom, and the last variable rises from there.
            let mut gap = 0;
            while 2 * gap + 1 < self.heap.len() {
                let (left, right) = (2 * gap + 1, (2 * gap + 2).min(self.heap.len() - 1));
                let child =
                    if self.activity_at(right) > self.activity_at(left) { right } else { left };
                self.put(self.heap[child] as usize, gap);
                gap = child;
            }
            self.raise(last, gap);
        }
        self.places[top] = ABSENT;
        Some(top)
    }

    #[inline]
    pub(super) fn reward(&mut self, variable: usize) {
        self.activities[variable] += self.reward;
        if self.places[variable] != ABSENT {
            self.raise(variable, self.places[variable] as usize);
        }
    }

    /// Makes every reward so far count for a little less.
    pub(super) fn fade(&mut self) {
        self.reward *= GROWTH;
        if self.reward > 1e20 {
            self.reward *= 1e-20;
            // The floor keeps clear of subnormal numbers, which are slow.
            self.activities.iter_mut().for_each(|activity| *activity = activity.max(1e-15) * 1e-20);
        }
    }

    fn raise(&mut self, variable: usize, mut place: usize) {
        while place > 0 && self.activity_at((place - 1) / 2) < self.activities[variable] {
            self.put(self.heap[(place - 1) / 2] as usize, place);
            place = (place - 1) / 2;
        }
        self.put(variable, place);
    }

    fn activity_at(&self, place: usize) -> f32 {
        self.activities[self.heap[place] as usize]
    }

    fn put(&mut self, variable: usize, place: usize) {
        self.heap[place] = variable as u32;
        self.places[variable] = place as u32;
    }
}
