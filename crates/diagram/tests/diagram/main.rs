//! The crate, through its public interface.

mod languages;
mod layout;
mod sizes;
mod themes;
mod writers;
