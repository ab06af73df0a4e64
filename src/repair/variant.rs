//! Notices a record whose plays are only illegal because it does not name its starting position.

use super::Proposal;
use crate::checked::CheckedMatch;
use crate::findings::{Breach, Problem};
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

/// A variant that mends some game of the match and breaks none.
struct BetterVariant {
    variant: Variant,
    name: &'static str,
    /// For each game, whether all its plays are legal in this variant.
    is_legal: Vec<bool>,
}

/// Puts the other variant first among the proposals for each illegal play that it explains.
/// It may be the whole truth, so no other repair of those plays is made without asking.
pub fn propose(checked: &CheckedMatch, all: &mut [Vec<Proposal>]) {
    let findings = &checked.replayed().findings;
    let is_play = |finding: &Breach| matches!(finding.problem, Problem::Play { .. });
    if !findings.iter().any(is_play) {
        return;
    }
    let Some(BetterVariant { variant, name, is_legal }) = better_variant(checked) else { return };
    let tag = rule_tags(&Terms { variant, ..Terms::default() }).pop();
    let value = tag.map_or("Backgammon".into(), |(_, value)| value);
    let how = match checked.format() {
        Format::Mat => format!("; say so with `; [Variation \"{value}\"]` at the top"),
        Format::Plain => format!("; say so with `Variant: {value}` at the top"),
        _ => String::new(),
    };
    for (finding, proposals) in findings.iter().zip(all) {
        if finding.game.is_some_and(|game| is_legal[game]) && is_play(finding) {
            proposals.iter_mut().for_each(|other| other.is_automatic = false);
            let message = format!("if this is {name}, every play of the game is legal{how}");
            proposals
                .insert(0, Proposal { span: finding.span, message, edits: Vec::new(), is_automatic: false });
        }
    }
}

fn better_variant(checked: &CheckedMatch) -> Option<BetterVariant> {
    let timeline = &checked.replayed().timeline;
    let legal_in = |variant: Variant| {
        checked.record().games.iter().zip(&timeline.games).map(move |(game, timeline)| {
            let setting = Setting { terms: Terms { variant, ..timeline.setting.terms }, ..timeline.setting };
            needs_no_slip(&Context { game, setting })
        })
    };
    let was_legal: Vec<bool> = legal_in(timeline.terms.variant).collect();
    VARIANTS.into_iter().find_map(|(variant, name)| {
        let mut is_legal = Vec::new();
        for (is, &was) in legal_in(variant).zip(&was_legal) {
            if was && !is {
                return None;
            }
            is_legal.push(is);
        }
        (is_legal != was_legal).then_some(BetterVariant { variant, name, is_legal })
    })
}
