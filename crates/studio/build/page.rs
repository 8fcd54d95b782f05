//! Puts the playing page, the studio's screens and the engine in one file.

use std::collections::BTreeMap;
use std::fs;
use std::num::NonZero;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::json;
use stomakhion::diagram::Language;
use stomakhion::solver::Numbering;
use stomakhion::{Solver, Target, catalogue, kit, play};
use stomakhion_page::Studio;
use stomakhion_studio::{GAMES, Outcome, described};
use zopfli::{Format, Options};

use crate::engine::Engine;

const TAGS: [&str; 3] = ["en", "el", "de"];
const MESSAGES: [&str; 3] =
    [include_str!("../lang/en.ftl"), include_str!("../lang/el.ftl"), include_str!("../lang/de.ftl")];

pub(crate) fn html(root: &Path, engine: &Engine) -> Outcome<String> {
    let puzzle = catalogue::stomakhion();
    let answer = |target: &Target| Solver::new(&puzzle, target).answer(Numbering::IfPrompt);
    let (mut pages, mut languages, mut boards) = (Vec::new(), Vec::new(), BTreeMap::new());
    for tag in TAGS {
        let language: Language = tag.parse()?;
        let page = play::of(&puzzle, play::standard_entries(&puzzle, &language, answer)?, &language);
        let mut wording = page.wording(MESSAGES);
        wording["tag"] = json!(tag);
        for name in GAMES {
            let (words, board) = described(name, &language)?;
            wording["games"][name] = words;
            boards.entry(name).or_insert_with(|| board.to_svg());
        }
        pages.push(page);
        languages.push(wording);
    }
    let usual =
        kit::standard_targets(&puzzle, |target| Solver::new(&puzzle, target).any().map(|it| it.is_some()))?;
    let usual = Vec::from_iter(usual.iter().map(Target::name));

    let folder = root.join("crates/page/web/studio");
    let mut modules = files(&folder, "js")?;
    let worker = engine.glue.clone() + &modules.remove("worker").ok_or("worker.js is missing")?;
    let data = json!({
        "page": pages[0].to_json(),
        "languages": languages,
        "games": GAMES,
        "boards": boards,
        "usual": usual,
        "worker": worker,
    });
    let studio = Studio {
        modules: modules.into_iter().map(|(name, source)| (format!("#studio/{name}"), source)).collect(),
        styles: files(&folder, "css")?.into_values().collect(),
        data: packed(data.to_string().as_bytes())?,
        engine: packed(&engine.wasm)?,
    };
    Ok(pages[0].to_html_with(Some(&studio)))
}

/// Zopfli is slow, but it packs the engine some 4% smaller than zlib's best level.
fn packed(bytes: &[u8]) -> Outcome<String> {
    let (mut packed, options) =
        (Vec::new(), Options { iteration_count: NonZero::<u64>::MIN, ..Options::default() });
    zopfli::compress(options, Format::Zlib, bytes, &mut packed)?;
    Ok(BASE64_STANDARD.encode(packed))
}

/// The text of each file of one kind, by its name.
fn files(folder: &Path, extension: &str) -> Outcome<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if let Some(name) = path.file_stem().filter(|_| path.extension().is_some_and(|own| own == extension))
        {
            files.insert(name.to_string_lossy().into_owned(), fs::read_to_string(&path)?);
        }
    }
    Ok(files)
}
