//! Text decoding and wording for the other Stomakhion crates. It is no part of their public interface, and may change.

mod controls;
mod decoding;
mod formats;
mod spelling;
mod words;

pub use controls::controls_shown;
pub use decoding::decode;
pub use formats::{HOLES_TITLE, is_dxf, kerf_title, stated_kerf};
pub use spelling::{edits, nearest};
pub use words::{capitalised, counted, grouped, percent};
