//! Turning the pages of a long list.
