//! What the evaluation measures about one side.

use std::sync::LazyLock;

use stomakhion_game::Side;

use crate::army::{Army, PIECES};
use crate::place::{self, HOME, OUTSIDE, Places, TRACK};
use crate::{Dice, Place, Position};

pub(super) const COUNT: usize = 13;
const REACH: u32 = 12;

/// The chance of a hit on an open road. The index has a bit for each attacker, from 12 points behind up to 1.
static HIT_CHANCES: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let distances = |dice: Dice| {
        let [a, b, c] = dice.faces().map(u32::from);
        [a, b, c, a + b, a + c, b + c, a + b + c]
            .iter()
            .fold(0, |bits, distance| bits | 1 << REACH >> distance)
    };
    let throws: Vec<(u32, u32)> = Dice::all().map(|dice| (distances(dice), dice.ways())).collect();
    let ways = |attackers| {
        throws.iter().filter(|(reached, _)| reached & attackers != 0).map(|(_, ways)| ways).sum::<u32>()
    };
    (0..1 << REACH).map(|attackers| ways(attackers) as f32 / 216.0).collect()
});

/// The points of an army's pieces, with those outside on an imaginary point before the first.
fn stations(army: &Army) -> Places {
    army.occupied & TRACK | if army.occupied & OUTSIDE == 0 { 0 } else { Place::WAITING.bit() }
}

/// The chances that `side`'s lone pieces are hit, summed, and the pips that this puts at risk.
fn exposure(position: &Position, side: Side) -> [f32; 2] {
    let (own, enemy) = (&position.armies[side], &position.armies[!side]);
    let held_back = if position.rules.moves_while_waiting { 0 } else { enemy.count(Place::WAITING) };
    let dice_for_entering = enemy.count(Place::BAR) + held_back;
    let (attackers, chances) = (u64::from(stations(enemy)) << REACH, &*HIT_CHANCES);
    let mut exposure = [0.0; 2];
    for point in Place::among(own.lone() & Places::MAX << enemy.rearmost().index()) {
        let freely = chances[(attackers >> point.index()) as usize & ((1 << REACH) - 1)];
        let on_entry = if point.progress() <= 6 { 91.0 / 216.0 } else { 0.0 };
        let busy_share = [0.0, 0.3, 0.65, 1.0][dice_for_entering.min(3) as usize];
        let chance = freely + busy_share * (on_entry - freely);
        exposure = [exposure[0] + chance, exposure[1] + chance * f32::from(point.progress())];
    }
    exposure
}

pub(super) fn measure(position: &Position, side: Side) -> [f32; COUNT] {
    let (own, enemy) = (&position.armies[side], &position.armies[!side]);
    let closed_ahead_of = |place: Place| (own.closed() >> place.after(1).index() & 0b11_1111).count_ones();
    let [hits_risked, pips_risked] = exposure(position, side);
    let obstacles = own.closed() & Places::MAX << enemy.rearmost().index();
    let targets = enemy.occupied & TRACK & Places::MAX << own.rearmost().index();
    let entry_closed = closed_ahead_of(Place::WAITING);
    let enemy_outside = enemy.count(Place::BAR) + enemy.count(Place::WAITING);
    let wall = closed_ahead_of(enemy.rearmost());
    [
        position.pips(side) as f32 / 10.0,
        hits_risked,
        pips_risked / 10.0,
        (PIECES - own.count(Place::OFF)) as f32 / 2.0,
        own.count(Place::BAR) as f32,
        own.count(Place::WAITING) as f32 / 2.0,
        obstacles.count_ones() as f32,
        (wall * wall * wall) as f32 / 30.0,
        (entry_closed * entry_closed * enemy_outside.min(6)) as f32 / 20.0,
        if targets == 0 { 0.0 } else { (own.closed() & place::points(1, 12)).count_ones() as f32 },
        targets.count_ones() as f32 / 2.0,
        (own.occupied & TRACK & !HOME).count_ones() as f32 / 2.0,
        f32::from(own.rearmost().progress()) / 6.0,
    ]
}
