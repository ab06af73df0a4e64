//! The row that servers write most: a number and two cells, each a roll in single steps, a double or a take.
//!
//! It is read from bytes straight into its game. Any other row is left to [`super::row`], which would read this
//! one the same way.

use nom::IResult;

use crate::input::Limit;
use crate::notation::lex::{NO_MATCH, skip_spaces};
use crate::notation::usual_step;
use crate::record::{Action, ActionKind, Span, Stated};
use crate::rules::{Die, Player, WrittenPlay};

type ParsedBytes<'a> = IResult<&'a [u8], (), ()>;

/// Adds the usual rows that start at `offset` in `source` to `actions`, and returns where they end. Their numbers
/// must go on from `last_row`.
#[inline(never)]
pub fn rows(source: &str, offset: usize, actions: &mut Vec<Action>, last_row: &mut u32) -> usize {
    let mut rest = &source.as_bytes()[offset..];
    loop {
        let before = actions.len();
        match row(rest, source.len(), last_row.wrapping_add(1), actions) {
            Ok((after, ())) if before < Limit::Actions.most() => {
                rest = after;
                *last_row += 1;
            }
            _ => {
                actions.truncate(before);
                return source.len() - rest.len();
            }
        }
    }
}

/// Reads the row with this `number`. `total` is the length of the source, from which spans are counted back.
#[inline(always)]
fn row<'a>(input: &'a [u8], total: usize, number: u32, actions: &mut Vec<Action>) -> ParsedBytes<'a> {
    let [b' ' | b'1'..=b'9', b' ' | b'0'..=b'9', b'0'..=b'9', b')', b' ', left @ ..] = input else {
        return Err(NO_MATCH);
    };
    // The low four bits of a space are 0.
    if input[..3].iter().fold(0, |sum, digit| sum * 10 + u32::from(digit & 0xf)) != number {
        return Err(NO_MATCH);
    }
    let (gap, ()) = cell(left, total, Player::White, actions)?;
    let right = skip_spaces(gap);
    // `41: 41: 13/9` may be one roll typed twice, which the full grammar has to decide.
    if right.len() + 4 >= left.len() || input[0] != b' ' && input[1] == b' ' {
        return Err(NO_MATCH);
    }
    let (end, ()) = cell(right, total, Player::Black, actions)?;
    match if end.starts_with(b" ") { skip_spaces(end) } else { end } {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Ok((rest, ())),
        _ => Err(NO_MATCH),
    }
}

#[inline(always)]
fn cell<'a>(input: &'a [u8], total: usize, player: Player, actions: &mut Vec<Action>) -> ParsedBytes<'a> {
    match input {
        [b'1'..=b'6', ..] => roll(input, total, player, actions),
        _ => cube_action(input.strip_prefix(b" ").unwrap_or(input), total, player, actions),
    }
}

#[inline(never)]
fn cube_action<'a>(
    input: &'a [u8],
    total: usize,
    player: Player,
    actions: &mut Vec<Action>,
) -> ParsedBytes<'a> {
    let (kind, rest) = match (input.strip_prefix(b"Takes"), input.strip_prefix(b"Doubles => ")) {
        (Some(rest), _) => (ActionKind::Take, rest),
        (_, Some([to @ b'2'..=b'8', rest @ ..])) => {
            (ActionKind::Double { to: Some((to - b'0').into()) }, rest)
        }
        _ => return Err(NO_MATCH),
    };
    actions.push(Action::by(player, kind, Span::new(total - input.len()..total - rest.len())));
    if matches!(rest, [b' ' | b'\r' | b'\n', ..]) { Ok((rest, ())) } else { Err(NO_MATCH) }
}

/// The moves go into an action that is already in its place: copying one just written stalls the processor.
#[inline(always)]
fn roll<'a>(input: &'a [u8], total: usize, player: Player, actions: &mut Vec<Action>) -> ParsedBytes<'a> {
    let [first, second, b':', after_dice @ ..] = input else { return Err(NO_MATCH) };
    let (first, second) =
        Die::new(first.wrapping_sub(b'0')).zip(Die::new(second.wrapping_sub(b'0'))).ok_or(NO_MATCH)?;
    let action = actions.push_mut(Action::by(
        player,
        ActionKind::Roll { dice: Some([first, second]), play: Stated::Moves(WrittenPlay::default()) },
        Span::NONE,
    ));
    let ActionKind::Roll { play, .. } = &mut action.kind else { return Err(NO_MATCH) };
    let Stated::Moves(moves) = play else { return Err(NO_MATCH) };
    let mut rest = after_dice;
    while let Ok((after, leg)) = usual_step(rest)
        && moves.legs.try_push(leg).is_none()
    {
        rest = after;
    }
    if moves.is_empty() {
        *play = Stated::Blank;
    }
    action.span = Span::new(total - input.len()..total - rest.len());
    Ok((rest, ()))
}
