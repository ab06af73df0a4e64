//! Positions as a picture: one board, or a sheet of them to be read like a page.

use super::layout::{self, HEIGHT, Spot};
use super::pieces::{self, BoardPiece};
use super::{Anchor, FAINT_INK, INK, Panel, WIDTH, play, surface};
use crate::report::direction::{isolated, with_isolated_names};
use crate::report::show::Scene;
use crate::report::text::shortened;
use bgtool::{Player, Position, Validity};

/// The columns of a caption that fit above a board.
const CAPTION_WIDTH: usize = 68;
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
    // The sheet is about as wide as high. With an even number of columns, each player's plays tend to share theirs.
    let columns = if scenes.len() < 4 { scenes.len() } else { scenes.len().isqrt().next_multiple_of(2) };
    let starts_game = |scene: &Scene| scene.moment.as_ref().is_some_and(|moment| moment.index == 1);
    let rows = scenes.chunk_by(|_, next| !starts_game(next)).flat_map(|game| game.chunks(columns));
    let rows = rows.map(|row| row.iter().map(|scene| board(scene, bottom)).collect::<Vec<Panel>>());
    super::sheet(&scenes.first().map(caption).unwrap_or_default(), &definitions, rows)
}

fn caption(scene: &Scene) -> String {
    let names = scene.names.0.each_ref().map(String::as_str);
    with_isolated_names(&shortened(&scene.caption(), CAPTION_WIDTH), names)
}

fn board(scene: &Scene, bottom: Player) -> Panel {
    let position = &scene.position;
    let mut panel = Panel::new(BOTTOM + 84.0);
    panel.text((MARGIN, 24.0), 17.0, Anchor::Start, INK, &caption(scene));
    let mirror = mirror(bottom);
    panel.shapes.extend([
        format!(r#"<g transform="translate({MARGIN} {TOP}) scale({SCALE:.4})">"#),
        format!(r##"<use href="#surface"{mirror}/><use href="#numbers-{}"/>"##, position.on_roll().index()),
        markup(&pieces::position(position), bottom),
    ]);
    if let Some(moment) = &scene.moment
        && let Some(legs) = &moment.legs
    {
        let drawn = play::draw(position, moment.player, legs);
        let tone = if moment.validity == Validity::Illegal { "illegal" } else { "played" };
        let arrow =
            |curve| format!(r#"<path class="arrow-edge" d="{curve}"/><path class="arrow" d="{curve}"/>"#);
        let arrows: String = drawn.arrows.iter().map(arrow).collect();
        let marks = markup(&drawn.marks, bottom);
        let counts = markup(&drawn.counts, bottom);
        panel.shapes.push(format!(r#"<g class="{tone}">{marks}<g{mirror}>{arrows}</g>{counts}</g>"#));
    }
    panel.shapes.push("</g>".into());
    for (player, y) in [(bottom.opponent(), TOP - 17.0), (bottom, BOTTOM + 18.0)] {
        panel.circle((MARGIN + 9.0, y), 8.0, ["#ffffff", "#22242b"][player.index()], FAINT_INK);
        panel.text((MARGIN + 25.0, y), 15.0, Anchor::Start, INK, &isolated(&scene.names[player]));
        panel.text((WIDTH - MARGIN, y), 14.0, Anchor::End, INK, &scene.standing(player));
    }
    panel.text((WIDTH - MARGIN, BOTTOM + 46.0), 13.0, Anchor::End, FAINT_INK, &scene.stakes());
    panel.text((MARGIN, BOTTOM + 46.0), 12.0, Anchor::Start, FAINT_INK, &position.xgid());
    let id = format!("GNU Backgammon ID {}", position.gnubg_id());
    panel.text((MARGIN, BOTTOM + 64.0), 12.0, Anchor::Start, FAINT_INK, &id);
    panel
}

/// A board alone, with the player who decides at the bottom, for a page that has the [`surface::definitions`].
pub fn diagram(position: &Position) -> String {
    diagram_with("", position)
}

/// The same as a file of its own.
pub fn diagram_file(position: &Position) -> String {
    diagram_with(&surface::definitions(), position)
}

fn diagram_with(definitions: &str, position: &Position) -> String {
    let bottom = position.to_decide();
    let numbers = markup(&pieces::large_numbers(bottom), bottom);
    let pieces = markup(&pieces::position(position), bottom);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" class="diagram" viewBox="0 0 {} {HEIGHT}" font-family="Helvetica, Arial, sans-serif">{definitions}<style>.diagram .number {{ font-size: 25px }}</style><use href="#surface"{}/>{numbers}{pieces}</svg>"##,
        layout::WIDTH,
        mirror(bottom),
    )
}

/// The attribute that turns the board upside down, if White sits at the bottom.
fn mirror(bottom: Player) -> String {
    if bottom == Player::White {
        format!(r#" transform="matrix(1 0 0 -1 0 {HEIGHT})""#)
    } else {
        String::new()
    }
}

/// Pieces change places when the board is turned round, but stay upright.
fn markup(pieces: &[BoardPiece], bottom: Player) -> String {
    let place = |at: &Spot| {
        format!(r#"x="{}" y="{}""#, at.x, if bottom == Player::White { HEIGHT - at.y } else { at.y })
    };
    let element = |piece: &BoardPiece| match piece {
        BoardPiece::Shape(name, at) => format!(r##"<use href="#{name}" {}/>"##, place(at)),
        BoardPiece::Text(style, at, text) => {
            format!(r#"<text class="{style}" {} dy=".35em">{text}</text>"#, place(at))
        }
    };
    pieces.iter().map(element).collect()
}
