//! What comes with a sample that is pasted from a web page: damage, titles, and cases among text.

pub mod damage;
pub mod find_case;
pub mod title;
