//! Catching a miscompilation by the LLVM of Rust 1.95 (llvm-project issue 213419).
//!
//! Its register allocator takes the instruction for `x as i32 as i64` for a plain copy, and drops
//! it when a register is spilled. Nothing shows in the result, so we compare what LLVM prints of
//! each function before and after allocation.

use std::io::{BufRead, Write};

use anyhow::{Result, ensure};

/// Has LLVM print each function on both sides of its register allocator, one at a time.
pub const RUSTFLAGS: &str =
    "-Zno-parallel-backend -Cllvm-args=-print-before=greedy -Cllvm-args=-print-after=greedy";
const SIGN_EXTENSION: &str = "= SLL64_64 ";

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Messages,
    Before,
    After,
}

/// Reads cargo's standard error and fails if a function lost a sign extension.
///
/// Cargo's own messages are passed on to `messages`.
pub fn check(stderr: impl BufRead, mut messages: impl Write) -> Result<()> {
    let (mut part, mut lost, mut functions) = (Part::Messages, 0, 0);
    let mut miscompiled = String::new();
    for line in stderr.split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        if line.starts_with("# *** IR Dump Before") {
            (part, lost) = (Part::Before, 0);
        } else if line.starts_with("# *** IR Dump After") {
            part = Part::After;
        } else if let Some(symbol) = line.strip_prefix("# End machine code for function ") {
            if part == Part::After && lost > 0 {
                let name = rustc_demangle::demangle(symbol.trim_end().trim_end_matches('.'));
                miscompiled += &format!("\n  {name:#}");
            }
            (part, functions) = (Part::Messages, functions + 1);
        } else if part == Part::Messages && !line.trim().is_empty() {
            writeln!(messages, "{line}")?;
        } else if line.contains(SIGN_EXTENSION) {
            lost += if part == Part::Before { 1 } else { -1 };
        }
    }
    ensure!(
        functions > 0,
        "LLVM printed nothing to audit: unset RUSTFLAGS"
    );
    ensure!(
        miscompiled.is_empty(),
        "LLVM dropped the cut of a 64-bit value to 32 bits in the functions below. Pass the `i32` \
         through `core::hint::black_box`, or use a tuple for an `[i32; 2]`:{miscompiled}"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;

    fn dump(symbol: &str, before: usize, after: usize) -> String {
        let side = |(when, count)| {
            let body = "288B\t  %62:gpr64 = SLL64_64 %34:gpr64\n".repeat(count);
            format!(
                "# *** IR Dump {when} Greedy ***:\n{body}\n# End machine code for function {symbol}.\n\n"
            )
        };
        [("Before", before), ("After", after)].map(side).concat()
    }

    #[test]
    fn only_a_function_that_lost_a_sign_extension_is_named() {
        let sound = dump("sound", 2, 2) + "Compiling game\n";
        let mut messages = Vec::new();
        check(sound.as_bytes(), &mut messages).unwrap();
        assert_eq!(messages, b"Compiling game\n");

        let both = dump("_ZN4game4drawE", 5, 2) + &sound;
        let error = check(both.as_bytes(), io::sink()).unwrap_err();
        assert!(error.to_string().ends_with(":\n  game::draw"), "{error}");
    }

    #[test]
    fn a_build_without_dumps_does_not_pass() {
        assert!(check(&b"Finished\n"[..], io::sink()).is_err());
    }
}
