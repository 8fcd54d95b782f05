//! Finding the legal plays.
//!
//! A step never makes possible one that starts further back, so the steps of any play can be sorted by
//! origin and then by die. Only that order is tried, and it is also the order in which a play is written.

use rustc_hash::FxHashSet;
use stomakhion_game::Position as _;

use crate::dice::DiceLeft;
use crate::place::{self, HOME, OUTSIDE, Places, TRACK};
use crate::{Dice, Place, Play, Position};

/// Receives each play that is generated. Several plays may lead to the same position.
pub(crate) trait Visitor {
    /// A play with more dice exists, so those seen so far are not legal.
    fn forget(&mut self);

    /// `after` has the play's steps taken, and the same side to throw.
    fn visit(&mut self, play: Play, after: &Position);
}

struct PlayGenerator<'a, V> {
    position: Position,
    dice: Dice,
    most_dice: usize,
    visitor: &'a mut V,
}

impl<V: Visitor> PlayGenerator<'_, V> {
    fn extend(&mut self, play: Play, unused: DiceLeft, last: (Place, u8)) {
        let mut choices = [(0, unused, 0); 3];
        let (mut count, mut origins) = (0, 0);
        for (die, rest) in self.dice.choices(unused) {
            let first_allowed = last.0.index() + u32::from(die < last.1);
            let movers = self.position.movers(die) & Places::MAX << first_allowed;
            choices[count] = (die, rest, movers);
            (count, origins) = (count + 1, origins | movers);
        }
        if origins == 0 {
            return self.finish(play);
        }
        for from in Place::among(origins) {
            for &(die, rest, _) in choices[..count].iter().filter(|(.., movers)| movers & from.bit() != 0) {
                let step = self.position.step(from, from.after(die));
                self.position.take(step);
                match play.then(step) {
                    whole if whole.steps().len() == 3 => self.finish(whole),
                    part => self.extend(part, rest, (from, die)),
                }
                self.position.retract(step);
                // A larger die would bear off the same piece and leave equivalent dice, so it need not be tried.
                if step.to == Place::OFF {
                    break;
                }
            }
        }
    }

    #[inline]
    fn finish(&mut self, play: Play) {
        let dice_used = self.position.dice_credited(play);
        if dice_used > self.most_dice {
            self.most_dice = dice_used;
            self.visitor.forget();
        }
        if dice_used == self.most_dice {
            self.visitor.visit(play, &self.position);
        }
    }
}

impl Position {
    /// The places from which the side to throw can play `die`.
    #[inline]
    fn movers(&self, die: u8) -> Places {
        let own = &self.armies[self.turn];
        let mut open = TRACK & !self.armies[!self.turn].closed();
        if own.occupied & OUTSIDE != 0 {
            let first = own.rearmost();
            let entering = if open & first.after(die).bit() != 0 { first.bit() } else { 0 };
            if first == Place::BAR || !self.rules.moves_while_waiting {
                return entering;
            }
            open &= place::points(1, self.rules.waiting_limit());
            return entering | own.occupied & TRACK & open >> die;
        }
        let mut movers = own.occupied & open >> die;
        if own.occupied & TRACK & !HOME == 0 {
            let exact = Place::OFF.bit() >> die;
            let bears_off = if self.rules.exact_off { exact } else { exact.max(own.rearmost().bit()) };
            movers |= own.occupied & HOME & bears_off;
        }
        movers
    }

    /// The dice that a play just taken counts as using: a winning one is complete whatever is left.
    #[inline]
    pub(crate) fn dice_credited(&self, play: Play) -> usize {
        if self.armies[self.turn].has_won() { 3 } else { play.steps().len() }
    }

    /// Visits every legal play, or else the pass, and gives the number of dice that must be used.
    pub(crate) fn walk(&self, dice: Dice, visitor: &mut impl Visitor) -> usize {
        let mut walk = PlayGenerator { position: *self, dice, most_dice: 0, visitor };
        walk.extend(Play::PASS, DiceLeft::ALL, (Place::BAR, 0));
        walk.most_dice
    }

    /// The legal plays, one for each position that can result.
    pub(crate) fn plays(&self, dice: Dice) -> Vec<Play> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let places = (self.armies[self.turn].occupied & TRACK).count_ones() as usize;
        let likely = 1 + places * places * places / 2;
        let mut distinct = Distinct {
            plays: Vec::with_capacity(likely),
            results: FxHashSet::with_capacity_and_hasher(likely, Default::default()),
        };
        if self.walk(dice, &mut distinct) == 0 { Vec::new() } else { distinct.plays }
    }
}

impl Visitor for () {
    fn forget(&mut self) {}

    fn visit(&mut self, _: Play, _: &Position) {}
}

struct Distinct {
    plays: Vec<Play>,
    results: FxHashSet<u128>,
}

impl Visitor for Distinct {
    fn forget(&mut self) {
        self.plays.clear();
        self.results.clear();
    }

    #[inline]
    fn visit(&mut self, play: Play, after: &Position) {
        let result = change(play);
        if self.results.insert(result) {
            self.plays.push(play);
        } else if after.armies[after.turn].has_won() {
            let longer =
                |known: &&mut Play| change(**known) == result && known.steps().len() > play.steps().len();
            self.plays.iter_mut().filter(longer).for_each(|known| *known = play);
        }
    }
}

/// All that a play changes, exactly: three bits a place for the gain of -3 to 3 pieces, and a bit for a hit.
#[inline]
fn change(play: Play) -> u128 {
    const UNITS: [u128; 27] = {
        let mut units = [1; 27];
        let mut place = 1;
        while place < 27 {
            units[place] = units[place - 1] << 4;
            place += 1;
        }
        units
    };
    let unit = |place: Place| UNITS[place.index() as usize];
    play.steps().iter().fold(0u128, |sum, step| {
        let hit = if step.hits { unit(step.to) << 3 } else { 0 };
        sum.wrapping_add(unit(step.to) + hit).wrapping_sub(unit(step.from))
    })
}
