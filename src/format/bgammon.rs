//! The replays of bgammon.org: for each game a line of facts, and then a line for each action.
//!
//! ```text
//! bgammon-replay 00000024
//! i TIME NAME NAME LENGTH SCORE SCORE WINNER POINTS VARIANT
//! 1 r 3-1 8/5 6/5
//! 2 d 2 0
//! ```
//!
//! Both players' moves are in the first player's numbering. The server does not fill in the winner and the points
//! alike for every ending, so the result is left to the moves.

use jiff::Timestamp;
use jiff::tz::Offset;
use nom::Parser;
use nom::branch::alt;
use nom::combinator::value;

use super::joined;
use super::words::readable_moves;
use crate::input::{ReadError, Text, lines};
use crate::notation::lex::{Parsed, blanks, entire, number, symbol, trim, word};
use crate::notation::{dice, moves};
use crate::record::{Action, ActionKind, Game, OddityKind, Record, Seat, Span, Stated, StatedScore, key};
use crate::rules::{ByPlayer, Player, Point, Score, WrittenPlay};

const INDEX_LINE: &str = "bgammon-replay ";
const VARIANTS: [&str; 3] = ["Backgammon", "Acey-deucey", "Tabula"];

/// Whether a replay starts with this line.
pub(super) fn is_first_line(line: &str) -> bool {
    trim(line).starts_with(INDEX_LINE) || GameFacts::read(trim(line)).is_some()
}

/// What the first line of a game says.
struct GameFacts<'a> {
    /// The oldest replays lack the time.
    start: Option<Timestamp>,
    names: [&'a str; 2],
    length: u32,
    score: Score,
    variant: u32,
}

impl<'a> GameFacts<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let words: Vec<&str> = line.strip_prefix("i ")?.split_whitespace().take(10).collect();
        let (before, numbers) = words.split_last_chunk::<6>()?;
        let [length, white, black, winner, points, variant] = numbers.map(|digits| entire(number, digits));
        winner.and(points)?;
        let (time, &names) = before.split_last_chunk::<2>()?;
        let start = match time {
            [] => None,
            [seconds] => Some(Timestamp::from_second(seconds.parse().ok()?).ok()?),
            _ => return None,
        };
        Some(Self { start, names, length: length?, score: ByPlayer([white?, black?]), variant: variant? })
    }

    fn add_tags(&self, record: &mut Record<'_>) {
        record.add_tag(key::SITE, "bgammon.org");
        if let Some(start) = self.start {
            record.add_tag(key::DATE, Offset::UTC.to_datetime(start).strftime("%Y.%m.%d").to_string());
        }
        if self.variant > 0 {
            record.add_tag(key::VARIATION, VARIANTS.get(self.variant as usize).copied().unwrap_or("unknown"));
        }
    }
}

pub(super) fn read(text: &Text) -> Result<Vec<Record<'_>>, ReadError> {
    let mut records: Vec<Record<'_>> = Vec::new();
    for line in lines(&text.content).map(|line| trim(line.text)) {
        let span = Span::of(line, &text.content);
        if line.is_empty() || line.starts_with(INDEX_LINE) {
            continue;
        }
        if let Some(facts) = GameFacts::read(line) {
            let game = Game { span, score: Some(StatedScore::at(facts.score, span)), ..Game::default() };
            joined::add_game(&mut records, text, facts.names, facts.length, game)?;
            if let Some(record) = records.last_mut().filter(|record| record.games.len() == 1) {
                facts.add_tags(record);
            }
            continue;
        }
        let Some(record) = records.last_mut() else {
            let cause = "a bgammon.org replay must start with the `i` line of its first game";
            return Err(ReadError::malformed(text.line_number(span.start()), cause));
        };
        if line.starts_with("i ") {
            record.note_oddity(OddityKind::Header, span);
        } else if let Some(game) = record.games.last_mut() {
            game.actions.extend(actions(line, &text.content));
        }
    }
    for record in &mut records {
        add_resigned_points(record);
        joined::note_missing_crawford_rule(record);
    }
    Ok(records)
}

fn player(input: &str) -> Parsed<'_, Player> {
    alt((value(Player::White, symbol(b'1')), value(Player::Black, symbol(b'2')))).parse(input)
}

/// The actions on one line. A double shares its line with the answer.
fn actions(line: &str, source: &str) -> Vec<Action> {
    let unreadable = || vec![Action::new(Seat::Unknown, ActionKind::Unreadable, Span::of(line, source))];
    let Ok((event, player)) = player(line) else { return unreadable() };
    let span = Span::of(trim(event), source);
    if let Ok((roll, _)) = (word("r"), blanks).parse(event)
        && let Ok((steps, dice)) = dice(roll)
    {
        let play = match entire(moves(usize::MAX), steps) {
            Some(moves) if moves.is_empty() => Stated::Pass,
            Some(moves) => Stated::Moves(in_own_numbering(moves, player)),
            None => Stated::Garbled(in_own_numbering(readable_moves(steps), player)),
        };
        vec![Action::by(player, ActionKind::Roll { dice: Some(dice), play }, Span::of(roll, source))]
    } else if let Some((_, _, to, _, answer @ 0..=1)) =
        entire((word("d"), blanks, number, blanks, number), event)
    {
        let answer = if answer == 1 { ActionKind::Take } else { ActionKind::Drop };
        vec![
            Action::by(player, ActionKind::Double { to: Some(to) }, span),
            Action::by(player.opponent(), answer, span),
        ]
    } else if entire(word("t"), event).is_some() {
        vec![Action::by(player, ActionKind::Resign { level: None }, span)]
    } else {
        unreadable()
    }
}

fn in_own_numbering(mut moves: WrittenPlay, player: Player) -> WrittenPlay {
    let own =
        |point: Point| if player == Player::Black && point.is_on_board() { point.opposite() } else { point };
    for leg in &mut moves.legs {
        leg.from = own(leg.from);
        leg.to = own(leg.to);
    }
    moves
}

/// Only the score of the next game shows what a resignation paid.
fn add_resigned_points(record: &mut Record<'_>) {
    for index in 1..record.games.len() {
        let after = joined::score(&record.games[index]);
        let game = &mut record.games[index - 1];
        if let Some(&Action { kind: ActionKind::Resign { .. }, seat: Seat::Certain(loser), span, .. }) =
            game.actions.last()
        {
            let winner = loser.opponent();
            let points = after[winner].checked_sub(joined::score(game)[winner]);
            game.actions.push(Action::by(winner, ActionKind::Win { points, ends_match: false }, span));
        }
    }
}
