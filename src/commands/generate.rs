//! `spelunk gen`: prints an input file of a family, or names the families.

use super::{Status, any_seed, print};
use crate::cli::Generate;
use crate::generate::families;
use crate::terminal::say;
use std::io;

pub fn run(options: &Generate) -> io::Result<Status> {
    let seed = given_or_shown(options.seed);
    let Generate {
        family,
        cases,
        size,
        ..
    } = *options;
    options
        .to
        .write(|out| family.write(out, seed, cases, size))?;
    Ok(Status::Success)
}

pub fn list() -> io::Result<Status> {
    let lines = families().map(|family| format!("{:20} {}\n", family.name, family.exposes));
    print(&lines.collect::<String>())
}

fn given_or_shown(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = any_seed();
        say(&format!("using --seed {seed}"));
        seed
    })
}
