//! The three board games. A game is its record, which the page keeps and sends with each request.

use serde::Deserialize;
use serde_json::{Value, json};
use stomakhion::diagram::{Language, Scene, Theme};
use stomakhion::game::diagram::View;
use stomakhion::game::{Game, Level, Opponent, Position, RuleSet, Side, Throw};
use stomakhion::{tavla, triodion, zatrikon};
use stomakhion_diagram::Path;
use stomakhion_game::diagram::pointing::{Action, Pointable, Pointing};

use crate::Outcome;

/// The games' names in records and addresses.
pub const GAMES: [&str; 3] = [triodion::Position::GAME, tavla::Position::GAME, zatrikon::Position::GAME];

/// Calls a generic function for the game of this name.
macro_rules! for_game {
    ($name:expr, $function:ident($($argument:expr),*)) => {
        match $name {
            triodion::Position::GAME => $function::<triodion::Position>($($argument),*),
            tavla::Position::GAME => $function::<tavla::Position>($($argument),*),
            zatrikon::Position::GAME => $function::<zatrikon::Position>($($argument),*),
            other => Err(format!("there is no game {other:?}").into()),
        }
    };
}

#[derive(Deserialize)]
pub(crate) struct Request {
    game: String,
    language: String,
    /// Decides the computer's choices, and the dice of a record that has no seed of its own.
    seed: u64,
    #[serde(flatten)]
    act: Act,
}

#[derive(Deserialize)]
#[serde(tag = "act", rename_all = "kebab-case")]
enum Act {
    /// `levels` has the computer's for each side, or 0 for a person. The other acts are on the record in the file.
    Start {
        rules: String,
        levels: [u8; 2],
    },
    Look {
        thrown: bool,
        touches: Vec<String>,
    },
    Play {
        text: String,
    },
    Think,
    Hint,
    Undo,
    Rules,
}

impl Request {
    pub(crate) fn run(&self, file: &[u8]) -> Outcome<Value> {
        for_game!(self.game.as_str(), answer(self, &stomakhion_text::decode(file)))
    }
}

/// What the gallery shows of a game before the engine has loaded: its title and rule sets, and its start.
///
/// # Errors
///
/// If `name` is not among the [`GAMES`].
pub fn described(name: &str, language: &Language) -> Outcome<(Value, Scene)> {
    fn describe<P: Pointable>(view: &View) -> Outcome<(Value, Scene)> {
        let presets = P::Rules::PRESETS.iter().map(|&(_, rules)| rules);
        let switched =
            presets.clone().filter_map(|rules| Some(P::Rules::SWITCH?.1(rules)).filter(|&it| it != rules));
        let named = |rules: P::Rules| [rules.to_string(), view.name_of_rules::<P>(rules)];
        let rules = Vec::from_iter(presets.chain(switched).map(named));
        let start = P::start(P::Rules::default()).diagram(view, &Default::default());
        Ok((json!({ "title": view.title::<P>(), "rules": rules }), start))
    }
    for_game!(name, describe(&View::new(Theme::default()).language(language)))
}

