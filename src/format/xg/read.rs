//! Turns XG's game, cube and move records into actions. XG's first player is White.

use super::analysis::is_cube_analyzed;
use super::container::Container;
use super::fields::Fields;
use super::{corrupt, header, rtf};
use crate::input::ReadError;
use crate::record::{
    Action, ActionKind, EndingNote, Game, Record, Setup, Span, Stated, StatedScore, StoredAnalysis,
};
use crate::rules::{Board, ByPlayer, Cube, Die, Leg, Level, Player, Point, Variant, WrittenPlay};

pub(super) const RECORD_SIZE: usize = 2560;
pub(super) const KIND: usize = 8;
const MATCH_HEADER: u8 = 0;
pub(super) const GAME_HEADER: u8 = 1;
pub(super) const CUBE: u8 = 2;
pub(super) const MOVE: u8 = 3;
const GAME_FOOTER: u8 = 4;
const RESIGNED_GAMMON: i32 = 102;
const RESIGNED_BACKGAMMON: i32 = 103;
/// The lowest of the endings that stand for a settled game.
const SETTLEMENT: i32 = 1000;
const ILLEGAL_PLAY: i32 = 2;
/// Only so many comments are kept, which is more than the records of the largest match can refer to.
const MOST_COMMENTS: usize = 1 << 20;

pub fn read(file: &[u8]) -> Result<Record<'static>, ReadError> {
    let container = Container::open(file)?;
    let bytes = container.member("temp.xg")?.ok_or_else(|| corrupt("it has no game records"))?;
    let comments = container.member("temp.xgc")?.unwrap_or_default();
    let records: Vec<Fields<'_>> = bytes.chunks(RECORD_SIZE).map(Fields).collect();
    let header = records
        .first()
        .filter(|first| first.0.get(KIND) == Some(&MATCH_HEADER) && bytes.len() % RECORD_SIZE == 0);
    let &header = header.ok_or_else(|| corrupt("its records are not whole, or lack a match header"))?;

    let mut record = header::read(header)?;
    let count = |kind: u8| records.iter().filter(|fields| fields.0[KIND] == kind).count();
    let mut reader = XgReader {
        variant: record.terms().variant,
        version: header::version(header)?,
        comments: comments.split(|&byte| byte == b'\n').take(MOST_COMMENTS).map(Some).collect(),
        is_position: count(CUBE) <= 1 && count(MOVE) <= 1 && count(GAME_FOOTER) == 0,
        has_board: false,
    };
    for offset in [576, 580] {
        record.comments.extend(reader.comment(header, offset)?.into_iter().map(Into::into));
    }
    for &fields in &records {
        match (fields.byte(KIND)?, record.games.last_mut()) {
            (GAME_HEADER, _) => record.games.push(reader.game(fields)?),
            (CUBE, Some(game)) => reader.cube(fields, game)?,
            (MOVE, Some(game)) => reader.roll(fields, game)?,
            (GAME_FOOTER, Some(game)) => game.actions.push(result(fields)?),
            (CUBE | MOVE | GAME_FOOTER, None) => {
                return Err(corrupt("an action comes before the first game"));
            }
            _ => {}
        }
    }
    Ok(record)
}

/// The result in a game's footer.
fn result(footer: Fields<'_>) -> Result<Action, ReadError> {
    let kind = ActionKind::Win { points: Some(footer.natural(28)?), ends_match: false };
    let mut result = Action::by(footer.player(24)?, kind, Span::NONE);
    result.notes.ending = match footer.int(32)? {
        RESIGNED_GAMMON => Some(EndingNote::Resigned(Level::Gammon)),
        RESIGNED_BACKGAMMON => Some(EndingNote::Resigned(Level::Backgammon)),
        SETTLEMENT.. => Some(EndingNote::Settlement),
        _ => None,
    };
    Ok(result)
}

struct XgReader<'a> {
    variant: Variant,
    version: i32,
    /// Each is used once, so that a file cannot fill the memory by referring to one comment many times.
    comments: Vec<Option<&'a [u8]>>,
    /// An `.xgp`: one position, which need not be a game's start.
    is_position: bool,
    /// The present game's first position has been seen.
    has_board: bool,
}

