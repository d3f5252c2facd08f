//! The files that a command reads and writes.

mod destination;
mod folder;
mod identity;
mod overwrite;
mod source;

pub use destination::{Destination, Work};
pub use folder::{has_extension, is_named_as_input};
pub use identity::is_same_file;
pub use overwrite::Kind;
pub use source::Source;
