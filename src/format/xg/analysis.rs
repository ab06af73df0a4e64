//! The figures in XG's cube and move records, and in the rollouts that they refer to.

use std::collections::BTreeMap;

use super::container::Container;
use super::fields::Fields;
use super::read::{CUBE, GAME_HEADER, KIND, MOVE, RECORD_SIZE};
use crate::engine::{Evaluation, Method, Program};
use crate::format::stored::{ActionIndex, StoredCube, StoredFigures, StoredPlay, evaluation, is_equity};
use crate::record::{ActionKind, Record};
use crate::rules::Position;

const ROLLOUT_SIZE: usize = 2184;
const MOST_PLAYS: usize = 32;
/// XG writes -1000 for an error or a luck that it has not worked out.
const NOT_ANALYZED: f64 = -999.0;
/// XG stores the 95% margin of a rollout, which is this many standard errors.
const MARGIN: f32 = 1.96;

/// The offsets of a rollout's size and margin, for one of its two lines of play.
#[derive(Clone, Copy)]
struct RolloutLine {
    games: usize,
    margin: usize,
}

/// A play, or no double.
const FIRST_LINE: RolloutLine = RolloutLine { games: 84, margin: 2020 };
const TAKE_LINE: RolloutLine = RolloutLine { games: 2140, margin: 2024 };

pub struct XgAnalysis {
    records: Vec<u8>,
    rollouts: Vec<u8>,
    turns: BTreeMap<ActionIndex, TurnRecords>,
}

/// The numbers of the records that hold one action.
#[derive(Clone, Copy, Default)]
struct TurnRecords {
    cube: Option<usize>,
    play: Option<usize>,
}

/// Whether XG has analyzed the decision in a cube record.
pub(super) fn is_cube_analyzed(cube: Fields<'_>) -> bool {
    cube.float(200).is_ok_and(|error| error > NOT_ANALYZED)
}

impl XgAnalysis {
    /// `record` was read from `file`.
    pub fn open(file: &[u8], record: &Record<'_>) -> Option<Self> {
        let container = Container::open(file).ok()?;
        let records = container.member("temp.xg").ok()??;
        // The rollouts only add the number of games and the margin, so the analysis can do without them.
        let rollouts = container.member("temp.xgr").ok().flatten().unwrap_or_default();
        let mut turns = BTreeMap::new();
        for (game, (written, recorded)) in record.games.iter().zip(turns_by_game(&records)).enumerate() {
            let mut recorded = recorded.into_iter();
            let mut present = TurnRecords::default();
            for (action, kind) in written.actions.iter().map(|action| &action.kind).enumerate() {
                // The answers to a double share its record.
                if matches!(kind, ActionKind::Roll { .. } | ActionKind::Double { .. }) {
                    present = recorded.next().unwrap_or_default();
                }
                turns.insert(ActionIndex { game, action }, present);
            }
        }
        Some(Self { records, rollouts, turns })
    }

    pub fn figures(&self, index: ActionIndex, position: &Position) -> StoredFigures {
        let turn = self.turns.get(&index).copied().unwrap_or_default();
        let record = |number: usize| self.records.chunks(RECORD_SIZE).nth(number).map(Fields);
        let cube = turn.cube.and_then(record).and_then(|cube| self.cube(cube));
        let Some(roll) = turn.play.and_then(record) else {
            return StoredFigures { cube, ..StoredFigures::default() };
        };
        let listed = roll.natural(120).map_or(0, |listed| MOST_PLAYS.min(listed as usize));
        let luck = roll.float(2320).ok().filter(|&luck| luck > NOT_ANALYZED).map(|luck| luck as f32);
        StoredFigures {
            cube,
            plays: (0..listed).map_while(|place| self.play(roll, place, position)).collect(),
            is_counted: roll.flag(2304).ok().map(|is_trivial| !is_trivial),
            luck: luck.filter(|&luck| is_equity(luck)),
        }
    }