impl XgReader<'_> {
    fn comment(&mut self, fields: Fields<'_>, offset: usize) -> Result<Vec<String>, ReadError> {
        let line =
            usize::try_from(fields.int(offset)?).ok().and_then(|index| self.comments.get_mut(index)?.take());
        let text = line.map(rtf::plain_text).unwrap_or_default();
        Ok(text.lines().map(str::trim).filter(|line| !line.is_empty()).map(Into::into).collect())
    }

    fn game(&mut self, fields: Fields<'_>) -> Result<Game<'static>, ReadError> {
        let automatic_doubles = if self.version >= 26 { fields.natural(64).unwrap_or(0) } else { 0 };
        let mut game = Game {
            number: fields.natural(48).ok().filter(|&number| number > 0),
            score: Some(StatedScore::at(ByPlayer([fields.natural(12)?, fields.natural(16)?]), Span::NONE)),
            crawford: fields.flag(20)?,
            cube: Cube::from_exponent(automatic_doubles, None).filter(|cube| cube.value() > 1),
            ..Game::default()
        };
        for offset in [56, 60] {
            self.comment(fields, offset)?.into_iter().for_each(|line| game.add_comment(None, line));
        }
        self.has_board = false;
        Ok(game)
    }

    /// Adds a set-up if the game starts from another position, or if the position was edited here.
    fn set_up(&mut self, game: &mut Game<'_>, board: Board, on_roll: Player, cube: i32, edited: bool) {
        let is_first = !std::mem::replace(&mut self.has_board, true);
        let is_unusual = self.is_position || cube != 0 || board != self.variant.starting_board();
        if is_first && is_unusual || !is_first && edited && self.version >= 24 {
            let owner = (cube != 0).then_some(if cube > 0 { Player::White } else { Player::Black });
            let cube = Cube::from_exponent(
                cube.unsigned_abs().saturating_add(game.cube.unwrap_or_default().exponent()),
                owner,
            );
            game.actions
                .push(Action::setup(Setup { board: Some(board), cube, on_roll: Some(on_roll) }, Span::NONE));
        }
    }

    fn cube(&mut self, fields: Fields<'_>, game: &mut Game<'_>) -> Result<(), ReadError> {
        let doubler = fields.player(12)?;
        self.set_up(
            game,
            fields.board(36, self.variant.checkers())?,
            doubler,
            fields.int(32)?,
            fields.flag(296)?,
        );
        if fields.int(16)? == 1 {
            let analysis = is_cube_analyzed(fields).then_some(StoredAnalysis::ExtremeGammon);
            let mut add = |player: Player, kind: ActionKind| {
                let mut action = Action::by(player, kind, Span::NONE);
                action.notes.analysis = analysis;
                game.actions.push(action);
            };
            add(doubler, ActionKind::Double { to: None });
            let raises =
                [ActionKind::Beaver { to: None }, ActionKind::Raccoon { to: None }, ActionKind::Unreadable];
            let players = [doubler.opponent(), doubler, doubler.opponent()];
            for ((answer, player), raise) in fields.ints(20, 3)?.into_iter().zip(players).zip(raises) {
                match answer {
                    0 => add(player, ActionKind::Drop),
                    1 => add(player, ActionKind::Take),
                    2 => add(player, raise),
                    _ => {}
                }
                if answer != 2 {
                    break;
                }
            }
        }
        self.comment(fields, 292)?.into_iter().for_each(|line| game.add_trailing_comment(line));
        Ok(())
    }

    fn roll(&mut self, fields: Fields<'_>, game: &mut Game<'_>) -> Result<(), ReadError> {
        let player = fields.player(64)?;
        let checkers = self.variant.checkers();
        let before = fields.board(9, checkers)?;
        self.set_up(game, before, player, fields.int(108)?, fields.flag(2528)?);
        let die = |offset: usize| fields.int(offset).map(|pips| Die::new(pips.try_into().ok()?));
        let dice = die(100)?.zip(die(104)?).map(<[Die; 2]>::from);
        let play = if fields.flag(2308)? {
            // From here on the mover is White.
            let before = before.seen_by(player);
            let after = fields.board(35, checkers)?;
            let leads_there = |moves: &WrittenPlay| moves.carried_out(&before, Player::White) == Some(after);
            let stated = hops(&fields.ints(68, 8)?).map(|moves| with_hits_on_the_way(moves, &before, &after));
            // The game goes on from the stored position, so that outranks the hops. An empty one was never filled in.
            let is_stored = after.pips(Player::White) + after.pips(Player::Black) > 0;
            let moves = stated.filter(|moves| leads_there(moves) || !is_stored).unwrap_or_else(|| {
                with_hits_on_the_way(WrittenPlay::between(&before, &after, Player::White), &before, &after)
            });
            // XG marks some illegal plays. Others show only by a position that no play of the mover's gives.
            if fields.int(2480)? == ILLEGAL_PLAY || is_stored && !leads_there(&moves) {
                Stated::Stood { moves, after: Some(after.into()) }
            } else if moves.is_empty() {
                Stated::Pass
            } else {
                Stated::Moves(moves)
            }
        } else {
            Stated::Blank
        };
        if dice.is_some() || play != Stated::Blank {
            let mut action = Action::by(player, ActionKind::Roll { dice, play }, Span::NONE);
            let analyzed_plays = fields.int(120)?;
            action.notes.analysis = (analyzed_plays > 0).then_some(StoredAnalysis::ExtremeGammon);
            game.actions.push(action);
        }
        self.comment(fields, 2524)?.into_iter().for_each(|line| game.add_trailing_comment(line));
        Ok(())
    }
}

/// Pairs of places counted from 0, ended by -1. `None` if one is out of range.
fn hops(numbers: &[i32]) -> Option<WrittenPlay> {
    let point = |number: i32| Point::new(number.saturating_add(1).max(0).try_into().ok()?);
    numbers.chunks_exact(2).take_while(|hop| hop[0] != -1).try_fold(WrittenPlay::default(), |play, hop| {
        play.with(Leg::new(point(hop[0]).filter(|&from| from != Point::OFF)?, point(hop[1])?))
    })
}

/// A hop may span several dice, and only the position after it shows where it stopped to hit.
fn with_hits_on_the_way(mut moves: WrittenPlay, before: &Board, after: &Board) -> WrittenPlay {
    for stop in before.targets(Player::White).without(after.targets(Player::White)).without(moves.landings())
    {
        let passing = moves.legs.iter_mut().filter(|leg| leg.to < stop && stop < leg.from);
        if let Some(leg) = passing.max_by_key(|leg| leg.distance()) {
            let onward = Leg::new(stop, std::mem::replace(&mut leg.to, stop));
            moves = moves.with(onward).unwrap_or(moves);
        }
    }
    moves
}
