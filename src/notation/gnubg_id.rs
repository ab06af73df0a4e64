//! GNU Backgammon's Position ID and Match ID: little-endian bit fields in Base64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::IdError;
use super::lex::trim;
use crate::rules::{Board, ByPlayer, CHECKERS, Cube, Phase, Player, Position, Roll, Snapshot, Terms};

const POSITION_BYTES: usize = 10;
const MATCH_BYTES: usize = 9;

/// Where a number stands among the bits of the Match ID.
#[derive(Clone, Copy)]
struct BitField {
    lowest: u32,
    width: u32,
}

const fn field(lowest: u32, width: u32) -> BitField {
    BitField { lowest, width }
}

const CUBE: BitField = field(0, 4);
const CUBE_OWNER: BitField = field(4, 2);
const ON_ROLL: BitField = field(6, 1);
const CRAWFORD: BitField = field(7, 1);
const GAME_STATE: BitField = field(8, 3);
const TO_DECIDE: BitField = field(11, 1);
const DOUBLED: BitField = field(12, 1);
const DICE: [BitField; 2] = [field(15, 3), field(18, 3)];
const LENGTH: BitField = field(21, 15);
const SCORES: [BitField; 2] = [field(36, 15), field(51, 15)];
const NO_JACOBY: BitField = field(66, 1);

/// The cube's owner while it has none.
const CENTRED: u32 = 3;

// The states of the game.
const PLAYING: u32 = 1;
const BORNE_OFF: u32 = 2;
const RESIGNED: u32 = 3;
const DROPPED: u32 = 4;

impl BitField {
    fn read(self, bits: u128) -> u32 {
        (bits >> self.lowest) as u32 & ((1 << self.width) - 1)
    }

    fn holding(self, value: u32) -> u128 {
        u128::from(value.min((1 << self.width) - 1)) << self.lowest
    }
}

fn decode(text: &str, name: &str, length: usize) -> Result<u128, IdError> {
    let bytes = STANDARD_NO_PAD.decode(text).ok().filter(|bytes| bytes.len() == length).ok_or_else(|| {
        IdError(format!("{text:?} is no {name}, which has {} Base64 characters", (length * 4).div_ceil(3)))
    })?;
    Ok(bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)))
}

pub(super) fn read(text: &str) -> Result<Position, IdError> {
    let (checkers, game) = match text.split_once(':').map(|(first, second)| (trim(first), trim(second))) {
        Some((first, second)) if first.len() < second.len() => (second, Some(first)),
        Some((first, second)) => (first, Some(second)),
        None => (text, None),
    };
    let mut bits = decode(checkers, "GNU Backgammon Position ID", POSITION_BYTES)?;
    let mut position = match game {
        Some(game) => read_match(decode(game, "GNU Backgammon Match ID", MATCH_BYTES)?)?,
        None => Position::start(),
    };
    let mut counts = ByPlayer([[0; 26]; 2]);
    for player in [position.now.on_roll.opponent(), position.now.on_roll] {
        for count in &mut counts[player][1..] {
            *count = bits.trailing_ones() as u8;
            bits >>= *count + 1;
        }
    }
    position.now.board = Board::new(counts, CHECKERS)?;
    if bits != 0 {
        return Err(IdError("the position is impossible: it has checkers past the last point".into()));
    }
    Ok(position)
}

