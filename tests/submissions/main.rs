//! Prints each submission, builds it as a judge would, and compares it with the binary.

mod assertions;
#[path = "../common/mod.rs"]
mod common;
mod elsewhere;
mod inputs;

use assert_cmd::Command;
use common::{PROBLEMS, build, first_difference, stdout, with_lf};
use inputs::Trial;
use std::path::Path;
use std::thread;
use std::time::Duration;

/// The flags that choose each submission.
const TUNED: &str = "--tuned";
const PLAIN: &str = "";
const C: &str = "--lang c";
/// What a program needs in front of it to run on this processor.
const NO_EMULATOR: &[&str] = &[];

fn source(problem: &str, flags: &str) -> String {
    stdout(&format!("submit {problem} {flags}"), "")
}

fn command(emulator: &[&str], program: &Path) -> Command {
    let words = [emulator, &[program.to_str().unwrap()]].concat();
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).timeout(Duration::from_secs(60));
    command
}

fn assert_passes(emulator: &[&str], program: &Path, trials: &[Trial]) {
    for Trial { input, answers } in trials {
        let mut command = command(emulator, program);
        let run = command.write_stdin(input.clone()).assert().success();
        let run = run.stderr("");
        // On Windows a C program ends its lines with CRLF.
        let printed = with_lf(&run.get_output().stdout);
        let difference = first_difference(answers.as_bytes(), &printed);
        let opening = input[..input.len().min(200)].escape_ascii();
        assert_eq!(difference, None, "{} on {opening}", program.display());
    }
}

/// Most of the time goes on compiling, so the two problems are checked side by side.
fn check(compiler: &str, flags: &str, emulator: &[&str]) {
    let check_one = |problem| {
        let name = format!("{problem}{flags}");
        let program = build(compiler, &name, &source(problem, flags));
        assert_passes(emulator, &program, inputs::accepted(problem));
        assert_passes(emulator, &program, &inputs::irregular(problem));
        if flags != TUNED {
            assert_passes(emulator, &program, &inputs::untidy(problem));
        }
    };
    thread::scope(|scope| {
        for problem in PROBLEMS {
            scope.spawn(move || check_one(problem));
        }
    });
}

fn check_editions(rustc: &str, editions: &[&str]) {
    for problem in PROBLEMS {
        for flags in [TUNED, PLAIN] {
            let source = source(problem, flags);
            for edition in editions {
                let compiler = format!("{rustc} --emit=metadata --edition={edition}");
                build(&compiler, problem, &source);
            }
        }
    }
}

#[test]
fn each_file_is_short_ascii_for_one_problem() {
    for (problem, title, other) in [
        ("dungeon", "Dungeon Master", "IMPOSSIBLE"),
        ("chimp", "Chimp Island", "Trapped!"),
    ] {
        let [tuned, plain, c] = [TUNED, PLAIN, C].map(|flags| source(problem, flags));
        for source in [&tuned, &plain, &c] {
            assert!(source.is_ascii());
            assert!(source.len() <= 48 * 1024, "{} bytes", source.len());
            assert!(source.lines().next().unwrap().contains(title));
            assert!(!source.contains(other) && !source.contains("cfg(test)"));
        }
        let (header, code) = tuned.split_once("\n\n").unwrap();
        assert!(header.contains(&format!("`spelunk submit {problem}`")));
        assert!(!code.contains("//"));
        assert!(!code.contains("debug_assert"));
        assert!(!plain.contains("unsafe") && !plain.contains("macro_rules"));
        assert_eq!(source(problem, "--plain --lang c"), c);
        assert_eq!(source(problem, "--plain --lang rust"), plain);
        assert_eq!(source(problem, "--tuned --lang rust"), tuned);
    }
}

#[test]
fn plain_rust() {
    check("rustc -O -C overflow-checks", PLAIN, NO_EMULATOR);
}

#[test]
fn tuned_rust() {
    check("rustc -O", TUNED, NO_EMULATOR);
}

#[test]
fn rust_in_every_edition() {
    // The other tests build for 2015, which is rustc's default.
    check_editions("rustc", &["2018", "2021", "2024"]);
}

#[test]
fn c() {
    if Command::new("cc").arg("--version").output().is_ok() {
        return check("cc -O2", C, NO_EMULATOR);
    }
    common::skip("no `cc` was found");
}
