//! `diagram`, and the drawing that `replay` shares.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use stomakhion::game::diagram::View;
use stomakhion::game::{self, Annotations, Game, ParseError, Side};
use stomakhion_game::diagram::captioned;
use stomakhion_game::support::{ChartStyle, Medium};

use super::catalogue::PlayableGame;
use super::screen;
use super::setup::{DiceOption, Setup, refusal, status_of};
use crate::args::language::LanguageOption;
use crate::args::lengths::parse_size;
use crate::exit::{Failure, Outcome, Status};
use crate::output::picture::PictureOptions;
use crate::output::terminal::{self, outln};

#[derive(Args)]
pub(crate) struct Diagram<P: PlayableGame> {
    #[command(flatten)]
    setup: Setup<P>,

    #[command(flatten)]
    dice: DiceOption<P>,

    /// Play this move, and show it as the last one; repeat the flag for more
    #[arg(long = "move", value_name = "MOVE")]
    moves: Vec<String>,

    /// Print one JSON object, not the board
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    drawing: DiagramOptions<P>,
}

impl<P: PlayableGame> Diagram<P> {
    pub(super) fn run(self) -> Outcome {
        let mut game = Game::new(self.setup.position()?);
        for typed in &self.moves {
            let (throw, play) = match typed.split_once(':').filter(|_| P::HAS_DICE) {
                Some((throw, play)) => (throw.parse().map_err(Failure::bad_input)?, play),
                None => (self.dice.required()?, typed.as_str()),
            };
            game.play_text(throw, play)
                .map_err(|error| Failure::Message(status_of(error.is_malformed()), refusal(play, &error)))?;
        }
        let mut annotations = game.annotations_after(game.turns().len());
        annotations.throw = self.dice.dice.or(annotations.throw);
        self.drawing.show(game.position(), annotations, Side::White, |view| view.status(&game), self.json)?;
        if self.json {
            terminal::print_json(&GameStatus::of(&game))?;
        }
        Ok(Status::Yes)
    }
}

/// Where a game stands, in JSON.
#[derive(Serialize)]
pub(super) struct GameStatus {
    rules: String,
    position: String,
    turn: Side,
    plies: usize,
    result: &'static str,
    outcome: Option<game::Outcome>,
}

impl GameStatus {
    pub(super) fn of<P: PlayableGame>(game: &Game<P>) -> Self {
        let (position, outcome) = (game.position(), game.outcome());
        Self {
            rules: position.rules().to_string(),
            position: position.to_string(),
            turn: position.turn(),
            plies: game.turns().len(),
            result: outcome.map_or("*", game::Outcome::score),
            outcome,
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub(super) struct DiagramOptions<P: PlayableGame> {
    /// Draw it in this SVG, PNG or PDF file
    #[arg(short, long, value_name = "PATH")]
    pub(super) output: Option<PathBuf>,

    #[arg(long = "arrow", value_name = "FROM-TO", value_delimiter = ',', value_parser = parse_arrow::<P>)]
    #[arg(help = format!("Draw arrows between places, such as {}", P::SAMPLE_ARROW))]
    arrows: Vec<Arrow<P>>,

    /// Mark places; put commas between several
    #[arg(long = "mark", value_name = "PLACE", value_delimiter = ',', value_parser = str::parse::<P::Place>)]
    marks: Vec<P::Place>,

    /// Draw the board from this player's side: white or black [default: white, or in a record the person's]
    #[arg(long, value_name = "SIDE", value_parser = parse_side)]
    from: Option<Side>,

    /// Leave out the line under the board
    #[arg(long, requires = "output")]
    no_caption: bool,

    #[command(flatten)]
    pub(super) language: LanguageOption,

    /// The same as --width
    #[arg(long, value_name = "LENGTH", requires = "output", conflicts_with = "width", value_parser = parse_size, allow_hyphen_values = true)]
    size: Option<f64>,

    #[command(flatten)]
    pub(super) picture: PictureOptions,
}

fn parse_side(typed: &str) -> Result<Side, &'static str> {
    Side::BOTH
        .into_iter()
        .find(|side| side.to_string().eq_ignore_ascii_case(typed))
        .ok_or("write white or black")
}

type Arrow<P> = (<P as game::Position>::Place, <P as game::Position>::Place);

fn parse_arrow<P: PlayableGame>(typed: &str) -> Result<Arrow<P>, ParseError> {
    let (from, to) = typed
        .split_once(['-', '–', '/'])
        .ok_or_else(|| ParseError::new(format_args!("name two places, as in {}", P::SAMPLE_ARROW)))?;
    Ok((from.trim().parse()?, to.trim().parse()?))
}

impl<P: PlayableGame> DiagramOptions<P> {
    /// The view that the flags ask for. It is from `side` unless they name one.
    pub(super) fn view(&self, side: Side) -> View {
        View::new(self.picture.theme).language(&self.language.lang).side(self.from.unwrap_or(side))
    }

    /// Plain text is always from White's side, so `--from` asks for the terminal's chart even in a pipe.
    fn chart_style(&self, side: Side) -> ChartStyle {
        match (screen::chart_style(self.from.unwrap_or(side)), self.from) {
            (ChartStyle::TEXT, Some(side)) => ChartStyle { medium: Medium::Terminal, side },
            (style, _) => style,
        }
    }

    /// Draws the position in the output file or, without one and unless `is_quiet`, in the terminal.
    pub(super) fn show(
        &self,
        position: &P,
        mut annotations: Annotations<P>,
        side: Side,
        caption: impl Fn(&View) -> String,
        is_quiet: bool,
    ) -> Outcome<()> {
        annotations.arrows.clone_from(&self.arrows);
        annotations.marks.clone_from(&self.marks);
        let Some(path) = &self.output else {
            return if is_quiet {
                Ok(())
            } else {
                terminal::print_styled(position.chart_in(self.chart_style(side), &annotations))?;
                outln!("{position}\n{}", caption(&View::new(self.picture.theme)))
            };
        };
        let view = self.view(side);
        let diagram = position.diagram(&view, &annotations);
        // Scaled before it is captioned, so that the words stay large enough to read.
        let scale = self.size.or(self.picture.width).map_or(1.0, |width| width / diagram.width());
        let caption = if self.no_caption { String::new() } else { caption(&view) };
        self.picture
            .save(path, &captioned(&diagram.scaled(scale), self.picture.title_or(""), &caption, &view))?;
        self.language.warn_of_fallbacks();
        Ok(())
    }
}
