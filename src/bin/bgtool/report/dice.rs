//! The chart of the 21 rolls, and the table of the tests.

use super::table::table;
use super::text::grouped;
use bgtool::archive::{DiceComparison, DiceStats, DiceTest};

/// Characters for one standard deviation in the chart of the rolls, and on each side of its axis.
const CHART_SCALE: f64 = 5.0;
const CHART_REACH: usize = 20;

pub fn roll_chart(dice: &DiceStats) -> String {
    let line = |(roll, &count): (&String, &u64)| {
        let chance = if roll[..1] == roll[1..] { 1.0 } else { 2.0 } / 36.0;
        let expected = dice.all.rolls as f64 * chance;
        let deviation = (count as f64 - expected) / (expected * (1.0 - chance)).sqrt();
        let bar = |deviation: f64| {
            "█".repeat(((deviation * CHART_SCALE).round().max(0.0) as usize).min(CHART_REACH))
        };
        format!(
            "{roll:>5} {:>9} {expected:>10.1}  {:>CHART_REACH$}│{:<CHART_REACH$} {deviation:+.1}\n",
            grouped(count),
            bar(-deviation),
            bar(deviation)
        )
    };
    let heading =
        format!("{:>5} {:>9} {:>10}  {:>CHART_REACH$}│ more\n", "Roll", "Count", "Expected", "fewer ");
    if dice.all.rolls == 0 {
        String::new()
    } else {
        dice.all.counts.iter().map(line).fold(heading, |chart, line| chart + &line)
    }
}

pub fn p_value(test: DiceTest) -> String {
    match test.p_value {
        Some(p_value) if test.reliable && p_value < 0.001 => "< 0.001".into(),
        Some(p_value) if test.reliable => format!("{p_value:.3}"),
        _ => "too few".into(),
    }
}

pub fn tests(dice: &DiceStats) -> String {
    let chi_square =
        |value: Option<f64>| value.map(|value| format!("chi-square {value:.1}")).unwrap_or_default();
    let estimate = |value: Option<f64>, interval: Option<[f64; 2]>, scale: f64, unit: &str| {
        let shown = value
            .zip(interval)
            .map(|(value, [low, high])| [value, low, high].map(|value| format!("{:.2}", value * scale)));
        shown.map(|[value, low, high]| format!("{value}{unit} ({low}-{high})")).unwrap_or_default()
    };
    let figures = [
        (dice.all.rolls, chi_square(dice.all.chi_square), "about 20".into()),
        (
            dice.all.rolls,
            estimate(dice.doublets.observed, dice.doublets.interval, 100.0, "%"),
            "16.67%".into(),
        ),
        (dice.all.rolls, estimate(dice.mean_pips.observed, dice.mean_pips.interval, 1.0, ""), "8.17".into()),
        (
            dice.entering.attempts,
            format!("{} entered", grouped(dice.entering.entered)),
            grouped(dice.entering.expected.round() as u64),
        ),
        (dice.dependence.pairs, chi_square(dice.dependence.chi_square), "about 9".into()),
        (dice.opening.rolls, chi_square(dice.opening.chi_square), "about 14".into()),
    ];
    let row = |((checked, test), (rolls, observed, expected)): ((&str, DiceTest), (u64, String, String))| {
        [checked.into(), grouped(rolls), observed, expected, p_value(test)]
    };
    table(
        &["Test of", ">Rolls", "Seen (95% interval)", ">If fair", ">p"],
        dice.tests().into_iter().zip(figures).map(row),
    )
}

/// One player's dice beside the opponents'.
pub fn comparison(name: &str, own: &DiceStats, comparison: &DiceComparison) -> String {
    let row = |label: &str, cell: fn(&DiceStats) -> Option<String>, fair: &str, gap: Option<DiceTest>| {
        let [own, opposing] = [own, &comparison.opponents].map(|dice| cell(dice).unwrap_or_default());
        [label.into(), own, opposing, fair.into(), gap.map(p_value).unwrap_or_default()]
    };
    let entries =
        |dice: &DiceStats| Some(format!("{:+.0}", dice.entering.entered as f64 - dice.entering.expected));
    let rows = [
        row("Rolls", |dice| Some(grouped(dice.all.rolls)), "", None),
        row(
            "Doublets",
            |dice| Some(format!("{:.2}%", 100.0 * dice.doublets.observed?)),
            "16.67%",
            Some(comparison.doublets),
        ),
        row(
            "Mean pips",
            |dice| Some(format!("{:.2}", dice.mean_pips.observed?)),
            "8.17",
            Some(comparison.mean_pips),
        ),
        row("Entries above expected", entries, "0", Some(comparison.entering)),
        row("p of the 21 rolls", |dice| Some(p_value(dice.all.test)), "", None),
    ];
    table(&["", &format!(">{name}"), ">Opponents", ">If fair", ">p of\nthe gap"], rows)
}
