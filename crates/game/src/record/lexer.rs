//! Cuts a record into tags, comments and words.

use super::claim::StatedResult;
use super::{Location, RecordError};
use crate::notation::text::quoted;

const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

#[derive(Debug)]
pub(super) enum Token<'a> {
    Tag { name: &'a str, value: String },
    Comment(&'a str),
    Word(&'a str),
}

pub(super) struct Lexer<'a> {
    rest: &'a str,
    at: Location,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text.trim_start_matches('\u{feff}'), at: Location { line: 1, column: 1 } }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        for (index, letter) in taken.char_indices() {
            if letter == '\n' || letter == '\r' && !self.rest[index + 1..].starts_with('\n') {
                self.at = Location { line: self.at.line + 1, column: 1 };
            } else {
                self.at.column += 1;
            }
        }
        self.rest = rest;
        taken
    }

    fn take_until(&mut self, ends: impl FnMut(char) -> bool) -> &'a str {
        self.take(self.rest.find(ends).unwrap_or(self.rest.len()))
    }

    fn token(&mut self, first: char) -> Result<Token<'a>, String> {
        match first {
            '[' => self.tag(),
            '{' => {
                let end = self.rest.find('}').ok_or("this comment has no closing }")?;
                Ok(Token::Comment(&self.take(end + 1)[1..end]))
            }
            ';' | '%' | '#' => Ok(Token::Comment(&self.take_until(is_line_end)[1..])),
            // Tavla's mark for a repeated step, when a space separates it from the step.
            '(' if self.rest.starts_with("(2)") || self.rest.starts_with("(3)") => {
                Ok(Token::Word(self.take(3)))
            }
            '(' => self.aside(),
            '$' if self.rest[1..].starts_with(|c: char| c.is_ascii_digit()) => {
                Ok(Token::Word(self.take(self.rest.len() - after_digits(&self.rest[1..]).len())))
            }
            _ => Ok(Token::Word(self.word())),
        }
    }

    fn word(&mut self) -> &'a str {
        let word = self.take(self.spaced_result().unwrap_or_else(|| self.word_length()));
        // Straight after a word, a semicolon is punctuation. As a comment it would hide the moves after it.
        self.take_until(|c| c != ';');
        word
    }

    /// The length of the next word, without a `$1`, a side line or a result that touches it.
    fn word_length(&self) -> usize {
        let ends_at = |&(index, letter): &(usize, char)| match letter {
            '$' => true,
            // Tavla's mark for a repeated step is part of the word.
            '(' => {
                let inside = &self.rest[index + 1..];
                inside.starts_with(')') || !after_digits(inside).starts_with(')')
            }
            _ => ends_word(letter),
        };
        let length =
            self.rest.char_indices().skip(1).find(ends_at).map_or(self.rest.len(), |(index, _)| index);
        let after_mark = self.rest[..length].rfind(['#', '+', '!', '?']).map(|mark| mark + 1);
        let is_result = |&start: &usize| {
            matches!(StatedResult::read(&self.rest[start..length]), Some(StatedResult::Finished(_)))
        };
        after_mark.filter(is_result).unwrap_or(length)
    }

    /// The length of a result such as `1 - 0`, if one comes next.
    fn spaced_result(&self) -> Option<usize> {
        const LONGEST: usize = "1/2 – 1/2".len();
        let first = ["1 ", "0 ", "½ ", "1/2 "].into_iter().find(|first| self.rest.starts_with(first))?;
        (first.len() + 1..=LONGEST).find(|&length| {
            self.rest.split_at_checked(length).is_some_and(|(text, after)| {
                after.chars().next().is_none_or(ends_word) && StatedResult::read(text).is_some()
            })
        })
    }

    /// A remark or a side line in round brackets, which may nest. Neither changes the game.
    fn aside(&mut self) -> Result<Token<'a>, String> {
        let (mut depth, mut in_comment) = (0, false);
        let closes = |letter| {
            match letter {
                '{' | '}' => in_comment = letter == '{',
                '(' if !in_comment => depth += 1,
                ')' if !in_comment => depth -= 1,
                _ => {}
            }
            depth == 0
        };
        let end = self.rest.find(closes).ok_or("this bracket has no closing )")?;
        Ok(Token::Comment(&self.take(end + 1)[1..end]))
    }

    fn tag(&mut self) -> Result<Token<'a>, String> {
        let (mut in_quotes, mut escaped) = (false, false);
        let inside = &self.take_until(|c| {
            in_quotes ^= c == '"' && !escaped;
            escaped = c == '\\' && !escaped;
            is_line_end(c) || c == ']' && !in_quotes
        })[1..];
        let (name, value) = inside.trim().split_at(inside.trim().find(|c| !is_in_name(c)).unwrap_or(0));
        if name.is_empty() || !self.rest.starts_with(']') {
            return Err(format!("the tag {} should look like [Name \"value\"], on one line", quoted(inside)));
        }
        self.take(1);
        Ok(Token::Tag { name, value: unquoted(value.trim_start_matches([':', '=', ' ', '\t']).trim()) })
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Result<(Location, Token<'a>), RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.take_until(|c| !is_blank(c));
        let (at, first) = (self.at, self.rest.chars().next()?);
        Some(self.token(first).map(|token| (at, token)).map_err(|message| at.malformed(message)))
    }
}

pub(super) fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}

fn ends_word(letter: char) -> bool {
    is_blank(letter) || matches!(letter, '{' | '[' | ';')
}

fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n' | '\r')
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | '\u{feff}' | '\u{200b}' | '\u{1a}')
}

fn unquoted(value: &str) -> String {
    let inside = |quotes: &[char]| value.strip_prefix(quotes)?.strip_suffix(quotes);
    let mut letters = inside(&QUOTES).or_else(|| inside(&SINGLE_QUOTES)).unwrap_or(value).chars().peekable();
    let mut text = String::new();
    while let Some(letter) = letters.next() {
        text.push(letters.next_if(|next| letter == '\\' && matches!(next, '\\' | '"')).unwrap_or(letter));
    }
    text
}
