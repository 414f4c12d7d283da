// The script copies docs/library.md here, so that each of its examples is a test.
#![doc = include_str!("../library.md")]
