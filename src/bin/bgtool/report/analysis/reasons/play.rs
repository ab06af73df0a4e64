//! The reasons for a play: the best beside another, with what differs between the two.

use bgtool::{ByPlayer, Chances, Grade, PlayEffect, PlayReasons, Point, Position, Theme};

use super::{gammon_worth, percent};
use crate::report::text::counted;

/// A smaller difference in chances is no reason for a play.
const NOTABLE: f32 = 0.003;

/// The rows of [`Why::table`](super::Why::table). There are none if the plays differ in nothing that is counted.
pub fn table(reasons: &PlayReasons) -> Vec<[String; 4]> {
    let mut rows = Vec::new();
    if let Some(chances) = comparable_chances(reasons) {
        rows.push(chance_row("Wins", chances.map(|chances| chances.win)));
        rows.push(chance_row("Gammons won", chances.map(|chances| chances.win_gammon)));
        rows.push(chance_row("Gammons lost", chances.map(|chances| chances.lose_gammon)));
    }
    let has_contact = reasons
        .choices
        .iter()
        .filter_map(|rated| rated.choice.play())
        .any(|play| play.after().stage() == bgtool::Stage::Contact);
    let mut add = |fact: &str, cell: fn(&PlayEffect) -> String| {
        let [best, other] = reasons.effects.each_ref().map(cell);
        rows.push([fact.into(), best, other, String::new()]);
    };
    if has_contact {
        add("Checkers hit", |effect| effect.hits.to_string());
        add("Shots of 36", |effect| effect.shots.to_string());
        add("Blots on", |effect| points(&effect.blots));
        add("Points made", |effect| points(&effect.made));
        add("Points given up", |effect| points(&effect.given_up));
    }
    add("Checkers off", |effect| effect.off.to_string());
    rows.retain(|[_, best, other, _]| best != other);
    if !rows.is_empty() {
        let [best, other] = reasons.choices.map(|rated| rated.choice.to_string());
        rows.insert(0, [String::new(), best, other, String::new()]);
    }
    rows
}

/// Chances from different depths would differ by the depth as much as by the play.
fn comparable_chances(reasons: &PlayReasons) -> Option<[Chances; 2]> {
    let [best, other] = reasons.choices.map(|rated| rated.evaluation);
    if best.source.depth() == other.source.depth() { Some([best.chances, other.chances]) } else { None }
}

/// The difference is that of the figures as they are shown.
fn chance_row(fact: &str, chances: [f32; 2]) -> [String; 4] {
    let [best, other] = chances.map(|chance| (1000.0 * chance).round() / 1000.0);
    [fact.into(), percent(best), percent(other), format!("{:+.1}", 100.0 * (best - other))]
}

fn points(points: &[Point]) -> String {
    let numbers: Vec<String> = points.iter().map(ToString::to_string).collect();
    if numbers.is_empty() { "none".into() } else { numbers.join(" ") }
}

pub fn sentences(reasons: &PlayReasons, position: &Position, names: &ByPlayer<String>) -> Vec<String> {
    let mut sentences: Vec<String> = reasons.themes.iter().map(|&theme| of_theme(theme, reasons)).collect();
    sentences.extend(trade(reasons, position, names));
    sentences
}

fn of_theme(theme: Theme, reasons: &PlayReasons) -> String {
    let [best, other] = reasons.choices.map(|rated| rated.choice);
    let [right, wrong] = &reasons.effects;
    let checkers = |count: u8| counted(count.into(), "checker");
    let fact = match (theme, right.anchor) {
        (Theme::MissedHit, _) if wrong.hits == 0 => format!("{best} hits, and {other} does not"),
        (Theme::WrongHit, _) if right.hits == 0 => format!("{other} hits, and {best} does not"),
        (Theme::MissedHit | Theme::WrongHit, _) => {
            format!("{best} hits {}, and {other} hits {}", checkers(right.hits), wrong.hits)
        }
        (Theme::MissedAnchor, Some(anchor)) => {
            format!("{best} holds the {anchor} point, and {other} does not")
        }
        (Theme::MissedPoint, _) => format!("{best} makes a point that blocks, and {other} does not"),
        (Theme::MissedSplit, _) => format!("{best} spreads the back checkers over more points than {other}"),
        (Theme::WrongSplit, _) => format!("{other} spreads the back checkers over more points than {best}"),
        (Theme::RanTooSoon | Theme::StayedTooLong, _) => {
            format!("{best} leaves {} back, and {other} leaves {}", checkers(right.back), wrong.back)
        }
        (Theme::TooBold | Theme::TooSafe, _) => format!(
            "outside the opponent's home board {best} leaves {}, and {other} leaves {}",
            counted(right.outside_shots as usize, "shot"),
            wrong.outside_shots
        ),
        (Theme::TooDeep, _) => format!(
            "{best} leaves {} on the ace and deuce points, and {other} leaves {}",
            checkers(right.deep),
            wrong.deep
        ),
        _ => format!("{best} is better than {other}"),
    };
    let (first, rest) = theme.words().split_at(1);
    format!("{}{rest}: {fact}.", first.to_uppercase())
}

/// Where one play wins more games and the other is better in gammons, a sentence on the trade between the two.
fn trade(reasons: &PlayReasons, position: &Position, names: &ByPlayer<String>) -> Option<String> {
    let [best, other] = comparable_chances(reasons)?;
    let [best_play, other_play] = reasons.choices;
    let wins = best.win - other.win;
    let won = best.win_gammon - other.win_gammon;
    let saved = other.lose_gammon - best.lose_gammon;
    let is_trade = wins.abs() >= NOTABLE && -wins.signum() * (won + saved) >= NOTABLE;
    if !is_trade || other_play.grade() == Grade::Ok {
        return None;
    }
    let [ahead, behind] = [best_play.choice, other_play.choice];
    let opening = if wins > 0.0 {
        format!("{behind} does better in gammons, but {ahead} wins more games")
    } else {
        format!("{ahead} wins fewer games than {behind}, but does better in gammons")
    };
    let worth = gammon_worth(position.gammon_values(), position.on_roll(), names);
    Some(format!("{opening}. With the cube as it is, {worth}."))
}
