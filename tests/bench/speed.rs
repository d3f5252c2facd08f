//! `cargo bench [FILTER]`: times the binary on each generated family, beside the short program and a
//! bare read of the same bytes, and checks that the two solvers agree.
//!
//! All three are whole processes reading a file. This program is itself the third.

#[path = "../common/mod.rs"]
mod common;

use common::{BINARY, build, families, first_difference, scratch, stdout};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, hint};

/// Enough rounds for each program to meet a quiet moment, within a time that the baseline can fill.
const MOST_ROUNDS: usize = 15;
const SECONDS_A_FAMILY: u64 = 6;

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.first().map(String::as_str) {
        Some("--read") => read(),
        // `cargo test --all-targets` runs this program too, unoptimised and without the flag.
        _ if !arguments.iter().any(|argument| argument == "--bench") => {}
        _ => table(arguments.iter().find(|argument| !argument.starts_with('-')).map_or("", |filter| filter)),
    }
}

fn read() {
    let mut buffer = vec![0; 1 << 17];
    while io::stdin().read(hint::black_box(&mut buffer)).unwrap() > 0 {}
}

fn table(filter: &str) {
    println!("| Family | Cases | spelunk, ms | Baseline, ms | Bare read, ms | Speed-up |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (problem, full_size_cases) in [("dungeon", 600), ("chimp", 100)] {
        let baseline = build("rustc -O", problem, &stdout(&format!("submit {problem} --plain"), ""));
        let chosen = families(problem).into_iter().filter(|family| family.contains(filter));
        let cases = |family: &str| if family.ends_with("tiny") { 100_000 } else { full_size_cases };
        let ratios: Vec<f64> = chosen.map(|family| row(&family, cases(&family), &baseline)).collect();
        if !ratios.is_empty() {
            let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
            println!("| **{problem}, geometric mean** | | | | | **{mean:.1}x** |");
        }
    }
}

/// Prints a family's row, and returns its speed-up.
fn row(family: &str, cases: usize, baseline: &Path) -> f64 {
    let input = scratch("bench").join("input");
    fs::write(&input, stdout(&format!("gen {family} --seed 1 --cases {cases}"), "")).unwrap();
    let this = env::current_exe().unwrap();
    let programs = [(Path::new(BINARY), "-"), (baseline, "-"), (&this, "--read")];

    let (started, mut least) = (Instant::now(), [f64::INFINITY; 3]);
    for _ in (0..MOST_ROUNDS).take_while(|&round| round < 3 || started.elapsed().as_secs() < SECONDS_A_FAMILY)
    {
        let runs = programs.map(|(program, argument)| time(program, argument, &input));
        assert_eq!(first_difference(&runs[1].1, &runs[0].1), None, "{family}");
        least = [0, 1, 2].map(|i| least[i].min(runs[i].0));
    }
    let [ours, baseline, read] = least;
    println!("| {family} | {cases} | {ours:.1} | {baseline:.1} | {read:.1} | {:.1}x |", baseline / ours);
    baseline / ours
}

/// A run's milliseconds by the clock, and its output.
fn time(program: &Path, argument: &str, input: &Path) -> (f64, Vec<u8>) {
    let started = Instant::now();
    let output = Command::new(program).arg(argument).stdin(File::open(input).unwrap()).output().unwrap();
    assert!(output.status.success(), "{} failed", program.display());
    (started.elapsed().as_secs_f64() * 1e3, output.stdout)
}
