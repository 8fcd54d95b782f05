//! Matching a typed play to the dice. One typed step may stand for several dice played by one piece.

use stomakhion_game::{MoveError, Position as _};

use crate::dice::DiceLeft;
use crate::{Dice, Play, Position, Step, Violation};

struct PlayMatcher {
    dice: Dice,
    may_combine: bool,
    dice_due: usize,
    marked_hits: usize,
    results: Vec<Position>,
    /// The fault of the attempt that got furthest, with how far that was.
    fault: Option<((usize, bool), Violation)>,
}

impl PlayMatcher {
    fn follow(&mut self, position: &Position, typed: &[Step], taken: Play, unused: DiceLeft) {
        let [wanted, later @ ..] = typed else { return self.finish(position, taken) };
        if wanted.to <= wanted.from || wanted.to.progress() == 0 {
            return self.fail(typed, true, Violation::Backward(*wanted));
        }
        if position.count(position.turn, wanted.from) == 0 {
            return self.fail(typed, true, Violation::NoPiece(wanted.from));
        }
        self.fail(typed, false, Violation::NoSuchNumber(*wanted));
        for (die, rest) in self.dice.choices(unused) {
            let stop = wanted.from.after(die);
            let onward = Step { from: stop, ..*wanted };
            if stop != wanted.to && !(self.may_combine && self.can_make(onward, rest)) {
                continue;
            }
            match position.try_step(wanted.from, die) {
                Err(rule) => self.fail(typed, true, rule),
                Ok(step) => {
                    let mut next = *position;
                    next.take(step);
                    let remaining =
                        if stop == wanted.to { later.to_vec() } else { [&[onward], later].concat() };
                    self.follow(&next, &remaining, taken.then(step), rest);
                }
            }
        }
    }

    /// Whether some of the dice add up to the step, whatever stands in the way.
    fn can_make(&self, step: Step, unused: DiceLeft) -> bool {
        let with_die = |(die, rest)| {
            let from = step.from.after(die);
            from == step.to || self.can_make(Step { from, ..step }, rest)
        };
        step.from < step.to && self.dice.choices(unused).any(with_die)
    }

    fn finish(&mut self, position: &Position, taken: Play) {
        let result = Position { turn: !position.turn, ..*position };
        if position.dice_credited(taken) < self.dice_due {
            self.fail(&[], false, Violation::UnusedDice(self.dice_due));
        } else if hits(taken) < self.marked_hits {
            self.fail(&[], true, Violation::FalseHit);
        } else if !self.results.contains(&result) {
            self.results.push(result);
        }
    }

    fn fail(&mut self, untaken: &[Step], is_specific: bool, rule: Violation) {
        let progress = (3 - untaken.len(), is_specific);
        if self.fault.is_none_or(|(furthest, _)| progress > furthest) {
            self.fault = Some((progress, rule));
        }
    }
}

fn hits(play: Play) -> usize {
    play.steps().iter().filter(|step| step.hits).count()
}

impl Position {
    /// The positions, at least one, that the typed play could lead to.
    fn follow(&self, dice: Dice, typed: Play, may_combine: bool) -> Result<Vec<Self>, Violation> {
        if self.outcome().is_some() {
            return Err(Violation::GameOver);
        }
        let dice_due = self.walk(dice, &mut ());
        let mut reading = PlayMatcher {
            dice,
            may_combine,
            dice_due,
            marked_hits: hits(typed),
            results: Vec::new(),
            fault: None,
        };
        reading.follow(self, typed.steps(), Play::PASS, DiceLeft::ALL);
        match reading.fault {
            Some((_, rule)) if reading.results.is_empty() => Err(rule),
            _ => Ok(reading.results),
        }
    }

    /// The position after a play with one step for each die, which can be read in only one way.
    pub(crate) fn follow_exactly(&self, dice: Dice, play: Play) -> Result<Self, Violation> {
        self.follow(dice, play, false).map(|results| results[0])
    }

    /// The generated play that `typed` stands for.
    pub(crate) fn interpret(&self, dice: Dice, typed: Play) -> Result<Play, MoveError<Violation>> {
        const FEW: usize = 4;
        let mut plays = self.plays(dice);
        if plays.is_empty() && self.outcome().is_none() {
            plays.push(Play::PASS);
        }
        let written = |plays: &[Play]| plays.iter().map(Play::to_string).collect();
        match self.follow(dice, typed, false).or_else(|_| self.follow(dice, typed, true)) {
            Ok(results) => {
                plays.retain(|&play| results.contains(&self.after(play)));
                if let [only] = plays[..] { Ok(only) } else { Err(MoveError::Ambiguous(written(&plays))) }
            }
            Err(rule) if plays.len() <= FEW => Err(MoveError::Illegal { rule, candidates: written(&plays) }),
            Err(rule) => Err(MoveError::breaks(rule)),
        }
    }
}
