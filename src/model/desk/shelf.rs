//! The stored games, as the list and the statistics show them.
