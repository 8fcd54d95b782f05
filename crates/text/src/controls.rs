//! Keeps a terminal from obeying someone's text.

use std::borrow::Cow;

/// The text with each control character but a line end or a tab spelt out, as `\u001b`. JSON keeps its meaning.
pub fn controls_shown(text: &str) -> Cow<'_, str> {
    let is_control = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
    if !text.contains(is_control) {
        return text.into();
    }
    let shown =
        |letter| if is_control(letter) { format!("\\u{:04x}", u32::from(letter)) } else { letter.into() };
    text.chars().map(shown).collect::<String>().into()
}
