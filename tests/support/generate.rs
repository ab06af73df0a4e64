//! Seeded matches between two simple players, written as a server would export them.

use std::fmt::Write;

use bgtool::{Level, Play, Player, Position, Roll, Terms, Win};
use fastrand::Rng;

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
    let mut rng = Rng::with_seed(seed);
    let mut generated = Generated { length, games: Vec::new(), score: [0, 0] };
    let mut start = Position::new(if length == 0 { Terms::default() } else { Terms::match_to(length) });
    loop {
        let mut cells = Vec::new();
        let win = play_game(start, &mut rng, &mut cells);
        let next = start.next_game(win);
        let plural = if win.points == 1 { "" } else { "s" };
        let ends_match = if next.is_err() { " and the match" } else { "" };
        cells.push((win.winner, Cell::Words(format!("Wins {} point{plural}{ends_match}", win.points))));
        generated.games.push(Game { score: generated.score, cells });
        generated.score[win.winner.index()] += win.points;
        match next {
            Ok(next) if length > 0 || generated.games.len() < 3 => start = next,
            _ => return generated,
        }
    }
}

fn play_game(start: Position, rng: &mut Rng, cells: &mut Vec<(Player, Cell)>) -> Win {
    let starter = if rng.bool() { Player::White } else { Player::Black };
    let mut roll = std::iter::repeat_with(|| throw(rng)).find(|roll| !roll.is_doublet()).unwrap();
    let mut position = start.open(starter, roll).unwrap();
    loop {
        let play = choose_play(position, roll, rng);
        let turn = Turn { before: position, dice: roll.numbers(), steps: play.steps().collect() };
        cells.push((position.on_roll(), Cell::Turn(turn)));
        position = play.after();
        if let Some(win) = position.win() {
            return win;
        }

        let player = position.on_roll();
        let lead = f64::from(position.pips(player.opponent())) / f64::from(position.pips(player));
        let is_tempted = cells.len() > 6 && lead > 1.15 && !position.is_cube_dead(player);
        if is_tempted && position.may_double() && rng.u8(..5) == 0 {
            let doubled = position.double().unwrap();
            let cube = position.cube().value();
            cells.push((player, Cell::Words(format!("Doubles => {}", cube * 2))));
            let mut answer = |words: String| cells.push((player.opponent(), Cell::Words(words)));
            match (rng.u8(..10), doubled.beaver()) {
                (0..4, _) => {
                    answer("Drops".into());
                    return doubled.drop().unwrap();
                }
                (4, Ok(beavered)) => {
                    answer(format!("Beavers => {}", cube * 4));
                    position = beavered.take().unwrap();
                }
                _ => {
                    answer("Takes".into());
                    position = doubled.take().unwrap();
                }
            }
        }
        if lead < 0.25 && position.checkers(player)[0] > 0 && rng.u8(..4) == 0 {
            return position.resign(player, Level::Single).unwrap();
        }
        roll = throw(rng);
    }
}

fn throw(rng: &mut Rng) -> Roll {
    Roll::new(rng.u8(1..=6), rng.u8(1..=6)).unwrap()
}

fn choose_play(position: Position, roll: Roll, rng: &mut Rng) -> Play {
    let plays = position.legal_plays(roll).into_iter();
    let weighed = plays.map(|play| (appeal(&play, position.on_roll()) + rng.f64() * 1.5, play));
    match weighed.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((_, play)) => play,
        None => position.play(roll, "").unwrap(),
    }
}

/// Deliberately not the measure by which bgtool breaks ties: make points, hit, stay safe, come home.
fn appeal(play: &Play, player: Player) -> f64 {
    let own = play.after().checkers(player);
    let opposing = play.after().checkers(player.opponent());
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
            let mut rows = 0;
            let mut previous = Player::Black;
            let mut own = Vec::new();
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
