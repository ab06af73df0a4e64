//! Text with no game but with position IDs in it: a list, or a position pasted from another program.
//!
//! Each position has its own score and rules, so each is a record of one game.

use crate::input::{Limit, ReadError, Text, lines};
use crate::notation::lex::{is_blank, trim};
use crate::notation::{IdError, read_id};
use crate::record::{Action, ActionKind, Game, Record, Setup, Span, Stated, StatedScore, rule_tags};
use crate::rules::{Phase, Situation};

const POSITION_ID_LENGTH: usize = 14;
const MATCH_ID_LENGTH: usize = 12;

/// What stands for a position, or for a part of one, in a line.
enum Found<'a> {
    Xgid(&'a str),
    GnubgId(&'a str),
    /// GNU Backgammon prints it on the line below the Position ID.
    MatchId(&'a str),
}

fn is_base64(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/".contains(&byte))
}

fn ids(line: &str) -> impl Iterator<Item = Found<'_>> {
    let has_label = line.contains("ID");
    let words = line.split(|character: char| is_blank(character) || ",;\"'`()[]<>|&?".contains(character));
    words.filter_map(move |word| {
        let word = word.trim_end_matches('.');
        let prefix = word.as_bytes().windows(5).position(|five| five.eq_ignore_ascii_case(b"xgid="));
        let word = prefix.map_or(word.strip_prefix("ID:").unwrap_or(word), |at| &word[at..]);
        let (first, second) = word.split_once(':').unwrap_or((word, ""));
        let is_pair =
            |position, game| is_base64(position, POSITION_ID_LENGTH) && is_base64(game, MATCH_ID_LENGTH);
        // A long word may have the length of a Position ID by chance.
        let is_alone = || (has_label || trim(line).len() <= word.len() + 2) && read_id(word).is_ok();
        if prefix.is_some() && word.len() > 20
            || first.len() == 26 && first.contains('-') && second.matches(':').count() >= 7
        {
            Some(Found::Xgid(word))
        } else if is_pair(first, second)
            || is_pair(second, first)
            || is_base64(word, POSITION_ID_LENGTH) && is_alone()
        {
            Some(Found::GnubgId(word))
        } else {
            (has_label && is_base64(word, MATCH_ID_LENGTH) && word.ends_with(['A', 'E']))
                .then_some(Found::MatchId(word))
        }
    })
}

pub fn has_id(line: &str) -> bool {
    ids(line).any(|found| !matches!(found, Found::MatchId(_)))
}

pub fn read(text: &Text) -> Result<Vec<Record<'_>>, ReadError> {
    let mut positions: Vec<(&str, Situation)> = Vec::new();
    let is_xgid = |id: &str| id.contains('-');
    for line in lines(&text.content) {
        let place = || Some(text.line_number(line.start));
        let bad = |error: IdError| ReadError::malformed(place(), error.to_string());
        for found in ids(line.text) {
            match (found, positions.last_mut()) {
                (Found::MatchId(game), Some((id, situation))) if id.len() == POSITION_ID_LENGTH => {
                    *situation = read_id(&format!("{id}:{game}")).map_err(bad)?;
                }
                (Found::MatchId(_), _) => {}
                (Found::Xgid(id) | Found::GnubgId(id), _) => positions.push((id, read_id(id).map_err(bad)?)),
            }
        }
        Limit::Positions.check(positions.len(), place)?;
    }
    // Some programs print both IDs of a position.
    positions.dedup_by(|(id, situation), (earlier_id, earlier)| {
        let [board, earlier_board] =
            [situation, earlier].map(|each| each.now.board.seen_by(each.now.on_roll));
        is_xgid(id) != is_xgid(earlier_id) && board == earlier_board
    });
    Ok(positions.iter().map(|(id, situation)| record(text, Span::of(id, &text.content), situation)).collect())
}

fn record<'a>(text: &'a Text, span: Span, situation: &Situation) -> Record<'a> {
    let Situation { now, terms, score, crawford_game } = *situation;
    let (mover, opponent) = (now.on_roll, now.on_roll.opponent());
    let setup = Setup { board: Some(now.board), cube: Some(now.cube), on_roll: Some(mover) };
    let offers = [
        (mover, ActionKind::Double { to: None }),
        (opponent, ActionKind::Beaver { to: None }),
        (mover, ActionKind::Raccoon { to: None }),
    ];
    let made =
        [Phase::Doubled, Phase::Beavered, Phase::Raccooned].iter().position(|&phase| phase == now.phase);
    let roll = now
        .phase
        .roll()
        .map(|roll| (mover, ActionKind::Roll { dice: Some(roll.dice()), play: Stated::Blank }));
    let pending = offers.into_iter().take(made.map_or(0, |index| index + 1)).chain(roll);
    let game = Game {
        span,
        score: Some(StatedScore::at(score, span)),
        crawford: crawford_game,
        actions: [Action::setup(setup, span)]
            .into_iter()
            .chain(pending.map(|(player, kind)| Action::by(player, kind, span)))
            .collect(),
        ..Game::default()
    };
    let mut record = Record { length: terms.length, games: vec![game], ..Record::new(&text.content) };
    rule_tags(&terms).into_iter().for_each(|(key, value)| record.add_tag(key, value));
    record
}
