//! What a record leaves open about its rules, and how the analysis settles that.

use schemars::JsonSchema;
use serde::Serialize;

use crate::checked::{CheckedGame, CheckedMatch};
use crate::record::key;
use crate::rules::Player;
use crate::timeline::{ActionName, Ending, GameTimeline, Setting};

/// What a record leaves open, as the analysis took it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Assumed {
    /// Whether gammons count only once the cube is turned. `None` if the record says.
    pub jacoby: Option<bool>,
    /// Whether a double may be beavered. `None` if the record says.
    pub beavers: Option<bool>,
    /// The game, from 1, that is taken for the Crawford game: it is the record's first at match point, the game
    /// before it is missing, and it has no double.
    pub crawford_game: Option<usize>,
    /// The record is rated as the match that it claims to be, but Backgammon Galaxy saves money games alike.
    pub match_play: bool,
}

impl Assumed {
    /// Money games are usually played with the Jacoby rule. Beavers are less usual, so the games must show one.
    pub(super) fn of(checked: &CheckedMatch) -> Self {
        let timeline = checked.timeline();
        let terms = timeline.terms;
        if !terms.is_money() {
            // Only a match that may be a money game has its Jacoby rule left open.
            let match_play = terms.jacoby.is_none();
            return Self { crawford_game: unstated_crawford_game(checked), match_play, ..Self::default() };
        }
        let jacoby = match terms.jacoby {
            None => Some(!timeline.games.iter().any(pays_gammon_with_centred_cube)),
            Some(true) if checked.record().tag(key::JACOBY).is_none() => Some(true),
            Some(_) => None,
        };
        let beavers = match terms.beavers {
            None => Some(checked.turns().any(|turn| turn.action() == ActionName::Beaver)),
            Some(_) => None,
        };
        Self { jacoby, beavers, ..Self::default() }
    }

    /// The setting of `game` with nothing left open.
    pub(super) fn setting(self, game: CheckedGame<'_>) -> Setting {
        let mut setting = game.timeline.setting;
        setting.terms.jacoby = self.jacoby.or(setting.terms.jacoby);
        setting.terms.beavers = self.beavers.or(setting.terms.beavers);
        setting.crawford_game |= self.crawford_game == Some(game.number());
        setting
    }
}

fn pays_gammon_with_centred_cube(game: &GameTimeline) -> bool {
    game.outcome.is_some_and(|outcome| {
        outcome.cube.owner.is_none()
            && outcome.ending != Ending::Forfeit
            && outcome.points > outcome.cube.value()
    })
}

/// After the Crawford game a trailer doubles at once, so a game at match point with no double is likely that game.
fn unstated_crawford_game(checked: &CheckedMatch) -> Option<usize> {
    let at_match_point = |game: &CheckedGame<'_>| {
        let Setting { terms, score, .. } = game.timeline.setting;
        Player::BOTH.into_iter().filter(|&player| terms.needed(score, player) == Some(1)).count()
    };
    let game = checked.games().find(|game| at_match_point(game) > 0)?;
    let setting = game.timeline.setting;
    if !setting.terms.crawford || setting.crawford_game || at_match_point(&game) > 1 {
        return None;
    }
    // The ID of a position that is set up says for itself whether this is the Crawford game.
    let shows_otherwise =
        game.turns().any(|turn| matches!(turn.action(), ActionName::Double | ActionName::Setup));
    if shows_otherwise { None } else { Some(game.number()) }
}
