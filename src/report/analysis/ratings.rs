//! Ratings for a terminal: two players side by side, a match on a line, and many players in a table.

use super::Analyzed;
use crate::report::summary::headline;
use crate::report::table::table;
use crate::report::text::{Palette, counted, grouped, padded, paragraph, shortened, title};
use crate::rules::ByPlayer;
use crate::{Performance, Player, Rating};

/// The most rows in the table of all players.
const PLAYERS_SHOWN: usize = 15;

pub fn pr(pr: Option<f64>) -> String {
    pr.map_or("-".into(), |pr| format!("{pr:.1}"))
}

/// `chances` are what each player's errors cost and dice gave in one match's winning chances.
pub fn side_by_side(players: [&Rating; 2], chances: Option<[[String; 2]; 2]>) -> String {
    let over = |part: Performance| format!("{} in {}", pr(part.pr), counted(part.decisions, "decision"));
    let each = |cell: &dyn Fn(&Rating) -> String| players.map(cell);
    let overall = |Rating { overall, .. }: &Rating| {
        pr(overall.pr) + &overall.standard().map(|standard| format!(" ({standard})")).unwrap_or_default()
    };
    let rows = [
        ("PR", each(&overall)),
        ("  checker play", each(&|rating| over(rating.play))),
        ("  cube", each(&|rating| over(rating.cube))),
        ("Errors", each(&|rating| grouped(rating.errors as u64))),
        ("Blunders", each(&|rating| grouped(rating.blunders as u64))),
        ("Equity lost", each(&|rating| format!("{:.3}", rating.overall.loss))),
    ];
    let [lost, gained] =
        [0, 1].map(|row| chances.as_ref().map(|rows| ("  match chances", rows[row].clone())));
    let rows = rows
        .into_iter()
        .chain(lost)
        .chain([("Luck", each(&|rating| format!("{:+.3}", rating.luck)))])
        .chain(gained);
    let [first, second] = players.map(|rating| format!("<{}", shortened(&rating.name, 24)));
    table(&["<", &first, &second], rows.map(|(label, [first, second])| [label.into(), first, second]))
}

/// The first screen of a single match.
pub fn of_match(analyzed: &Analyzed, palette: Palette) -> String {
    let Analyzed { checked, analysis, .. } = analyzed;
    let names = ByPlayer::from_fn(|player| shortened(analyzed.name(player), 24));
    let is_money = checked.timeline().terms.is_money();
    let chances = [
        Player::BOTH.map(|player| format!("{:.1}%", 100.0 * analysis.match_loss(player).unwrap_or(0.0))),
        Player::BOTH.map(|player| format!("{:+.1}%", 100.0 * analysis.luck_gain(player))),
    ];
    let luckier = if analysis.net_luck(Player::White) < 0.0 { Player::Black } else { Player::White };
    let remark = match analysis.net_luck(luckier) {
        _ if analysis.decisions.is_empty() => {
            "There is no decision to rate. For a position alone, see `bgtool hint`.".into()
        }
        luck if is_money => format!("On balance the dice gave {} {luck:.1} points.", names[luckier]),
        luck => format!(
            "On balance the dice gave {} {:.0}% in match-winning chances.",
            names[luckier],
            100.0 * luck
        ),
    };
    format!(
        "{}\n{}\n{}{}",
        palette.bold(paragraph(&headline(&checked.summary(), &names)).trim_end()),
        palette.dim(title(checked)),
        side_by_side(analysis.players.each_ref(), (!is_money).then_some(chances)),
        paragraph(&remark),
    )
}

pub fn heading(palette: Palette) -> String {
    palette.dim(format!("{:10}  {:12}    PR  {:12}    PR  Score    Luck  File", "Date", "Player", "Opponent"))
        + "\n"
}

/// The player asked for comes first. Luck is that player's, on balance.
pub fn line(analyzed: &Analyzed, palette: Palette) -> String {
    let Analyzed { checked, analysis, player, .. } = analyzed;
    let (player, timeline) = (player.unwrap_or_default(), checked.timeline());
    let [own, opposing] = [player, player.opponent()].map(|side| {
        format!("{} {:>5}", padded(analyzed.name(side), 12), pr(analysis.players[side.index()].overall.pr))
    });
    let luck = match analysis.net_luck(player) {
        luck if timeline.terms.is_money() => format!("{luck:+.1}pt"),
        luck => format!("{:+.0}%", 100.0 * luck),
    };
    format!(
        "{:10}  {own}  {opposing}  {:>2}-{:<2} {luck:>7}  {}\n",
        checked.record().date().map(|date| date.to_string()).unwrap_or_default(),
        timeline.score[player],
        timeline.score[player.opponent()],
        palette.dim(title(checked)),
    )
}

pub fn of_players(players: &[Rating]) -> String {
    let row = |Rating { name, matches, overall, errors, blunders, luck, play, cube }: &Rating| {
        let [matches, errors, blunders] = [matches, errors, blunders].map(|&count| grouped(count as u64));
        [
            shortened(name, 12),
            matches,
            pr(overall.pr),
            pr(play.pr),
            pr(cube.pr),
            errors,
            blunders,
            format!("{luck:+.1}"),
        ]
    };
    let headings = ["<Player", ">Matches", ">PR", ">Play", ">Cube", ">Errors", ">Blunders", ">Luck"];
    let more = players.len().checked_sub(PLAYERS_SHOWN).filter(|&more| more > 0);
    let more = more.map(|more| format!("And {}; --json lists them all. ", counted(more, "more player")));
    table(&headings, players.iter().take(PLAYERS_SHOWN).map(row))
        + &paragraph(&(more.unwrap_or_default() + "--player NAME shows one player's trend and weaknesses."))
}
