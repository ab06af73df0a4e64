//! GNU Backgammon's Position ID and Match ID: little-endian bit fields in Base64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::IdError;
use super::lex::trim;
use crate::rules::{Board, ByPlayer, CHECKERS, Cube, Phase, Player, Roll, Situation, Snapshot, Terms};

const POSITION_BYTES: usize = 10;
const MATCH_BYTES: usize = 9;

/// A field of the Match ID: its lowest bit and its width.
#[derive(Clone, Copy)]
struct Field(u32, u32);

const CUBE: Field = Field(0, 4);
const CUBE_OWNER: Field = Field(4, 2);
const ON_ROLL: Field = Field(6, 1);
const CRAWFORD: Field = Field(7, 1);
const GAME_STATE: Field = Field(8, 3);
const TO_DECIDE: Field = Field(11, 1);
const DOUBLED: Field = Field(12, 1);
const DICE: [Field; 2] = [Field(15, 3), Field(18, 3)];
const LENGTH: Field = Field(21, 15);
const SCORES: [Field; 2] = [Field(36, 15), Field(51, 15)];
const NO_JACOBY: Field = Field(66, 1);
const CENTRED: u32 = 3;

impl Field {
    fn read(self, bits: u128) -> u32 {
        (bits >> self.0) as u32 & ((1 << self.1) - 1)
    }

    fn holding(self, value: u32) -> u128 {
        u128::from(value.min((1 << self.1) - 1)) << self.0
    }
}

fn decode(text: &str, name: &str, length: usize) -> Result<u128, IdError> {
    let bytes = STANDARD_NO_PAD.decode(text).ok().filter(|bytes| bytes.len() == length).ok_or_else(|| {
        IdError(format!("{text:?} is no {name}, which has {} Base64 characters", (length * 4).div_ceil(3)))
    })?;
    Ok(bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)))
}

pub(super) fn read(text: &str) -> Result<Situation, IdError> {
    let (position, game) = match text.split_once(':').map(|(first, second)| (trim(first), trim(second))) {
        Some((first, second)) if first.len() < second.len() => (second, Some(first)),
        Some((first, second)) => (first, Some(second)),
        None => (text, None),
    };
    let mut bits = decode(position, "GNU Backgammon Position ID", POSITION_BYTES)?;
    let mut situation = match game {
        Some(game) => read_match(decode(game, "GNU Backgammon Match ID", MATCH_BYTES)?)?,
        None => Situation::start(),
    };
    let mut counts = ByPlayer([[0; 26]; 2]);
    for player in [situation.now.on_roll.opponent(), situation.now.on_roll] {
        for count in &mut counts[player][1..] {
            *count = bits.trailing_ones() as u8;
            bits >>= *count + 1;
        }
    }
    situation.now.board = Board::new(counts, CHECKERS)?;
    if bits != 0 {
        return Err(IdError("the position is impossible: it has checkers past the last point".into()));
    }
    Ok(situation)
}

fn read_match(bits: u128) -> Result<Situation, IdError> {
    let player = |field: Field| Player::BOTH.get(field.read(bits) as usize).copied();
    let phase = match (GAME_STATE.read(bits), DICE.map(|die| die.read(bits) as u8)) {
        (2, _) => Phase::BorneOff,
        (3, _) => Phase::Resigned,
        (4, _) => Phase::Dropped,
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
        (now.phase, now.cube) = (Phase::Beavered, Cube::new(now.cube.value() / 2, owner).unwrap_or_default());
    }
    let length = LENGTH.read(bits);
    let jacoby = Some(length == 0 && NO_JACOBY.read(bits) == 0);
    Ok(Situation {
        now,
        terms: Terms { length, crawford: length > 0, jacoby, ..Terms::default() },
        score: ByPlayer(SCORES.map(|score| score.read(bits))),
        crawford_game: CRAWFORD.read(bits) == 1,
    })
}

fn position_bits(board: &Board, on_roll: Player) -> u128 {
    // Fifteen checkers and 25 places make at most 40 bits a side.
    let side = |player: Player| {
        let add =
            |(bits, used): (u64, u8), &count: &u8| (bits | ((1 << count) - 1) << used, used + count + 1);
        board.counts(player)[1..].iter().fold((0, 0), add)
    };
    let ((waiting, used), (moving, _)) = (side(on_roll.opponent()), side(on_roll));
    u128::from(waiting) | u128::from(moving) << used
}

fn match_bits(Situation { now, terms, score, crawford_game }: &Situation) -> u128 {
    let (doubler, taker) = (now.on_roll, now.on_roll.opponent());
    let (cube, to_decide, state) = match now.phase {
        Phase::ToRoll | Phase::Rolled(_) => (now.cube, doubler, 1),
        Phase::Doubled => (now.cube, taker, 1),
        Phase::Beavered => (now.cube.turned(taker), doubler, 1),
        Phase::Raccooned => (now.cube.turned(taker).turned(taker), taker, 1),
        Phase::BorneOff => (now.cube, doubler, 2),
        Phase::Resigned => (now.cube, doubler, 3),
        Phase::Dropped => (now.cube, taker, 4),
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

/// `PositionID:MatchID`
pub fn gnubg_id(situation: &Situation) -> String {
    let (position, game) =
        (position_bits(&situation.now.board, situation.now.on_roll), match_bits(situation));
    let mut text = [b':'; 27];
    // Fourteen and twelve characters are exactly what the bytes take.
    let _ = STANDARD_NO_PAD.encode_slice(&position.to_le_bytes()[..POSITION_BYTES], &mut text[..14]);
    let _ = STANDARD_NO_PAD.encode_slice(&game.to_le_bytes()[..MATCH_BYTES], &mut text[15..]);
    str::from_utf8(&text).unwrap_or_default().into()
}
