//! A request to a worker, for a component.
