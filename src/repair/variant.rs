//! Notices a record whose plays are only illegal because it does not name its starting position.

use super::Suggestion;
use crate::checked::CheckedMatch;
use crate::findings::{Finding, Problem};
use crate::format::Format;
use crate::record::rule_tags;
use crate::recovery::needs_no_slip;
use crate::replay::Context;
use crate::rules::{Terms, Variant};
use crate::timeline::Setting;

const VARIANTS: [(Variant, &str); 6] = [
    (Variant::Backgammon, "ordinary backgammon"),
    (Variant::Nackgammon, "Nackgammon"),
    (Variant::Hypergammon(3), "Hypergammon"),
    (Variant::Hypergammon(2), "Hypergammon with two checkers"),
    (Variant::Hypergammon(1), "Hypergammon with one checker"),
    (Variant::Longgammon, "Longgammon"),
];

/// Puts the other variant first among the suggestions for each illegal play that it explains.
/// It may be the whole truth, so no other repair of those plays is made without asking.
pub fn suggest(checked: &CheckedMatch, all: &mut [Vec<Suggestion>]) {
    let findings = &checked.replayed().findings;
    let is_play = |finding: &Finding| matches!(finding.problem, Problem::Play { .. });
    let Some((variant, name, legal)) = findings.iter().any(is_play).then(|| other_variant(checked)).flatten()
    else {
        return;
    };
    let value = rule_tags(&Terms { variant, ..Terms::default() })
        .pop()
        .map_or("Backgammon".into(), |(_, value)| value);
    let how = match checked.format() {
        Format::Mat => format!("; say so with `; [Variation \"{value}\"]` at the top"),
        Format::Plain => format!("; say so with `Variant: {value}` at the top"),
        _ => String::new(),
    };
    for (finding, suggestions) in findings.iter().zip(all) {
        if finding.game.is_some_and(|game| legal[game]) && is_play(finding) {
            suggestions.iter_mut().for_each(|other| other.is_safe = false);
            let message = format!("if this is {name}, every play of the game is legal{how}");
            suggestions
                .insert(0, Suggestion { span: finding.span, message, edits: Vec::new(), is_safe: false });
        }
    }
}

/// A variant that mends some game and breaks none, and whether each game is legal in it.
fn other_variant(checked: &CheckedMatch) -> Option<(Variant, &'static str, Vec<bool>)> {
    let legal_in = |variant: Variant| {
        checked.record().games.iter().zip(&checked.timeline().games).map(move |(game, timeline)| {
            let setting = Setting { terms: Terms { variant, ..timeline.setting.terms }, ..timeline.setting };
            needs_no_slip(&Context { game, setting })
        })
    };
    let now: Vec<bool> = legal_in(checked.timeline().terms.variant).collect();
    VARIANTS.into_iter().find_map(|(variant, name)| {
        let legal: Vec<bool> = legal_in(variant)
            .zip(&now)
            .map(|(legal, &was)| (legal || !was).then_some(legal))
            .collect::<Option<_>>()?;
        (legal != now).then_some((variant, name, legal))
    })
}
