//! Takes out of a record whatever could identify anyone.

use std::collections::HashMap;

use crate::checked::CheckedMatch;
use crate::findings::Rule;
use crate::record::{FILLER, FORFEIT, Record, SETTLED, Span, allowed_rules, key};
use crate::rules::{ByPlayer, Player};

/// The tags that set the rules. Any other may hold a name, a place, a time or a server's match number.
const RULE_TAGS: [&str; 7] = [
    key::VARIATION,
    key::CRAWFORD,
    key::JACOBY,
    key::BEAVER,
    key::CUBE_LIMIT,
    key::POINT_LIMIT,
    key::AUTOMATIC_DOUBLES,
];
const UNREADABLE: &str = "unreadable";

/// Gives each player one stand-in name for all their matches, numbered in order of appearance.
#[derive(Debug, Default)]
pub struct Pseudonyms(HashMap<String, usize>);

impl Pseudonyms {
    /// The stand-ins for a match's two players.
    pub fn of(&mut self, checked: &CheckedMatch) -> [String; 2] {
        Player::BOTH.map(|player| {
            let (name, next) = (checked.name(player), self.0.len() + 1);
            if name == player.colour() {
                return name.into();
            }
            format!("Player{}", self.0.entry(name.to_lowercase()).or_insert(next))
        })
    }
}

pub fn anonymize(record: &mut Record<'_>, names: &[String; 2]) {
    record.players = ByPlayer(names.clone().map(Into::into));
    record.comments.clear();
    let (terms, site) = (record.terms(), record.tag(key::SITE).map(str::to_owned));
    record.tags.retain(|tag| RULE_TAGS.iter().any(|key| key.eq_ignore_ascii_case(&tag.key)));
    // The name of a server stays only where its habits decide the rules.
    if let Some(site) = site.filter(|_| record.terms() != terms) {
        record.add_tag(key::SITE, site);
    }
    // The writers copy text that could not be read, and it may hold anything.
    record.source = UNREADABLE;
    for game in &mut record.games {
        game.actions.iter_mut().for_each(|action| action.span = Span::new(0..UNREADABLE.len()));
        game.comments
            .retain_mut(|comment| directive(&comment.text).map(|text| comment.text = text.into()).is_some());
    }
}

/// The comment's directive, without any other words.
fn directive(comment: &str) -> Option<String> {
    if [FILLER, FORFEIT, SETTLED].contains(&comment) {
        return Some(comment.into());
    }
    let known =
        |word: &str| Rule::ALL.iter().map(|rule| rule.name()).find(|name| name.eq_ignore_ascii_case(word));
    let rules: Vec<&str> = allowed_rules(comment)?.filter_map(known).collect();
    (!rules.is_empty()).then(|| format!("bgtool: allow {}", rules.join(", ")))
}
