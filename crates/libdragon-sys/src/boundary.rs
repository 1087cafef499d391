//! Calls between Rust, which is o32 here, and libdragon, which is o64.
//!
//! `c/trampolines.S` is the other part.

use core::arch::naked_asm;
use core::fmt;
use core::marker::PhantomData;
use core::mem::MaybeUninit;

unsafe extern "C" {
    fn libdragon_call_c(arguments: *const (), result: *mut (), thunk: unsafe extern "C" fn());
    fn libdragon_call_rust();
}

/// Calls a generated thunk.
///
/// # Safety
/// `A` and `R` must be what the thunk reads and writes, and its function's own rules be kept.
#[inline]
pub(crate) unsafe fn call<A, R>(thunk: unsafe extern "C" fn(), arguments: &A) -> R {
    let mut result = MaybeUninit::<R>::uninit();
    let arguments = core::ptr::from_ref(arguments);
    // SAFETY: the caller's promise.
    unsafe {
        libdragon_call_c(arguments.cast(), result.as_mut_ptr().cast(), thunk);
        result.assume_init()
    }
}

/// A function pointer that C can call. `S` is its signature, such as `fn(i32)`.
///
/// ```ignore
/// fn tick(_overflow: i32) {}
///
/// unsafe { new_timer(1000, TF_CONTINUOUS as _, Some(Callback::new(tick))) };
/// ```
#[repr(transparent)]
pub struct Callback<S>(unsafe extern "C" fn(), PhantomData<S>);

impl<S> Callback<S> {
    /// Wraps a function, or a closure that captures nothing.
    pub const fn new<F: Handler<S>>(_function: F) -> Self {
        const {
            assert!(
                size_of::<F>() == 0,
                "a callback cannot capture: name a function, and pass data by its context pointer"
            );
        }
        Self(stub::<S, F>, PhantomData)
    }
}

impl<S> Clone for Callback<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Callback<S> {}

impl<S> fmt::Debug for Callback<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[unsafe(naked)]
unsafe extern "C" fn stub<S, F: Handler<S>>() {
    naked_asm!(
        ".set push",
        ".set noreorder",
        "lui $25, %hi({handler})",
        "addiu $25, $25, %lo({handler})",
        "j {trampoline}",
        "ori $24, $0, {has_float}",
        ".set pop",
        handler = sym handle::<S, F>,
        trampoline = sym libdragon_call_rust,
        has_float = const F::HAS_FLOAT as u8,
    )
}

/// `floats` holds f12 and f13, and its first element takes the result.
unsafe extern "C" fn handle<S, F: Handler<S>>(slots: *const u64, floats: &mut [u64; 2]) {
    // SAFETY: `F` is `Copy` and has no bytes, and `Callback::new` was given one.
    let function = unsafe { core::ptr::dangling::<F>().read() };
    let mut index = 0;
    let mut only_floats = true;
    floats[0] = function.call(|is_float| {
        // Every argument has an 8-byte slot, but up to two leading floats come in f12 and f13.
        only_floats &= is_float;
        index += 1;
        match index {
            1 | 2 if only_floats => floats[index - 1],
            // SAFETY: C called with the signature `S`, which has this argument.
            _ => unsafe { slots.add(index - 1).read() },
        }
    });
}

/// A function of up to eight [`Scalar`]s, with the signature `S`.
pub trait Handler<S>: Copy + Send + 'static {
    #[doc(hidden)]
    const HAS_FLOAT: bool;
    #[doc(hidden)]
    fn call(self, next: impl FnMut(bool) -> u64) -> u64;
}

macro_rules! handlers {
    ($(($($A:ident)*))*) => {$(
        impl<F, R: Scalar, $($A: Scalar),*> Handler<fn($($A),*) -> R> for F
        where
            F: Fn($($A),*) -> R + Copy + Send + 'static,
        {
            const HAS_FLOAT: bool = R::IS_FLOAT $(|| $A::IS_FLOAT)*;

            #[allow(unused_mut, unused_variables)]
            fn call(self, mut next: impl FnMut(bool) -> u64) -> u64 {
                self($($A::from_register(next($A::IS_FLOAT))),*).to_register()
            }
        }
    )*};
}

handlers!(() (A) (A B) (A B C) (A B C D) (A B C D E) (A B C D E G) (A B C D E G H) (A B C D E G H I));

/// What a [`Callback`] can take and return: a number, a `bool`, a pointer or `()`.
pub trait Scalar {
    #[doc(hidden)]
    const IS_FLOAT: bool = false;
    #[doc(hidden)]
    fn from_register(bits: u64) -> Self;
    #[doc(hidden)]
    fn to_register(self) -> u64;
}

macro_rules! scalars {
    ($([$($generic:ident)?] $($of:ty),*: $float:literal, $from:expr, $to:expr;)*) => {
        $(scalars!(@each [$($generic)?] $float, $from, $to, $($of),*);)*
    };
    (@each $generic:tt $float:literal, $from:expr, $to:expr, $($of:ty),*) => {
        $(scalars!(@one $generic $of, $float, $from, $to);)*
    };
    (@one [$($generic:ident)?] $of:ty, $float:literal, $from:expr, $to:expr) => {
        #[allow(clippy::unnecessary_cast, reason = "one cast serves many types")]
        impl<$($generic)?> Scalar for $of {
            const IS_FLOAT: bool = $float;

            fn from_register(bits: u64) -> Self {
                $from(bits)
            }

            fn to_register(self) -> u64 {
                $to(self)
            }
        }
    };
}

// A register holds anything of 32 bits sign-extended, unsigned or not.
scalars! {
    [] i8, u8, i16, u16, i32, u32, isize, usize: false, |bits| bits as _, |value| value as i32 as u64;
    [T] *const T, *mut T: false, |bits| bits as usize as _, |value| value as i32 as u64;
    [] i64, u64: false, |bits| bits as _, |value| value as u64;
    [] bool: false, |bits| bits as u8 != 0, u64::from;
    [] f32: true, |bits| f32::from_bits(bits as u32), |value: f32| value.to_bits().into();
    [] f64: true, f64::from_bits, f64::to_bits;
    [] (): false, |_| (), |()| 0;
}
