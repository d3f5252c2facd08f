//! The submissions with other compilers and on other processors. `.ci/run` installs those.

use super::*;
use predicates::str::{contains, starts_with};
use std::env;

/// Static, so that the emulator needs no libraries.
const FOR_ARM: &str = "--target=aarch64-unknown-linux-gnu -C linker=aarch64-linux-gnu-gcc \
                       -C target-feature=+crt-static";
const ON_ARM: &[&str] = &["qemu-aarch64"];
/// An x86-64 from before AVX.
const ON_NEHALEM: &[&str] = &["qemu-x86_64", "-cpu", "Nehalem"];

fn old_rustc() -> String {
    let rustc = env::var("OLD_RUSTC").expect("OLD_RUSTC");
    let version = Command::new(&rustc).arg("--version").assert();
    version.stdout(starts_with("rustc 1.63."));
    rustc
}

#[test]
#[ignore = "needs gcc with its sanitizers and 32-bit libraries, and g++"]
fn c_by_the_old_standards_and_under_sanitizers() {
    for compiler in [
        "gcc -O2 -m32 -std=c89 -pedantic -Wall -Wextra -Werror",
        "g++ -O2 -std=c++98 -pedantic -Wall -Wextra -Werror -x c++",
        "gcc -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all",
    ] {
        check(compiler, C, NO_EMULATOR);
    }
}

/// In 32 bits there is no vector code, so this also tries the portable twin on whole files.
#[test]
#[ignore = "needs OLD_RUSTC to name rustc 1.63, with its i686 library"]
fn rust_1_63_in_64_and_32_bits() {
    let rustc = old_rustc();
    check_editions(&rustc, &["2018", "2021"]);
    let narrow = "-C overflow-checks -C linker=gcc --target=i686-unknown-linux-gnu";
    for flags in [TUNED, PLAIN] {
        check(&format!("{rustc} -O"), flags, NO_EMULATOR);
        check(&format!("{rustc} -O {narrow}"), flags, NO_EMULATOR);
    }
}

#[test]
#[ignore = "needs qemu-x86_64"]
fn tuned_rust_without_avx2() {
    check("rustc -O -C overflow-checks", TUNED, ON_NEHALEM);
}

#[test]
#[ignore = "needs OLD_RUSTC with its aarch64 library, a linker for that, and qemu-aarch64"]
fn tuned_rust_on_arm() {
    check(&format!("{} -O {FOR_ARM}", old_rustc()), TUNED, ON_ARM);
}

#[test]
#[ignore = "needs OLD_RUSTC with its aarch64 library, a linker for that, and qemu-aarch64"]
fn neon_agrees_with_its_portable_twin() {
    let code = include_str!("../../src/tuned/vector.rs");
    let test = include_str!("../../src/tests/vector.rs");
    let source = format!("mod tuned {{ pub mod vector {{\n{code}}} }}\nmod test {{\n{test}}}\n");
    let compiler = format!("{} --test --edition=2021 -A unused {FOR_ARM}", old_rustc());
    let program = build(&compiler, "neon", &source);
    let run = command(ON_ARM, &program).assert();
    run.success().stdout(contains(" 1 passed"));
}
