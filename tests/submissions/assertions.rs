//! The bundler drops everything from a line that starts with `debug_assert` to the next that ends in
//! `;`. That must be the assertion and no more, or a statement would be lost in silence.

use crate::common::{entries, root};
use std::fs;
use std::path::{Path, PathBuf};

/// The numbers of the lines whose assertion is not followed by `;` and the end of a line.
fn unsafe_to_drop(source: &str) -> Vec<usize> {
    let lines: Vec<_> = source.lines().map(str::trim).collect();
    let is_unsafe = |&start: &usize| {
        let rest = lines[start..].join("\n") + "\n";
        rest.find(";\n") != Some(call_length(&rest))
    };
    let starts = (0..lines.len()).filter(|&i| lines[i].starts_with("debug_assert"));
    starts.filter(is_unsafe).map(|i| i + 1).collect()
}

/// How long `text` is, up to and with the bracket that closes its first.
fn call_length(text: &str) -> usize {
    let mut depth = 0;
    for (i, c) in text.char_indices() {
        match c {
            '(' => depth += 1,
            ')' if depth == 1 => return i + 1,
            ')' => depth -= 1,
            _ => {}
        }
    }
    text.len()
}

fn files_below(path: &Path) -> Vec<PathBuf> {
    match path.is_dir() {
        true => entries(path).iter().flat_map(|p| files_below(p)).collect(),
        false => vec![path.into()],
    }
}

#[test]
fn each_assertion_ends_its_line_with_a_semicolon() {
    for file in files_below(&root().join("src/tuned")) {
        if let Some(line) = unsafe_to_drop(&fs::read_to_string(&file).unwrap()).first() {
            panic!("{}:{line}: end this with `);` alone", file.display());
        }
    }
}

#[test]
fn any_other_ending_is_found() {
    for (assertion, is_safe) in [
        ("debug_assert!(f(a));", true),
        ("debug_assert_eq!(\n    a, // why\n    b\n);", true),
        ("debug_assert!(a); // why", false),
        ("debug_assert!(a); step();", false),
        ("debug_assert!(a)\n}", false),
        ("debug_assert!({\n    let a = b;\n    a\n});", false),
    ] {
        let lines = unsafe_to_drop(&format!("before();\n    {assertion}\nafter();"));
        assert_eq!(lines, if is_safe { vec![] } else { vec![2] }, "{assertion}");
    }
}
