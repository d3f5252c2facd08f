//! `spelunk stress`: finds an input on which someone's program fails, shrinks it, and reports it.
//!
//! A `session` takes the next `PlannedFile`: an `InputFile` of the suite or the user's, with a name.
//! `process` gives it to the program, and what that did is a `Run`. The `referee` adds a verdict,
//! which makes a `JudgedRun`, and keeps a `History` of those that it believes. A pass is added to
//! the `Summary`, and anything else becomes the `Failure`, for which `shrink` proposes smaller inputs
//! to an `Oracle`. Then `report` puts the one or the other into words.
//!
//! The folders are `process`, `referee`, `shrink`, `session` and `report`. Each uses only those
//! before it. `input_file` and `options` come between the first two, and `answer_files` last.

pub mod answer_files;
pub mod input_file;
pub mod options;
pub mod process;
pub mod referee;
pub mod report;
pub mod session;
pub mod shrink;
