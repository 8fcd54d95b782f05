//! Iterative deepening over the moves at the root.

mod alpha_beta;
mod ordering;
mod score;
mod table;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::{Analysis, Deterministic, Effort, Game, Variation};
use alpha_beta::{Node, Searcher};
use score::{INFINITE, MAX_DEPTH};

/// What [`search`] needs to know about a game without dice.
pub trait Searchable: Deterministic {
    /// A well-mixed hash, equal for positions that repeat each other.
    fn key(&self) -> u64;

    /// How much better the side to move stands, in points, where a piece or a pawn is worth about 100.
    fn evaluate(&self) -> i32;

    /// Calls `visit` with the legal moves that promise to win material, which are followed beyond the search's depth.
    fn for_each_capture(&self, visit: impl FnMut(Self::Move));

    /// How promising a move that wins material is, as a positive number; 0 for any other.
    fn capture_rank(&self, chosen: Self::Move) -> i32;

    /// A number below 4,096 that tells a move from most others, to remember how it fared.
    fn move_index(chosen: Self::Move) -> usize;

    /// Whether the side to move must answer a threat, so that the position cannot be judged as it stands.
    fn is_forced(&self) -> bool {
        false
    }
}

#[derive(Clone)]
struct Candidate<M> {
    first: M,
    score: i32,
    replies: Vec<M>,
}

/// Finds the best moves by iterative-deepening alpha-beta with a transposition table of at most 32 MB.
///
/// Nothing is pruned on a guess, so a forced win within the reported depth is found at its true length.
pub fn search<P: Searchable>(game: &Game<P>, effort: &Effort) -> Analysis<P::Move> {
    if game.outcome().is_some() {
        return Analysis::new(Vec::new(), 0, 0);
    }
    let root = Node::root(game);
    let mut candidates = first_impressions(game.position(), effort.seed);
    let wanted = effort.lines.clamp(1, candidates.len());
    let mut searcher = Searcher::new(game, effort);
    let mut reached = 0;
    for depth in 1..=effort.depth.min(MAX_DEPTH) {
        if !deepen(&mut searcher, &root, &mut candidates, wanted, depth) {
            break;
        }
        reached = depth;
        // A shorter win would be shorter by two plies at least, and would have been seen by now.
        let is_settled =
            |line: &Candidate<_>| score::plies_to_end(line.score).is_some_and(|end| end <= depth + 2);
        if candidates[..wanted].iter().all(is_settled) {
            break;
        }
    }
    let lines = candidates.into_iter().take(wanted).map(|Candidate { first, score, replies }| Variation {
        replies,
        ..Variation::new(first, score::to_value(score))
    });
    Analysis::new(lines.collect(), reached, searcher.nodes())
}

/// Every move with the plain evaluation of its result, best first, equal moves in the seed's order.
fn first_impressions<P: Searchable>(position: &P, seed: u64) -> Vec<Candidate<P::Move>> {
    let mut candidates = Vec::new();
    position.for_each_move(|first| {
        let after = position.play_unchecked(first);
        let score = -score::of_ending(&after, 1).unwrap_or_else(|| score::of_evaluation(&after));
        candidates.push(Candidate { first, score, replies: Vec::new() });
    });
    candidates.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    candidates.sort_by_key(|candidate| -candidate.score);
    candidates
}

/// Searches each candidate to `depth` and brings the `wanted` best to the front. False if it was cut short.
fn deepen<P: Searchable>(
    searcher: &mut Searcher<'_, P>,
    root: &Node<P>,
    candidates: &mut [Candidate<P::Move>],
    wanted: usize,
    depth: u32,
) -> bool {
    let mut ranked = candidates.to_vec();
    let mut searched = 0;
    while let Some(first) = ranked.get(searched).map(|candidate| candidate.first) {
        let is_among_first = searched < wanted;
        let to_beat = if is_among_first { -INFINITE } else { ranked[wanted - 1].score };
        let Some(score) = searcher.try_move(root, first, depth, to_beat, INFINITE, is_among_first) else {
            break;
        };
        if score > to_beat {
            let rank = ranked[..searched.min(wanted)].partition_point(|better| better.score >= score);
            ranked[searched] = Candidate { first, score, replies: searcher.best_replies().to_vec() };
            ranked[rank..=searched].rotate_right(1);
        }
        searched += 1;
    }
    // The previous depth's best moves were searched first, so a partial result that includes them is usable.
    if searched >= wanted {
        candidates.clone_from_slice(&ranked);
    }
    searched == candidates.len()
}
