//! A program written against the public API of release 0.1 (commit 2713e3f).
//!
//! If it stops compiling or passing, so do users' programs: fix the library, and leave this as it is.

mod drawings;
mod games;
mod geometry;
mod pictures;
mod solving;

use std::panic::{RefUnwindSafe, UnwindSafe};

/// Compiles only if each type has the traits.
macro_rules! implement {
    ([$($bound:tt)*] $($type:ty),* $(,)?) => {{
        fn holds<T: $($bound)*>() {}
        $(holds::<$type>();)*
    }};
}
pub(crate) use implement;

/// `Debug`, `Clone` and the auto traits, which a private field can take away unnoticed.
pub(crate) trait Plain:
    std::fmt::Debug + Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe
{
}
impl<T: std::fmt::Debug + Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Plain for T {}

/// Compiles only if the functions and constants exist.
macro_rules! exist {
    ($($type:ty: $($item:ident)*;)*) => { $($(let _ = <$type>::$item;)*)* };
}
pub(crate) use exist;

/// Compiles only if an enum has these variants, with these fields.
macro_rules! variants {
    ($type:ty: $($variant:pat),* $(,)?) => { $(let _ = |value: $type| matches!(value, $variant);)* };
}
pub(crate) use variants;
