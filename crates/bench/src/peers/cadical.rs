//! CaDiCaL, through the IPASIR interface of a shared library.

use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::{c_int, c_void},
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use libloading::Library;
use sudoku_chart_engine::Chart;

use super::{Run, Solver};
use crate::sets::Case;

type Handle = *mut c_void;
type ShouldStop = unsafe extern "C" fn(*mut c_void) -> c_int;

const SATISFIABLE: c_int = 10;
const UNSATISFIABLE: c_int = 20;

pub struct Cadical {
    init: unsafe extern "C" fn() -> Handle,
    release: unsafe extern "C" fn(Handle),
    add: unsafe extern "C" fn(Handle, c_int),
    solve: unsafe extern "C" fn(Handle) -> c_int,
    value: unsafe extern "C" fn(Handle, c_int) -> c_int,
    set_terminate: unsafe extern "C" fn(Handle, *mut c_void, ShouldStop),
    limit: Duration,
    _library: Library,
}

impl Cadical {
    pub fn open(path: &Path, limit: Duration) -> Result<Self> {
        // SAFETY: the user vouches that this is an IPASIR library, which declares the functions
        // so. The library is kept for as long as the pointers.
        unsafe {
            let library = Library::new(path)?;
            Ok(Self {
                init: *library.get(b"ipasir_init")?,
                release: *library.get(b"ipasir_release")?,
                add: *library.get(b"ipasir_add")?,
                solve: *library.get(b"ipasir_solve")?,
                value: *library.get(b"ipasir_val")?,
                set_terminate: *library.get(b"ipasir_set_terminate")?,
                limit,
                _library: library,
            })
        }
    }

    /// The number of solutions up to two, unless time ran out, and how long that took.
    fn count(&self, chart: &Chart) -> (Option<usize>, Duration) {
        unsafe extern "C" fn is_late(deadline: *mut c_void) -> c_int {
            // SAFETY: this is the deadline below, which outlives the solver.
            (Instant::now() > unsafe { *deadline.cast::<Instant>() }).into()
        }
        let (variables, clauses) = encode(chart);
        // SAFETY: the calls follow IPASIR's order, on a handle that is released only at the end.
        unsafe {
            let solver = (self.init)();
            let add = |clause: &[c_int]| {
                clause.iter().chain(&[0]).for_each(|&literal| (self.add)(solver, literal));
            };
            clauses.iter().for_each(|clause| add(clause));
            let start = Instant::now();
            let deadline = start + self.limit;
            (self.set_terminate)(solver, (&raw const deadline).cast_mut().cast(), is_late);
            let mut found = 0;
            let count = loop {
                match (self.solve)(solver) {
                    SATISFIABLE if found == 1 => break Some(2),
                    SATISFIABLE => found += 1,
                    UNSATISFIABLE => break Some(found),
                    _ => break None,
                }
                let placed = (1..=variables).filter(|&variable| (self.value)(solver, variable) > 0);
                add(&placed.map(|variable| -variable).collect::<Vec<_>>());
            };
            let time = start.elapsed();
            (self.release)(solver);
            (count, time)
        }
    }
}

impl Solver for Cadical {
    fn name(&self) -> &'static str {
        "CaDiCaL"
    }

    fn run(&self, cases: &[Case]) -> Result<Run> {
        let mut run = Run::default();
        for case in cases {
            let (count, time) = self.count(&case.chart);
            ensure!(count.is_none_or(|count| count == case.solutions), "a wrong count");
            run.time += time;
            run.gave_up += usize::from(count.is_none());
        }
        Ok(run)
    }
}

/// A variable for each allowed value, and "exactly one" for each cell and each value in each unit.
fn encode(chart: &Chart) -> (c_int, Vec<Vec<c_int>>) {
    let mut variables = 0;
    let mut clauses = Vec::new();
    let mut in_units = BTreeMap::<_, Vec<c_int>>::new();
    for (cell, allowed) in chart.open_cells() {
        clauses.push((variables + 1..).take(allowed.len()).collect::<Vec<_>>());
        for value in allowed.iter() {
            variables += 1;
            for unit in chart.shape().units_of(cell) {
                in_units.entry((unit, value)).or_default().push(variables);
            }
        }
    }
    clauses.extend(in_units.into_values());
    let mut pairs = BTreeSet::new();
    for group in &clauses {
        for (place, &first) in group.iter().enumerate() {
            pairs.extend(group[place + 1..].iter().map(|&second| vec![-first, -second]));
        }
    }
    clauses.extend(pairs);
    (variables, clauses)
}
