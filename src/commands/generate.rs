//! `spelunk gen`: prints an input file of a family, writes the suite, or names the families.

use super::{Status, print, write};
use crate::case;
use crate::cli::{Generate, Suite};
use crate::files::{Destination, Kind, Work};
use crate::generate::{families, random::any_seed, suite};
use crate::input;
use crate::terminal::say;
use crate::text::{counted, shown};
use std::{fs, io};

pub fn run(options: &Generate) -> io::Result<Status> {
    let Generate {
        family,
        cases,
        size,
        ..
    } = *options;
    write(&options.to, Kind::Input, &[], |out| {
        let seed = given_or_shown(options.seed);
        family.write(out, seed, cases, size).map(|()| Work::Done)
    })
}

pub fn suite(options: &Suite) -> io::Result<Status> {
    let Suite {
        problem, folder, ..
    } = options;
    fs::create_dir_all(folder)
        .map_err(|error| io::Error::other(format!("cannot make the folder {folder:?}: {error}")))?;
    let files = suite::files(*problem, given_or_shown(options.seed));
    let mut summary = format!(
        "Wrote {} pairs of NAME.in and NAME.out to {}:\n",
        files.len(),
        shown(folder)
    );
    for suite::File { name, cases, .. } in files {
        let input = case::file(*problem, &cases);
        let answers = input::answers(*problem, &input);
        let path = |extension| folder.join(&name).with_extension(extension);
        Destination::File(path("in")).write_all(&input)?;
        Destination::File(path("out")).write_all(&answers)?;
        summary += &format!("  {name:30} {}", counted(cases.len(), "case"));
        // That is what problemtools calls the answers, and the old ones would not fit the new input.
        if path("ans").exists() {
            Destination::File(path("ans")).write_all(&answers)?;
            summary += ", and its .ans";
        }
        summary += "\n";
    }
    print(&summary)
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
