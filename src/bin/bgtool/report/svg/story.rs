//! The pip lead through each game of a match, as a picture.

use super::{Anchor, FAINT_INK, INK, PAPER, Panel, WIDTH};
use crate::report::chart;
use crate::report::direction::isolated;
use crate::report::summary::{game_title, headline};
use crate::report::text::short_names;
use bgtool::CheckedMatch;
use bgtool::{ByPlayer, Player};
use bgtool::{Highlight, StoryPoint};

const COLOURS: ByPlayer<&str> = ByPlayer(["#2a7f9e", "#d9822b"]);
const LEFT: f32 = 64.0;
const RIGHT: f32 = WIDTH - 28.0;
/// The height of the line where the race is level, and how far the drawing reaches above and below it.
const AXIS: f32 = 92.0;
const REACH: f32 = 54.0;

/// A heading, and one panel for each game. All games share their scales.
pub fn story(checked: &CheckedMatch) -> Vec<Panel> {
    let summary = checked.summary();
    let names = isolated_names(checked, 18);
    let stories: Vec<Vec<StoryPoint>> = checked.games().map(|game| game.story()).collect();
    let most_lead = stories
        .iter()
        .flatten()
        .map(|moment| moment.white_lead.unsigned_abs())
        .fold(20, u32::max)
        .next_multiple_of(10);
    let step = (RIGHT - LEFT) / stories.iter().map(Vec::len).fold(20, usize::max) as f32;

    let mut heading = Panel::new(70.0);
    heading.text((24.0, 26.0), 15.0, Anchor::Start, INK, &headline(&summary, &isolated_names(checked, 14)));
    for (player, x) in [(Player::White, 24.0), (Player::Black, 224.0)] {
        heading.rectangle((x, 48.0), (12.0, 12.0), 2.0, COLOURS[player]);
        heading.text((x + 18.0, 54.0), 12.0, Anchor::Start, INK, &format!("{} leads", names[player]));
    }
    heading.text((RIGHT, 54.0), 12.0, Anchor::End, FAINT_INK, "in pips; x hit, D double, T take, P pass");
    let games = summary
        .games
        .iter()
        .zip(&stories)
        .map(|(game, moments)| game_panel(&game_title(game, &names), moments, most_lead, step));
    std::iter::once(heading).chain(games).collect()
}

fn isolated_names(checked: &CheckedMatch, width: usize) -> ByPlayer<String> {
    ByPlayer(short_names(checked, width).0.map(|name| isolated(&name)))
}

/// `most_lead` fills the panel's height, and `step` is the width of one action.
fn game_panel(title: &str, moments: &[StoryPoint], most_lead: u32, step: f32) -> Panel {
    let mut panel = Panel::new(AXIS + REACH + 14.0);
    panel.text((24.0, 16.0), 14.0, Anchor::Start, INK, title);
    for (y, label) in [(AXIS - REACH, most_lead), (AXIS, 0), (AXIS + REACH, most_lead)] {
        panel.rectangle(
            (LEFT, y - 0.5),
            (RIGHT - LEFT, 1.0),
            0.0,
            if label == 0 { FAINT_INK } else { "#e6e0d5" },
        );
        panel.text((LEFT - 8.0, y), 11.0, Anchor::End, FAINT_INK, &label.to_string());
    }
    let at = |index: usize, lead: i32| {
        (LEFT + step * (index as f32 + 0.5), AXIS - REACH * lead as f32 / most_lead as f32)
    };
    for (player, clamp) in [(Player::White, i32::max as fn(i32, i32) -> i32), (Player::Black, i32::min)] {
        let corners =
            moments.iter().enumerate().map(|(index, moment)| at(index, clamp(moment.white_lead, 0)));
        let outline: String = corners.map(|(x, y)| format!("V{y:.1}H{:.1}", x + step / 2.0)).collect();
        panel.shapes.push(format!(
            r#"<path d="M{LEFT} {AXIS}{outline}V{AXIS}Z" fill="{}" opacity="0.55"/>"#,
            COLOURS[player]
        ));
    }
    for (index, moment) in moments.iter().enumerate() {
        let Some(mark) = moment.mark else { continue };
        let (x, y) = at(index, moment.white_lead);
        let colour = COLOURS[moment.player];
        let letter = chart::letter(mark).to_string();
        if mark == Highlight::Hit {
            panel.circle((x, y), 5.5, colour, PAPER);
            panel.text((x, y - 0.8), 10.0, Anchor::Middle, "#ffffff", &letter);
        } else {
            // An answer follows its double at the same lead, so White's signs are raised and Black's lowered.
            let y = if moment.player == Player::White { y - 9.0 } else { y + 9.0 };
            panel.circle((x, y), 8.0, colour, PAPER);
            panel.text((x, y), 10.0, Anchor::Middle, "#ffffff", &letter);
        }
    }
    panel
}
