//! Takes out of a record whatever could identify anyone.

use crate::findings::Rule;
use crate::record::{Record, Span, Tag, allowed_rules, key};
use crate::rules::ByPlayer;

const SWITCHES: [&str; 4] = [key::CRAWFORD, key::JACOBY, key::BEAVER, key::AUTOMATIC_DOUBLES];
const SWITCH_VALUES: [&str; 8] = ["on", "off", "yes", "no", "true", "false", "1", "0"];
const LIMITS: [&str; 2] = [key::CUBE_LIMIT, key::POINT_LIMIT];
const UNREADABLE: &str = "unreadable";

pub fn anonymize(record: &mut Record<'_>, names: &[String; 2]) {
    record.players = ByPlayer(names.clone().map(Into::into));
    record.comments.clear();

    let terms = record.terms();
    let site = record.tag(key::SITE).map(str::to_owned);
    record.tags.retain(only_sets_a_rule);
    // The name of a server stays only where its habits decide the rules.
    if let Some(site) = site
        && record.terms() != terms
    {
        record.add_tag(key::SITE, site);
    }

    // The writers copy text that could not be read, and it may hold anything.
    record.source = UNREADABLE;
    for game in &mut record.games {
        for action in &mut game.actions {
            action.span = Span::new(0..UNREADABLE.len());
        }
        game.comments.retain_mut(|comment| {
            let Some(text) = directive(&comment.text) else { return false };
            comment.text = text.into();
            true
        });
    }
}

/// Any other tag, and any further word in a rule's tag, may hold a name, a place, a time or a match number.
fn only_sets_a_rule(tag: &Tag<'_>) -> bool {
    let is_among = |text: &str, words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    let value = tag.value.trim();
    if is_among(&tag.key, &SWITCHES) {
        is_among(value, &SWITCH_VALUES)
    } else if is_among(&tag.key, &LIMITS) {
        value.parse::<u32>().is_ok()
    } else if is_among(&tag.key, &[key::VARIATION]) {
        // A variant is known by its ASCII letters alone, so a name in another script could stand beside it.
        let mut record = Record::new("");
        record.add_tag(key::VARIATION, value);
        value.is_ascii() && record.variant().is_ok()
    } else {
        false
    }
}

/// The comment's directive, without any other words.
fn directive(comment: &str) -> Option<String> {
    let known =
        |word: &str| Rule::ALL.iter().map(|rule| rule.name()).find(|name| name.eq_ignore_ascii_case(word));
    let rules: Vec<&str> = allowed_rules(comment)?.filter_map(known).collect();
    (!rules.is_empty()).then(|| format!("bgtool: allow {}", rules.join(", ")))
}
