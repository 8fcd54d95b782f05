//! `game` and the three games.

use std::error::Error;

use stomakhion::diagram::{Paper, Theme};
use stomakhion::game::diagram::{Drawable, captioned, game_sheet, printable_kit};
use stomakhion::game::*;
use stomakhion::{tavla, triodion, zatrikon};

use crate::{Plain, exist, implement, variants};

fn play_a_turn<P: Opponent + Drawable>(name: &str) {
    let rules = <P::Rules as RuleSet>::PRESETS[0].1;
    let start = P::start(rules);
    assert_eq!((P::GAME, P::parse(&start.to_string(), rules)), (name, Ok(start)));
    let (mut game, throw) = (Game::seeded(start, 7), <P::Throw as Throw>::seeded(7, 0));
    let mut effort: Effort = Level::WEAKEST.effort();
    (effort.depth, effort.nodes, effort.lines, effort.rollouts, effort.seed, effort.deadline) =
        (1, 999, 1, 0, 7, None);
    effort.stop = Default::default();
    let Analysis { mut lines, depth: _, nodes: _, .. } = P::analyse(&game, throw, &effort);
    let Line { first, value: _, replies: _, .. } = lines.remove(0);
    assert!(start.moves_with(throw).contains(&first));
    game.play_text(throw, &start.write_move(first)).unwrap();
    let Annotations { last_move, throw: _, arrows, marks, .. } = game.annotations_after(1);
    assert_eq!((last_move, arrows, marks), (Some(first), Vec::<(P::Place, P::Place)>::new(), Vec::new()));
    assert_eq!(Game::from_record(&game.to_string(), &start).unwrap().position(), game.position());

    let _ = (captioned, game_sheet::<P>, printable_kit::<P>);
    let _ = || printable_kit(&start, Some(300.0), Paper::A4, Theme::Colour, P::TITLE);
    exist! {
        P: PASS rules turn outcome play_with read_move chart move_number clock is_progress repeats;
        P: diagram empty_board counters;
        P::Rules: SWITCH explain;
        P::Throw: CERTAIN from_random;
        Game<P>: new seed forget_seed turns start position_after outcome status play_with undo declare comment;
        Game<P>: preface tag set_tag describe_turn;
        Turn<P>: throw played after comment;
        Analysis<P::Move>: new best;
        Line<P::Move>: new;
        MoveError<P::Violation>: breaks is_malformed;
    }
}

#[test]
fn each_game_is_played_and_recorded() {
    play_a_turn::<triodion::Position>("triodion");
    play_a_turn::<tavla::Position>("tavla");
    play_a_turn::<zatrikon::Position>("zatrikon");
}

