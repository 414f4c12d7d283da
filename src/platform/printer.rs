//! The browser’s print dialog.
