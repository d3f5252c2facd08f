//! Prints each submission, builds it as a judge would, and compares it with the binary.
//!
//! The ignored tests need compilers that `.ci/run` installs.

mod common;

use assert_cmd::Command;
use common::{families, files, first_difference, root, scratch, stdout};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

const PROBLEMS: [&str; 2] = ["dungeon", "chimp"];

/// Builds `source` with the words of `compiler`, which must have nothing to say.
fn build(compiler: &str, name: &str, source: &str) -> PathBuf {
    let folder = scratch(&format!("{name}-{compiler}").replace(|c: char| !c.is_alphanumeric(), "-"));
    let file = if compiler.contains("rustc") { "main.rs" } else { "main.c" };
    fs::write(folder.join(file), source).unwrap();
    let mut words = compiler.split(' ');
    let mut command = Command::new(words.next().unwrap());
    command.args(words).args([file, "-o", "main"]).current_dir(&folder).assert().success().stderr("");
    folder.join("main")
}

fn inputs(problem: &str) -> Vec<String> {
    let is_ours = |path: &PathBuf| path.file_name().unwrap().to_string_lossy().starts_with(problem);
    let samples = files(&root().join("samples"), "in").into_iter().filter(is_ours);
    let mut inputs: Vec<_> = samples.filter_map(|path| fs::read_to_string(path).ok()).collect();
    let (sizes, odd) = match problem {
        "dungeon" => (["4x5x6", "3x4x65", "2x70x3"], "1\n2\n2\ns .\n# e\n\n0 0 0\n"),
        _ => (
            ["9x12", "5x65", "30x30"],
            "*****\n*A9$*\n*****\n\n*#*\n.5.\n*$*\n\n***#***\n*$308$*\n*******\n\n*#*\n*.*\n***\n--\n",
        ),
    };
    inputs.push(odd.into());
    let mut loose = Vec::new();
    for family in families(problem) {
        inputs.push(stdout(&format!("gen {family} --seed 1 --cases 3"), ""));
        inputs.extend(
            sizes.map(|size| stdout(&format!("gen {family} --seed 2 --cases 100 --size {size}"), "")),
        );
    }
    for clean in [odd, &inputs[inputs.len() - 3]] {
        loose.extend(["\r\n", "\r\r\n", "\r", " \t\n"].map(|end| clean.replace('\n', end)));
        loose.push(format!("\u{feff}\n{}", clean.replace("\n\n", "\n\n \n\n")));
        loose.push(clean.trim_end().rsplit_once('\n').unwrap().0.trim_end().into());
        loose.push(clean.repeat(2));
    }
    [inputs, loose].concat()
}

fn assert_answers_as_the_binary_does(program: &Path, problem: &str) {
    for input in inputs(problem) {
        let expected = stdout(&format!("--problem {problem}"), input.clone());
        let run = Command::new(program)
            .timeout(Duration::from_secs(60))
            .write_stdin(input.clone())
            .assert()
            .success();
        let difference = first_difference(expected.as_bytes(), &run.get_output().stdout);
        assert_eq!(difference, None, "{} on {:?}", program.display(), &input[..input.len().min(200)]);
    }
}

fn check(compiler: &str, language: &str) {
    for problem in PROBLEMS {
        let source = stdout(&format!("submit {problem} --lang {language}"), "");
        assert_answers_as_the_binary_does(&build(compiler, problem, &source), problem);
    }
}

fn check_editions(rustc: &str, editions: &[&str]) {
    for problem in PROBLEMS {
        let source = stdout(&format!("submit {problem}"), "");
        for edition in editions {
            build(&format!("{rustc} --emit=metadata --edition={edition}"), problem, &source);
        }
    }
}

#[test]
fn each_file_is_short_ascii_for_one_problem() {
    for (problem, title, other) in
        [("dungeon", "Dungeon Master", "IMPOSSIBLE"), ("chimp", "Chimp Island", "Trapped!")]
    {
        for language in ["rust", "c"] {
            let source = stdout(&format!("submit {problem} --lang {language}"), "");
            assert!(source.is_ascii() && source.len() <= 48 * 1024, "{} bytes", source.len());
            assert!(source.lines().next().unwrap().contains(title));
            assert!(!source.contains(other) && !source.contains("cfg(test)"));
        }
    }
}

#[test]
fn rust() {
    check("rustc -O", "rust");
}

#[test]
fn rust_in_every_edition() {
    check_editions("rustc", &["2015", "2018", "2021", "2024"]);
}

/// With the architecture's name changed, the compiler sees the file as it would on any other machine.
#[test]
fn rust_without_vector_instructions() {
    for problem in PROBLEMS {
        let source = stdout(&format!("submit {problem}"), "");
        assert!(source.contains("\"x86_64\""));
        let program =
            build("rustc -O", &format!("{problem}-portable"), &source.replace("\"x86_64\"", "\"m68k\""));
        assert_answers_as_the_binary_does(&program, problem);
    }
}

#[test]
fn c() {
    if Command::new("cc").arg("--version").output().is_ok() {
        return check("cc -O2", "c");
    }
    assert!(env::var_os("CI").is_none(), "CI needs a C compiler");
    // Past the test runner's capture, so that it is seen.
    writeln!(io::stderr(), "skipped the C submissions: no `cc` was found").unwrap();
}

#[test]
#[ignore = "needs gcc with its sanitizers and 32-bit libraries, and g++"]
fn c_by_the_old_standards_and_under_sanitizers() {
    check("gcc -O2 -m32 -std=c89 -pedantic -Wall -Wextra -Werror", "c");
    check("g++ -O2 -std=c++98 -pedantic -Wall -Wextra -Werror -x c++", "c");
    check("gcc -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all", "c");
}

#[test]
#[ignore = "needs OLD_RUSTC to name rustc 1.63, with its i686 library"]
fn rust_1_63_in_64_and_32_bits() {
    let rustc = env::var("OLD_RUSTC").expect("OLD_RUSTC");
    Command::new(&rustc).arg("--version").assert().stdout(predicates::str::starts_with("rustc 1.63."));
    check_editions(&rustc, &["2015", "2018", "2021"]);
    check(&format!("{rustc} -O"), "rust");
    check(&format!("{rustc} -O -C overflow-checks -C linker=gcc --target=i686-unknown-linux-gnu"), "rust");
}
