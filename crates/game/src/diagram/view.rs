//! How a diagram is seen, and the words that go with it.

use std::f64::consts::PI;

use stomakhion_diagram::{Language, Scene, Theme};

use super::Drawable;
use crate::{Game, Outcome, Reason, Side, Throw};

/// The messages that the games share, for [`Language::including`].
#[doc(hidden)]
pub const MESSAGES: [&str; 3] =
    [include_str!("../../lang/en.ftl"), include_str!("../../lang/el.ftl"), include_str!("../../lang/de.ftl")];

/// The theme and the language of a diagram, and the side from which its board is seen.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View {
    /// The colours.
    pub theme: Theme,
    /// The language of the words.
    pub language: Language,
    /// The player who sits at the bottom.
    pub side: Side,
    /// A small picture is clearer without them.
    pub(super) has_coordinates: bool,
}

impl View {
    /// From White's side, in English.
    pub fn new(theme: Theme) -> Self {
        Self { theme, language: Language::default(), side: Side::White, has_coordinates: true }
    }

    /// The view in another language.
    #[must_use]
    pub fn language(self, language: &Language) -> Self {
        Self { language: language.clone(), ..self }
    }

    /// The view from this player's side.
    #[must_use]
    pub fn side(self, side: Side) -> Self {
        Self { side, ..self }
    }

    /// The language, with all the messages of a game.
    #[doc(hidden)]
    pub fn words<P: Drawable>(&self) -> Language {
        self.language.including(MESSAGES).including(P::MESSAGES)
    }

    /// "White" or "Black".
    #[doc(hidden)]
    pub fn name_of<P: Drawable>(&self, side: Side) -> String {
        self.words::<P>().text(["game-white", "game-black"][side])
    }

    /// A board is drawn from White's side and then [`oriented`](Self::oriented). What must end up upright is first
    /// turned through this angle.
    #[doc(hidden)]
    pub fn tilt(&self) -> f64 {
        [0.0, PI][self.side]
    }

    /// The board turned to face its viewer.
    #[doc(hidden)]
    pub fn oriented(&self, board: Scene) -> Scene {
        if self.side == Side::White { board } else { board.turned().turned() }
    }

    /// The view with the game's messages read once and for all, for a document of many diagrams.
    pub(super) fn prepared<P: Drawable>(&self) -> Self {
        Self { language: self.words::<P>(), ..self.clone() }
    }
}

#[doc(hidden)]
impl View {
    /// Such as "Byzantine rules, with shared pieces".
    pub fn name_of_rules<P: Drawable>(&self, rules: P::Rules) -> String {
        let (words, spelt) = (self.words::<P>(), rules.to_string());
        Vec::from_iter(spelt.split(' ').map(|word| words.text(&format!("{}-rules-{word}", P::GAME))))
            .join(", ")
    }

    /// A few sentences on the game's past.
    pub fn history<P: Drawable>(&self) -> String {
        self.words::<P>().text(&format!("{}-history", P::GAME))
    }

    /// The rules, as headings and paragraphs.
    pub fn sections<P: Drawable>(&self, rules: P::Rules) -> Vec<(String, String)> {
        let words = self.words::<P>();
        let paragraph = |ids: Vec<&str>| Vec::from_iter(ids.into_iter().map(|id| words.text(id))).join(" ");
        P::sections(rules).into_iter().map(|(heading, ids)| (words.text(heading), paragraph(ids))).collect()
    }

    /// Small pictures of the moves, with their captions.
    pub fn examples<P: Drawable>(&self, rules: P::Rules) -> Vec<(Scene, String)> {
        let view = Self { has_coordinates: false, ..self.prepared::<P>() };
        P::examples(rules, &view).into_iter().map(|(picture, id)| (picture, view.language.text(id))).collect()
    }

    /// The game's name.
    pub fn title<P: Drawable>(&self) -> String {
        self.words::<P>().text(&format!("{}-title", P::GAME))
    }

    /// Whose turn it is, or the result: [`Game::status`] in this language.
    pub fn status<P: Drawable>(&self, game: &Game<P>) -> String {
        let words = self.words::<P>();
        let side = |side| self.name_of::<P>(side);
        let Some(outcome) = game.outcome() else {
            let id = if P::Throw::CERTAIN.is_some() { "game-to-move" } else { "game-to-play" };
            return words.format(id, &[("side", &side(game.position().turn()))]);
        };
        let reason = words.text(reason(outcome));
        match outcome.winner() {
            Some(winner) => words.format("game-won", &[("side", &side(winner)), ("reason", &reason)]),
            None => words.format("game-drawn", &[("reason", &reason)]),
        }
    }

    /// A caption for the position after `plies` turns, which names the last of them.
    pub fn caption_after<P: Drawable>(&self, game: &Game<P>, plies: usize) -> String {
        match plies.checked_sub(1).and_then(|last| game.describe_turn(last)) {
            Some(turn) => self.words::<P>().format("game-after", &[("turn", &turn)]),
            None => self.words::<P>().text("game-start"),
        }
    }
}

fn reason(outcome: Outcome) -> &'static str {
    match (outcome.reason(), outcome.winner()) {
        (Reason::TooFewPieces, _) => "game-too-few-pieces",
        (Reason::Blocked, _) => "game-blocked",
        (Reason::BorneOff, _) => "game-borne-off",
        (Reason::Checkmate, _) => "game-checkmate",
        (Reason::Stalemate, _) => "game-stalemate",
        (Reason::BareKing, Some(_)) => "game-bare-king",
        (Reason::BareKing, None) => "game-bare-kings",
        (Reason::DeadMaterial, _) => "game-dead-material",
        (Reason::Repetition, _) => "game-repetition",
        (Reason::NoProgress, _) => "game-no-progress",
        (Reason::Declared, Some(_)) => "game-resignation",
        (Reason::Declared, None) => "game-agreement",
    }
}
