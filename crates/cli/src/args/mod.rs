//! The flags that several commands share.

pub(crate) mod search;
