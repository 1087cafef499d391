//! Catching a miscompilation by the LLVM of Rust 1.95 (llvm-project issue 213419).
//!
//! Its register allocator takes `SLL64_64`, the instruction for `x as i32 as i64`, for a plain
//! copy, and drops it when one of its registers is spilled. Nothing shows in the machine code, so
//! we have LLVM print each function before and after allocation, and compare the two.

use std::collections::{BTreeMap, BTreeSet};

/// Has LLVM print each function after the passes that lead up to the allocator, and after it.
///
/// Unlike `-print-after`, which writes word by word, `-print-changed` writes a function in one
/// piece. That is several times faster, and keeps the functions of rustc's threads apart.
pub const LLVM_ARGS: &str =
    "-print-changed=quiet -filter-passes=twoaddressinstruction,register-coalescer,greedy";

const FUNCTION_START: &str = "# Machine code for function ";
const FUNCTION_END: &str = "\n# End machine code for function ";
/// A property in a function's first line, which it gains on its way into the allocator.
const ALLOCATED: &str = "TracksDebugUserValues";
const SIGN_EXTENSION: &str = " = SLL64_64 ";
/// Ends the banner above each function. Banners are written in pieces, so threads do mix those.
const BANNER_END: &str = " ***";
const DIAGNOSTIC_START: &str = "{\"$message_type\"";

/// What rustc wrote to standard error, taken apart.
pub struct Report {
    /// The functions that may have lost a sign extension.
    pub miscompiled: BTreeSet<String>,
    /// Everything that is not LLVM's printout.
    pub messages: String,
}

/// Reads the standard error of a rustc that was given [`LLVM_ARGS`].
pub fn read(stderr: &str) -> Report {
    let mut functions = BTreeMap::<&str, [Vec<SignExtensions>; 2]>::new();
    let mut pieces = stderr.split(FUNCTION_START);
    let mut rest = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (printout, tail) = piece.split_once(FUNCTION_END).unwrap_or((piece, ""));
        rest += tail.split_once("\n\n").map_or("", |(_name, tail)| tail);
        let heading = printout.lines().next().unwrap_or_default();
        let (symbol, properties) = heading.rsplit_once(": ").unwrap_or((heading, ""));
        let side = usize::from(properties.contains(ALLOCATED));
        functions.entry(symbol).or_default()[side].push(SignExtensions::of(printout));
    }

    // Several codegen units can hold a copy of a function, so we compare every pair.
    functions.retain(|_, [before, after]| {
        let is_lost = |old: &SignExtensions| after.iter().any(|new| !old.survive_in(new));
        before.iter().any(is_lost)
    });
    let name = |symbol| format!("{:#}", rustc_demangle::demangle(symbol));
    let messages = rest.lines().filter(|line| !line.ends_with(BANNER_END));
    Report {
        miscompiled: functions.into_keys().map(name).collect(),
        messages: messages
            .flat_map(|line| [&line[line.find(DIAGNOSTIC_START).unwrap_or(0)..], "\n"])
            .collect(),
    }
}

/// The `SLL64_64` instructions in one printout of a function.
struct SignExtensions<'a> {
    count: usize,
    /// The virtual registers that are extended in place.
    in_place: BTreeSet<&'a str>,
}

impl<'a> SignExtensions<'a> {
    fn of(printout: &'a str) -> Self {
        let (mut count, mut in_place) = (0, BTreeSet::new());
        for (at, _) in printout.match_indices(SIGN_EXTENSION) {
            let (head, tail) = printout.split_at(at);
            let destination = head.rsplit(' ').next().unwrap_or_default();
            let mut source = tail
                .split([',', '\n'])
                .next()
                .unwrap_or_default()
                .split(' ');
            in_place.extend(source.find(|&word| word == destination));
            count += 1;
        }
        Self { count, in_place }
    }

    /// A register that is extended in place must also keep its name. If the allocator splits it,
    /// it takes the parts for equal, and may leave out the store of the extended one.
    fn survive_in(&self, allocated: &Self) -> bool {
        self.count <= allocated.count && self.in_place.is_subset(&allocated.in_place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXTEND: &str = "  %62:gpr64 = SLL64_64 killed %34:gpr64\n";

    fn printouts(symbol: &str, before: &str, after: &str) -> String {
        let side = |(properties, body)| {
            format!(
                "*** IR Dump After a pass on {symbol} ***\n{FUNCTION_START}{symbol}: \
                 NoPHIs{properties}\n{body}{FUNCTION_END}{symbol}.\n\n"
            )
        };
        [("", before), (", TracksDebugUserValues", after)]
            .map(side)
            .concat()
    }

    #[test]
    fn only_a_function_that_lost_a_sign_extension_is_named() {
        let stderr = printouts("_ZN4game4drawE", &EXTEND.repeat(2), EXTEND)
            + &printouts("sound", EXTEND, EXTEND);
        assert_eq!(read(&stderr).miscompiled, ["game::draw".into()].into());
    }

    #[test]
    fn a_register_that_is_extended_in_place_must_stay_whole() {
        let in_place = "  %5:gpr64 = SLL64_64 %5:gpr64, debug-location !7\n";
        let stderr = printouts("split", in_place, EXTEND) + &printouts("whole", in_place, in_place);
        assert_eq!(read(&stderr).miscompiled, ["split".into()].into());
    }

    #[test]
    fn messages_come_through_between_the_printouts_of_several_threads() {
        let diagnostic = "{\"$message_type\":\"artifact\"}\n";
        let function = printouts("f", EXTEND, EXTEND);
        let stderr = format!(
            "from a macro\n*** IR Dump After {function}a pass on g ***\n\
             *** IR Dump After {diagnostic}a pass on h ***\nLLVM ERROR\n"
        );
        let expected = format!("from a macro\n{diagnostic}LLVM ERROR\n");
        assert_eq!(read(&stderr).messages, expected);
    }
}
