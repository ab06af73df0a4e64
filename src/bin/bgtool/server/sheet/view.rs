//! A sheet as the page shows it.

use bgtool::{CheckedMatch, Finding, Position, Rule};

use super::{EntryPlace, Sheet};
use crate::report::analysis::words;
use crate::report::direction::isolated;
use crate::report::html::live;
use crate::report::html::model::{ReplayStep, StepAddress};
use crate::server::game;
use crate::server::model::{SheetFinding, SheetView};

/// All but the finding that the last game is not over yet.
pub fn findings(checked: &CheckedMatch) -> Vec<Finding> {
    let is_under_way =
        |finding: &Finding| finding.rule == Rule::Unfinished && finding.game == Some(checked.game_count());
    checked.each_finding(true).filter(|finding| !is_under_way(finding)).collect()
}

impl Sheet {
    /// `number` is that of its match on the shelf.
    pub(super) fn view(&self, number: usize) -> SheetView {
        let checked = &self.checked;
        let mut replay = live::of_match(checked, None, number);
        live::drop_lines(&mut replay);
        replay.bottom =
            game::engine_side(checked).map_or(replay.bottom, |(engine, _)| engine.opponent().index());
        if let Some(place) = EntryPlace::at_end(checked) {
            let start = place.position.unwrap_or(Position::new(checked.terms()));
            live::add_open_step(&mut replay, place.game, &start, open_step(checked, &place));
        }
        let losses = self.losses.iter().flatten().map(|loss| format!("In the file, {}.", isolated(loss)));
        SheetView {
            revision: self.revision,
            r#match: replay,
            text: self.text.clone(),
            notes: [isolated(&self.file.words())].into_iter().chain(losses).collect(),
            findings: findings(checked).iter().map(|finding| SheetFinding::of(checked, finding)).collect(),
            can_undo: !self.earlier.is_empty(),
            game: game::view(checked),
            warning: None,
        }
    }
}

fn open_step(checked: &CheckedMatch, place: &EntryPlace) -> ReplayStep {
    let names = live::names(checked);
    let caption = match (place.player, place.position) {
        (None, _) => format!("Game {}: the opening throw", place.game),
        (_, Some(position)) if position.roll().is_some() || position.to_answer().is_some() => {
            words::question(&position, &names)
        }
        (Some(player), _) => format!("{} to roll", names[player]),
    };
    ReplayStep {
        key: "next".into(),
        player: place.player.map(|player| player.index()),
        words: "…".into(),
        caption,
        position: place.position.as_ref().map(live::drawn),
        ..ReplayStep::default()
    }
}

impl SheetFinding {
    fn of(checked: &CheckedMatch, finding: &Finding) -> Self {
        let action = finding.index.map_or("end".into(), |index| index.to_string());
        Self {
            card: live::finding_card(checked, finding),
            step: finding.game.map(|game| StepAddress { game, action }),
            can_repair: finding.suggestions.iter().map(|suggestion| !suggestion.edits.is_empty()).collect(),
        }
    }
}
