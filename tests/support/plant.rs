//! Plants one slip of the pen in a generated match.

use fastrand::Rng;

use super::checked;
use super::generate::{Cell, Generated, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// One die is another.
    Die,
    /// One point is out by 1, 2 or 10.
    Point,
    /// One step of several is left out.
    Step,
    /// One step is another legal one, and the fault shows later.
    Late,
    /// A die and a point are both wrong.
    DieAndPoint,
    /// The dice are right, but the moves are copied from the player's turn before.
    CopiedMoves,
    /// The dice are right, and the moves are `???`.
    Illegible,
    /// A turn of each player is left out, and the rows are numbered without a gap.
    LostRow,
}

pub struct Planted {
    pub text: String,
    pub line: usize,
}

fn mistype(turn: &mut Turn, earlier: Option<&Turn>, slip: Slip, rng: &mut Rng) -> Option<()> {
    let at = rng.choice(0..turn.steps.len())?;
    match slip {
        Slip::Die => turn.dice[rng.usize(..2)] = rng.u8(1..=6),
        Slip::Point => {
            let (from, to) = &mut turn.steps[at];
            let point = if rng.bool() { from } else { to };
            *point = point
                .checked_add_signed(rng.choice([-1, 1, -2, 2, -10, 10])?)
                .filter(|&point| point <= 25)?;
        }
        Slip::Step => drop((turn.steps.len() > 1).then(|| turn.steps.remove(at))?),
        Slip::Late => {
            let from = rng.u8(1..=25);
            let die = rng.choice(turn.dice)?;
            turn.steps[at] = (from, from.saturating_sub(die));
        }
        Slip::DieAndPoint => {
            let roll = turn.dice;
            mistype(turn, earlier, Slip::Die, rng).filter(|()| turn.dice != roll)?;
            mistype(turn, earlier, Slip::Point, rng)?;
        }
        Slip::CopiedMoves => turn.steps = earlier.filter(|earlier| !earlier.steps.is_empty())?.steps.clone(),
        Slip::Illegible => turn.steps.clear(),
        Slip::LostRow => drop(earlier?),
    }
    Some(())
}

/// Tries turns at random until the slip makes the match faulty.
pub fn plant(original: &Generated, slip: Slip, rng: &mut Rng) -> Planted {
    loop {
        let game = rng.usize(..original.games.len());
        let mut index = rng.usize(..original.games[game].cells.len());
        let (player, Cell::Turn(mut turn)) = original.games[game].cells[index].clone() else { continue };
        let earlier = match &original.games[game].cells[..index] {
            [.., (_, Cell::Turn(earlier)), (_, Cell::Turn(_))] => Some(earlier),
            _ => None,
        };
        let shows_late = matches!(slip, Slip::Late | Slip::LostRow);
        if mistype(&mut turn, earlier, slip, rng).is_none() || turn.judged().is_some() != shows_late {
            continue;
        }
        let mut faulty = original.clone();
        let cell = match slip {
            Slip::Illegible => Cell::Words(format!("{}{}: ???", turn.dice[0], turn.dice[1])),
            _ => Cell::Turn(turn),
        };
        faulty.games[game].cells[index] = (player, cell);
        if slip == Slip::LostRow {
            faulty.games[game].cells.drain(index - 2..index);
            index -= 2;
        }
        let (text, lines) = faulty.text_and_lines();
        if !shows_late || !checked(&text, |checked| checked.is_valid()) {
            return Planted { text, line: lines[game][index] };
        }
    }
}
