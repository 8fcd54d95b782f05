//! The tags at the head of a record.

use super::lexer::is_in_name;
use super::{FORMAT, Location, RecordError};
use crate::notation::rules::rules_known_as;
use crate::notation::text::{quoted, tidy};
use crate::{Game, ParseError, Position};

const MAX_TAGS: usize = 200;
const MAX_TAG_CHARACTERS: usize = 1_000;

/// The tags that are written from the game, and cannot be set.
#[derive(Clone, Copy)]
enum ReservedTag {
    Format,
    Game,
    Rules,
    Start,
    Seed,
    Result,
}

impl ReservedTag {
    fn named(name: &str) -> Option<Self> {
        Some(match name.to_lowercase().as_str() {
            "format" => Self::Format,
            "game" => Self::Game,
            "rules" | "rule" | "ruleset" | "variant" => Self::Rules,
            "start" | "position" | "fen" => Self::Start,
            "seed" => Self::Seed,
            "result" => Self::Result,
            _ => return None,
        })
    }
}

#[derive(Default)]
pub(super) struct Header {
    known: [Option<(Location, String)>; 6],
    others: Vec<(Location, String, String)>,
}

impl Header {
    pub(super) fn add(&mut self, at: Location, name: &str, value: String) -> Result<(), RecordError> {
        check_length(name, &value).map_err(|error| at.malformed(error))?;
        let is_repeated = match ReservedTag::named(name) {
            // Programs that write PGN fill an unknown tag with one of these.
            Some(_) if matches!(value.trim(), "" | "?") => false,
            Some(ReservedTag::Rules) if value.eq_ignore_ascii_case("from position") => false,
            Some(tag) => self.known[tag as usize].replace((at, tidy(&value))).is_some(),
            None => {
                self.others.push((at, name.to_owned(), value));
                self.others.iter().filter(|(_, other, _)| other.eq_ignore_ascii_case(name)).count() > 1
            }
        };
        if is_repeated {
            return Err(at.malformed(format_args!("the tag {} is given twice; keep one", quoted(name))));
        }
        if self.others.len() > MAX_TAGS {
            return Err(at.malformed(format_args!("a record may have at most {MAX_TAGS} tags")));
        }
        Ok(())
    }

    /// The game before its first move.
    pub(super) fn game<P: Position>(&self, assumed: &P) -> Result<Game<P>, RecordError> {
        self.read(ReservedTag::Format, |text| match text.parse() {
            Ok(1..=FORMAT) => Ok(()),
            _ => Err(format!("format {} is unknown; this version reads format {FORMAT}", quoted(text))),
        })?;
        let implied = self.read(ReservedTag::Game, |text| {
            let plain = text.to_lowercase().replace('ô', "o").replace('\u{302}', "");
            let implied = rules_known_as::<P::Rules>(text);
            (plain == P::GAME || implied.is_some())
                .then_some(implied)
                .ok_or_else(|| format!("this is a game of {}, not {}", quoted(text), P::GAME))
        })?;
        let rules =
            self.read(ReservedTag::Rules, str::parse)?.or(implied.flatten()).unwrap_or(assumed.rules());
        let start = match self.read(ReservedTag::Start, |text| P::parse(text, rules))? {
            Some(start) => start,
            None if *assumed == P::start(assumed.rules()) => P::start(rules),
            None => {
                self.read(ReservedTag::Rules, |_| P::parse(&assumed.to_string(), rules))?.unwrap_or(*assumed)
            }
        };
        let seed = self.read(ReservedTag::Seed, |text| {
            text.parse().map_err(|_| format!("the seed {} is not a whole number below 2^64", quoted(text)))
        })?;
        let mut game = seed.map_or_else(|| Game::new(start), |seed| Game::seeded(start, seed));
        for (at, name, value) in &self.others {
            game.set_tag(name, value).map_err(|error| at.malformed(error))?;
        }
        Ok(game)
    }

    pub(super) fn result(&self) -> Option<&(Location, String)> {
        self.known[ReservedTag::Result as usize].as_ref()
    }

    fn read<T, E: std::fmt::Display>(
        &self,
        tag: ReservedTag,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, RecordError> {
        let given = self.known[tag as usize].as_ref();
        given.map(|(at, text)| parse(text).map_err(|error| at.malformed(error))).transpose()
    }
}

impl<P: Position> Game<P> {
    /// The value of a tag such as `White` or `Event`, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// Sets a tag such as `White` or `Event`. Line breaks in the value become spaces.
    ///
    /// # Errors
    /// If the name is not one word, or is one that the game itself decides, such as `Result`, or a slip
    /// for one; if the tag has over 1,000 characters; or if there are 200 tags already.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), ParseError> {
        check_length(name, value)?;
        check_spelling(name)?;
        let value = value.replace(char::is_control, " ");
        let is_free = !name.is_empty() && name.chars().all(is_in_name) && ReservedTag::named(name).is_none();
        match self.tags.iter().position(|(other, _)| other.eq_ignore_ascii_case(name)) {
            Some(index) => self.tags[index].1 = value,
            None if is_free && self.tags.len() < MAX_TAGS => self.tags.push((name.to_owned(), value)),
            None => return Err(ParseError::new(format_args!("the tag {} cannot be set", quoted(name)))),
        }
        Ok(())
    }
}

/// Kept as the user's own, a misspelt tag would leave the moves to be read as another game.
fn check_spelling(name: &str) -> Result<(), ParseError> {
    let is_slip = |known: &&str| stomakhion_text::edits(known, name) == 1;
    ["Rules", "Start"].into_iter().find(is_slip).map_or(Ok(()), |known| {
        Err(ParseError::new(format_args!("there is no tag {}; did you mean {known}?", quoted(name))))
    })
}

fn check_length(name: &str, value: &str) -> Result<(), ParseError> {
    if name.chars().chain(value.chars()).nth(MAX_TAG_CHARACTERS).is_none() {
        return Ok(());
    }
    Err(ParseError::new(format_args!(
        "the tag {} has more than {MAX_TAG_CHARACTERS} characters; put long text in a {{ }} comment",
        quoted(name)
    )))
}