    fn cube(&self, cube: Fields<'_>) -> Option<StoredCube> {
        if !is_cube_analyzed(cube) {
            return None;
        }
        let level = cube.int(92).ok()?;
        let rollout = cube.int(224).ok()?;
        let no_double = evaluation_at(cube, 124, 152, self.method(level, rollout, FIRST_LINE))?;
        let take = evaluation_at(cube, 168, 156, self.method(level, rollout, TAKE_LINE))?;
        Some(StoredCube { no_double, take })
    }

    /// The play at `place` in XG's list.
    fn play(&self, roll: Fields<'_>, place: usize, position: &Position) -> Option<StoredPlay> {
        let left = roll.board(192 + 26 * place, position.terms.variant.checkers()).ok()?;
        // The level is the lower half of its field.
        let level = roll.int(1280 + 4 * place).ok()? & 0xffff;
        let method = self.method(level, roll.int(2344 + 4 * place).ok()?, FIRST_LINE);
        let figures = 1408 + 28 * place;
        Some(StoredPlay {
            left: left.seen_by(position.now.on_roll),
            evaluation: evaluation_at(roll, figures, figures + 24, method)?,
        })
    }

    /// `rollout` is the number of the rollout's record, if `level` says that there was one.
    fn method(&self, level: i32, rollout: i32, line: RolloutLine) -> Method {
        match level {
            // XG counts plies from 1 and numbers its levels from 0, so a level is a depth.
            0..=6 => Method::Search { depth: level as u8 },
            12 => Method::Search { depth: 2 },
            100 => {
                let number = usize::try_from(rollout).ok();
                let record =
                    number.and_then(|number| self.rollouts.chunks(ROLLOUT_SIZE).nth(number)).map(Fields);
                let games = record.and_then(|record| record.natural(line.games).ok());
                let margin = record.and_then(|record| single(record, line.margin));
                Method::Rollout {
                    games: games.filter(|&games| games > 0),
                    error: margin.filter(|&margin| is_equity(margin)).map(|margin| margin.abs() / MARGIN),
                }
            }
            998 | 999 => Method::Book,
            // These are the three levels of XG Roller, which makes short rollouts.
            1000..=1002 => Method::Rollout { games: None, error: None },
            _ => Method::Search { depth: 0 },
        }
    }
}

/// For each game, the records of its doubles and its rolls, in order.
fn turns_by_game(records: &[u8]) -> Vec<Vec<TurnRecords>> {
    let mut games: Vec<Vec<TurnRecords>> = Vec::new();
    // The cube record of a player who did not double, and whose roll comes next.
    let mut no_double = None;
    for (number, record) in records.chunks(RECORD_SIZE).map(Fields).enumerate() {
        let before = no_double.take();
        match (record.byte(KIND), games.last_mut()) {
            (Ok(GAME_HEADER), _) => games.push(Vec::new()),
            (Ok(CUBE), Some(game)) if record.int(16).is_ok_and(|doubles| doubles == 1) => {
                game.push(TurnRecords { cube: Some(number), play: None });
            }
            (Ok(CUBE), _) => no_double = Some(number),
            (Ok(MOVE), Some(game)) if is_action(record) => {
                game.push(TurnRecords { cube: before, play: Some(number) });
            }
            _ => {}
        }
    }
    games
}

/// The reader makes an action of a move record that has its dice or its play.
fn is_action(roll: Fields<'_>) -> bool {
    let is_die = |offset: usize| roll.int(offset).is_ok_and(|pips| (1..=6).contains(&pips));
    is_die(100) && is_die(104) || roll.flag(2308).is_ok_and(|is_played| is_played)
}

/// XG's six chances start at `chances`, and run from a lost backgammon to a won one.
fn evaluation_at(record: Fields<'_>, chances: usize, equity: usize, method: Method) -> Option<Evaluation> {
    let chance = |place: usize| single(record, chances + 4 * place);
    let ours = [chance(3)?, chance(4)?, chance(5)?, chance(1)?, chance(0)?];
    evaluation(single(record, equity)?, ours, Program::ExtremeGammon, method)
}

/// A floating-point number of four bytes.
fn single(record: Fields<'_>, offset: usize) -> Option<f32> {
    record.int(offset).ok().map(|bits| f32::from_bits(bits.cast_unsigned()))
}
