//! The rules in words. Each game keeps them in its own `lang/` folder.

/// The message that is a heading, and those that make up its paragraph.
pub type Section = (&'static str, Vec<&'static str>);

/// The sections in the words of a game's English file.
///
/// The rules are to be had without the renderer, which is what reads Fluent. So these messages are plain text, and
/// a heading is on one line.
pub fn in_english(file: &'static str, sections: Vec<Section>) -> Vec<(&'static str, String)> {
    let lines = |id: &str| -> Vec<&'static str> {
        let mut lines = file.lines();
        let first = lines.find_map(|line| line.strip_prefix(id)?.strip_prefix(" ="));
        let all = first.into_iter().chain(lines.take_while(|line| line.starts_with(' ')));
        all.map(str::trim).filter(|line| !line.is_empty()).collect()
    };
    let explained = |(heading, sentences): Section| {
        let paragraph = Vec::from_iter(sentences.into_iter().flat_map(lines)).join(" ");
        (lines(heading).pop().unwrap_or(heading), paragraph)
    };
    sections.into_iter().map(explained).collect()
}
