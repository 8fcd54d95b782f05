//! The words on pages, as Fluent messages.

mod file;

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::panic::AssertUnwindSafe;
use std::str::FromStr;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use stomakhion_text::grouped;

use crate::Error;
use crate::decimal::Decimal;

type Resource = Arc<FluentResource>;
type Bundle = FluentBundle<Resource>;

const TAGS: [&str; 3] = ["en", "el", "de"];
const ENGLISH: usize = 0;
/// As it is written, and as it is printed.
const MAX_MESSAGE_BYTES: usize = 10_000;
/// Stands for the thousands separator inside Fluent, whose number formatter is not told the language.
const SEPARATOR: &str = "\u{fdd0}";

/// This crate's messages, for [`Language::including`].
#[doc(hidden)]
pub const MESSAGES: [&str; 3] =
    [include_str!("../../lang/en.ftl"), include_str!("../../lang/el.ftl"), include_str!("../../lang/de.ftl")];

/// The language of the words on a page: `en`, `el`, `de`, or a [Fluent](https://projectfluent.org) file.
///
/// The default is English. A message that a language lacks is given in English, and noted in
/// [`fallbacks`](Self::fallbacks). Clones are cheap, and share those notes.
///
/// ```
/// use stomakhion_diagram::Language;
///
/// let german = "de".parse::<Language>()?.including([
///     "ways = { $count } ways",
///     "ways = { $count } τρόποι",
///     "ways = { $count } Wege",
/// ]);
/// assert_eq!(german.format("ways", &[("count", &17152)]), "17.152 Wege");
/// # Ok::<(), stomakhion_diagram::Error>(())
/// ```
#[derive(Clone)]
pub struct Language {
    // A bundle's only mutable part is a cache of plural rules, which a panic cannot leave wrong.
    catalogue: Arc<AssertUnwindSafe<Catalogue>>,
    fallbacks: Arc<Mutex<BTreeSet<String>>>,
}

struct Catalogue {
    tag: String,
    /// The user's file, which overrides the built-in messages.
    file: Option<Resource>,
    sources: Vec<[&'static str; 3]>,
    translated: Bundle,
    english: Bundle,
}

impl Catalogue {
    fn new(tag: &str, file: Option<Resource>, sources: Vec<[&'static str; 3]>) -> Self {
        let built_in = |index: usize| sources.iter().map(move |texts| parsed(texts[index]));
        let translated = bundle(tag, index_of(tag).into_iter().flat_map(built_in).chain(file.clone()));
        let english = bundle(TAGS[ENGLISH], built_in(ENGLISH));
        Self { tag: tag.to_owned(), file, sources, translated, english }
    }
}

impl Language {
    /// The language of a Fluent file. Its message `language-tag`, such as `fr`, chooses the plural rules. If
    /// that names a built-in language, the file needs only the messages that it changes.
    ///
    /// # Errors
    ///
    /// [`Error::Translation`] if the text is not Fluent or has a message twice, or if a message calls a function, has
    /// over 10,000 bytes, or opens over 100 braces and brackets.
    pub fn from_fluent(text: &str) -> Result<Self, Error> {
        let (tag, file) = file::read(text)?;
        Ok(Self::of(Catalogue::new(&tag, Some(file), vec![MESSAGES])))
    }

    /// The language with more messages: Fluent texts in English, Greek and German.
    #[must_use]
    pub fn including(&self, messages: [&'static str; 3]) -> Self {
        let Catalogue { tag, file, sources, .. } = &self.catalogue.0;
        if sources.contains(&messages) {
            return self.clone();
        }
        let sources = sources.iter().copied().chain([messages]).collect();
        Self { fallbacks: self.fallbacks.clone(), ..Self::of(Catalogue::new(tag, file.clone(), sources)) }
    }

    /// The messages asked for so far that this language lacks, or that name an unknown variable.
    pub fn fallbacks(&self) -> Vec<String> {
        self.fallbacks.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }

    fn of(catalogue: Catalogue) -> Self {
        Self { catalogue: Arc::new(AssertUnwindSafe(catalogue)), fallbacks: Arc::default() }
    }

    fn mark(&self, id: &str, english: &str) -> String {
        let mark = resolve(&self.catalogue.translated, id, None);
        mark.filter(|mark| mark.len() <= MAX_MESSAGE_BYTES).unwrap_or_else(|| english.to_owned())
    }

    /// A message with this language's thousands separator.
    fn resolved(&self, bundle: &Bundle, id: &str, values: Option<&FluentArgs<'_>>) -> Option<String> {
        let text = resolve(bundle, id, values)?;
        Some(if text.contains(SEPARATOR) {
            text.replace(SEPARATOR, &self.mark("number-thousands", ","))
        } else {
            text
        })
    }

    fn translated(&self, id: &str, values: Option<&FluentArgs<'_>>) -> Option<String> {
        let bundle = &self.catalogue.translated;
        let text = self.resolved(bundle, id, values).filter(|text| text.len() <= MAX_MESSAGE_BYTES);
        if text.is_none() && (bundle.has_message(id) || index_of(self.tag()) != Some(ENGLISH)) {
            self.fallbacks.lock().unwrap_or_else(PoisonError::into_inner).insert(id.to_owned());
        }
        text
    }
}

#[doc(hidden)]
impl Language {
    /// Its BCP 47 tag, such as `el`, or `und` for a file that gives none.
    pub fn tag(&self) -> &str {
        &self.catalogue.tag
    }

