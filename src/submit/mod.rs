//! One-file submissions.
//!
//! The short programs are files of their own, in Rust and in C. The tuned one is `tuned_main.rs`,
//! with each `mod` line replaced by a block that holds that file of `tuned`.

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

/// The spaces in one of rustfmt's indents.
const INDENT: usize = 4;
/// The release that last changed the tuned programs, since `-o` replaces only the same bytes.
const TUNED_VERSION: &str = "0.4.0";

#[derive(Clone, Copy)]
pub enum Program {
    PlainRust,
    PlainC,
    TunedRust,
}

macro_rules! sources {
    ($($path:literal)*) => { &[$(($path, include_str!(concat!("../tuned/", $path)))),*] };
}

/// A `mod` line whose file is not listed stays as it is, so the tests fail to compile the result.
const SOURCES: &[(&str, &str)] = sources! {
    "cases.rs" "error.rs" "output.rs" "reader.rs" "vector.rs"
    "chimp/mod.rs" "chimp/bound.rs" "chimp/cell.rs" "chimp/dijkstra.rs" "chimp/map.rs"
    "chimp/parse.rs" "chimp/pass.rs" "chimp/search.rs" "chimp/slot.rs"
    "dungeon/mod.rs" "dungeon/corridor.rs" "dungeon/detour.rs" "dungeon/grid.rs"
    "dungeon/parse.rs" "dungeon/ring.rs" "dungeon/search.rs" "dungeon/size.rs" "dungeon/small.rs"
    "dungeon/sweep.rs" "dungeon/turn.rs" "dungeon/wave.rs" "dungeon/wide.rs" "dungeon/word.rs"
};

pub fn source(problem: Problem, program: Program) -> String {
    match (program, problem) {
        (Program::PlainRust, Problem::Dungeon) => include_str!("dungeon.rs").into(),
        (Program::PlainRust, Problem::Chimp) => include_str!("chimp.rs").into(),
        (Program::PlainC, Problem::Dungeon) => include_str!("dungeon.c").into(),
        (Program::PlainC, Problem::Chimp) => include_str!("chimp.c").into(),
        (Program::TunedRust, Problem::Dungeon) => bundle(
            problem,
            "Dungeon Master (UVa 532, POJ 2251, Kattis dungeon)",
        ),
        (Program::TunedRust, Problem::Chimp) => {
            bundle(problem, "Treasure of the Chimp Island (POJ 3346, HDU 2416)")
        }
    }
}

fn bundle(problem: Problem, title: &str) -> String {
    let name = problem.name();
    let mut bundle = format!(
        "// {title}\n\
         //\n\
         // The tuned reader and search of spelunk {TUNED_VERSION}: its src/tuned, less comments and assertions.\n\
         // Build with `rustc -O`, 1.63 or later.\n\
         // For a short program, run `spelunk submit {name}`.\n\n"
    );
    expand(
        &include_str!("tuned_main.rs").replace("PROBLEM", name),
        "",
        &mut bundle,
    );
    bundle
}

/// Copies `source`, which is in `folder`, with its modules' files in place of their `mod` lines.
/// Judges limit a file's size, so comments and debug assertions are left out, and tabs indent.
fn expand(source: &str, folder: &str, bundle: &mut String) {
    let mut is_in_assertion = false;
    for line in source.lines() {
        let code = line.trim_start();
        if is_in_assertion || code.starts_with("debug_assert") {
            is_in_assertion = !code.ends_with(';');
            continue;
        }
        if code.starts_with("//") {
            continue;
        }
        if let Some(name) = declared_module(code)
            && let Some(file) = module_source(folder, name)
        {
            *bundle += &code.replace(';', " {\n");
            expand(file, &format!("{folder}{name}/"), bundle);
            *bundle += "}\n";
        } else {
            let depth = (line.len() - code.len()) / INDENT;
            *bundle += &"\t".repeat(depth);
            *bundle += code;
            *bundle += "\n";
        }
    }
}

/// The name in a line such as `pub mod grid;`.
fn declared_module(code: &str) -> Option<&str> {
    let declaration = code.trim_start_matches("pub ");
    declaration.strip_prefix("mod ")?.strip_suffix(';')
}

fn module_source(folder: &str, name: &str) -> Option<&'static str> {
    let file = format!("{folder}{name}.rs");
    let index = format!("{folder}{name}/mod.rs");
    let is_wanted = |path: &str| path == file || path == index;
    let (_, source) = SOURCES.iter().find(|(path, _)| is_wanted(path))?;
    Some(source)
}
