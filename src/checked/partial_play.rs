//! A play that is made one checker at a time, as on a board.

use tinyvec::ArrayVec;

use super::Play;
use crate::rules::{Die, Forbidden, LegalPlay, Point, Position, Roll, legal_plays};

/// A play that has been begun. It allows only the moves from which a legal play can still be finished.
///
/// ```
/// use bgtool::{Point, Position, Roll};
///
/// let point = |number| Point::new(number).unwrap();
/// let begun = Position::start().begin_play(Roll::new(6, 5).unwrap())?;
/// assert!(begun.moved(point(24), point(19)).is_none(), "the point is blocked");
///
/// let half = begun.moved(point(24), point(18)).unwrap();
/// assert_eq!(half.finished(), None);
/// assert_eq!(half.moved(point(18), point(13)).unwrap().finished().unwrap().to_string(), "24/13");
/// # Ok::<(), bgtool::Forbidden>(())
/// ```
#[derive(Clone, Debug)]
pub struct PartialPlay {
    before: Position,
    legal: Vec<LegalPlay>,
    progress: StepsMade,
}

/// The steps made, and the dice that are left, the smaller first.
#[derive(Clone, Copy, Debug)]
struct StepsMade {
    made: LegalPlay,
    dice: ArrayVec<[Option<Die>; 4]>,
}

impl Position {
    /// The play of `roll`, with no checker moved yet.
    ///
    /// # Errors
    ///
    /// As [`with_roll`](Self::with_roll).
    pub fn begin_play(&self, roll: Roll) -> Result<PartialPlay, Forbidden> {
        let before = self.with_roll(roll)?;
        let [high, low] = roll.dice();
        let count = if roll.is_doublet() { 4 } else { 2 };
        let dice = [low, high].into_iter().cycle().take(count).map(Some).collect();
        let made = LegalPlay { steps: ArrayVec::new(), after: before.now.board };
        let legal = legal_plays(&before.now.board, before.on_roll(), roll);
        Ok(PartialPlay { before, legal, progress: StepsMade { made, dice } })
    }
}

impl PartialPlay {
    /// The position with the checkers where they now stand, and with the dice still on the board.
    pub fn position(&self) -> Position {
        let mut position = self.before;
        position.now.board = self.progress.made.after;
        position
    }

    /// The whole play, once no die is left that could be played. A lost turn is whole from the start.
    pub fn finished(&self) -> Option<Play> {
        if self.next_steps(&self.progress).is_empty() {
            Some(self.before.made(self.progress.made))
        } else {
            None
        }
    }

    /// From where to where a checker may move now, by one die or by several.
    pub fn moves(&self) -> Vec<(Point, Point)> {
        let mut moves = Vec::new();
        for from in Point::all().rev() {
            moves
                .extend(self.journeys(from).iter().filter_map(|way| Some((from, way.made.steps.last()?.to))));
        }
        moves.sort_by(|a, b| b.cmp(a));
        moves.dedup();
        moves
    }

    /// After one of the [`moves`](Self::moves), or `None` if it is not among them. Of several ways, it takes the
    /// one that uses the fewest dice, and then the one that hits least.
    pub fn moved(&self, from: Point, to: Point) -> Option<Self> {
        let ways = self.journeys(from).into_iter();
        let arrivals = ways.filter(|way| way.made.steps.last().is_some_and(|last| last.to == to));
        let progress = arrivals.min_by_key(|way| (way.made.steps.len(), way.made.hits().len()))?;
        Some(Self { progress, ..self.clone() })
    }

    /// Every way in which the checker on `from` can go on, by one step or more.
    fn journeys(&self, from: Point) -> Vec<StepsMade> {
        let mut ways = Vec::new();
        let mut stops = vec![(self.progress, from)];
        while let Some((progress, point)) = stops.pop() {
            for next in self.next_steps(&progress) {
                if let Some(&step) = next.made.steps.last()
                    && step.from == point
                    && self.can_finish(&next)
                {
                    ways.push(next);
                    stops.push((next, step.to));
                }
            }
        }
        ways
    }

    fn can_finish(&self, progress: &StepsMade) -> bool {
        let next = self.next_steps(progress);
        if next.is_empty() {
            return self.legal.iter().any(|legal| legal.after == progress.made.after);
        }
        next.iter().any(|next| self.can_finish(next))
    }

    /// The progress after each step that one of the dice allows, whatever it leaves for the others.
    fn next_steps(&self, progress: &StepsMade) -> Vec<StepsMade> {
        let player = self.before.on_roll();
        let mut steps = Vec::new();
        for (place, die) in progress.dice.iter().flatten().copied().enumerate() {
            if place > 0 && progress.dice[0] == Some(die) {
                break;
            }
            for from in progress.made.after.origins(player, die) {
                let mut next = *progress;
                next.dice.remove(place);
                next.made.steps.push(next.made.after.step(player, from, die));
                steps.push(next);
            }
        }
        steps
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn endings(begun: &PartialPlay, found: &mut BTreeSet<String>) {
        let moves = begun.moves();
        assert_eq!(moves.is_empty(), begun.finished().is_some(), "a dead end in {}", begun.position().xgid());
        found.extend(begun.finished().map(|play| play.after().xgid()));
        for (from, to) in moves {
            endings(&begun.moved(from, to).unwrap(), found);
        }
    }

    #[test]
    fn the_moves_offered_lead_to_every_legal_play_and_to_no_other() {
        let mut random = fastrand::Rng::with_seed(22);
        for _ in 0..4 {
            let mut position = Position::start();
            while position.win().is_none() {
                let roll = Roll::new(random.u8(1..=6), random.u8(1..=6)).unwrap();
                let mut legal = position.legal_plays(roll);
                if legal.is_empty() {
                    legal.push(position.play(roll, "").unwrap());
                }
                // A free doublet can be made in thousands of orders.
                if legal.len() < 20 {
                    let mut found = BTreeSet::new();
                    endings(&position.begin_play(roll).unwrap(), &mut found);
                    assert_eq!(found, legal.iter().map(|play| play.after().xgid()).collect());
                }
                position = random.choice(legal).unwrap().after();
            }
        }
    }

    #[test]
    fn only_the_larger_die_is_offered_where_just_one_can_be_played() {
        let position: Position = "XGID=-------------b-------c--A-:0:0:1:00:0:0:0:0:10".parse().unwrap();
        let moves = position.begin_play(Roll::new(6, 5).unwrap()).unwrap().moves();
        assert_eq!(Vec::from_iter(moves.iter().map(|(from, to)| (from.number(), to.number()))), [(24, 18)]);
    }
}
