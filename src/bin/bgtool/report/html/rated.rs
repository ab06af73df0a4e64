//! Adds an analysis to the replay of a match: decisions, luck, the winning chances and the ratings.

use bgtool::{Analysis, ByPlayer, Performance, Player, RollLuck};

use super::decisions::{attach, grade_mark, is_mistake, no_double_step, signed};
use super::model::{GraphPoint, MatchReplay, PageRow, PageTable, StepMark};
use super::narrator::Narrator;
use crate::report::analysis::words::{self, Assumption};
use crate::report::analysis::{ratings, resignations};
use crate::report::text::counted;

/// Every mistake is marked, and those that `is_chosen` are ranked for the list and for practice.
pub fn add(narrator: &Narrator<'_>, analysis: &Analysis, is_chosen: &[bool], replay: &mut MatchReplay) {
    let is_money = narrator.checked.terms().is_money();
    replay.graph = format!("Chances to win the {}", if is_money { "game" } else { "match" });
    for step in replay.games.iter_mut().flat_map(|game| &mut game.steps) {
        step.graph_point = None;
    }
    add_rolls(narrator, analysis, replay);
    add_results(narrator, analysis, replay);
    add_decisions(&narrator.names, analysis, is_chosen, replay);
    add_resignations(&narrator.names, analysis, replay);
    replay.ratings = Some(analysis.players.each_ref().map(|rating| format!("PR {}", pr(rating.overall))));
    replay.tables.insert(0, ratings_table(analysis, &narrator.names));
}

pub fn pr(performance: Performance) -> String {
    ratings::pr(performance.pr)
}

/// `chance` is White's, and the words name the favourite.
fn chance_point(chance: f64, names: &ByPlayer<String>) -> GraphPoint {
    let favourite = if chance >= 0.5 { Player::White } else { Player::Black };
    GraphPoint::new(chance, format!("{} {:.1}%", names[favourite], 100.0 * chance.max(1.0 - chance)))
}

fn add_rolls(narrator: &Narrator<'_>, analysis: &Analysis, replay: &mut MatchReplay) {
    let indices: Vec<Vec<u32>> =
        narrator.checked.games().map(|game| game.turns().map(|turn| turn.index()).collect()).collect();
    for roll in &analysis.rolls {
        let place = indices[roll.game - 1].partition_point(|&index| index < roll.index);
        let step = &mut replay.games[roll.game - 1].steps[place];
        step.graph_point = Some(chance_point(roll.chance, &narrator.names));
        step.luck = Some(format!("Luck of the roll: {}", signed(roll.luck, 3)));
        if roll.is_joker() {
            step.mark(if roll.luck > 0.0 { StepMark::Lucky } else { StepMark::Unlucky });
        }
    }
}

/// White's chance before the dice of `roll` were known.
fn chance_before(roll: &RollLuck) -> f64 {
    let gain = if roll.player == Player::White { roll.gain } else { -roll.gain };
    (roll.chance - gain).clamp(0.0, 1.0)
}

/// After a game of a match, the chances are those before the next game's first roll.
fn add_results(narrator: &Narrator<'_>, analysis: &Analysis, replay: &mut MatchReplay) {
    let checked = narrator.checked;
    let certainty = |winner: Player| f64::from(winner == Player::White);
    for (game, shown) in checked.games().zip(&mut replay.games) {
        let next_roll = analysis.rolls.get(analysis.rolls.partition_point(|roll| roll.game <= game.number()));
        let chance = if checked.terms().is_money() {
            game.win().map(|win| certainty(win.winner))
        } else if game.number() == checked.games().len() {
            checked.winner().map(certainty)
        } else {
            next_roll.filter(|roll| roll.game == game.number() + 1 && roll.index == 1).map(chance_before)
        };
        if let Some(result) = shown.steps.last_mut() {
            result.graph_point = chance.map(|chance| chance_point(chance, &narrator.names));
        }
    }
}

/// For each decision, its place among the chosen mistakes, from 1 for the worst.
fn ranks(analysis: &Analysis, is_chosen: &[bool]) -> Vec<Option<usize>> {
    let decisions = &analysis.decisions;
    let mut mistakes: Vec<usize> =
        (0..decisions.len()).filter(|&index| is_chosen[index] && is_mistake(&decisions[index])).collect();
    mistakes.sort_by(|&a, &b| decisions[b].loss.total_cmp(&decisions[a].loss));
    let mut ranks = vec![None; decisions.len()];
    for (index, rank) in mistakes.into_iter().zip(1..) {
        ranks[index] = Some(rank);
    }
    ranks
}

fn add_decisions(
    names: &ByPlayer<String>,
    analysis: &Analysis,
    is_chosen: &[bool],
    replay: &mut MatchReplay,
) {
    for (decision, rank) in analysis.decisions.iter().zip(ranks(analysis, is_chosen)) {
        let step = &mut replay.games[decision.game - 1].steps[decision.turn_index];
        if decision.is_no_double() {
            let mut chance = no_double_step(step, decision, names);
            attach(&mut chance, decision, names, rank);
            step.no_double = Some(chance.into());
        } else {
            attach(step, decision, names, rank);
        }
    }
}

fn add_resignations(names: &ByPlayer<String>, analysis: &Analysis, replay: &mut MatchReplay) {
    for resignation in &analysis.resignations {
        let key = resignation.index.to_string();
        let steps = &mut replay.games[resignation.game - 1].steps;
        let Some(step) = steps.iter_mut().find(|step| step.key == key) else { continue };
        step.resignation = Some(resignations::sentence(resignation, &names[resignation.player]));
        if let Some(mark) = grade_mark(resignation.grade()) {
            step.mark(mark);
        }
    }
}

fn ratings_table(analysis: &Analysis, names: &ByPlayer<String>) -> PageTable {
    let row = |label: &str, [white, black]: [String; 2]| PageRow::of([label.into(), white, black]);
    let shared = ratings::rows(analysis.players.each_ref());
    let mut rows: Vec<PageRow> = shared.into_iter().map(|shared| row(shared.label, shared.cells)).collect();
    rows.push(row("Luck", analysis.players.each_ref().map(|rating| signed(rating.luck, 3))));
    let mut note = String::from("A lower PR is better. Luck is the equity that a player's own dice gave.");
    if analysis.unrated > 0 {
        note += &format!(" Not rated, as illegal or in doubt: {}.", counted(analysis.unrated, "action"));
    }
    if analysis.not_stored > 0 {
        note += &format!(" {}", words::not_stored(analysis.not_stored));
    }
    for assumption in Assumption::all_in(analysis.assumed) {
        note += &format!(" {}", assumption.sentence("the record"));
    }
    let head = [String::new()].into_iter().chain(names.0.clone()).collect();
    PageTable { title: "Ratings".into(), head, word_columns: 3, rows, note, is_list: false }
}
