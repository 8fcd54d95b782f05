//! Numbers the solutions in a way that depends on their geometry alone.
//!
//! The target is moved to a canonical frame. There, placed pieces are ordered by their corners and then their colours, a tiling is the
//! sorted list of its pieces, and a solution is the least of its images under the target's symmetries. Users store
//! these numbers, so none of this may change.

use std::fmt;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use stomakhion_exact::{Motion, Point, Polygon, Shape};

use crate::paint::{Paint, Rgb};
use crate::search::{Kinds, Listing, Tile};
use crate::{Arrangement, PlacedPiece, Puzzle};

/// With fewer tilings, starting threads costs more than it saves.
const PARALLEL_TILINGS: usize = 20_000;

/// What tells one tile from another.
type Place = (Arc<Polygon>, Option<Rgb>);

/// Every solution of a target, numbered from 1.
///
/// A number survives moving or turning the target, renaming or reordering the pieces, and new releases.
#[derive(Clone)]
pub struct Solutions {
    names: Names,
    /// Every place that a piece takes in some tiling, in canonical order.
    places: Vec<Tile>,
    ranks: FxHashMap<Place, u32>,
    /// For each symmetry, where it takes each place.
    images: Vec<Vec<u32>>,
    /// The least tiling of each solution, in order.
    solutions: Vec<Box<[u32]>>,
}

impl Solutions {
    pub(crate) fn new(
        listing: Listing,
        names: Names,
        shape: &Shape,
        symmetries: &[Motion],
        flips: bool,
    ) -> Self {
        let kinds = &names.kinds;
        let place = |tile: &Tile| (tile.outline.clone(), kinds.colour(tile));
        let listed: FxHashMap<Place, &Tile> = listing.pieces.iter().map(|tile| (place(tile), tile)).collect();
        // The search skips most copies, so their pieces' places are added here.
        let copies =
            listed.values().flat_map(|tile| symmetries.iter().map(|symmetry| kinds.moved(tile, symmetry)));
        let different: FxHashMap<_, Tile> = copies.map(|tile| (place(&tile), tile)).collect();
        let mut places: Vec<Tile> = different.into_values().collect();
        if !places.is_empty() {
            let frame = canonical_frame(shape, flips);
            places.sort_by_cached_key(|tile| (tile.outline.moved(&frame), kinds.colour(tile)));
        }
        let ranks: FxHashMap<Place, u32> = places.iter().map(place).zip(0..).collect();
        let image =
            |symmetry| places.iter().map(|tile| ranks[&place(&kinds.moved(tile, symmetry))]).collect();
        let images: Vec<Vec<u32>> = symmetries.iter().map(image).collect();

        let listed: Vec<u32> = listing.pieces.iter().map(|tile| ranks[&place(tile)]).collect();
        let least = |tiling: &[u32]| least_image(&mapped(tiling, &listed), &images);
        let size = names.names.len();
        let mut solutions: Vec<Box<[u32]>> = if listing.tilings.len() < PARALLEL_TILINGS * size {
            listing.tilings.chunks(size).map(least).collect()
        } else {
            listing.tilings.par_chunks(size).map(least).collect()
        };
        solutions.sort_unstable();
        solutions.dedup();
        Self { names, places, ranks, images, solutions }
    }

    /// How many distinct solutions there are.
    pub fn len(&self) -> usize {
        self.solutions.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.solutions.is_empty()
    }

    /// The solution with this number, counting from 1.
    pub fn get(&self, number: usize) -> Option<Arrangement> {
        self.solutions.get(number.checked_sub(1)?).map(|tiling| self.arrangement(tiling))
    }

