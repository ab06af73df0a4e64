//! Ratings: two players side by side, a match on a line, and many players in a table. The page shows the same rows.

use super::Analyzed;
use crate::report::summary::headline;
use crate::report::table::table;
use crate::report::text::{Palette, counted, grouped, paragraph, shortened, title};
use bgtool::ByPlayer;
use bgtool::{Analysis, Performance, Player, Rating};

/// The most rows in the table of all players.
const PLAYERS_SHOWN: usize = 15;
const EQUITY_LOST: &str = "Equity lost";

pub fn pr(pr: Option<f64>) -> String {
    pr.map_or("-".into(), |pr| format!("{pr:.1}"))
}

/// One figure of two players' ratings.
pub struct RatingRow {
    pub label: &'static str,
    /// It is a part of the row above.
    pub is_part: bool,
    pub cells: [String; 2],
}

/// How well two players played. The rows for their luck are the caller's.
pub fn rows(players: [&Rating; 2]) -> Vec<RatingRow> {
    let whole =
        |label, cell: fn(&Rating) -> String| RatingRow { label, is_part: false, cells: players.map(cell) };
    let part = |label, cell| RatingRow { is_part: true, ..whole(label, cell) };
    let mut rows = vec![
        whole("PR", |rating| match rating.overall.standard() {
            Some(standard) => format!("{} ({standard})", pr(rating.overall.pr)),
            None => pr(rating.overall.pr),
        }),
        part("Checker play", |rating| pr_and_count(rating.play)),
        part("Cube", |rating| pr_and_count(rating.cube)),
        whole("Errors", |rating| grouped(rating.errors as u64)),
        whole("Blunders", |rating| grouped(rating.blunders as u64)),
        whole(EQUITY_LOST, |rating| format!("{:.3}", rating.overall.loss)),
    ];
    if players.iter().any(|rating| rating.resignations > 0) {
        rows.push(whole("Resignations", |rating| match rating.resignations {
            0 => "0".into(),
            count => format!("{}, losing {:.3}", grouped(count as u64), rating.resignation_loss),
        }));
    }
    rows
}

fn pr_and_count(performance: Performance) -> String {
    format!("{} in {}", pr(performance.pr), counted(performance.decisions, "decision"))
}

/// The analysis of `one_match` adds its luck, and the losses in chances to win it. A season gives its luck elsewhere.
pub fn side_by_side(players: [&Rating; 2], one_match: Option<&Analysis>) -> String {
    let mut rows = rows(players);
    if let Some(analysis) = one_match {
        if let [Some(first), Some(second)] = Player::BOTH.map(|player| analysis.match_loss(player)) {
            let cells = [first, second].map(|lost| format!("{:.1}%", 100.0 * lost));
            let place = rows.iter().position(|row| row.label == EQUITY_LOST).map_or(0, |place| place + 1);
            rows.insert(place, RatingRow { label: "Match chances", is_part: true, cells });
        }
        let cells = players.map(|rating| format!("{:+.3}", rating.luck));
        rows.push(RatingRow { label: "Luck, in equity", is_part: false, cells });
    }
    let line = |RatingRow { label, is_part, cells: [first, second] }: RatingRow| {
        [if is_part { format!("  {}", label.to_lowercase()) } else { label.into() }, first, second]
    };
    let [first, second] = players.map(|rating| format!("<{}", shortened(&rating.name, 24)));
    table(&["<", &first, &second], rows.into_iter().map(line))
}

/// The first screen of a single match.
pub fn of_match(analyzed: &Analyzed, palette: Palette) -> String {
    let Analyzed { checked, analysis, .. } = analyzed;
    let names = ByPlayer::from_fn(|player| shortened(analyzed.name(player), 24));
    let remark = if analysis.decisions.is_empty() {
        paragraph("There is no decision to rate. For a position alone, see `bgtool hint`.")
    } else {
        String::new()
    };
    format!(
        "{}\n{}\n{}{}",
        palette.bold(paragraph(&headline(&checked.summary(), &names)).trim_end()),
        palette.dim(title(checked)),
        side_by_side(analysis.players.each_ref(), Some(analysis)),
        remark,
    )
}

/// The headings of [`player_cells`].
pub const PLAYER_COLUMNS: [&str; 8] =
    ["Player", "Matches", "PR", "Play", "Cube", "Errors", "Blunders", "Luck"];

/// One player's row in a table of many.
pub fn player_cells(rating: &Rating, name_width: usize) -> [String; 8] {
    [
        shortened(&rating.name, name_width),
        grouped(rating.matches as u64),
        pr(rating.overall.pr),
        pr(rating.play.pr),
        pr(rating.cube.pr),
        grouped(rating.errors as u64),
        grouped(rating.blunders as u64),
        format!("{:+.1}", rating.luck),
    ]
}

pub fn of_players(players: &[Rating]) -> String {
    let mut headings = PLAYER_COLUMNS.map(|heading| format!(">{heading}"));
    headings[0] = format!("<{}", PLAYER_COLUMNS[0]);
    let mut note = String::new();
    if players.len() > PLAYERS_SHOWN {
        let more = counted(players.len() - PLAYERS_SHOWN, "more player");
        note = format!("And {more}; --ranking lists them all. ");
    }
    note += "--player NAME shows one player's trend and weaknesses.";
    let rows = players.iter().take(PLAYERS_SHOWN).map(|rating| player_cells(rating, 12));
    table(&headings.each_ref().map(String::as_str), rows) + &paragraph(&note)
}
