//! Turns each of bindgen's declarations into a Rust function and a C thunk.
//!
//! rustc has no o64 ABI, so no argument crosses in a register. The Rust half stores the arguments
//! in a struct; the thunk, compiled by libdragon's own GCC, makes the real call from it.

use quote::{ToTokens, format_ident, quote};
use syn::visit_mut::{self, VisitMut};
use syn::{
    FnArg, ForeignItem, ForeignItemFn, ForeignItemStatic, Item, ReturnType, StaticMutability, Type,
    parse_quote,
};

/// The source of both sides.
#[derive(Default)]
pub struct Halves {
    pub rust: String,
    pub c: String,
}

pub fn split(declarations: &str) -> Halves {
    let mut file: syn::File = syn::parse_str(declarations).expect("bindgen writes Rust");
    Callbacks.visit_file_mut(&mut file);
    let mut halves = Halves::default();
    for item in file.items {
        let Item::ForeignMod(block) = item else {
            halves.push_rust(item);
            continue;
        };
        for item in block.items {
            match item {
                ForeignItem::Fn(function) if function.sig.variadic.is_some() => {}
                ForeignItem::Fn(function) => halves.function(&function),
                ForeignItem::Static(data) if matches!(data.mutability, StaticMutability::None) => {
                    halves.constant(&data);
                }
                other => halves.push_rust(quote!(unsafe extern "C" { #other })),
            }
        }
    }
    halves
}

impl Halves {
    fn push_rust(&mut self, item: impl ToTokens) {
        self.rust += &format!("{}\n", item.to_token_stream());
    }

    fn function(&mut self, function: &ForeignItemFn) {
        let signature = &function.sig;
        let (name, inputs, output) = (&signature.ident, &signature.inputs, &signature.output);
        let thunk = format_ident!("libdragon_thunk_{name}");
        let (names, types): (Vec<_>, Vec<_>) = inputs
            .iter()
            .filter_map(|input| match input {
                FnArg::Typed(input) => Some((&input.pat, &*input.ty)),
                FnArg::Receiver(_) => None,
            })
            .unzip();

        let fields = types.iter().enumerate();
        let fields = fields.map(|(index, of)| format!("{} a{index}; ", c_type(of)));
        let fields: String = fields.collect();
        let arguments = (0..types.len()).map(|index| format!("in->a{index}"));
        let call = format!("({name})({})", arguments.collect::<Vec<_>>().join(", "));
        let store = match output {
            ReturnType::Type(_, of) if !matches!(**of, Type::Never(_)) => {
                format!("*(__typeof__({call}) *)result = ")
            }
            _ => String::new(),
        };
        // `flatten`, as libdragon has no out-of-line copy of some inline functions.
        self.c += &format!(
            "__attribute__((flatten)) void {thunk}(void *arguments, void *result) {{\n    \
             struct {{ {fields}}} *in = arguments;\n    {store}{call};\n}}\n"
        );

        let attributes = function.attrs.iter();
        let attributes = attributes.filter(|attribute| !attribute.path().is_ident("link_name"));
        self.push_rust(quote! {
            #(#attributes)*
            #[inline]
            pub unsafe fn #name(#inputs) #output {
                #[repr(C)]
                struct Arguments(#(#types),*);
                unsafe extern "C" { fn #thunk(); }
                unsafe { crate::boundary::call(#thunk, &Arguments(#(#names),*)) }
            }
        });
    }

    /// A header's `static const` has no symbol, so constants are reached by reference.
    fn constant(&mut self, data: &ForeignItemStatic) {
        let (name, of) = (&data.ident, &data.ty);
        let symbol = format!("libdragon_address_{name}");
        self.c += &format!("const void *const {symbol} = &{name};\n");
        let docs = data.attrs.iter();
        let docs = docs.filter(|attribute| attribute.path().is_ident("doc"));
        self.push_rust(quote! {
            unsafe extern "C" {
                #(#docs)*
                #[link_name = #symbol]
                pub safe static #name: &'static #of;
            }
        });
    }
}

/// A C type that has the layout of an argument, and converts to its declared type.
fn c_type(of: &Type) -> String {
    let Type::Path(path) = of else {
        return "void *".into();
    };
    let last = path.path.segments.last().expect("a path is not empty");
    match last.ident.to_string().as_str() {
        "Option" => "void *",
        "c_char" => "char",
        "i8" | "c_schar" => "int8_t",
        "u8" | "c_uchar" => "uint8_t",
        "i16" | "c_short" => "int16_t",
        "u16" | "c_ushort" => "uint16_t",
        "i32" | "isize" | "c_int" | "c_long" => "int32_t",
        "u32" | "usize" | "c_uint" | "c_ulong" => "uint32_t",
        "i64" | "c_longlong" => "int64_t",
        "u64" | "c_ulonglong" => "uint64_t",
        "f32" => "float",
        "f64" => "double",
        typedef => typedef,
    }
    .into()
}

/// Replaces C function pointers by `Callback`, so that a plain Rust function is not accepted.
struct Callbacks;

impl VisitMut for Callbacks {
    fn visit_type_mut(&mut self, of: &mut Type) {
        visit_mut::visit_type_mut(self, of);
        if let Type::BareFn(function) = of {
            let inputs = function.inputs.iter().map(|input| &input.ty);
            let output = &function.output;
            *of = parse_quote!(crate::Callback<fn(#(#inputs),*) #output>);
        }
    }
}
