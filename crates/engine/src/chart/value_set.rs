//! A set of values in one machine word.

use std::{fmt, ops};

use serde::{Deserialize, Serialize};

use super::Value;
use crate::bits::bits;

/// A set of values. It is `Copy`, and has `|`, `&`, `^` and `-`.
///
/// ```
/// use sudoku_chart_engine::{Shape, Value, ValueSet};
///
/// let taken: ValueSet = [Value::new(1)?, Value::new(3)?].into_iter().collect();
/// assert_eq!((Shape::new(2, 2)?.values() - taken).to_string(), "2 4");
/// assert!(taken.contains(Value::new(3)?) && taken.len() == 2);
/// assert!(taken.iter().map(Value::get).eq([1, 3]));
/// assert!((taken & ValueSet::EMPTY).is_empty());
/// # Ok::<(), sudoku_chart_engine::ChartError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Value>", into = "Vec<Value>")]
pub struct ValueSet(pub(crate) u64);

impl ValueSet {
    /// The set with no values.
    pub const EMPTY: Self = Self(0);

    /// Whether `value` is in the set.
    pub const fn contains(self, value: Value) -> bool {
        self.0 >> value.index() & 1 == 1
    }

    /// How many values there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The values, lowest first.
    pub fn iter(self) -> impl Iterator<Item = Value> + Clone {
        bits(self.0).map(Value::from_index)
    }
}

impl From<Value> for ValueSet {
    fn from(value: Value) -> Self {
        Self(1 << value.index())
    }
}

impl FromIterator<Value> for ValueSet {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        values.into_iter().fold(Self::EMPTY, |set, value| set | value)
    }
}

impl From<Vec<Value>> for ValueSet {
    fn from(values: Vec<Value>) -> Self {
        values.into_iter().collect()
    }
}

impl From<ValueSet> for Vec<Value> {
    fn from(set: ValueSet) -> Self {
        set.iter().collect()
    }
}

/// Implements an operator and its assigning form, for a set or a single value on the right.
macro_rules! operator {
    ($op:ident, $method:ident, $assign:ident, $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<ValueSet>> ops::$op<T> for ValueSet {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<T: Into<ValueSet>> ops::$assign<T> for ValueSet {
            fn $assign_method(&mut self, other: T) {
                *self = ops::$op::$method(*self, other);
            }
        }
    };
}

operator!(BitOr, bitor, BitOrAssign, bitor_assign, |a, b| a | b);
operator!(BitAnd, bitand, BitAndAssign, bitand_assign, |a, b| a & b);
operator!(BitXor, bitxor, BitXorAssign, bitxor_assign, |a, b| a ^ b);
operator!(Sub, sub, SubAssign, sub_assign, |a, b| a & !b);

impl fmt::Display for ValueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, value) in self.iter().enumerate() {
            write!(f, "{}{value}", if position == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for ValueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
