//! Making a pack of puzzles to print.
