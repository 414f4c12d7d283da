//! The candidates of a 9×9 chart in nine vectors, and what follows from them.

use super::{
    regions::{FIELD, Regions, VALUES},
    spot::Spot,
};
use crate::{Chart, Shape, Value};

/// With fewer open cells than this, choosing well costs more than it saves.
const LATE: u32 = 44;

/// Vector `3 * i + j` holds the candidates of the cell in row `i` and column `j` of every region.
#[derive(Clone, Copy)]
pub(super) struct Board([Regions; 9]);

/// Where propagation ends.
pub(super) enum Standing {
    Broken,
    Open,
    Solved,
}

/// For each of a region's three rows, or three columns, the values that may stand in it.
type Segments = [Regions; 3];

impl Board {
    pub(super) const BLANK: Self = Self([Regions::EMPTY; 9]);

    pub(super) fn new(chart: &Chart) -> Self {
        const CANDIDATES: [u32; 16] = [VALUES, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let cells = &chart.cells[..81];
        let candidates = |index: usize| CANDIDATES[cells[index].map_or(0, Value::get) % 16];
        let stack = |top| {
            candidates(top) | candidates(top + 27) << FIELD | candidates(top + 54) << (2 * FIELD)
        };
        let mut board = Self::BLANK;
        for (place, cells) in board.0.iter_mut().enumerate() {
            let first = place / 3 * 9 + place % 3;
            *cells = Regions::from_stacks([stack(first), stack(first + 3), stack(first + 6)]);
        }
        board
    }

    /// The solution that a solved board holds.
    pub(super) fn chart(&self) -> Chart {
        let mut chart = Chart::new(Shape::CLASSIC);
        let cells = &mut chart.cells[..81];
        for (place, values) in self.0.iter().enumerate() {
            for stack in 0..3 {
                for band in 0..3 {
                    let value = (values.stack(stack) >> (band * FIELD)).trailing_zeros();
                    cells[band * 27 + place / 3 * 9 + stack * 3 + place % 3] =
                        Some(Value::from_index(value as usize));
                }
            }
        }
        chart
    }

    #[inline(always)]
    pub(super) fn candidates(&self, spot: Spot) -> u32 {
        self.0[spot.place()].stack(spot.stack()) >> spot.shift() & VALUES
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, spot: Spot, values: u32) {
        self.0[spot.place()] &= !Regions::in_stack(spot.stack(), values << spot.shift());
    }

    /// The cell to guess at: of those with the fewest candidates, the one with the most open
    /// peers, since a value there has the most consequences.
    #[inline(always)]
    pub(super) fn best_guess(&self) -> Spot {
        let mut rest = self.0;
        let mut with_more = || {
            for cells in &mut rest {
                *cells = cells.but_lowest();
            }
            Regions::occupied(rest)
        };
        let open = with_more();
        loop {
            let fewest = open & !with_more();
            if fewest != 0 {
                let is_late = open.count_ones() < LATE;
                return if is_late {
                    Spot::first(fewest)
                } else {
                    Spot::with_most_peers(fewest, open)
                };
            }
        }
    }

    /// Removes candidates until no new cell is settled.
    #[inline(always)]
    pub(super) fn propagate(&mut self) -> Standing {
        let mut cells = self.0;
        let mut placed_before = !Regions::EMPTY;
        loop {
            let (mut placed, mut twice) = (Regions::EMPTY, Regions::EMPTY);
            let mut open = [Regions::EMPTY; 9];
            for (open, cells) in open.iter_mut().zip(cells) {
                *open = cells.but_lowest().filled_out();
                let single = cells & !*open;
                twice |= placed & single;
                placed |= single;
            }
            if twice != Regions::EMPTY || Regions::any_empty(&cells) {
                return Standing::Broken;
            }
            if placed == placed_before {
                // If all are placed, the last sweep has checked the rows and columns.
                let solved = placed == Regions::FULL;
                if solved || !reserve_segments(&mut cells) {
                    self.0 = cells;
                    return if solved { Standing::Solved } else { Standing::Open };
                }
            }
            placed_before = placed;
            for (cells, open) in cells.iter_mut().zip(open) {
                *cells &= !(placed & open);
            }

            let (rows, columns) = segments(&cells);
            let rows = supported(rows, Regions::other_stacks);
            let columns = supported(columns, Regions::other_bands);
            if in_any(rows) & in_any(columns) != Regions::FULL {
                return Standing::Broken;
            }
            // A value with one row and one column left in its region is a hidden single.
            let loose = in_several(rows) | in_several(columns);
            for (place, cells) in cells.iter_mut().enumerate() {
                let left = *cells & rows[place / 3] & columns[place % 3];
                *cells = left & !((left & !loose).filled_out() & loose);
            }
        }
    }
}

/// The segments of the rows, and of the columns.
#[inline(always)]
fn segments(&[a, b, c, d, e, f, g, h, i]: &[Regions; 9]) -> (Segments, Segments) {
    ([a | b | c, d | e | f, g | h | i], [a | d | g, b | e | h, c | f | i])
}

#[inline(always)]
fn in_any([a, b, c]: Segments) -> Regions {
    a | b | c
}

#[inline(always)]
fn in_several([a, b, c]: Segments) -> Regions {
    a & b | c & (a | b)
}

/// Keeps a value in a segment only if the other two lines can hold it in the other two regions,
/// one way round or the other.
#[inline(always)]
fn supported([a, b, c]: Segments, others: impl Fn(Regions) -> [Regions; 2]) -> Segments {
    let crossed = |[p, q]: [Regions; 2], [r, s]: [Regions; 2]| p & s | q & r;
    let (x, y, z) = (others(a), others(b), others(c));
    [a & crossed(y, z), b & crossed(x, z), c & crossed(x, y)]
}

/// Where three values are confined to a segment, removes all others from it. Returns whether
/// anything went.
#[inline(always)]
fn reserve_segments(cells: &mut [Regions; 9]) -> bool {
    let intruders = |segments @ [a, b, c]: Segments| {
        let loose = in_several(segments);
        let of = |all: Regions| (all & !loose).but_lowest().but_lowest().filled_out() & all & loose;
        [of(a), of(b), of(c)]
    };
    let (rows, columns) = segments(cells);
    let (rows, columns) = (intruders(rows), intruders(columns));
    if in_any(rows) | in_any(columns) == Regions::EMPTY {
        return false;
    }
    for (place, cells) in cells.iter_mut().enumerate() {
        *cells &= !(rows[place / 3] | columns[place % 3]);
    }
    true
}
