//! Finds a level, a technique or a symmetry by its name.

use crate::chart::error::excerpt;

/// A name that is not that of a level, a technique or a symmetry. Its message lists those that are.
///
/// ```
/// use sudoku_chart_engine::logic::Level;
///
/// let error = "tough".parse::<Level>().unwrap_err();
/// assert!(error.to_string().ends_with("choose from easy, medium, hard, expert, extreme"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {kind} called “{name}”; choose from {choices}")]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    choices: String,
}

/// The one of `all` that `text` names, in either case.
pub(crate) fn named<T: Copy>(
    kind: &'static str,
    all: &[T],
    name_of: fn(T) -> &'static str,
    text: &str,
) -> Result<T, UnknownName> {
    let found = all.iter().copied().find(|&item| name_of(item).eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| {
        let choices = all.iter().map(|&item| name_of(item)).collect::<Vec<_>>().join(", ");
        UnknownName { kind, name: excerpt(text), choices }
    })
}
