//! Seeded families of inputs, for `gen`, `stress`, the tests and the benchmark alike.
//!
//! A family, a seed and a size must give the same bytes in every release, and a test pins them. So
//! even the order in which a family draws its random numbers is fixed.

mod catalogue;
pub mod chimp;
mod dungeon;
mod family;
pub mod passages;
pub mod random;
pub mod suite;
pub mod symmetry;

pub use catalogue::{families, mixed_case};
pub use family::Family;
