//! One-file submissions.
//!
//! The short programs are files of their own, in Rust and in C. The tuned one is `judge_main.rs`,
//! with each `mod` line replaced by a block that holds that file of `judge`.

// Declared only so that rustfmt and clippy see the short programs.
#[cfg(test)]
#[allow(dead_code)]
#[clippy::msrv = "1.63"]
mod chimp;
#[cfg(test)]
#[allow(dead_code)]
#[clippy::msrv = "1.63"]
mod dungeon;

use crate::case::Problem;

#[derive(Clone, Copy)]
pub enum Program {
    PlainRust,
    PlainC,
    TunedRust,
}

macro_rules! sources {
    ($($path:literal)*) => { &[$(($path, include_str!(concat!("../judge/", $path)))),*] };
}

/// A `mod` line whose file is not listed stays as it is, so the tests fail to compile the result.
const SOURCES: &[(&str, &str)] = sources! {
    "cases.rs" "error.rs" "output.rs" "reader.rs" "vector.rs"
    "chimp/mod.rs" "chimp/bound.rs" "chimp/dijkstra.rs" "chimp/map.rs" "chimp/oddity.rs"
    "chimp/parse.rs" "chimp/search.rs"
    "dungeon/mod.rs" "dungeon/corridor.rs" "dungeon/detour.rs" "dungeon/grid.rs" "dungeon/parse.rs"
    "dungeon/search.rs" "dungeon/small.rs" "dungeon/sweep.rs" "dungeon/turn.rs"
    "dungeon/wave.rs" "dungeon/wide.rs"
};

pub fn source(problem: Problem, program: Program) -> String {
    match (program, problem) {
        (Program::PlainRust, Problem::Dungeon) => include_str!("dungeon.rs").into(),
        (Program::PlainRust, Problem::Chimp) => include_str!("chimp.rs").into(),
        (Program::PlainC, Problem::Dungeon) => include_str!("dungeon.c").into(),
        (Program::PlainC, Problem::Chimp) => include_str!("chimp.c").into(),
        (Program::TunedRust, Problem::Dungeon) => {
            bundle(problem, "Dungeon Master (UVa 532, POJ 2251, Kattis dungeon)")
        }
        (Program::TunedRust, Problem::Chimp) => {
            bundle(problem, "Treasure of the Chimp Island (POJ 3346, HDU 2416)")
        }
    }
}

fn bundle(problem: Problem, title: &str) -> String {
    let (name, version) = (problem.name(), env!("CARGO_PKG_VERSION"));
    let mut bundle = format!(
        "// {title}\n\
         //\n\
         // The tuned reader and search of spelunk {version}, without the comments that its src/judge has.\n\
         // Build with `rustc -O`, 1.63 or later. For a short program, run `spelunk submit {name} --plain`.\n\n"
    );
    expand(&include_str!("judge_main.rs").replace("PROBLEM", name), "", &mut bundle);
    bundle
}

/// Copies `source`, which is in `folder`, with its modules' files in place of their `mod` lines.
/// Comments are left out, because judges limit a file's size.
fn expand(source: &str, folder: &str, bundle: &mut String) {
    for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
        let name =
            line.trim_start_matches("pub ").strip_prefix("mod ").and_then(|rest| rest.strip_suffix(';'));
        let file = name.and_then(|name| {
            let paths = [format!("{folder}{name}.rs"), format!("{folder}{name}/mod.rs")];
            SOURCES.iter().find(|(path, _)| paths.iter().any(|wanted| wanted == path))
        });
        match (name, file) {
            (Some(name), Some((_, source))) => {
                *bundle += &format!("{} {{\n", line.trim_end_matches(';'));
                expand(source, &format!("{folder}{name}/"), bundle);
                *bundle += "}\n\n";
            }
            _ => *bundle += &format!("{line}\n"),
        }
    }
}
