//! Runs every `samples/NAME.in` through the binary and compares with `NAME.out`, byte for byte.

mod common;

use common::{files, first_difference, root, scratch, spelunk};
use std::fs;
use std::path::Path;

fn faults(folder: &Path) -> Vec<String> {
    let inputs = files(folder, "in");
    if inputs.is_empty() {
        return vec![format!("{} has no .in files", folder.display())];
    }
    let fault = |input: &Path| {
        let Ok(expected) = fs::read(input.with_extension("out")) else { return Some("no .out file".into()) };
        let output = spelunk("").pipe_stdin(input).unwrap().output().unwrap();
        let failed = format!("{}: {}", output.status, String::from_utf8_lossy(&output.stderr));
        (!output.status.success()).then_some(failed).or_else(|| first_difference(&expected, &output.stdout))
    };
    let named = |input: &Path| Some(format!("{}: {}", input.file_name()?.display(), fault(input)?));
    inputs.iter().filter_map(|input| named(input)).collect()
}

#[test]
fn every_sample_gives_its_out_file() {
    let faults = faults(&root().join("samples"));
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn the_check_itself_can_fail() {
    let folder = scratch("golden");
    assert!(faults(&folder)[0].ends_with("has no .in files"));
    for name in ["a.in", "b.in", "c.in"] {
        fs::write(folder.join(name), "1 1 3 S#E 1 1 3 S#E").unwrap();
    }
    fs::write(folder.join("b.out"), "Trapped!\nTrapped!").unwrap();
    fs::write(folder.join("c.out"), "Trapped!\n").unwrap();
    let expected = [
        "a.in: no .out file",
        r#"b.in: line 2: expected "Trapped!", found "Trapped!\n""#,
        r#"c.in: line 2: expected nothing, found "Trapped!\n""#,
    ];
    assert_eq!(faults(&folder), expected);
}
