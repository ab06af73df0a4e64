//! The row that servers write three times in four: a number and two rolls in single steps.
//!
//! It is read from bytes straight into its game. Any other row is left to [`super::row`], which would read this
//! one the same way.

use nom::IResult;

use crate::input::Limit;
use crate::notation::lex::{NO_MATCH, leading_spaces};
use crate::notation::usual_step;
use crate::record::{Action, ActionKind, Seat, Span, Stated};
use crate::rules::{Die, Player, WrittenPlay};

type Parsed<'a> = IResult<&'a [u8], (), ()>;

/// Adds the usual rows that start at `offset` in `source` to `actions`, and returns where they end.
pub fn rows(source: &str, offset: usize, actions: &mut Vec<Action>) -> usize {
    let mut rest = &source.as_bytes()[offset..];
    loop {
        let before = actions.len();
        match row(rest, source.len(), actions) {
            Ok((after, ())) if before < Limit::Actions.most() => rest = after,
            _ => {
                actions.truncate(before);
                return source.len() - rest.len();
            }
        }
    }
}

#[inline(always)]
fn row<'a>(input: &'a [u8], total: usize, actions: &mut Vec<Action>) -> Parsed<'a> {
    let [b' ' | b'1'..=b'9', b' ' | b'0'..=b'9', b'0'..=b'9', b')', b' ', left @ ..] = input else {
        return Err(NO_MATCH);
    };
    let (gap, ()) = roll(left, total, Player::White, actions)?;
    let right = spaces(gap);
    // A bare roll with another just after it may be one typed twice.
    if right.len() + 4 >= left.len() || input[0] != b' ' && input[1] == b' ' {
        return Err(NO_MATCH);
    }
    match spaces(roll(right, total, Player::Black, actions)?.0) {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Ok((rest, ())),
        _ => Err(NO_MATCH),
    }
}

#[inline(always)]
fn spaces(input: &[u8]) -> &[u8] {
    if input.first() == Some(&b' ') { &input[leading_spaces(input)..] } else { input }
}

/// The moves go into an action that is already in its place: copying one just written stalls the processor.
#[inline(always)]
fn roll<'a>(input: &'a [u8], total: usize, player: Player, actions: &mut Vec<Action>) -> Parsed<'a> {
    let [first, second, b':', after_dice @ ..] = input else { return Err(NO_MATCH) };
    let (first, second) =
        Die::new(first.wrapping_sub(b'0')).zip(Die::new(second.wrapping_sub(b'0'))).ok_or(NO_MATCH)?;
    let action = actions.push_mut(
        const { Action::by(Player::White, ActionKind::Roll { dice: None, play: Stated::Blank }, Span::NONE) },
    );
    action.seat = Seat::Certain(player);
    let ActionKind::Roll { dice, play } = &mut action.kind else { return Err(NO_MATCH) };
    let mut rest = after_dice;
    if let Ok(mut step) = usual_step(rest) {
        *play = Stated::Moves(WrittenPlay::default());
        while let Stated::Moves(moves) = play
            && moves.legs.try_push(step.1).is_none()
        {
            rest = step.0;
            let Ok(next) = usual_step(rest) else { break };
            step = next;
        }
    }
    (*dice, action.span) = (Some([first, second]), Span::new(total - input.len()..total - rest.len()));
    Ok((rest, ()))
}
