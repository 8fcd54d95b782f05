//! Tavla's rules, each by name, and a second opinion on the generator.

mod laws;
mod named;
mod plain;
