//! What a play does to the board, and the themes that sum up how two plays differ. docs/study.md defines each theme.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Decision, Grade, RatedChoice};
use crate::Play;
use crate::rules::{Board, Player, Point, PointSet, Position, shots};

const WHOLE_BOARD: PointSet = PointSet::range(1, 24);
/// A checker that is hit in the opponent's home board loses next to nothing, so only these points make a play bold.
const OUTSIDE_OPPOSING_HOME: PointSet = PointSet::range(1, 18);
/// The ace point is left out, because to leave it is to split.
const ANCHORS: PointSet = PointSet::range(18, 23);
/// The opponent's bar point and home board, and the bar.
const BACK: PointSet = PointSet::range(18, 25);
/// The points from which a prime is built.
const BLOCKING: PointSet = PointSet::range(3, 9);
const DEEP: PointSet = PointSet::range(1, 2);
/// One play is bolder than another if it leaves at least this many more shots.
const BOLDER: u32 = 4;

/// A way in which a wrong play differs from the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    /// The best play hits more checkers
    MissedHit,
    /// The best play hits fewer checkers
    WrongHit,
    /// The best play makes or keeps a better anchor
    MissedAnchor,
    /// The best play makes a blocking point
    MissedPoint,
    /// The best play splits the back checkers
    MissedSplit,
    /// The best play keeps the back checkers together
    WrongSplit,
    /// The best play keeps more checkers back
    RanTooSoon,
    /// The best play runs a back checker
    StayedTooLong,
    /// The best play leaves fewer shots
    TooBold,
    /// The best play leaves more shots
    TooSafe,
    /// The best play buries fewer checkers on the ace and deuce points
    TooDeep,
}

/// What a play does to the board. Points are the mover's, from the highest down.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayEffect {
    /// How many checkers it hits.
    pub hits: u8,
    /// The points that it makes.
    pub made: Vec<Point>,
    /// The points that it gives up.
    pub given_up: Vec<Point>,
    /// The mover's blots after it.
    pub blots: Vec<Point>,
    /// How many of the opponent's 36 rolls can hit one of them.
    pub shots: u32,
    /// The same for the blots outside the opponent's home board.
    pub outside_shots: u32,
    /// The most advanced point that the mover holds from the 23 to the 18 point.
    pub anchor: Option<Point>,
    /// The mover's checkers on the 18 point and behind it, the bar included.
    pub back: u8,
    /// How many places those checkers are spread over.
    pub back_places: u32,
    /// The mover's checkers on the ace and deuce points.
    pub deep: u8,
    /// The mover's checkers that are borne off.
    pub off: u8,
}

impl PlayEffect {
    /// The effect of `play`, which must be legal in `position`.
    pub fn of(position: &Position, play: &Play) -> Self {
        let mover = position.now.on_roll;
        let before = &position.now.board;
        let after = &play.after().now.board;
        let on_bar = |board: &Board| board.count(mover.opponent(), Point::BAR);
        Self {
            hits: on_bar(after).saturating_sub(on_bar(before)),
            made: after.made(mover).without(before.made(mover)).collect(),
            given_up: before.made(mover).without(after.made(mover)).collect(),
            blots: after.blots(mover).collect(),
            shots: shots(after, mover, WHOLE_BOARD),
            outside_shots: shots(after, mover, OUTSIDE_OPPOSING_HOME),
            anchor: after.made(mover).and(ANCHORS).last(),
            back: checkers_on(after, mover, BACK),
            back_places: after.occupied(mover).and(BACK).len(),
            deep: checkers_on(after, mover, DEEP),
            off: after.count(mover, Point::OFF),
        }
    }

    fn makes_blocking_point(&self) -> bool {
        self.made.iter().any(|&point| BLOCKING.contains(point))
    }

    fn has_better_anchor_than(&self, other: &Self) -> bool {
        self.anchor.is_some_and(|own| other.anchor.is_none_or(|other| own < other))
    }
}

pub(super) fn checkers_on(board: &Board, player: Player, points: PointSet) -> u8 {
    points.map(|point| board.count(player, point)).sum()
}

impl Theme {
    /// The themes of the play `wrong`. It has none unless it is an error or a blunder, made with contact.
    pub(super) fn all_of(position: &Position, best: &RatedChoice, wrong: &RatedChoice) -> Vec<Self> {
        match (best.choice.play(), wrong.choice.play()) {
            (Some(best), Some(made)) if wrong.grade() != Grade::Ok && position.now.board.has_contact() => {
                Self::between(&PlayEffect::of(position, &best), &PlayEffect::of(position, &made))
            }
            _ => Vec::new(),
        }
    }

