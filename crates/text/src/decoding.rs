//! The one place where bytes become text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE};

/// The text of a file in any common encoding, with lines that end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = match bytes {
        // Release 0.1 reads UTF-16 that has no byte-order mark, so such files must still open.
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(None, Utf8Detection::Allow)
        }
    };
    // A byte-order mark overrides the guess.
    let (text, ..) = encoding.decode(bytes);
    // Old DOS tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[test]
fn every_encoding_gives_the_same_text() {
    let (saved, text) = ("name = \"Müller's Größe\"\r\n", "name = \"Müller's Größe\"\n");
    let marked = format!("\u{feff}{saved}");
    for saved in [saved, &marked] {
        assert_eq!(decode(saved.as_bytes()), text);
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(decode(&saved.encode_utf16().flat_map(unit).collect::<Vec<_>>()), text);
        }
    }
    assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(saved).0), text);
}
