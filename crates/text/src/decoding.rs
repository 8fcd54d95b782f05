//! The one place where bytes become text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The text of a file in UTF-8, in Latin-1 or its like, or with a byte-order mark. Its lines end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = Encoding::decode(detector.guess(None, Utf8Detection::Allow), bytes);
    // Old DOS tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[test]
fn every_encoding_gives_the_same_text() {
    let (saved, text) = ("name = \"Müller's Größe\"\r\n", "name = \"Müller's Größe\"\n");
    let marked = format!("\u{feff}{saved}");
    let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let latin1 = saved.chars().map(|letter| letter as u8).collect();
    for bytes in
        [saved.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin1]
    {
        assert_eq!(decode(&bytes), text);
    }
}
