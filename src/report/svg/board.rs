//! A board as a picture, with the play as arrows.

use super::{Anchor, CHECKER_COLOURS, FAINT_INK, INK, Panel, WIDTH};
use crate::notation::{gnubg_id, xgid};
use crate::report::board::{row_of_points, stack};
use crate::report::show::Scene;
use crate::report::text::shortened;
use crate::rules::{Board, Leg, Phase, Player, Point, Situation, Snapshot};

const WOOD: &str = "#5a3d28";
const DARK_WOOD: &str = "#3f2a1b";
const FELT: &str = "#2f6b57";
const POINT_COLOURS: [&str; 2] = ["#d9c9a3", "#b5543c"];
const ARROW: &str = "#ffc93c";

const POINT_WIDTH: f32 = 42.0;
const RADIUS: f32 = 18.0;
const STACK: u8 = 5;
const TRAY: f32 = 42.0;
const RIM: f32 = 12.0;
/// The playing surface: twelve points and the bar.
const LEFT: f32 = (WIDTH - 13.0 * POINT_WIDTH) / 2.0;
const RIGHT: f32 = WIDTH - LEFT;
const TOP: f32 = 94.0;
const BOTTOM: f32 = TOP + 420.0;
const MIDDLE: f32 = (TOP + BOTTOM) / 2.0;
const EDGE: f32 = LEFT - TRAY - 2.0 * RIM;

pub fn board(scene: &Scene) -> Panel {
    let (mut panel, now) = (Panel::new(BOTTOM + 104.0), &scene.situation.now);
    panel.text((EDGE, 24.0), 16.0, Anchor::Start, INK, &shortened(&scene.caption(), 72));
    surface(&mut panel, now.on_roll);
    checkers(&mut panel, &now.board);
    cube(&mut panel, &scene.situation);
    dice(&mut panel, now);
    if let Some((turn, play)) =
        scene.moment.as_ref().and_then(|moment| Some((&moment.turn, moment.turn.event.play()?)))
    {
        arrows(&mut panel, &now.board, turn.player, &play.moves().legs);
    }
    for (player, y) in [(Player::White, TOP - 38.0), (Player::Black, BOTTOM + 40.0)] {
        panel.circle((EDGE + 8.0, y), 8.0, CHECKER_COLOURS[player], FAINT_INK);
        panel.text((EDGE + 24.0, y), 15.0, Anchor::Start, INK, &scene.names[player]);
        panel.text((WIDTH - EDGE, y), 14.0, Anchor::End, INK, &scene.standing(player));
    }
    panel.text((WIDTH - EDGE, BOTTOM + 68.0), 13.0, Anchor::End, FAINT_INK, &scene.stakes());
    panel.text((EDGE, BOTTOM + 68.0), 12.0, Anchor::Start, FAINT_INK, &xgid(&scene.situation));
    panel.text(
        (EDGE, BOTTOM + 86.0),
        12.0,
        Anchor::Start,
        FAINT_INK,
        &format!("GNU Backgammon ID {}", gnubg_id(&scene.situation)),
    );
    panel
}

/// The middle of one of Black's points, and whether it is in the top row.
fn locate(point: Point) -> (f32, bool) {
    let top = point.number() > 12;
    let column = f32::from(if top { point.number() - 13 } else { 12 - point.number() });
    (LEFT + POINT_WIDTH * (column + if column < 6.0 { 0.5 } else { 1.5 }), top)
}

/// The centre of the checker of `player` that is `height` from the foot of its stack, counting from 1.
fn centre(player: Player, point: Point, height: u8) -> (f32, f32) {
    let rise = RADIUS * (2.0 * f32::from(height.clamp(1, STACK)) - 1.0);
    let is_black = player == Player::Black;
    let (x, top) = match point {
        Point::BAR => (WIDTH / 2.0, is_black),
        Point::OFF => (RIGHT + RIM + TRAY / 2.0, !is_black),
        _ => locate(if is_black { point } else { point.opposite() }),
    };
    let rise = if point == Point::BAR { BOTTOM - MIDDLE - 12.0 - rise } else { rise };
    (x, if top { TOP + rise } else { BOTTOM - rise })
}

fn surface(panel: &mut Panel, on_roll: Player) {
    panel.rectangle((EDGE, TOP - 22.0), (WIDTH - 2.0 * EDGE, BOTTOM - TOP + 44.0), 10.0, WOOD);
    for x in [LEFT, LEFT + 7.0 * POINT_WIDTH] {
        panel.rectangle((x, TOP), (6.0 * POINT_WIDTH, BOTTOM - TOP), 0.0, FELT);
    }
    for x in [EDGE + RIM, RIGHT + RIM] {
        panel.rectangle((x, TOP), (TRAY, BOTTOM - TOP), 4.0, DARK_WOOD);
    }
    for point in [true, false].into_iter().flat_map(row_of_points) {
        let (x, top) = locate(point);
        let (foot, inward) = if top { (TOP, 1.0) } else { (BOTTOM, -1.0) };
        let (left, right, tip) = (x - POINT_WIDTH / 2.0, x + POINT_WIDTH / 2.0, foot + inward * 172.0);
        panel.shapes.push(format!(
            r#"<path d="M{left} {foot}H{right}L{x} {tip}Z" fill="{}"/>"#,
            POINT_COLOURS[point.index() % 2]
        ));
        let own = if on_roll == Player::Black { point } else { point.opposite() };
        panel.text((x, foot - inward * 11.0), 12.0, Anchor::Middle, POINT_COLOURS[0], &own.to_string());
    }
}

