//! `spelunk stress`: finds an input on which someone's program fails, shrinks it, and reports it.
//!
//! A `session` works through a `plan`. `process` runs the program and `referee` gives the verdict.
//! On a failure, `finding` has `shrink` propose smaller inputs to the `oracle`, and `report` puts the
//! result into words, with `hints`. A program that passes gets `notes` on whatever else was seen.
//! Before all that, `answer_files` checks any answers that came with the named files.

pub mod answer_files;
pub mod input_file;
pub mod options;
pub mod process;
pub mod referee;
pub mod report;
pub mod session;
pub mod shrink;
