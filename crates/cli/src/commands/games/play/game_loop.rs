//! A game that is being played, and who plays it.

use stomakhion::game::{Game, Level};

use super::super::catalogue::PlayableGame;
use super::autosave::Autosave;
use super::console::Console;

pub(super) struct GameLoop<P: PlayableGame> {
    pub(super) game: Game<P>,
    /// The computer's level on each side, or `None` for a person.
    pub(super) levels: [Option<Level>; 2],
    pub(super) seed: u64,
    pub(super) has_real_dice: bool,
    pub(super) json: bool,
    pub(super) autosave: Autosave,
    /// Without one, the talk is a stream of lines for a script to read.
    pub(super) console: Option<Console>,
}

/// Whether the dice leave no choice, so that the play is entered for the player.
pub(super) fn is_forced<P: PlayableGame>(position: &P, throw: P::Throw) -> bool {
    P::HAS_DICE && position.moves_with(throw).len() < 2
}
