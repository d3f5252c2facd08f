//! All that a tuned submission holds: bytes become a checked case, an answer and a line.
//!
//! Read `plain` first, then `dungeon/search.rs` or `chimp/search.rs`. A module with a trick names
//! its test, and says what it gains: how many times as long a run takes without it, on the family
//! of `spelunk gen` that is named. tests/README.md has the method.
//!
//! `submit` prints these very files, so they keep to what judges' compilers take: rustc 1.63, every
//! edition from 2015 on, ASCII, `super::` paths, and nothing from outside this module but std.

#[macro_use]
pub mod vector;

pub mod cases;
pub mod chimp;
pub mod dungeon;
pub mod error;
pub mod output;
pub mod reader;