fn answer<P: Pointable + Opponent>(request: &Request, record: &str) -> Outcome<Value> {
    let mut game: Game<P> = match &request.act {
        Act::Start { rules, levels } => {
            let mut game = Game::seeded(P::start(rules.parse()?), request.seed);
            Side::BOTH.into_iter().for_each(|side| game.seat(side, Level::new(levels[side])));
            game
        }
        _ => record.parse()?,
    };
    let levels = Side::BOTH.map(|side| game.player(side).and_then(|player| player.level(None)));
    let viewer = if matches!(levels, [Some(_), None]) { Side::Black } else { Side::White };
    let view = View::new(Theme::default()).language(&request.language.parse()?).side(viewer);
    let view = view.clone().language(&view.words::<P>());
    let seed = game.seed().unwrap_or(request.seed);
    let throw_in = |game: &Game<P>| P::Throw::seeded(seed, game.turns().len());
    let throw = throw_in(&game);

    let mut turn = Turn { is_thrown: false, pointing: None, hint: None };
    match &request.act {
        Act::Start { .. } => {}
        Act::Rules => return Ok(rules::<P>(game.position().rules(), &view.side(Side::White))),
        Act::Look { thrown, touches } => {
            let mut pointing = Pointing::new(game.position(), throw);
            for place in touches {
                pointing.touch(place.parse()?);
            }
            match pointing.finished()[..] {
                [only] if !touches.is_empty() => game.play_with(throw, only)?,
                _ => turn = Turn { is_thrown: *thrown, pointing: Some(pointing), hint: None },
            }
        }
        Act::Play { text } => game.play_text(throw, text)?,
        Act::Think => {
            if let Some(chosen) = levels[game.position().turn()].and_then(|it| it.choose(&game, throw, seed))
            {
                game.play_with(throw, chosen)?;
            }
        }
        Act::Hint => {
            turn = Turn { is_thrown: true, pointing: None, hint: Level::STRONGEST.choose(&game, throw, seed) }
        }
        Act::Undo => while game.undo().is_some() && levels[game.position().turn()].is_some() {},
    }
    Ok(turn.shown(&game, throw_in(&game), levels, &view))
}

/// How far the player has got with the turn that is due.
struct Turn<P: Position> {
    is_thrown: bool,
    pointing: Option<Pointing<P>>,
    hint: Option<P::Move>,
}

impl<P: Pointable> Turn<P> {
    fn shown(self, game: &Game<P>, throw: P::Throw, levels: [Option<Level>; 2], view: &View) -> Value {
        let (position, plies) = (game.position(), game.turns().len());
        let (mover, is_over) = (position.turn(), game.outcome().is_some());
        let must_throw = P::Throw::CERTAIN.is_none() && !self.is_thrown && !is_over;
        let is_open = !(is_over || must_throw || levels[mover].is_some());
        let pointing = self.pointing.unwrap_or_else(|| Pointing::new(position, throw));

        let mut annotations =
            self.hint.map_or_else(|| game.annotations_after(plies), |it| pointing.showing(it));
        if !must_throw && !is_over {
            annotations.throw = Some(throw);
        }
        let (shown, board) = position.part_way(pointing.touches(), view, &annotations);
        let field = |touch: (Action, P::Place)| {
            let (outline, spot) = shown.field(mover, touch);
            let turned = |path: Path| path.turned(view.tilt(), board.area().centre());
            json!({
                "place": touch.1.to_string(),
                "action": format!("{:?}", touch.0).to_lowercase(),
                "isHeld": pointing.held() == Some(touch.1),
                "outline": turned(outline).to_svg_data(),
                "spot": turned(Path::line(spot, spot)).bounds().centre(),
            })
        };
        let choice = |played: P::Move| [played.to_string(), view.language.text(P::choice(played))];
        let (fields, choices) =
            if is_open { (pointing.open(), pointing.finished()) } else { Default::default() };
        json!({
            "record": game.to_string(),
            "rules": position.rules().to_string(),
            "levels": levels.map(|level| level.map_or(0, Level::number)),
            "status": view.status(game),
            "mover": mover as usize,
            "isOver": is_over,
            "mustThrow": must_throw,
            "turns": Vec::from_iter((0..plies).filter_map(|ply| game.describe_turn(ply))),
            "throw": throw.to_string(),
            "fields": Vec::from_iter(fields.into_iter().map(field)),
            "choices": Vec::from_iter(choices.into_iter().map(choice)),
            "hint": self.hint.map(|played| position.write_move(played)),
            "board": board.to_svg(),
        })
    }
}

fn rules<P: Pointable>(rules: P::Rules, view: &View) -> Value {
    let examples =
        view.examples::<P>(rules).into_iter().map(|(picture, caption)| [picture.to_svg(), caption]);
    json!({
        "examples": Vec::from_iter(examples),
        "sections": view.sections::<P>(rules),
        "history": view.history::<P>(),
    })
}
