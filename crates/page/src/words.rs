//! The page's messages. They are resolved here, and the scripts fill in only numbers and names.

use std::collections::BTreeMap;
use std::fmt::Display;

use stomakhion_diagram::Language;

/// This crate's messages, for [`Language::including`].
#[doc(hidden)]
pub const MESSAGES: [&str; 3] =
    [include_str!("../lang/en.ftl"), include_str!("../lang/el.ftl"), include_str!("../lang/de.ftl")];

const PREFIX: &str = "page-";
/// Each variable, and the mark that `web/src/words.js` replaces with its value.
const VARIABLES: [(&str, &dyn Display); 4] =
    [("name", &"{name}"), ("names", &"{names}"), ("number", &"{number}"), ("total", &"{total}")];

/// Every message of these files, by its id without the prefix.
pub(crate) fn resolved(language: &Language, files: &[[&'static str; 3]]) -> BTreeMap<&'static str, String> {
    let language = files.iter().fold(language.clone(), |language, &file| language.including(file));
    let lines = files.iter().flat_map(|[english, ..]| english.lines());
    let ids = lines.filter_map(|line| line.strip_prefix(PREFIX)?.split(' ').next());
    let mut words: BTreeMap<_, _> =
        ids.map(|id| (id, language.format(&format!("{PREFIX}{id}"), &VARIABLES))).collect();
    // The scripts group digits as this does.
    words.insert("thousand", language.number(1000.0));
    words
}