    fn between(best: &PlayEffect, made: &PlayEffect) -> Vec<Self> {
        // A checker that runs, splits or goes deep in order to hit is a matter of hitting, and of nothing else.
        let hits_alike = best.hits == made.hits;
        let splits_differ = hits_alike && best.back == made.back && best.anchor == made.anchor;
        let themes = [
            (Self::MissedHit, best.hits > made.hits),
            (Self::WrongHit, best.hits < made.hits),
            (Self::MissedAnchor, best.has_better_anchor_than(made)),
            (Self::MissedPoint, best.makes_blocking_point() && !made.makes_blocking_point()),
            (Self::MissedSplit, splits_differ && best.back_places > made.back_places),
            (Self::WrongSplit, splits_differ && best.back_places < made.back_places),
            (Self::RanTooSoon, hits_alike && best.back > made.back),
            (Self::StayedTooLong, hits_alike && best.back < made.back),
            (Self::TooBold, made.outside_shots >= best.outside_shots + BOLDER),
            (Self::TooSafe, best.outside_shots >= made.outside_shots + BOLDER),
            (Self::TooDeep, hits_alike && best.off == 0 && made.off == 0 && made.deep > best.deep),
        ];
        themes.into_iter().filter(|&(_, applies)| applies).map(|(theme, _)| theme).collect()
    }

    /// In players' words.
    pub fn words(self) -> &'static str {
        match self {
            Self::MissedHit => "missed hit",
            Self::WrongHit => "wrong hit",
            Self::MissedAnchor => "missed anchor",
            Self::MissedPoint => "missed point",
            Self::MissedSplit => "missed split",
            Self::WrongSplit => "wrong split",
            Self::RanTooSoon => "ran too soon",
            Self::StayedTooLong => "stayed too long",
            Self::TooBold => "too bold",
            Self::TooSafe => "too safe",
            Self::TooDeep => "too deep",
        }
    }
}

impl Decision {
    /// How the play made differs from the best. Only an error or a blunder with contact has themes.
    pub fn themes(&self) -> Vec<Theme> {
        Theme::all_of(&self.position, self.best(), self.made())
    }
}

#[cfg(test)]
mod tests {
    use super::Theme::*;
    use super::*;

    /// White is on roll, and Black has split to the 18 point and brought a builder down.
    const AFTER_62: &str = "XGID=-b----E-C--AeD---cAe----A-:0:0:-1:00:0:0:0:0:10";

    fn themes(id: &str, roll: &str, best: &str, made: &str) -> Vec<Theme> {
        let position: Position = id.parse().unwrap();
        let effect = |play| PlayEffect::of(&position, &position.play(roll.parse().unwrap(), play).unwrap());
        Theme::between(&effect(best), &effect(made))
    }

    #[test]
    fn a_hit_with_a_back_checker_is_no_run() {
        assert_eq!(themes(AFTER_62, "64", "24/14*", "13/9 24/18")[0], MissedHit);
        assert!(!themes(AFTER_62, "64", "24/14*", "13/9 24/18").contains(&StayedTooLong));
        assert_eq!(themes(AFTER_62, "64", "13/9 24/18", "24/14*")[0], WrongHit);
    }

    #[test]
    fn the_ace_point_is_no_anchor_to_keep() {
        assert_eq!(themes("start", "21", "24/23 8/6", "13/10")[0], MissedSplit);
        assert_eq!(themes("start", "21", "13/10", "24/23 8/6")[0], WrongSplit);
        assert_eq!(themes("start", "44", "24/20(2) 8/4(2)", "13/5(2)")[0], MissedAnchor);
    }

    #[test]
    fn running_and_staying_are_told_by_the_checkers_left_back() {
        assert_eq!(themes("start", "65", "24/13", "13/2"), [StayedTooLong, TooBold, TooDeep]);
        assert_eq!(themes("start", "65", "13/2", "24/13"), [RanTooSoon, TooSafe]);
    }

    #[test]
    fn a_point_is_missed_only_if_no_other_blocking_point_is_made() {
        assert_eq!(themes("start", "31", "8/5 6/5", "13/9"), [MissedPoint, TooBold]);
        assert_eq!(themes("start", "22", "6/4(2) 13/11(2)", "13/9(2)"), []);
    }

    #[test]
    fn shots_are_those_of_the_facts() {
        let position: Position = AFTER_62.parse().unwrap();
        for roll in crate::rules::Roll::all() {
            for play in position.legal_plays(roll) {
                assert_eq!(PlayEffect::of(&position, &play).shots, play.after().facts().shots[0], "{play}");
            }
        }
    }
}
