//! One-file submissions.
//!
//! The Rust one is the files of `judge` themselves, each `mod` line replaced by a block that holds
//! its file, followed by `judge_main.rs`. The C ones are separate, plain programs.

use crate::case::Problem;

#[derive(Clone, Copy)]
pub enum Language {
    Rust,
    C,
}

macro_rules! sources {
    ($($path:literal)*) => { &[$(($path, include_str!(concat!("../judge/", $path)))),*] };
}

/// A `mod` line whose file is not listed stays as it is, so the tests fail to compile the result.
const SOURCES: &[(&str, &str)] = sources! {
    "cases.rs" "error.rs" "output.rs" "reader.rs" "vector.rs"
    "chimp/mod.rs" "chimp/bound.rs" "chimp/dijkstra.rs" "chimp/map.rs" "chimp/oddity.rs"
    "chimp/parse.rs" "chimp/search.rs"
    "dungeon/mod.rs" "dungeon/corridor.rs" "dungeon/direct.rs" "dungeon/grid.rs" "dungeon/parse.rs"
    "dungeon/search.rs" "dungeon/small.rs" "dungeon/sweep.rs" "dungeon/wave.rs" "dungeon/wide.rs"
};

pub fn source(problem: Problem, language: Language) -> String {
    match (language, problem) {
        (Language::C, Problem::Dungeon) => include_str!("dungeon.c").into(),
        (Language::C, Problem::Chimp) => include_str!("chimp.c").into(),
        (Language::Rust, Problem::Dungeon) => {
            bundle(problem, "Dungeon Master (UVa 532, POJ 2251, Kattis dungeon)")
        }
        (Language::Rust, Problem::Chimp) => {
            bundle(problem, "Treasure of the Chimp Island (POJ 3346, HDU 2416)")
        }
    }
}

fn bundle(problem: Problem, title: &str) -> String {
    let version = env!("CARGO_PKG_VERSION");
    let mut bundle =
        format!("// {title}\n// Printed by spelunk {version}. Build with `rustc -O`, 1.63 or later.\n\n");
    expand(&include_str!("judge_main.rs").replace("PROBLEM", problem.name()), "", &mut bundle);
    bundle
}

/// Copies `source`, which is in `folder`, with its modules' files in place of their `mod` lines.
fn expand(source: &str, folder: &str, bundle: &mut String) {
    for line in source.lines() {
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
                *bundle += &format!("}} // mod {name}\n\n");
            }
            // Half the indentation keeps the file under 48 KiB, within judges' limits.
            _ => *bundle += &format!("{}\n", &line[(line.len() - line.trim_start().len()) / 2..]),
        }
    }
}
