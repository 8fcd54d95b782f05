//! Puts the styles, the scripts and the data in one document.

use std::collections::BTreeMap;

use serde::Serialize;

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
    "challenge",
    "data",
    "dom",
    "free-screen",
    "gallery",
    "game",
    "geometry",
    "hand",
    "handle",
    "help",
    "icons",
    "keyboard",
    "kiosk",
    "layout",
    "main",
    "outline",
    "pictures",
    "pointer",
    "pose",
    "position",
    "route",
    "snap",
    "solutions",
    "solve-screen",
    "store",
    "table-screen",
    "words",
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

pub(crate) const GENERATOR: &str = r#"<meta name="generator" content="stomakhion">"#;

pub(crate) fn document(language_tag: &str, variables: &str, data: &PageData<'_>) -> String {
    let imports: BTreeMap<_, _> = MODULES.iter().map(|&(name, source)| (name, data_url(source))).collect();
    let import_map = script_json(&BTreeMap::from([("imports", imports)]));
    let (tag, title, no_script) =
        (escaped(language_tag), escaped(data.title), escaped(&data.words["no-script"]));
    let (styles, data) = (STYLES.concat().replace('\r', ""), script_json(data));
    format!(
        r##"<!doctype html>
<html lang="{tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
{GENERATOR}
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
{variables}{styles}</style>
<script type="importmap">{import_map}</script>
</head>
<body>
<div id="screen"><p class="waiting">{no_script}</p></div>
<script type="application/json" id="data">{data}</script>
<script type="module">import "#main";</script>
</body>
</html>
"##
    )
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
