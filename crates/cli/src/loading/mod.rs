//! Turns the names and files on the command line into the library's values.

pub(crate) mod cells;
pub(crate) mod drawings;
pub(crate) mod folders;
pub(crate) mod given;
pub(crate) mod inputs;
pub(crate) mod subject;
