//! The text of an XML file, whatever its encoding.

/// UTF-16 and UTF-8 are told by their bytes. Anything else is taken as Latin-1, which differs from the other
/// one-byte encodings only in letters, never in markup or numbers.
pub(super) fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit))
            .map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect()
    };
    let text: String = match (bytes, str::from_utf8(bytes)) {
        ([0xFF, 0xFE, ..] | [1..=255, 0, ..], _) => utf16(u16::from_le_bytes),
        ([0xFE, 0xFF, ..] | [0, 1..=255, ..], _) => utf16(u16::from_be_bytes),
        (_, Ok(text)) => text.to_owned(),
        _ => bytes.iter().copied().map(char::from).collect(),
    };
    // Old DOS tools end a file with Ctrl-Z.
    text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']).to_owned()
}
