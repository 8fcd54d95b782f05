//! The result that a record claims.

use crate::Side;
use crate::notation::text::tidy;

pub(super) enum StatedResult {
    Unfinished,
    Finished(Option<Side>),
}

impl StatedResult {
    pub(super) fn read(text: &str) -> Option<Self> {
        Some(match tidy(text).replace(' ', "").as_str() {
            "*" => Self::Unfinished,
            "1-0" | "1:0" => Self::Finished(Some(Side::White)),
            "0-1" | "0:1" => Self::Finished(Some(Side::Black)),
            "1/2-1/2" | "½-½" | "½:½" | "0.5-0.5" => Self::Finished(None),
            _ => return None,
        })
    }
}
