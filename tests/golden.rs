//! Runs every `samples/NAME.in` through the binary and compares with `NAME.out`, byte for byte
//! but for CRLF. Anything else in the folder fails, so that no sample is passed over in silence.

mod common;

use common::{entries, first_difference, root, scratch, spelunk, with_lf};
use std::fs;
use std::path::Path;

fn faults(folder: &Path) -> Vec<String> {
    let entries = entries(folder);
    if entries.is_empty() {
        return vec![format!("{} has no .in files", folder.display())];
    }
    let fault = |input: &Path| {
        match input.extension().and_then(|extension| extension.to_str()) {
            _ if input.is_dir() => {
                return Some("a folder, whose samples would not be run: move them up".into());
            }
            Some("in") => {}
            Some("out") => {
                return (!input.with_extension("in").is_file()).then(|| "no .in file".into());
            }
            _ => return Some("neither NAME.in nor NAME.out".into()),
        }
        let Ok(expected) = fs::read(input.with_extension("out")) else {
            return Some("no .out file".into());
        };
        let output = spelunk("").pipe_stdin(input).unwrap().output().unwrap();
        let failed = format!(
            "{}: {}",
            output.status,
            String::from_utf8_lossy(&output.stderr)
        );
        (!output.status.success())
            .then_some(failed)
            .or_else(|| first_difference(&with_lf(&expected), &output.stdout))
    };
    let named = |input: &Path| {
        Some(format!(
            "{}: {}",
            input.file_name()?.display(),
            fault(input)?
        ))
    };
    entries.iter().filter_map(|input| named(input)).collect()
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
    for name in ["a.in", "b.in", "c.in", "crlf.in", "d.out", "e.in.txt"] {
        fs::write(folder.join(name), "1 1 3 S#E 1 1 3 S#E").unwrap();
    }
    fs::write(folder.join("b.out"), "Trapped!\nTrapped!").unwrap();
    fs::write(folder.join("c.out"), "Trapped!\n").unwrap();
    fs::write(folder.join("crlf.out"), "Trapped!\r\nTrapped!\r\n").unwrap();
    fs::create_dir(folder.join("f")).unwrap();
    let expected = [
        "a.in: no .out file",
        r#"b.in: line 2: expected "Trapped!", found "Trapped!\n""#,
        r#"c.in: line 2: expected nothing, found "Trapped!\n""#,
        "d.out: no .in file",
        "e.in.txt: neither NAME.in nor NAME.out",
        "f: a folder, whose samples would not be run: move them up",
    ];
    assert_eq!(faults(&folder), expected);
}
