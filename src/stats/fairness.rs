//! One verdict from many tests of the dice.

use schemars::JsonSchema;
use serde::Serialize;

use super::DiceStats;

/// The chance of calling fair dice unfair, shared among all the tests (Bonferroni).
const LEVEL: f64 = 0.05;

/// The verdict on the dice, from all the tests together.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Fairness {
    /// Whether the dice are consistent with fair ones; null if there are too few rolls to say.
    pub fair: Option<bool>,
    /// How many reliable tests there are, over all rolls and for each player.
    pub tests: usize,
    /// The chance of calling fair dice unfair.
    pub level: f64,
    /// The verdict, for people.
    pub sentence: String,
}

impl Fairness {
    pub(super) fn of<'a>(
        overall: &'a DiceStats,
        players: impl Iterator<Item = (&'a str, &'a DiceStats)>,
    ) -> Self {
        let mut results: Vec<TestResult<'a>> = reliable_tests(overall, None).collect();
        for (name, dice) in players {
            results.extend(reliable_tests(dice, Some(name)));
        }
        let tests = results.len();
        let rolls = overall.all.rolls;
        let verdict = |fair: Option<bool>, sentence: String| Self { fair, tests, level: LEVEL, sentence };

        let most_striking = results.into_iter().min_by(|a, b| a.p_value.total_cmp(&b.p_value));
        let (Some(TestResult { p_value, subject, player }), true) =
            (most_striking, overall.all.test.reliable)
        else {
            let sentence = format!(
                "{rolls} rolls are too few to test the dice; it takes at least 180, and thousands to see a small bias."
            );
            return verdict(None, sentence);
        };
        if p_value * tests as f64 >= LEVEL {
            // A bias of 2.8 standard errors is the smallest that a test finds four times in five.
            let detectable = 100.0 * 2.8 * (5.0 / rolls as f64).sqrt();
            let sentence = format!(
                "These {rolls} rolls are consistent with fair dice: none of {tests} tests stands out at the 5% level, allowing \
                 for their number. With this many rolls, up to about {detectable:.0}% too many doublets could go unnoticed."
            );
            return verdict(Some(true), sentence);
        }
        let whose = player.map(|name| format!(" for {name}")).unwrap_or_default();
        let sentence = format!(
            "These {rolls} rolls do not look fair: the test of {subject}{whose} gives p = {p_value:.1e}, which stands out at the 5% \
             level even among {tests} tests; biased dice, hand-picked games, or rolls that a transcriber filled in can each cause that."
        );
        verdict(Some(false), sentence)
    }
}

struct TestResult<'a> {
    p_value: f64,
    subject: &'static str,
    /// `None` for a test of everybody's dice together.
    player: Option<&'a str>,
}

fn reliable_tests<'a>(dice: &DiceStats, player: Option<&'a str>) -> impl Iterator<Item = TestResult<'a>> {
    let reliable = dice.tests().into_iter().filter(|(_, test)| test.reliable);
    reliable.filter_map(move |(subject, test)| Some(TestResult { p_value: test.p_value?, subject, player }))
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::rules::Roll;
    use crate::rules::testing::random_roll;
    use crate::stats::RollCounts;

    /// Two players in games of 50 rolls, a fifth of them from the bar against three closed points.
    fn verdict(rolls: usize, mut throw: impl FnMut(Option<Roll>) -> Roll) -> Fairness {
        let mut players = [RollCounts::default(), RollCounts::default()];
        let mut previous = None;
        for turn in 0..rolls {
            let roll = throw(previous);
            let counts = &mut players[(turn + turn / 50) % 2];
            if turn % 50 == 0 {
                counts.add_opening(roll);
            } else {
                counts.add(roll, previous);
            }
            if turn % 5 == 1 {
                counts.add_entry(0.75, roll.numbers()[1] <= 3);
            }
            previous = Some(roll);
        }
        let mut overall = players[0].clone();
        overall.merge(&players[1]);
        let players = players.each_ref().map(DiceStats::of);
        Fairness::of(&DiceStats::of(&overall), ["A", "B"].into_iter().zip(&players))
    }

    #[test]
    fn fair_dice_are_called_unfair_about_as_often_as_the_level() {
        let mut rng = Rng::with_seed(1);
        let alarms =
            (0..1000).filter(|_| verdict(10_000, |_| random_roll(&mut rng)).fair == Some(false)).count();
        assert!((25..=60).contains(&alarms), "{alarms} of 1000");
    }

    #[test]
    fn a_tenth_more_doublets_in_50_000_rolls_is_caught() {
        let mut rng = Rng::with_seed(2);
        for _ in 0..20 {
            // One roll in fifty forced to a doublet raises their rate from 1/6 to 1.1/6.
            let loaded = |_| match (rng.u8(..50), rng.u8(1..=6)) {
                (0, die) => Roll::new(die, die).unwrap(),
                _ => random_roll(&mut rng),
            };
            assert_eq!(verdict(50_000, loaded).fair, Some(false));
        }
    }

    #[test]
    fn dice_that_repeat_themselves_are_caught() {
        let mut rng = Rng::with_seed(3);
        let sticky = |previous: Option<Roll>| match previous {
            Some(roll) if rng.u8(..20) == 0 => roll,
            _ => random_roll(&mut rng),
        };
        assert!(verdict(20_000, sticky).sentence.contains("successive rolls"));
    }

    #[test]
    fn a_few_rolls_get_no_verdict() {
        let verdict = verdict(100, |_| Roll::new(6, 6).unwrap());
        assert_eq!((verdict.fair, verdict.sentence.contains("too few")), (None, true));
    }
}