    /// The solutions, from number 1.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Arrangement> {
        self.solutions.iter().map(|tiling| self.arrangement(tiling))
    }

    /// The solution with this number, then its different turned and mirrored copies. Empty if there is no such number.
    pub fn copies(&self, number: usize) -> Vec<Arrangement> {
        let Some(tiling) = number.checked_sub(1).and_then(|index| self.solutions.get(index)) else {
            return Vec::new();
        };
        let mut copies: Vec<Box<[u32]>> = self.images.iter().map(|image| mapped(tiling, image)).collect();
        copies.sort_unstable();
        copies.dedup();
        copies.iter().map(|copy| self.arrangement(copy)).collect()
    }

    /// Every tiling, with the number of the solution that it is a copy of.
    pub fn tilings(&self) -> impl Iterator<Item = (usize, Arrangement)> {
        (1..=self.len()).flat_map(|number| self.copies(number).into_iter().map(move |copy| (number, copy)))
    }

    /// Which solution `arrangement` is a copy of. It must lie on the target: see [`Arrangement::aligned_with`].
    pub fn number_of(&self, arrangement: &Arrangement) -> Option<usize> {
        let places = arrangement.pieces().iter().map(|piece| self.place_of(piece));
        self.number_of_places(&places.collect::<Option<Vec<u32>>>()?)
    }

    /// The names of the pieces that lie in the same place in every solution, but for the target's symmetries.
    pub fn forced(&self) -> Vec<String> {
        let Some(first) = self.get(1) else { return Vec::new() };
        let is_forced = |piece: &&PlacedPiece| {
            let place = self.place_of(piece).expect("a solution is made of places") as usize;
            self.solutions.iter().all(|tiling| self.images.iter().any(|image| tiling.contains(&image[place])))
        };
        first.pieces().iter().filter(is_forced).map(|piece| piece.name().to_owned()).collect()
    }

    /// The least tiling of each solution, as places.
    pub(crate) fn as_places(&self) -> &[Box<[u32]>] {
        &self.solutions
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = &Polygon> {
        self.places.iter().map(|tile| &*tile.outline)
    }

    pub(crate) fn place(&self, place: u32) -> &Polygon {
        &self.places[place as usize].outline
    }

    fn place_of(&self, piece: &PlacedPiece) -> Option<u32> {
        self.ranks.get(&(piece.outline().clone().into(), self.names.colour_of(piece))).copied()
    }

    /// The place that `motion` takes `place` to, if a piece ever lies there.
    pub(crate) fn moved_place(&self, place: u32, motion: &Motion) -> Option<u32> {
        let tile = &self.places[place as usize];
        self.ranks.get(&(tile.outline.moved(motion).into(), self.names.kinds.colour(tile))).copied()
    }

    pub(crate) fn number_of_places(&self, tiling: &[u32]) -> Option<usize> {
        self.solutions.binary_search(&least_image(tiling, &self.images)).ok().map(|index| index + 1)
    }

    pub(crate) fn arrangement(&self, tiling: &[u32]) -> Arrangement {
        self.names.give(tiling.iter().map(|&place| &self.places[place as usize]))
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("len", &self.len()).finish_non_exhaustive()
    }
}

fn least_image(tiling: &[u32], images: &[Vec<u32>]) -> Box<[u32]> {
    images.iter().map(|image| mapped(tiling, image)).min().expect("the identity is a symmetry")
}

fn mapped(tiling: &[u32], map: &[u32]) -> Box<[u32]> {
    let mut mapped: Box<[u32]> = tiling.iter().map(|&place| map[place as usize]).collect();
    mapped.sort_unstable();
    mapped
}

/// Of the motions that lay a longest side along the x axis from the origin, with the shape above it, the first that
/// makes the shape least.
fn canonical_frame(shape: &Shape, flips: bool) -> Motion {
    let squared_length = |[from, to]: &[&Point; 2]| (*to - *from).dot(&(*to - *from));
    let longest = shape.sides().map(|side| squared_length(&side)).max();
    let axis = [&Point::ORIGIN, &Point::new(1, 0)];
    let frames = shape.sides().filter(|side| Some(squared_length(side)) == longest).flat_map(|[from, to]| {
        [Motion::laying([from, to], axis, false), Motion::laying([to, from], axis, true).filter(|_| flips)]
    });
    frames.flatten().min_by_key(|frame| shape.moved(frame)).expect("a side that was searched has a length")
}

/// Hands out the pieces' names to the places of a tiling.
#[derive(Clone)]
pub(crate) struct Names {
    kinds: Kinds,
    names: Vec<(String, Paint)>,
    /// Each piece's place in the puzzle and whether it is mirrored, by kind and then unmirrored first.
    by_kind: Vec<(usize, bool)>,
}

impl Names {
    pub(crate) fn new(puzzle: &Puzzle, kinds: &Kinds) -> Self {
        let sorted = |members: &[(usize, bool)]| {
            let mut members = members.to_vec();
            members.sort_by_key(|&(_, is_mirrored)| is_mirrored);
            members
        };
        let names = puzzle
            .pieces()
            .iter()
            .enumerate()
            .map(|(index, piece)| (piece.name().to_owned(), puzzle.paint(index)))
            .collect();
        Self { kinds: kinds.clone(), names, by_kind: kinds.members().flat_map(sorted).collect() }
    }

    /// The colour that the puzzle gives to the piece of this name.
    fn colour_of(&self, piece: &PlacedPiece) -> Option<Rgb> {
        let named = self.names.iter().find(|(name, _)| name == piece.name());
        named.map_or(piece.colour(), |(_, paint)| paint.colour)
    }

    /// Congruent pieces are matched so that as few as possible are flipped.
    pub(crate) fn give<'a>(&self, tiling: impl Iterator<Item = &'a Tile>) -> Arrangement {
        let mut tiling: Vec<&Tile> = tiling.collect();
        tiling.sort_by_key(|tile| self.kinds.of(tile));
        let mut matched: Vec<_> = self.by_kind.iter().zip(tiling).collect();
        matched.sort_unstable_by_key(|(member, _)| member.0);
        Arrangement::new(matched.into_iter().map(|(&(index, is_mirrored), tile)| {
            PlacedPiece::shared(
                self.names[index].0.clone(),
                tile.outline.clone(),
                is_mirrored != self.kinds.of(tile).1,
                self.names[index].1,
            )
        }))
    }
}
