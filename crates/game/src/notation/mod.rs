//! Reading and writing the notation that the games have in common.

pub(crate) mod rules;
pub(crate) mod serial;
pub(crate) mod text;