fn read_match(bits: u128) -> Result<Position, IdError> {
    let player = |field: BitField| Player::BOTH.get(field.read(bits) as usize).copied();
    let phase = match (GAME_STATE.read(bits), DICE.map(|die| die.read(bits) as u8)) {
        (BORNE_OFF, _) => Phase::BorneOff,
        (RESIGNED, _) => Phase::Resigned,
        (DROPPED, _) => Phase::Dropped,
        _ if DOUBLED.read(bits) == 1 => Phase::Doubled,
        (_, [0, 0]) => Phase::ToRoll,
        (_, [first, second]) => Phase::Rolled(
            Roll::new(first, second)
                .ok_or_else(|| IdError(format!("the Match ID has the dice {first}{second}")))?,
        ),
    };
    let mut now = Snapshot {
        board: Board::default(),
        cube: Cube::from_exponent(CUBE.read(bits), player(CUBE_OWNER)).unwrap_or_default(),
        on_roll: player(ON_ROLL).unwrap_or_default(),
        phase,
    };
    // After a beaver the doubler decides, and the ID holds the cube as first taken.
    if phase == Phase::Doubled && player(TO_DECIDE) == Some(now.on_roll) && now.cube.exponent() > 0 {
        let owner = (now.cube.exponent() > 1).then_some(now.on_roll);
        now.phase = Phase::Beavered;
        now.cube = Cube::new(now.cube.value() / 2, owner).unwrap_or_default();
    }
    let length = LENGTH.read(bits);
    let jacoby = Some(length == 0 && NO_JACOBY.read(bits) == 0);
    Ok(Position {
        now,
        terms: Terms { length, crawford: length > 0, jacoby, ..Terms::default() },
        score: ByPlayer(SCORES.map(|score| score.read(bits))),
        crawford_game: CRAWFORD.read(bits) == 1,
    })
}

/// Each place has a one for every checker on it, and then a zero. The player on roll comes second.
fn position_bits(board: &Board, on_roll: Player) -> u128 {
    let mut all = 0;
    for player in [on_roll, on_roll.opponent()] {
        // Fifteen checkers and 25 places make at most 40 bits a side.
        let mut bits = 0u64;
        let mut used = 0;
        for &count in &board.counts(player)[1..] {
            bits |= ((1 << count) - 1) << used;
            used += count + 1;
        }
        all = all << used | u128::from(bits);
    }
    all
}

fn match_bits(Position { now, terms, score, crawford_game }: &Position) -> u128 {
    let doubler = now.on_roll;
    let taker = doubler.opponent();
    let (cube, to_decide, state) = match now.phase {
        Phase::Opening | Phase::ToRoll | Phase::Rolled(_) => (now.cube, doubler, PLAYING),
        Phase::Doubled => (now.cube, taker, PLAYING),
        Phase::Beavered => (now.cube.turned(taker), doubler, PLAYING),
        Phase::Raccooned => (now.cube.turned(taker).turned(taker), taker, PLAYING),
        Phase::BorneOff => (now.cube, doubler, BORNE_OFF),
        Phase::Resigned => (now.cube, doubler, RESIGNED),
        Phase::Dropped => (now.cube, taker, DROPPED),
    };
    let dice = now.phase.roll().map_or([0, 0], Roll::numbers);
    CUBE.holding(cube.exponent())
        | CUBE_OWNER.holding(cube.owner.map_or(CENTRED, |owner| owner.index() as u32))
        | ON_ROLL.holding(now.on_roll.index() as u32)
        | CRAWFORD.holding((*crawford_game).into())
        | GAME_STATE.holding(state)
        | TO_DECIDE.holding(to_decide.index() as u32)
        | DOUBLED.holding(matches!(now.phase, Phase::Doubled | Phase::Beavered | Phase::Raccooned).into())
        | DICE[0].holding(dice[0].into())
        | DICE[1].holding(dice[1].into())
        | LENGTH.holding(terms.length)
        | SCORES[0].holding(score.0[0])
        | SCORES[1].holding(score.0[1])
        | NO_JACOBY.holding((!terms.is_money() || terms.jacoby != Some(true)).into())
}

/// The first half of a [`gnubg_id`], which holds only the checkers.
pub fn position_id(now: &Snapshot) -> String {
    STANDARD_NO_PAD.encode(&position_bits(&now.board, now.on_roll).to_le_bytes()[..POSITION_BYTES])
}

/// The whole ID, as `PositionID:MatchID`.
pub fn gnubg_id(position: &Position) -> String {
    let checkers = position_bits(&position.now.board, position.now.on_roll);
    let game = match_bits(position);
    let mut text = [b':'; 27];
    // Fourteen and twelve characters are exactly what the bytes take.
    let _ = STANDARD_NO_PAD.encode_slice(&checkers.to_le_bytes()[..POSITION_BYTES], &mut text[..14]);
    let _ = STANDARD_NO_PAD.encode_slice(&game.to_le_bytes()[..MATCH_BYTES], &mut text[15..]);
    str::from_utf8(&text).unwrap_or_default().into()
}
