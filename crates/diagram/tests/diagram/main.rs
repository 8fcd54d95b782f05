//! The crate, through its public interface.

mod layout;
mod sizes;
mod themes;
mod writers;
