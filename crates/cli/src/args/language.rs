//! The language of what is printed or drawn. The terminal stays English.

use std::path::Path;

use clap::Args;
use stomakhion::diagram::Language;
use stomakhion_text::counted;

use crate::files;
use crate::output::terminal::warn;

const MOST_NAMED: usize = 8;

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct LanguageOption {
    /// The language of the words: en, el (Greek), de (German), or a Fluent file of your own
    #[arg(long, value_name = "LANG", default_value = "en", value_parser = parse)]
    pub(crate) lang: Language,
}

impl LanguageOption {
    /// Call it last, when every message has been asked for.
    pub(crate) fn warn_of_fallbacks(&self) {
        let ids = self.lang.fallbacks();
        if !ids.is_empty() {
            let more = if ids.len() > MOST_NAMED { ", ..." } else { "" };
            warn(format_args!(
                "English is used for {} that the translation lacks, or whose variables are wrong: {}{more}",
                counted(ids.len(), "message"),
                ids[..ids.len().min(MOST_NAMED)].join(", ")
            ));
        }
    }
}

fn parse(typed: &str) -> Result<Language, String> {
    let path = Path::new(typed);
    match typed.parse::<Language>() {
        Err(_) if path.is_file() || files::extension(path) == "ftl" => {
            files::parse(path, Language::from_fluent).map_err(|failure| failure.to_string())
        }
        built_in => built_in.map_err(|error| error.to_string()),
    }
}
