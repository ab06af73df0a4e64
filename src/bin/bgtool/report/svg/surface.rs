//! The empty board, and the shapes that stand on it.

use super::layout::{BOTTOM, HEIGHT, LEFT, MIDDLE, POINT_WIDTH, RIGHT, Spot, TOP, WIDTH, column};
use bgtool::Point;

const POINT_COLOURS: [&str; 2] = ["#b3603f", "#c4b189"];
const POINT_LENGTH: i32 = 206;
/// The colour of the hollows in the frame, which hold the cube and the checkers borne off.
const WELL: &str = "#261a12";

/// Definitions for a `<use>` to name: every piece, and the empty board as `surface`.
pub fn definitions() -> String {
    let rectangle = |x: i32, y: i32, width: i32, height: i32, radius: i32, fill: &str| {
        format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>"#)
    };
    let half = 6 * POINT_WIDTH;
    let depth = BOTTOM - TOP;
    let tray = MIDDLE - TOP - 10;
    let mut shapes = vec![
        rectangle(0, 0, WIDTH, HEIGHT, 14, "url(#wood)"),
        rectangle(8, TOP, LEFT - 16, depth, 6, WELL),
        rectangle(RIGHT + 8, TOP, LEFT - 16, tray, 6, WELL),
        rectangle(RIGHT + 8, BOTTOM - tray, LEFT - 16, tray, 6, WELL),
    ];
    for x in [LEFT, RIGHT - half] {
        shapes.push(rectangle(x - 2, TOP - 2, half + 4, depth + 4, 3, WELL));
        shapes.push(rectangle(x, TOP, half, depth, 0, "url(#felt)"));
    }
    shapes.extend(Point::on_board().map(|point| {
        let (x, is_top) = column(point);
        let foot = Spot::from_edge(x, is_top, 0).y;
        let tip = Spot::from_edge(x, is_top, POINT_LENGTH).y;
        let reach = POINT_WIDTH / 2 - 1;
        let fill = POINT_COLOURS[point.index() % 2];
        format!(r#"<path d="M{} {foot}H{}L{x} {tip}Z" fill="{fill}"/>"#, x - reach, x + reach)
    }));
    format!("{}<defs><g id=\"surface\">\n{}\n</g></defs>\n", include_str!("shapes.svg"), shapes.join("\n"))
}
