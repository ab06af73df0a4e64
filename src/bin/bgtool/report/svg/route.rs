//! Bends the arrows of a play so that they keep clear of each other and of the dice.

use std::fmt;

use serde::{Serialize, Serializer};

use super::layout::{BOTTOM, DICE, HEIGHT, LEFT, Spot, TOP, WIDTH};

/// How far an arrow may bow towards the middle of the board, the best-looking first.
const BOWS: [f32; 13] = [1.0, 0.0, 2.0, -1.0, 3.0, -2.0, 4.5, -1.5, -3.0, 6.0, -4.5, 8.0, -6.0];
/// How far the bow may lean towards one end, to get round the end of another arrow.
const LEANS: [f32; 5] = [0.0, 0.45, -0.45, 0.85, -0.85];
/// The search settles for the best so far after this many curves.
const MOST_TRIES: usize = 6000;
/// A legal play has at most this many arrows. More are drawn straight, because the search would grow too fast.
const MOST_ARROWS: usize = 4;
/// A curve is tested for crossings as this many straight lines.
const SEGMENTS: usize = 14;
/// Arrows that come nearer than this seem to touch.
const CLEARANCE: f32 = 17.0;

/// What each flaw of an arrow costs. Its shape costs its place in the order of trying, so the best-looking is free.
const CROSSING: usize = 200;
const TOUCHING: usize = 12;
const OVER_RIM: usize = 8;
const OVER_DICE: usize = 5;

type Coordinates = (f32, f32);

/// A quadratic curve.
#[derive(Clone, Debug)]
pub struct Curve {
    from: Spot,
    control: Spot,
    to: Spot,
    outline: [Coordinates; SEGMENTS + 1],
}

/// The `d` of an SVG path.
impl fmt::Display for Curve {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, control, to, .. } = self;
        write!(out, "M{} {}Q{} {} {} {}", from.x, from.y, control.x, control.y, to.x, to.y)
    }
}

impl Serialize for Curve {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Curve {
    fn new(from: Spot, to: Spot, bow: f32, lean: f32) -> Self {
        let (x0, y0) = coordinates(from);
        let (x1, y1) = coordinates(to);
        let middle = ((x0 + x1) / 2.0, (y0 + y1) / 2.0);
        let length = distance((x0, y0), (x1, y1)).max(1.0);
        let normal = ((y0 - y1) / length, (x1 - x0) / length);
        // The sign says on which side of the line the middle of the board lies. The height counts eight times, so
        // that only a nearly upright arrow bows sideways.
        let inward =
            normal.0 * (WIDTH as f32 / 2.0 - middle.0) + 8.0 * normal.1 * (HEIGHT as f32 / 2.0 - middle.1);
        let reach = bow * (12.0 + 0.15 * length) * inward.signum();
        // Round numbers take less room in the page.
        let round = |value: f32| (value / 4.0).round() as i32 * 4;
        let control = Spot {
            x: round(middle.0 + reach * normal.0 + lean * (x1 - x0)),
            y: round(middle.1 + reach * normal.1 + lean * (y1 - y0)),
        };
        let outline = std::array::from_fn(|step| {
            let t = step as f32 / SEGMENTS as f32;
            let blend = |a: f32, b: i32, c: f32| {
                (1.0 - t) * (1.0 - t) * a + 2.0 * t * (1.0 - t) * b as f32 + t * t * c
            };
            (blend(x0, control.x, x1), blend(y0, control.y, y1))
        });
        Self { from, control, to, outline }
    }

    pub fn middle(&self) -> Spot {
        let (x, y) = self.outline[SEGMENTS / 2];
        Spot { x: x as i32, y: y as i32 }
    }

    fn stays_on_board(&self) -> bool {
        let across = 6.0..WIDTH as f32 - 6.0;
        let down = 6.0..HEIGHT as f32 - 6.0;
        self.outline.iter().all(|(x, y)| across.contains(x) && down.contains(y))
    }

    fn cost_alone(&self) -> usize {
        let is_on_rim = |&(x, y): &Coordinates| x < LEFT as f32 || !(TOP as f32..BOTTOM as f32).contains(&y);
        OVER_RIM * usize::from(self.outline.iter().any(is_on_rim))
            + OVER_DICE * usize::from(self.covers_dice())
    }

    fn covers_dice(&self) -> bool {
        self.outline
            .iter()
            .any(|&(x, y)| (x - DICE.x as f32).abs() < 56.0 && (y - DICE.y as f32).abs() < 28.0)
    }

    /// The outline, less an end that `other` shares: arrows may meet at a checker.
    fn apart_from(&self, other: &Self) -> &[Coordinates] {
        let cut = |end: Spot| if end == other.from || end == other.to { 2 } else { 0 };
        &self.outline[cut(self.from)..=SEGMENTS - cut(self.to)]
    }

    pub fn crosses(&self, other: &Self) -> bool {
        let is_left = |line: &[Coordinates], (x, y): Coordinates| {
            (line[1].0 - line[0].0) * (y - line[0].1) > (line[1].1 - line[0].1) * (x - line[0].0)
        };
        let splits =
            |line: &[Coordinates], ends: &[Coordinates]| is_left(line, ends[0]) != is_left(line, ends[1]);
        let own = self.apart_from(other);
        let others = other.apart_from(self);
        own.windows(2).any(|a| others.windows(2).any(|b| splits(a, b) && splits(b, a)))
    }

    fn cost_beside(&self, other: &Self) -> usize {
        if self.crosses(other) {
            return CROSSING;
        }
        let others = other.apart_from(self);
        let touches =
            self.apart_from(other).iter().any(|&a| others.iter().any(|&b| distance(a, b) < CLEARANCE));
        if touches { TOUCHING } else { 0 }
    }
}

fn coordinates(spot: Spot) -> Coordinates {
    (spot.x as f32, spot.y as f32)
}

fn distance(a: Coordinates, b: Coordinates) -> f32 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

/// One curve for each pair of a start and an end.
pub fn route(ends: &[(Spot, Spot)]) -> Vec<Curve> {
    let plain = ends.iter().map(|&(from, to)| Curve::new(from, to, 0.0, 0.0)).collect();
    let mut search = CurveSearch { ends, chosen: Vec::new(), best: plain, least_cost: usize::MAX, tries: 0 };
    if ends.len() <= MOST_ARROWS {
        search.extend(0);
    }
    search.best
}

/// Tries every shape for every arrow, and gives up a branch once it costs as much as the best so far.
struct CurveSearch<'a> {
    ends: &'a [(Spot, Spot)],
    chosen: Vec<Curve>,
    best: Vec<Curve>,
    least_cost: usize,
    tries: usize,
}

impl CurveSearch<'_> {
    fn extend(&mut self, cost: usize) {
        let Some(&(from, to)) = self.ends.get(self.chosen.len()) else {
            self.best = self.chosen.clone();
            self.least_cost = cost;
            return;
        };
        let shapes = LEANS.into_iter().flat_map(|lean| BOWS.map(|bow| (bow, lean)));
        for (rank, (bow, lean)) in shapes.enumerate() {
            self.tries += 1;
            if cost + rank >= self.least_cost || self.tries > MOST_TRIES {
                break;
            }
            let curve = Curve::new(from, to, bow, lean);
            if !curve.stays_on_board() {
                continue;
            }
            let beside: usize = self.chosen.iter().map(|other| curve.cost_beside(other)).sum();
            let cost = cost + rank + beside + curve.cost_alone();
            if cost < self.least_cost {
                self.chosen.push(curve);
                self.extend(cost);
                self.chosen.pop();
            }
        }
    }
}
