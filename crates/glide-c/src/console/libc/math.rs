//! `math.h`.

use core::ffi::c_int;

/// Exports functions of `libm` for doubles, each with its twin for floats.
macro_rules! export {
    ($arguments:tt: $($double:ident $single:ident,)*) => {$(
        export!(f64 $double $arguments);
        export!(f32 $single $arguments);
    )*};
    ($type:ident $name:ident ($($argument:ident),*)) => {
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $type),*) -> $type {
            libm::$name($($argument),*)
        }
    };
}

export! { (x):
    sin sinf, cos cosf, tan tanf, asin asinf, acos acosf, atan atanf, sinh sinhf, cosh coshf,
    tanh tanhf, exp expf, exp2 exp2f, log logf, log2 log2f, log10 log10f, sqrt sqrtf, fabs fabsf,
    floor floorf, ceil ceilf, round roundf, trunc truncf, rint rintf,
}
export! { (x, y): atan2 atan2f, pow powf, fmod fmodf, hypot hypotf, fmin fminf, fmax fmaxf, }

#[unsafe(no_mangle)]
extern "C" fn ldexp(x: f64, exponent: c_int) -> f64 {
    libm::ldexp(x, exponent)
}

#[unsafe(no_mangle)]
extern "C" fn ldexpf(x: f32, exponent: c_int) -> f32 {
    libm::ldexpf(x, exponent)
}

#[unsafe(no_mangle)]
extern "C" fn frexp(x: f64, exponent: &mut c_int) -> f64 {
    let fraction;
    (fraction, *exponent) = libm::frexp(x);
    fraction
}

#[unsafe(no_mangle)]
extern "C" fn modf(x: f64, whole: &mut f64) -> f64 {
    let fraction;
    (fraction, *whole) = libm::modf(x);
    fraction
}
