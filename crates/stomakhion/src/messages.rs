//! Every word of the pages, as a Fluent file to translate or to reword.

use std::collections::BTreeSet;

use stomakhion_diagram::Language;

use crate::{catalogue, kit, names};

/// The tags of the built-in languages, in the order of each crate's messages.
const TAGS: [&str; 3] = ["en", "el", "de"];

/// The messages of a built-in language: `en`, `el` or `de`. [`Language::from_fluent`] reads such a file.
///
/// ```
/// let english = stomakhion::messages::fluent_file("en").unwrap();
/// assert!(english.contains("figure-elephant = Elephant\n"));
/// ```
pub fn fluent_file(tag: &str) -> Option<String> {
    #[cfg(feature = "games")]
    use crate::{game::diagram::Drawable, tavla, triodion, zatrikon};

    let index = TAGS.iter().position(|&known| known == tag)?;
    let sources = [
        stomakhion_diagram::MESSAGES,
        stomakhion_sheets::MESSAGES,
        kit::MESSAGES,
        #[cfg(feature = "games")]
        stomakhion_game::diagram::MESSAGES,
        #[cfg(feature = "games")]
        triodion::Position::MESSAGES,
        #[cfg(feature = "games")]
        tavla::Position::MESSAGES,
        #[cfg(feature = "games")]
        zatrikon::Position::MESSAGES,
        #[cfg(feature = "page")]
        stomakhion_page::MESSAGES,
        names::MESSAGES,
    ];
    let titles = if tag == "en" { english_titles() } else { String::new() };
    Some(sources.map(|texts| texts[index]).join("\n") + &titles)
}

/// They are in the catalogue, and in no Fluent file.
fn english_titles() -> String {
    let english = &Language::default();
    let puzzles = catalogue::puzzle_names().filter_map(catalogue::puzzle);
    let groups = BTreeSet::from_iter(catalogue::target_names().filter_map(catalogue::group));
    let targets = catalogue::target_names().filter_map(catalogue::target);

    let line = |kind: &str, name: &str, title: &str| format!("{kind}-{name} = {title}\n");
    let mut text = "## The titles of the piece sets, the groups and the targets\n\n".to_owned();
    text.extend(puzzles.map(|puzzle| line("puzzle", puzzle.name(), &names::of_puzzle(&puzzle, english))));
    text.extend(
        groups.into_iter().map(|group| line("group", group.name(), &names::of_group(group, english))),
    );
    text.extend([line("figure", "square", "Square"), line("figure", "home", names::HOME)]);
    text.extend(targets.map(|target| line("figure", target.name(), &names::of_target(&target, english))));
    text
}
