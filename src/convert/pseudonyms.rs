//! Gives each player a stand-in name, and never gives one name to two people.

use std::collections::HashMap;

use crate::checked::CheckedMatch;
use crate::record::name_key;
use crate::rules::{ByPlayer, Player};

const PREFIX: &str = "Player";

/// Gives each player one stand-in name for all their matches, numbered in order of appearance.
///
/// To add to matches that were anonymized earlier, first [`reserve`](Self::reserve) the names in those.
#[derive(Debug, Default)]
pub struct Pseudonyms {
    /// The stand-in of each player, by the key of their name.
    given: HashMap<String, String>,
    highest_number: u64,
    /// For the games of each match anonymized earlier, the stand-ins of its first mover and of the opponent.
    earlier: HashMap<u64, [String; 2]>,
}

impl Pseudonyms {
    /// Takes note of a match that was anonymized earlier, so that its stand-ins go to nobody else.
    /// Returns whether it has any.
    pub fn reserve(&mut self, anonymized: &CheckedMatch) -> bool {
        let first_mover = anonymized.first_mover();
        let names = [first_mover, first_mover.opponent()].map(|player| anonymized.name(player));
        let Some(highest) = names.into_iter().filter_map(number_in).max() else { return false };
        self.highest_number = self.highest_number.max(highest.into());
        let has_only_stand_ins = names.into_iter().all(|name| number_in(name).is_some() || is_colour(name));
        if has_only_stand_ins {
            self.earlier.entry(anonymized.fingerprint_of_games()).or_insert(names.map(Into::into));
        }
        true
    }

    /// If this is the original of a [reserved](Self::reserve) match, its players get their old stand-ins again in
    /// every match that is asked for afterwards. Returns those.
    pub fn recognize(&mut self, original: &CheckedMatch) -> Option<[String; 2]> {
        if self.earlier.is_empty() {
            return None;
        }
        let [first, second] = self.earlier.get(&original.fingerprint_of_games())?.clone();
        let stand_ins = ByPlayer::seen_by(original.first_mover(), first, second);
        // A very short match may have the same games by chance, and then says nothing about who is who.
        if original.is_told_by_its_games() {
            for player in Player::BOTH {
                let name = original.name(player);
                if !is_colour(name) && !is_colour(&stand_ins[player]) {
                    self.given.entry(name_key(name)).or_insert_with(|| stand_ins[player].clone());
                }
            }
        }
        Some(stand_ins.0)
    }

    /// The stand-ins for a match's two players. A player who has no name needs none.
    pub fn of(&mut self, checked: &CheckedMatch) -> [String; 2] {
        if let Some(stand_ins) = self.recognize(checked) {
            return stand_ins;
        }
        Player::BOTH.map(|player| {
            let name = checked.name(player);
            if name == player.colour() {
                return name.into();
            }
            let stand_in = self.given.entry(name_key(name)).or_insert_with(|| {
                self.highest_number += 1;
                format!("{PREFIX}{}", self.highest_number)
            });
            stand_in.clone()
        })
    }
}

fn number_in(stand_in: &str) -> Option<u32> {
    stand_in.strip_prefix(PREFIX)?.parse().ok()
}

fn is_colour(name: &str) -> bool {
    Player::BOTH.into_iter().any(|player| name == player.colour())
}
