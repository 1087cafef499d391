//! The attribute behind `rcp::hot`, which Rust wants in a crate of its own.

use proc_macro::TokenStream;

/// The groups that `n64.ld` lays out.
const GROUPS: [&str; 5] = ["queue", "sprite", "geometry", "voodoo", "general"];

/// Links a function beside the others of its group: `#[rcp::hot(sprite)]`.
///
/// The VR4300's 16 KiB instruction cache is direct-mapped. Two functions that call each other from
/// the same lines run several times slower, and any unrelated change can bring that about. Code
/// that runs together is therefore kept together, and `n64.ld` asserts that each group fits the
/// cache. The groups are `queue`, `sprite`, `geometry`, `voodoo`, and `general` for the Voodoo's
/// general path.
///
/// A digit after the group, as in `#[rcp::hot(voodoo, 2)]`, orders the functions inside it.
/// A last word `small` also has the function compiled for size and never inlined, for a group that
/// would not fit otherwise; the crate then needs the feature `optimize_attribute` on the console.
/// On other targets the attribute does nothing.
#[proc_macro_attribute]
pub fn hot(arguments: TokenStream, function: TokenStream) -> TokenStream {
    let arguments = arguments.to_string().replace(' ', "");
    let small = arguments.strip_suffix(",small");
    let arguments = small.unwrap_or(&arguments);
    let (group, rank) = arguments.split_once(',').unwrap_or((arguments, "0"));
    assert!(
        GROUPS.contains(&group) && matches!(rank.as_bytes(), [b'0'..=b'9']),
        "name one of the groups {GROUPS:?}, and optionally a digit for the order in it"
    );
    let more = small.map_or("", |_| ", inline(never), optimize(size)");
    let placement = format!(
        r#"#[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.{group}.{rank}"){more})]"#
    );
    let mut placed: TokenStream = placement.parse().expect("it is an attribute");
    placed.extend(function);
    placed
}
