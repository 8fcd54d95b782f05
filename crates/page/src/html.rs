//! Puts the styles, the scripts and the data in one document.

use std::collections::BTreeMap;

use serde::Serialize;
use unic_langid::{CharacterDirection, LanguageIdentifier};

use crate::data::PageData;

macro_rules! modules {
    ($($name:literal),* $(,)?) => {
        &[$((concat!("#", $name), include_str!(concat!("../web/src/", $name, ".js")))),*]
    };
}

/// A module imports another as `#name`, which an import map leads to a `data:` URL. Node and tsc read the same
/// specifiers from `package.json`.
const MODULES: &[(&str, &str)] = modules!(
    "board",
    "cards",
    "challenge",
    "data",
    "dialog",
    "dom",
    "free-screen",
    "gallery",
    "game",
    "geometry",
    "groups",
    "hand",
    "handle",
    "help",
    "icons",
    "instructions",
    "keeping",
    "keyboard",
    "kiosk",
    "layout",
    "level-choice",
    "levels",
    "links",
    "main",
    "message-line",
    "outline",
    "pictures",
    "piece-element",
    "pointer",
    "pose",
    "position",
    "records",
    "route",
    "saved-figure",
    "shelf",
    "shelf-section",
    "snap",
    "solutions",
    "solve-screen",
    "store",
    "table-screen",
    "titles",
    "underlay",
    "words",
    "zoom",
);

const STYLES: [&str; 4] = [
    include_str!("../web/style/base.css"),
    include_str!("../web/style/gallery.css"),
    include_str!("../web/style/table.css"),
    include_str!("../web/style/board.css"),
];

/// The browser itself then refuses any request.
const POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:";

/// The studio's worker and its files are made in the page, so these allow no request either.
const STUDIO_POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; \
    worker-src blob:; style-src 'unsafe-inline'; img-src data:";

pub(crate) const GENERATOR: &str = r#"<meta name="generator" content="stomakhion">"#;

/// What the studio adds to a page.
#[doc(hidden)]
#[derive(Debug)]
pub struct Studio {
    /// Each module's specifier and source. `#studio/main` starts the page.
    pub modules: Vec<(String, String)>,
    pub styles: String,
    /// What `web/studio/data.js` reads, deflated and in base64.
    pub data: String,
    /// The WebAssembly, likewise.
    pub engine: String,
}

pub(crate) fn document(tag: &str, variables: &str, data: &PageData<'_>, studio: Option<&Studio>) -> String {
    let added = studio.iter().flat_map(|studio| &studio.modules).map(|(name, source)| (&**name, &**source));
    let modules = MODULES.iter().copied().chain(added);
    let imports: BTreeMap<_, _> = modules.map(|(name, source)| (name, data_url(source))).collect();
    let import_map = script_json(&BTreeMap::from([("imports", imports)]));
    let (tag, direction, title) = (escaped(tag), direction(tag), escaped(data.title));
    let [no_script, on_ipad] = ["no-script", "no-script-ipad"].map(|id| escaped(&data.words[id]));
    let styles = (STYLES.concat() + studio.map_or("", |studio| &studio.styles)).replace('\r', "");
    let policy = if studio.is_some() { STUDIO_POLICY } else { POLICY };
    let scripts = match studio {
        None => format!(
            r##"<script type="application/json" id="data">{}</script>
<script type="module">import {{ start }} from "#main"; start();</script>"##,
            script_json(data)
        ),
        // The engine comes last, and the script does not wait for it.
        Some(Studio { data, engine, .. }) => format!(
            r##"<script type="text/plain" id="data">{data}</script>
<script type="module" async>import "#studio/main";</script>
<script type="text/plain" id="engine">{engine}</script>"##
        ),
    };
    format!(
        r##"<!doctype html>
<html lang="{tag}" dir="{direction}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
{GENERATOR}
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
{variables}{styles}</style>
<script type="importmap">{import_map}</script>
</head>
<body>
<div id="screen"><div class="waiting"><p>{no_script}</p><p>{on_ipad}</p></div></div>
{scripts}
</body>
</html>
"##
    )
}

/// Where the language is not named, the browser goes by the letters.
fn direction(language_tag: &str) -> &'static str {
    match language_tag.parse::<LanguageIdentifier>() {
        Ok(tag) if tag.character_direction() == CharacterDirection::RTL => "rtl",
        Ok(tag) if !tag.language.is_empty() => "ltr",
        _ => "auto",
    }
}

/// Encodes only what would end or alter the URL. Browsers take the rest as it is.
fn data_url(source: &str) -> String {
    let encoded = source.replace('%', "%25").replace('#', "%23").replace('\r', "").replace('\n', "%0A");
    format!("data:text/javascript;charset=utf-8,{encoded}")
}

/// With no `<`, nothing in it can end its element.
fn script_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string").replace('<', "\\u003c")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
