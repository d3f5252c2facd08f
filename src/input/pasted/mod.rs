//! What comes along with a sample that is pasted from a web page.
//!
//! `title` skips a title and refuses a heading, and `find_case` looks for a case in such text.

pub mod find_case;
pub mod title;
