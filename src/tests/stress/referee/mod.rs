//! The verdicts.

mod compare;
mod rule;
mod sweep;