#[test]
fn shared_types() {
    implement!([Plain + Copy + PartialEq] Side, Level, Outcome, Reason, Value, NoDice);
    implement!([Plain + Error] ParseError, RecordError, diagram::TooLong, MoveError<tavla::Violation>);
    implement!([Plain] Effort, tavla::Game, triodion::Game, zatrikon::Game);
    let letters = Side::BOTH.map(|side| match side {
        Side::White => (side as u8, 'w'),
        Side::Black => (side as u8, 'b'),
    });
    assert_eq!(letters, [(0, Side::White.letter()), (1, Side::Black.letter())]);
    assert_eq!(Outcome::win(Side::Black, Reason::Checkmate).score(), "0-1");
    assert_eq!(Level::new(5), Some(Level::STRONGEST));
    assert!(Level::WEAKEST.choose(&triodion::Game::new(Default::default()), NoDice, 0).is_some());
    assert_eq!(ParseError::new("why").to_string(), "why");
    exist! {
        Effort: is_cut_short;
        Value: chance interval;
        Outcome: draw winner reason;
        RecordError: line column is_malformed;
    }
    use {MoveError::*, Reason::*, Value::*};
    let reasons = [
        TooFewPieces,
        Blocked,
        BorneOff,
        Checkmate,
        Stalemate,
        BareKing,
        DeadMaterial,
        Repetition,
        NoProgress,
        Declared,
    ];
    assert_eq!(reasons.map(|reason| reason as u8), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    variants!(Value: Advantage(0i32), WinIn(0u32), LossIn(0u32), Chance(_), Rollouts { wins: 0u32, games: 0u32 });
    variants!(MoveError<()>: Malformed(_), Illegal { rule: (), candidates: _ }, Ambiguous(_), GameOver(_),
        WrongThrow(_), MoveError::TooLong);
}

/// Each game's crate repeats the shared names that its users need.
macro_rules! repeat_shared_names {
    ($($game:ident),*) => {$({
        #[allow(unused_imports)]
        use $game::{
            Analysis, Annotations, Effort, Level, MoveError, Outcome, ParseError, Reason, RecordError, Side, Value,
            prelude,
        };
    })*};
}

#[test]
fn triodion() {
    use triodion::{Line, Move, MoveList, NoDice, Point, Position, Rules, Violation, Violation::*};
    repeat_shared_names!(triodion, tavla, zatrikon);
    let start = Position::default();
    let moves: MoveList<Move> = start.legal_moves();
    assert_eq!((moves.len(), start.moves_with(NoDice).len(), start.perft(2)), (24, 24, 552));
    assert_eq!((Point::all().count(), Line::all().count(), start.in_hand(Side::White)), (24, 16, 9));
    start.for_each_move(|chosen| assert_eq!(start.play(chosen), Ok(start.play_unchecked(chosen))));
    exist! {
        Move: place slide capturing to capture;
        Point: new file rank is_adjacent;
        Line: points;
        Position: piece_at remaining ban count_moves;
        Rules: BYZANTINE MERELS STANDARD with_shared_pieces;
        triodion::Game: play;
    }
    assert_eq!(moves[0].from(), None);
    variants!(Violation: GameOver, MustPlace, NoneInHand, NotOwnPiece(_), Occupied(_), NotAdjacent, Banned(_),
        CaptureOwed, NoThree, CaptureWhileEntering, SharedPiece, NoVictim(_), Protected(_));
}

#[test]
fn tavla() {
    use tavla::{Dice, Place, Play, Position, Rules, Step, Violation, Violation::*};
    assert_eq!(Dice::all().map(Dice::ways).sum::<u32>(), 216);
    assert_eq!(Position::default().count(Side::White, Place::WAITING), 15);
    let _: fn(Step) -> Place = Step::from;
    exist! {
        Dice: new faces;
        Place: BAR OFF point number all;
        Step: to hits;
        Play: PASS steps;
        Position: lone_pieces pips;
        Rules: BYZANTINE TABULA with_exact_off;
    }
    variants!(Violation: GameOver, NoPiece(_), Backward(_), NoSuchNumber(_), BarFirst, EnterFirst, BeyondHalfway,
        Closed(_), NotAllHome, NotRearmost, NotExact, FalseHit, UnusedDice(0usize));
}

#[test]
fn zatrikon() {
    use zatrikon::{Direction, Move, Piece, Position, Role, Rules, Square, Violation, Violation::*};
    let start = Position::default();
    assert_eq!(start.piece_at(start.king(Side::White)), Some(Piece { side: Side::White, role: Role::King }));
    let roles = Square::all().filter_map(|square| start.piece_at(square)).map(|Piece { side: _, role }| role);
    let pawns = roles.filter(|role| match role {
        Role::Pawn(Direction::Up | Direction::Down) => true,
        Role::Knight | Role::Bishop | Role::Rook | Role::Queen | Role::King => false,
    });
    assert_eq!((pawns.count(), Direction::Up as u8, Direction::Down as u8), (16, 0, 1));
    let _: fn(Move) -> Square = Move::from;
    exist! {
        Move: new promoting to promotion;
        Role: letter;
        Piece: letter;
        Position: is_check en_passant;
        Rules: MODERN SHATRANJ CIRCULAR;
        Square: new ring sector is_dark;
    }
    variants!(Violation: GameOver, NotOwnMan(_), NoSuchMan, FullCircle, OwnMan(_), Unreachable { role: _, to: _ },
        NothingToCapture(_), KingAttacked, PromotionOwed, NoPromotion, BareKing);
}
