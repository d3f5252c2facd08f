//! Wrong programs, and the suite and the shrinker that must catch them.

#[path = "../common/mod.rs"]
mod common;
mod edits;
mod hints;
mod slips;
mod textbook_chimp;
mod textbook_dungeon;
mod written;
