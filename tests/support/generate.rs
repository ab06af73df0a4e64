//! Seeded matches between two simple players, written as a server would export them.

use std::fmt::Write;

use bgtool::{Play, Player, Position, Roll};
use fastrand::Rng;

const BLACK_TO_START: &str = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10";
const NAMES: [&str; 2] = ["Alice", "Bruno"];

/// A roll and its play.
#[derive(Clone)]
pub struct Turn {
    pub before: Position,
    pub dice: [u8; 2],
    pub steps: Vec<(u8, u8)>,
}

#[derive(Clone)]
pub enum Cell {
    Turn(Turn),
    Words(String),
}

#[derive(Clone)]
pub struct Game {
    pub score: [u32; 2],
    pub cells: Vec<(Player, Cell)>,
}

#[derive(Clone)]
pub struct Generated {
    /// 0 for money play.
    pub length: u32,
    pub games: Vec<Game>,
    pub score: [u32; 2],
}

/// A match to `length`, or for 0 a money session of three games with beavers.
pub fn generate(seed: u64, length: u32) -> Generated {
    let (mut rng, mut games, mut score) = (Rng::with_seed(seed), Vec::new(), [0, 0]);
    let mut had_crawford = length <= 1;
    while if length == 0 { games.len() < 3 } else { score.iter().all(|&points| points < length) } {
        let is_crawford = !had_crawford && score.contains(&(length - 1));
        had_crawford |= is_crawford;
        let may_double = |player: Player, cube: u32| {
            !is_crawford && (length == 0 || score[player.index()] + cube < length)
        };
        let (mut cells, winner, points) = play_game(&mut rng, may_double, length == 0);
        let ends_match =
            if length > 0 && score[winner.index()] + points >= length { " and the match" } else { "" };
        cells.push((
            winner,
            Cell::Words(format!("Wins {points} point{}{ends_match}", if points == 1 { "" } else { "s" })),
        ));
        games.push(Game { score, cells });
        score[winner.index()] += points;
    }
    Generated { length, games, score }
}

fn play_game(
    rng: &mut Rng,
    may_double: impl Fn(Player, u32) -> bool,
    beavers: bool,
) -> (Vec<(Player, Cell)>, Player, u32) {
    let mut position = if rng.bool() { Position::start() } else { BLACK_TO_START.parse().unwrap() };
    let (mut cells, mut cube, mut owner) = (Vec::new(), 1, None);
    loop {
        let (player, opponent) = (position.on_roll(), position.on_roll().opponent());
        let lead = f64::from(position.pips(opponent)) / f64::from(position.pips(player));
        if cells.len() > 6
            && lead > 1.15
            && owner != Some(opponent)
            && may_double(player, cube)
            && rng.u8(..5) == 0
        {
            cells.push((player, Cell::Words(format!("Doubles => {}", cube * 2))));
            let (answer, factor) = match rng.u8(..10) {
                0..4 => ("Drops".into(), 1),
                4 if beavers => (format!("Beavers => {}", cube * 4), 4),
                _ => ("Takes".into(), 2),
            };
            cells.push((opponent, Cell::Words(answer)));
            if factor == 1 {
                return (cells, player, cube);
            }
            (cube, owner) = (cube * factor, Some(opponent));
        }
        if lead < 0.25 && position.checkers(player)[0] > 0 && rng.u8(..4) == 0 {
            return (cells, opponent, cube);
        }
        let mut throws = std::iter::repeat_with(|| [rng.u8(1..=6), rng.u8(1..=6)]);
        let dice = throws.find(|dice| !cells.is_empty() || dice[0] != dice[1]).unwrap();
        let roll = Roll::new(dice[0], dice[1]).unwrap();
        let plays = position
            .legal_plays(roll)
            .into_iter()
            .map(|play| (appeal(&play, player) + rng.f64() * 1.5, play));
        let play = plays
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or_else(|| position.play(roll, "").unwrap(), |(_, play)| play);
        cells.push((
            player,
            Cell::Turn(Turn { before: position, dice: roll.numbers(), steps: play.steps().collect() }),
        ));
        position = play.after();
        if position.pips(player) == 0 {
            let loser = position.checkers(opponent);
            let level =
                if loser[0] > 0 { 1 } else { 2 + u32::from(loser[19..].iter().any(|&count| count > 0)) };
            return (cells, player, cube * level);
        }
    }
}

/// Deliberately not the measure by which bgtool breaks ties: make points, hit, stay safe, come home.
fn appeal(play: &Play, player: Player) -> f64 {
    let (own, opposing) = (play.after().checkers(player), play.after().checkers(player.opponent()));
    let points = own[3..=9].iter().filter(|&&count| count > 1).count() as f64;
    let blots = own[1..=24].iter().filter(|&&count| count == 1).count() as f64;
    let outside: f64 =
        own[7..].iter().zip(1..).map(|(&count, pips)| f64::from(count) * f64::from(pips)).sum();
    1.5 * points - blots + 2.0 * f64::from(opposing[25]) + 3.0 * f64::from(own[0]) - 0.15 * outside
}

impl Turn {
    pub fn play(&self) -> String {
        self.steps.iter().map(|(from, to)| format!("{from}/{to}")).collect::<Vec<_>>().join(" ")
    }

    /// `None` if the play is illegal.
    pub fn judged(&self) -> Option<Play> {
        self.before.play(Roll::new(self.dice[0], self.dice[1])?, &self.play()).ok()
    }
}

impl Cell {
    fn text(&self) -> String {
        match self {
            Self::Turn(turn) => {
                format!("{}{}: {}", turn.dice[0], turn.dice[1], turn.play()).trim_end().into()
            }
            Self::Words(words) => format!(" {words}"),
        }
    }
}

impl Generated {
    pub fn text(&self) -> String {
        self.text_and_lines().0
    }

    /// The `.mat`, and for each game the line of each cell.
    pub fn text_and_lines(&self) -> (String, Vec<Vec<usize>>) {
        let mut lines = vec![
            "; [Site \"Generated\"]".to_owned(),
            "; [EventDate \"2024.03.19\"]".into(),
            String::new(),
            format!("{} point match", self.length),
        ];
        let mut places = Vec::new();
        for (game, number) in self.games.iter().zip(1..) {
            let left = format!(" {} : {}", NAMES[0], game.score[0]);
            lines.extend([
                String::new(),
                format!(" Game {number}"),
                format!("{left:<33}{} : {}", NAMES[1], game.score[1]),
            ]);
            let (mut rows, mut previous, mut own) = (0, Player::Black, Vec::new());
            for (player, cell) in &game.cells {
                if *player == Player::White || previous == Player::Black {
                    rows += 1;
                    lines.push(if cell.text().starts_with(" Wins") {
                        " ".repeat(5)
                    } else {
                        format!("{rows:>3}) ")
                    });
                }
                let line = lines.last_mut().unwrap();
                let padding =
                    if *player == Player::White { 0 } else { 33usize.saturating_sub(line.len()).max(1) };
                write!(line, "{:padding$}{}", "", cell.text()).unwrap();
                own.push(lines.len());
                previous = *player;
            }
            places.push(own);
        }
        (lines.join("\n") + "\n", places)
    }

    /// The plays that move a checker.
    pub fn plays(&self) -> usize {
        let cells = self.games.iter().flat_map(|game| &game.cells);
        cells.filter(|(_, cell)| matches!(cell, Cell::Turn(turn) if !turn.steps.is_empty())).count()
    }
}
