//! The reasons for a double or its answer: the take point, the gammons, the market, and the verdict for money.

use bgtool::{ByPlayer, Choice, CubeAction, CubeAdvice, CubeReasons, MarketLoser, Position};

use super::{gammon_worth, percent};
use crate::report::analysis::words;
use crate::report::text::grouped;

/// A roll and its reply can come in this many ways.
const SEQUENCES: u32 = 36 * 36;
/// A sentence names no more rolls than this.
const MOST_ROLLS: usize = 8;
/// A smaller chance would show as 0.0%.
const LEAST_SHOWN: f32 = 0.0005;

pub fn sentences(reasons: &CubeReasons, position: &Position, names: &ByPlayer<String>) -> Vec<String> {
    let doubler = position.on_roll();
    let mut sentences = Vec::new();
    if position.is_cube_dead(doubler) {
        let name = &names[doubler];
        sentences.push(format!("A double gains nothing: {name} wins the match with this game as it is."));
    } else {
        sentences.push(take_point(reasons, position, names));
    }
    sentences.extend(reasons.market_losers.as_ref().map(|losers| market(losers, &names[doubler])));
    sentences.extend(reasons.for_money.as_ref().map(|money| for_money(money, position)));
    sentences
}

fn take_point(reasons: &CubeReasons, position: &Position, names: &ByPlayer<String>) -> String {
    let CubeReasons { advice, take_point, .. } = reasons;
    let doubler = position.on_roll();
    let chances = advice.take.unwrap_or(advice.no_double).chances.flipped();
    let needs = percent(take_point.gammonless);
    let here =
        if position.terms().is_money() { needs } else { format!("{needs} at this score (25% for money)") };
    let mut text = format!(
        "{} wins {}. With no gammons and no redouble, a take needs {here}.",
        names[doubler.opponent()],
        percent(chances.win)
    );
    if chances.win_gammon.max(chances.lose_gammon) >= LEAST_SHOWN {
        text += &format!(
            " After a take {}. {} wins {} gammons and loses {}, so the take needs {}.",
            gammon_worth(take_point.gammon_values, doubler, names),
            names[doubler],
            percent(chances.lose_gammon),
            percent(chances.win_gammon),
            percent(take_point.with_gammons.max(0.0)),
        );
    }
    if advice.answer() != Some(CubeAction::Pass) && chances.win + LEAST_SHOWN < take_point.with_gammons {
        text += " Owning the cube makes up the rest.";
    }
    text
}

fn market(losers: &[MarketLoser], doubler: &str) -> String {
    let sequences: u32 = losers.iter().map(MarketLoser::sequences).sum();
    if sequences == 0 {
        return "No roll loses the market: after any roll and any reply it is still a take.".into();
    }
    let mut text = format!(
        "By waiting, {doubler} loses the market in {} of the {} ways to roll and reply ({})",
        grouped(sequences.into()),
        grouped(SEQUENCES.into()),
        percent(sequences as f32 / SEQUENCES as f32),
    );
    let likely: Vec<&MarketLoser> = losers.iter().filter(|loser| 2 * loser.replies > 36).collect();
    let mut rolls: Vec<String> = likely.iter().take(MOST_ROLLS).map(|loser| loser.roll.to_string()).collect();
    if likely.len() > MOST_ROLLS {
        rolls.push(format!("{} more", likely.len() - MOST_ROLLS));
    }
    if !rolls.is_empty() {
        text += &format!(", and more often than not with {}", words::listed(&rolls));
    }
    text + "."
}

fn for_money(money: &CubeAdvice, position: &Position) -> String {
    match (position.to_answer(), money.answer(), money.take) {
        (Some(_), Some(answer), Some(take)) => format!(
            "For money it is a {}: a take is worth {:+.3}, and a pass -1.",
            Choice::Cube(answer),
            take.flipped().equity
        ),
        _ => {
            let outcomes: Vec<String> =
                words::outcomes(money).take(2).map(|(name, equity)| format!("{name} {equity:+.3}")).collect();
            format!("For money it is {} ({}).", words::verdict(money, position), outcomes.join(", "))
        }
    }
}
