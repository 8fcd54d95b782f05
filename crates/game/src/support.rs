//! What the three games' own crates import from this one. It is no part of the public interface, and may change.

pub use serde;

pub use crate::bits::ones;
pub use crate::chart::{Chart, Ground};
pub use crate::chart_style::{ChartStyle, Medium};
pub use crate::deterministic::perft;
#[cfg(feature = "diagram")]
pub use crate::diagram::paint;
pub use crate::explanation::{Section, in_english};
pub use crate::notation::rules::{parse_rules, write_rules};
pub use crate::notation::serial::{deserialize_position, deserialize_text, serialize_position};
pub use crate::notation::text::{parse_count, parse_side, quoted, split_fields, tidy};
pub use crate::position::Switch;
pub use crate::random::split_mix;
pub use crate::record::RecordText;
pub use crate::sealed::Sealed;
pub use crate::search::{Searchable, search};