    /// A message, on one line. An `id` that even English lacks is returned as it is.
    pub fn text(&self, id: &str) -> String {
        self.format(id, &[])
    }

    /// A message with its variables filled in. The one named `count` is a whole number: it chooses the plural
    /// and has its thousands set apart. The others are text.
    pub fn format(&self, id: &str, variables: &[(&str, &dyn Display)]) -> String {
        let mut values = FluentArgs::new();
        for &(name, value) in variables {
            let text = value.to_string();
            match text.parse::<u32>() {
                Ok(count) if name == "count" => values.set(name, count),
                _ if name == "count" => values.set(name, grouped(text).replace(',', SEPARATOR)),
                _ => values.set(name, text),
            }
        }
        let text = self.translated(id, Some(&values));
        text.or_else(|| self.resolved(&self.catalogue.english, id, Some(&values)))
            .unwrap_or_else(|| id.to_owned())
    }

    /// A message whose English is kept elsewhere, such as a figure's title.
    pub fn text_or(&self, id: &str, english: &str) -> String {
        self.translated(id, None).unwrap_or_else(|| english.to_owned())
    }

    /// A number to at most four decimal places, with this language's marks: 17,152.5 or 17.152,5.
    pub fn number(&self, value: f64) -> String {
        // Rounding to decimals could change the last digit of a large whole number.
        let digits =
            if value.fract() == 0.0 { value.abs().to_string() } else { Decimal(value.abs()).to_string() };
        let (whole, fraction) = digits.split_once('.').map_or((&*digits, None), |(a, b)| (a, Some(b)));
        let sign = if value < 0.0 { "−" } else { "" };
        let whole = grouped(whole).replace(',', &self.mark("number-thousands", ","));
        let fraction = fraction.map(|fraction| self.mark("number-decimal", ".") + fraction);
        format!("{sign}{whole}{}", fraction.unwrap_or_default())
    }
}

impl Default for Language {
    fn default() -> Self {
        static PLAIN: LazyLock<Language> =
            LazyLock::new(|| Language::of(Catalogue::new(TAGS[ENGLISH], None, vec![MESSAGES])));
        Self { catalogue: PLAIN.catalogue.clone(), fallbacks: Arc::default() }
    }
}

/// Reads `en`, `el` or `de`, with any region, or the language's name.
impl FromStr for Language {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        let index = match typed.trim().to_lowercase().as_str() {
            "english" => Some(ENGLISH),
            "greek" | "ελληνικά" => index_of("el"),
            "german" | "deutsch" => index_of("de"),
            // Anything longer, such as `de-museum.ftl`, may be a file's name.
            tag if tag.len() <= "de-at".len() => index_of(tag),
            _ => None,
        };
        let index = index.ok_or_else(|| Error::NotALanguage(typed.to_owned()))?;
        Ok(Self::of(Catalogue::new(TAGS[index], None, vec![MESSAGES])))
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.tag()).finish()
    }
}

/// Which built-in language a tag such as `de-AT` names.
fn index_of(tag: &str) -> Option<usize> {
    let primary = tag.split(['-', '_']).next()?;
    TAGS.iter().position(|known| known.eq_ignore_ascii_case(primary))
}

/// What is well formed in a built-in text. The tests see to it that this is all of it.
fn parsed(text: &str) -> Resource {
    Arc::new(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(sound, _)| sound))
}

fn bundle(tag: &str, resources: impl IntoIterator<Item = Resource>) -> Bundle {
    let mut bundle = Bundle::new_concurrent(tag.parse().into_iter().collect());
    // The fonts have no glyphs for the isolation marks.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.value >= 0.0 && number.value.fract() == 0.0 => {
            Some(grouped(number.value).replace(',', SEPARATOR))
        }
        _ => None,
    }));
    resources.into_iter().for_each(|resource| bundle.add_resource_overriding(resource));
    bundle
}

fn resolve(bundle: &Bundle, id: &str, values: Option<&FluentArgs<'_>>) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(id)?.value()?, values, &mut errors);
    errors.is_empty().then(|| text.replace('\n', " "))
}
