//! Adds an analysis to a match's page: decisions, luck, the winning chances and the ratings.

use super::decisions::{attach, is_mistake, missed_double, signed, worded};
use super::model::{Mark, Match, Row, Step, Table};
use super::narrator::FULL;
use crate::analysis::{Analysis, Decision, Performance, Rating, RollLuck};
use crate::report::text::counted;
use crate::{CheckedMatch, Player};

/// Every mistake is marked, and those that `is_chosen` are ranked for the list and for practice.
pub fn add(checked: &CheckedMatch, analysis: &Analysis, is_chosen: &[bool], page: &mut Match) {
    let is_money = checked.timeline().terms.is_money();
    page.graph = format!("Chances to win the {}", if is_money { "game" } else { "match" });
    page.games.iter_mut().flat_map(|game| &mut game.steps).for_each(|step| step.level = None);
    add_rolls(checked, analysis, page);
    add_results(checked, analysis, page);
    add_decisions(analysis, is_chosen, page);
    page.ratings = Some(analysis.players.each_ref().map(|rating| format!("PR {}", pr(rating.overall))));
    page.tables.insert(0, ratings(analysis, &page.names, is_money));
}

pub fn pr(performance: Performance) -> String {
    performance.pr.map_or("–".into(), |pr| format!("{pr:.1}"))
}

/// `chance` is White's.
fn level(chance: f64, names: &[String; 2]) -> Option<(u32, String)> {
    let (name, share) = if chance >= 0.5 { (&names[0], chance) } else { (&names[1], 1.0 - chance) };
    Some(((f64::from(FULL) * chance) as u32, format!("{name} {:.1}%", 100.0 * share)))
}

fn add_rolls(checked: &CheckedMatch, analysis: &Analysis, page: &mut Match) {
    for roll in &analysis.rolls {
        let turns = &checked.timeline().games[roll.game - 1].turns;
        let step: &mut Step =
            &mut page.games[roll.game - 1].steps[turns.partition_point(|turn| turn.place.index < roll.index)];
        step.level = level(roll.chance, &page.names);
        step.luck = Some(format!("Luck of the roll: {}", signed(roll.luck, 3)));
        step.marks.extend(roll.is_joker().then_some(if roll.luck > 0.0 {
            Mark::Lucky
        } else {
            Mark::Unlucky
        }));
    }
}

/// After a game, the chances are those before the next one's first roll.
fn add_results(checked: &CheckedMatch, analysis: &Analysis, page: &mut Match) {
    let timeline = checked.timeline();
    let certainty = |winner: Player| f64::from(winner == Player::White);
    let before =
        |roll: &RollLuck| roll.chance - if roll.player == Player::White { roll.gain } else { -roll.gain };
    for (game, shown) in timeline.games.iter().zip(&mut page.games) {
        let next = analysis.rolls.get(analysis.rolls.partition_point(|roll| roll.game <= shown.number));
        let chance = match next {
            _ if timeline.terms.is_money() => game.outcome.map(|outcome| certainty(outcome.winner)),
            Some(roll) => (roll.game == shown.number + 1).then(|| before(roll).clamp(0.0, 1.0)),
            None => timeline.winner().map(certainty),
        };
        if let Some(end) = shown.steps.last_mut() {
            end.level = chance.and_then(|chance| level(chance, &page.names));
        }
    }
}

fn add_decisions(analysis: &Analysis, is_chosen: &[bool], page: &mut Match) {
    let mut mistakes: Vec<(usize, &Decision)> = analysis
        .decisions
        .iter()
        .enumerate()
        .filter(|(index, decision)| is_chosen[*index] && is_mistake(decision))
        .collect();
    mistakes.sort_by(|(_, a), (_, b)| b.loss.total_cmp(&a.loss));
    let mut ranks = vec![None; analysis.decisions.len()];
    mistakes.iter().zip(1..).for_each(|((index, _), rank)| ranks[*index] = Some(rank));

    // From the last, so that a step put in moves none that is still to come.
    for (decision, rank) in analysis.decisions.iter().zip(ranks).rev() {
        let (steps, at) = (&mut page.games[decision.game - 1].steps, decision.turn_index);
        let name = &page.names[decision.player.index()];
        if decision.is_no_double() && !is_mistake(decision) {
            steps[at].cube = Some(worded(decision, name));
            continue;
        }
        if decision.is_no_double() {
            steps.insert(at, missed_double(&steps[at], decision, name));
        }
        attach(&mut steps[at], decision, name, rank);
    }
}

fn ratings(analysis: &Analysis, names: &[String; 2], is_money: bool) -> Table {
    let row = |name: &str, figure: &dyn Fn(&Rating, Player) -> String| {
        let [white, black] = Player::BOTH.map(|player| figure(&analysis.players[player.index()], player));
        Row { cells: vec![name.into(), white, black], ..Row::default() }
    };
    let part = |part: Performance| format!("{} in {}", pr(part), counted(part.decisions, "decision"));
    let luck = |luck: f64| if is_money { signed(luck, 2) + " points" } else { signed(100.0 * luck, 1) + "%" };
    let rows = vec![
        row("PR", &|rating, _| {
            format!("{} ({})", pr(rating.overall), rating.overall.standard().unwrap_or("unrated"))
        }),
        row("Checker play", &|rating, _| part(rating.play)),
        row("Cube", &|rating, _| part(rating.cube)),
        row("Errors", &|rating, _| rating.errors.to_string()),
        row("Blunders", &|rating, _| rating.blunders.to_string()),
        row("Equity lost", &|rating, _| format!("{:.3}", rating.overall.loss)),
        row("Net luck", &|_, player| luck(analysis.net_luck(player))),
    ];
    let mut note =
        String::from("A lower PR is better. Net luck is what both players' dice gave, on balance.");
    if analysis.unrated > 0 {
        note += &format!(" Not rated, as illegal or in doubt: {}.", counted(analysis.unrated, "action"));
    }
    if let Some(rules) = analysis.assumed.words() {
        note += &format!(" The record leaves the rules open, and the analysis assumes {rules}.");
    }
    let head = [String::new()].into_iter().chain(names.clone()).collect();
    Table { title: "Ratings".into(), head, words: 3, rows, note }
}