fn checkers(panel: &mut Panel, board: &Board) {
    let on_points = Point::on_board().map(|point| {
        let (player, count) = stack(board, Player::Black, point);
        (player, if player == Player::Black { point } else { point.opposite() }, count)
    });
    for (player, point, count) in
        on_points.chain(Player::BOTH.map(|player| (player, Point::BAR, board.count(player, Point::BAR))))
    {
        for height in 1..=count.min(STACK) {
            panel.circle(centre(player, point, height), RADIUS - 0.5, CHECKER_COLOURS[player], "#15130f");
            panel.circle(
                centre(player, point, height),
                RADIUS - 6.0,
                "none",
                ["#cfc6b0", "#55555f"][player.index()],
            );
        }
        if count > STACK {
            panel.text(
                centre(player, point, STACK),
                15.0,
                Anchor::Middle,
                CHECKER_COLOURS[player.opponent()],
                &count.to_string(),
            );
        }
    }
    for player in Player::BOTH {
        for off in (0..board.count(player, Point::OFF)).map(f32::from) {
            let y = if player == Player::White { TOP + 3.0 + 12.0 * off } else { BOTTOM - 13.0 - 12.0 * off };
            panel.rectangle((RIGHT + RIM + 2.0, y - 0.5), (TRAY - 4.0, 11.0), 3.0, "#9a8f80");
            panel.rectangle((RIGHT + RIM + 3.0, y + 0.5), (TRAY - 6.0, 9.0), 2.5, CHECKER_COLOURS[player]);
        }
    }
}

/// On offer it lies on the board, showing the new value.
fn cube(panel: &mut Panel, Situation { now, crawford_game, .. }: &Situation) {
    let in_tray =
        now.cube.owner.map_or(MIDDLE, |owner| [TOP + TRAY / 2.0, BOTTOM - TRAY / 2.0][owner.index()]);
    let ((x, y), value) = match [Phase::Doubled, Phase::Beavered, Phase::Raccooned]
        .iter()
        .position(|&phase| phase == now.phase)
    {
        Some(raises) => ((LEFT + 3.0 * POINT_WIDTH, MIDDLE), u64::from(now.cube.value()) << (raises + 1)),
        None => ((EDGE + RIM + TRAY / 2.0, in_tray), now.cube.value().into()),
    };
    panel.rectangle((x - 18.0, y - 18.0), (36.0, 36.0), 6.0, "#fffdf7");
    let label = if *crawford_game { "Cr".into() } else { value.to_string() };
    panel.text((x, y), if label.len() > 2 { 11.0 } else { 19.0 }, Anchor::Middle, INK, &label);
}

fn dice(panel: &mut Panel, now: &Snapshot) {
    let Some(roll) = now.phase.roll() else { return };
    for (number, x) in
        roll.numbers().into_iter().zip([RIGHT - 3.0 * POINT_WIDTH - 22.0, RIGHT - 3.0 * POINT_WIDTH + 22.0])
    {
        panel.rectangle((x - 17.0, MIDDLE - 17.0), (34.0, 34.0), 7.0, CHECKER_COLOURS[now.on_roll]);
        let pairs = [(9.0, -9.0), (9.0, 9.0), (9.0, 0.0)].into_iter().take(usize::from(number / 2));
        for (across, down) in pairs
            .flat_map(|(across, down)| [(across, down), (-across, -down)])
            .chain((number % 2 == 1).then_some((0.0, 0.0)))
        {
            panel.circle((x + across, MIDDLE + down), 3.2, CHECKER_COLOURS[now.on_roll.opponent()], "none");
        }
    }
}

fn arrows(panel: &mut Panel, board: &Board, player: Player, legs: &[Leg]) {
    let mut heights = *board.counts(player);
    for leg in legs.iter().filter(|leg| leg.from != leg.to) {
        let (x0, y0) = centre(player, leg.from, heights[leg.from.index()]);
        heights[leg.from.index()] = heights[leg.from.index()].saturating_sub(1);
        heights[leg.to.index()] += 1;
        let (x1, y1) = centre(
            player,
            leg.to,
            if leg.to == Point::OFF { heights[0] / 3 + 1 } else { heights[leg.to.index()] },
        );
        let (length, angle) = ((x1 - x0).hypot(y1 - y0), (y1 - y0).atan2(x1 - x0).to_degrees());
        let neck = length - 15.0;
        panel.shapes.push(format!(
            r#"<path d="M0 -3H{neck:.1}V-9L{length:.1} 0L{neck:.1} 9V3H0Z" transform="translate({x0} {y0}) rotate({angle:.1})" fill="{ARROW}" stroke="{INK}" stroke-linejoin="round" opacity="0.92"/>"#
        ));
    }
}
