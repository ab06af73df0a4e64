//! Positions as a picture: one board, or a sheet of them to be read like a page.

use super::layout::{self, HEIGHT, Spot};
use super::pieces::{self, Piece};
use super::{Anchor, FAINT_INK, INK, Panel, WIDTH, play, surface};
use crate::notation::{gnubg_id, xgid};
use crate::report::show::Scene;
use crate::report::text::shortened;
use crate::rules::Player;
use crate::timeline::Validity;

const MARGIN: f32 = 20.0;
const SCALE: f32 = (WIDTH - 2.0 * MARGIN) / layout::WIDTH as f32;
const TOP: f32 = 72.0;
const BOTTOM: f32 = TOP + HEIGHT as f32 * SCALE;

/// `bottom` sits at the bottom of every board. Each game starts a new row.
pub fn boards(scenes: &[Scene], bottom: Player) -> String {
    let mut definitions = surface::definitions();
    for player in Player::BOTH {
        let numbers = markup(&pieces::numbers(player), bottom);
        definitions += &format!("<defs><g id=\"numbers-{}\">{numbers}</g></defs>\n", player.index());
    }
    // About as wide as high, and an even number, so that each player's plays tend to stand in one column.
    let columns = if scenes.len() < 4 { scenes.len() } else { scenes.len().isqrt().next_multiple_of(2) };
    let starts_game =
        |scene: &Scene| scene.moment.as_ref().is_some_and(|moment| moment.turn.place.index == 1);
    let rows = scenes.chunk_by(|_, next| !starts_game(next)).flat_map(|game| game.chunks(columns));
    let rows = rows.map(|row| row.iter().map(|scene| board(scene, bottom)).collect::<Vec<Panel>>());
    super::sheet(&scenes.first().map(Scene::caption).unwrap_or_default(), &definitions, rows)
}

fn board(scene: &Scene, bottom: Player) -> Panel {
    let (mut panel, situation) = (Panel::new(BOTTOM + 84.0), &scene.situation);
    panel.text((MARGIN, 24.0), 17.0, Anchor::Start, INK, &shortened(&scene.caption(), 68));
    let mirror = if bottom == Player::White {
        format!(r#" transform="matrix(1 0 0 -1 0 {HEIGHT})""#)
    } else {
        String::new()
    };
    panel.shapes.extend([
        format!(r#"<g transform="translate({MARGIN} {TOP}) scale({SCALE:.4})">"#),
        format!(
            r##"<use href="#surface"{mirror}/><use href="#numbers-{}"/>"##,
            situation.now.on_roll.index()
        ),
        markup(&pieces::position(situation), bottom),
    ]);
    if let Some((turn, played)) =
        scene.moment.as_ref().and_then(|moment| Some((&moment.turn, moment.turn.event.play()?)))
    {
        let drawn = play::draw(&situation.now.board, turn.player, &played.moves());
        let tone = if turn.validity == Validity::Illegal { "illegal" } else { "played" };
        let arrow =
            |curve| format!(r#"<path class="arrow-edge" d="{curve}"/><path class="arrow" d="{curve}"/>"#);
        let arrows: String = drawn.arrows.iter().map(arrow).collect();
        let (marks, counts) = (markup(&drawn.marks, bottom), markup(&drawn.counts, bottom));
        panel.shapes.push(format!(r#"<g class="{tone}">{marks}<g{mirror}>{arrows}</g>{counts}</g>"#));
    }
    panel.shapes.push("</g>".into());
    for (player, y) in [(bottom.opponent(), TOP - 17.0), (bottom, BOTTOM + 18.0)] {
        panel.circle((MARGIN + 9.0, y), 8.0, ["#ffffff", "#22242b"][player.index()], FAINT_INK);
        panel.text((MARGIN + 25.0, y), 15.0, Anchor::Start, INK, &scene.names[player]);
        panel.text((WIDTH - MARGIN, y), 14.0, Anchor::End, INK, &scene.standing(player));
    }
    panel.text((WIDTH - MARGIN, BOTTOM + 46.0), 13.0, Anchor::End, FAINT_INK, &scene.stakes());
    panel.text((MARGIN, BOTTOM + 46.0), 12.0, Anchor::Start, FAINT_INK, &xgid(situation));
    let id = format!("GNU Backgammon ID {}", gnubg_id(situation));
    panel.text((MARGIN, BOTTOM + 64.0), 12.0, Anchor::Start, FAINT_INK, &id);
    panel
}

/// Pieces change places when the board is turned round, but stay upright.
fn markup(pieces: &[Piece], bottom: Player) -> String {
    let place = |at: &Spot| {
        format!(r#"x="{}" y="{}""#, at.x, if bottom == Player::White { HEIGHT - at.y } else { at.y })
    };
    let element = |piece: &Piece| match piece {
        Piece::Shape(name, at) => format!(r##"<use href="#{name}" {}/>"##, place(at)),
        Piece::Text(style, at, text) => {
            format!(r#"<text class="{style}" {} dy=".35em">{text}</text>"#, place(at))
        }
    };
    pieces.iter().map(element).collect()
}
