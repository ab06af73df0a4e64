//! The facts of a position as a table, as CSV cells, and in brief.

use serde_json::Value;

use super::listing::cells;
use super::table::{ASCII, ROUNDED, table_in};
use super::text::counted;
use bgtool::{Blot, Facts};
use bgtool::{ByPlayer, Player, Position};

pub const CSV_COLUMNS: &str = "contact,legal_plays,pip_lead_0,pip_lead_1,pip_lead_percent_0,pip_lead_percent_1,blots_0,blots_1,shots_0,shots_1,\
    home_points_0,home_points_1,longest_prime_0,longest_prime_1,anchors_0,anchors_1,enter_chance_0,enter_chance_1,\
    keith_count_0,keith_count_1,mean_rolls_0,mean_rolls_1,effective_pips_0,effective_pips_1,win_chance_0,win_chance_1";

pub fn csv_cells(facts: Option<&Facts>) -> Vec<Value> {
    let Some(facts) = facts else { return vec![Value::Null; CSV_COLUMNS.split(',').count()] };
    let pairs = cells![
        facts.pip_lead,
        facts.pip_lead_percent,
        facts.blots.each_ref().map(Vec::len),
        facts.shots,
        facts.home_points,
        facts.longest_prime,
        facts.anchors.each_ref().map(Vec::len),
        facts.enter_chance,
        facts.keith_count,
        facts.mean_rolls,
        facts.effective_pips,
        facts.win_chance,
    ];
    cells![facts.contact, facts.legal_plays]
        .into_iter()
        .chain(pairs.iter().flat_map(|pair| [pair[0].clone(), pair[1].clone()]))
        .collect()
}

/// What `player` has left on the board.
pub fn brief(position: &Position, player: Player) -> String {
    let facts = position.facts();
    match facts.win_chance {
        _ if facts.contact => counted(facts.shots[player.index()] as usize, "shot"),
        Some(chances) => format!("wins {:.1}%", 100.0 * chances[player.index()]),
        None => format!("race {:+}", facts.pip_lead[player.index()]),
    }
}

/// The heading of the first column, and then each fact with its value for both players.
pub fn fact_rows(facts: &Facts) -> (String, Vec<[String; 3]>) {
    let list = |items: Vec<String>| if items.is_empty() { "none".into() } else { items.join(", ") };
    let in_contact = |text: String| facts.contact.then_some(text);
    let side = |at: usize| {
        let percent =
            facts.pip_lead_percent[at].map(|percent| format!(" ({percent:+.1}%)")).unwrap_or_default();
        let blot = |blot: &Blot| {
            if blot.shots > 0 { format!("{} ({})", blot.point, blot.shots) } else { blot.point.to_string() }
        };
        [
            ("Lead in pips", Some(format!("{:+}{percent}", facts.pip_lead[at]))),
            ("Blots (shots at each)", in_contact(list(facts.blots[at].iter().map(blot).collect()))),
            ("Rolls that hit one", in_contact(format!("{} of 36", facts.shots[at]))),
            ("Home points", in_contact(facts.home_points[at].to_string())),
            ("Longest prime", in_contact(facts.longest_prime[at].to_string())),
            ("Anchors", in_contact(list(facts.anchors[at].iter().map(u8::to_string).collect()))),
            ("Chance to enter", in_contact(format!("{:.1}%", 100.0 * facts.enter_chance[at]))),
            ("Keith count", facts.keith_count.map(|counts| counts[at].to_string())),
            ("Mean rolls to bear off", facts.mean_rolls[at].map(|mean| format!("{mean:.3}"))),
            ("Effective pip count", facts.effective_pips[at].map(|pips| format!("{pips:.2}"))),
            ("Chance to win", facts.win_chance.map(|chances| format!("{:.1}%", 100.0 * chances[at]))),
        ]
    };
    let rows = side(0)
        .into_iter()
        .zip(side(1))
        .filter(|((_, white), (_, black))| white.is_some() || black.is_some());
    let rows = rows.map(|((fact, white), (_, black))| {
        [fact.into(), white.unwrap_or_default(), black.unwrap_or_default()]
    });
    let plays =
        facts.legal_plays.map(|plays| format!(", {}", counted(plays, "legal play"))).unwrap_or_default();
    (format!("{}{plays}", if facts.contact { "Contact" } else { "Race" }), rows.collect())
}

pub fn fact_table(facts: &Facts, names: &ByPlayer<String>, is_ascii: bool) -> String {
    let (heading, rows) = fact_rows(facts);
    let [white, black] = names.0.each_ref().map(|name| name.trim_start_matches(['<', '>']));
    table_in(if is_ascii { ASCII } else { ROUNDED }, &[&heading, white, black], rows)
}
