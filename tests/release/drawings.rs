//! `silhouette`.

use std::error::Error;

use stomakhion::catalogue;
use stomakhion::silhouette::*;
use stomakhion::solver::Watch;

use crate::{Plain, exist, implement, variants};

#[test]
fn a_drawn_square_is_matched_and_fitted() {
    let (tangram, watch) = (catalogue::puzzle("tangram").unwrap(), Watch::new());
    let drawing =
        Drawing::read(b"<svg xmlns='http://www.w3.org/2000/svg'><path d='M0 0H9V9H0Z'/></svg>").unwrap();
    let matcher = Matcher::new(&tangram).flips(true).tolerance(Matcher::DEFAULT_TOLERANCE).watch(&watch);
    let found: Match = matcher.find(&drawing).unwrap();
    assert_eq!(found.arrangement().verify(&tangram, found.target(), true), Ok(()));
    assert!(found.is_within_rounding() && found.deviation() < 0.001);
    let strip = Drawing::from_rings(&[vec![[0.0, 0.0], [50.0, 0.0], [50.0, 1.0], [0.0, 1.0]]]).unwrap();
    let miss: Miss = matcher.find(&strip).unwrap_err();
    assert!(miss.is_exhausted());

    let fitter =
        Fitter::new(&tangram).flips(true).seed(1).effort(0.01).variants(1).closes_gaps(true).watch(&watch);
    let fits: Fits = fitter.fit(&drawing).unwrap();
    let best: &Fit = fits.best();
    assert!(fits.is_complete() && best.is_solution() && best.overlap() > 0.99);
}

#[test]
fn every_name_remains() {
    implement!([Plain] Drawing, Matcher, Match, Miss, Fitter, Fits, Fit);
    implement!([Plain + Error + PartialEq] ReadError, FitError, PieceSetError);
    exist! {
        Drawing: read_part of_shape to_svg rings area notes figures to_puzzle;
        Match: on_drawing corrected;
        Miss: partial corner;
        Fitter: MAX_PIECES EFFORTS progress;
        Fits: variants shape has_closed_gaps;
        Fit: figure;
    }
    use {FitError::*, PieceSetError::*, ReadError::*};
    assert_eq!(Drawing::read(b"").unwrap_err(), Empty);
    assert_eq!([Scattered, TooManyPieces, NoFigure].map(|error| error as u8), [0, 1, 2]);
    variants!(PieceSetError: Undivided, TooMany, OffGrid, NotSimple([_, _]), Overlap);
    variants!(ReadError: OtherFormat(""), CutOff, Damaged(_), NothingDrawn, OpenPath, OnlyBitmap, NoContrast,
        TooIntricate, PictureHasNoParts, NoSuchPart { name: _, known: _, .. }, PastLimit { limit: 0usize, what: "", .. });
}
