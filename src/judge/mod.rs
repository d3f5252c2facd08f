//! All that a submission holds: bytes become a checked case, an answer and a line.
//!
//! `submit` prints these very files, so they keep to what judges' compilers take: rustc 1.63,
//! every edition from 2015 on, ASCII, `super::` paths, and nothing from outside this module but std.

#[macro_use]
pub mod vector;

pub mod cases;
pub mod chimp;
pub mod dungeon;
pub mod error;
pub mod output;
pub mod reader;
