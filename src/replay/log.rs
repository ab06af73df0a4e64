//! Writes down a game's turns and findings as the replay goes.

use super::points::settle;
use super::roll::Run;
use super::state::{Applied, Context, State};
use crate::findings::{Breach, CubeSequence, FoundAction, Problem, Severity};
use crate::record::ActionKind;
use crate::rules::{Cube, Phase, Player, Snapshot};
use crate::timeline::{GameTimeline, Place, Played, Turn, TurnEvent, Validity};

/// How much of the timeline to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Only the findings and the result of each game, which is faster.
    Games,
    /// Every turn too.
    Turns,
}

/// How far the position rests on the record alone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    Certain,
    /// It assumes the likeliest slip behind a reported fault.
    Recovered,
    /// It assumes one of several plays that fit an unknown play.
    Guessed,
}

/// The timeline and the findings of one game so far.
pub struct Log<'a> {
    context: &'a Context<'a>,
    game: usize,
    detail: Detail,
    findings: &'a mut Vec<Breach>,
    timeline: GameTimeline,
    place: Place,
    /// The last player to fill a cell.
    last_player: Option<Player>,
    last_double: Option<FoundAction>,
    trust: Trust,
}

impl<'a> Log<'a> {
    pub fn new(
        context: &'a Context<'a>,
        state: &State,
        game: usize,
        detail: Detail,
        findings: &'a mut Vec<Breach>,
    ) -> Self {
        let timeline = GameTimeline {
            setting: context.setting,
            starting_cube: state.now.cube,
            final_cube: state.now.cube,
            outcome: None,
            plays: 0,
            unverified_plays: 0,
            turns: Vec::with_capacity(if detail == Detail::Turns { context.game.actions.len() } else { 0 }),
        };
        Self {
            context,
            game,
            detail,
            findings,
            timeline,
            place: Place::default(),
            last_player: None,
            last_double: None,
            trust: Trust::Certain,
        }
    }

    /// Lowers the trust in what follows, until a position is set up.
    pub fn doubt(&mut self, trust: Trust) {
        self.trust = self.trust.max(trust);
    }

    #[inline]
    pub fn action(&mut self, index: usize, applied: &Applied, before: &State, after: &State) {
        let Applied { player, event, problem } = *applied;
        let is_known = !before.lost && self.trust != Trust::Guessed;
        match &event {
            Some(TurnEvent::Setup) => {
                self.place = Place { index: self.place.index + 1, row: self.place.row.max(1) };
                self.trust = Trust::Certain;
            }
            Some(event) => self.count(player, event.play().is_some_and(Played::moved_a_checker), is_known),
            None => {}
        }
        if problem.is_none()
            && self.detail == Detail::Games
            && !matches!(event, Some(TurnEvent::Double { .. }))
        {
            return;
        }
        let cube = before.now.cube;
        let awaited_an_answer = before.now.phase == Phase::Doubled;
        let before = facing(before, player, event.as_ref());
        let found = FoundAction {
            index,
            place: self.place,
            player,
            position: before.map(|now| self.context.setting.position(now)),
        };
        match problem {
            Some(problem @ Problem::CubeSequence(CubeSequence::Unanswered)) => {
                self.report(problem, self.last_double.unwrap_or(found))
            }
            // These are only warnings, so they must not hide that the roll came before any answer.
            Some(problem @ (Problem::MissingPlay | Problem::OmittedPlay(_))) if awaited_an_answer => {
                let unanswered = Problem::CubeSequence(CubeSequence::Unanswered);
                self.report(unanswered, self.last_double.unwrap_or(found));
                self.report(problem, found);
            }
            Some(problem) => self.report(problem, found),
            None => {}
        }
        if matches!(event, Some(TurnEvent::Double { .. })) {
            self.last_double = Some(found);
        }
        if let (Some(event), Detail::Turns) = (event, self.detail) {
            let after = after.snapshot(player);
            let is_certain = self.trust == Trust::Certain && is_known;
            let validity = validity(&event, problem, is_known);
            self.timeline.turns.push(Turn {
                action: index,
                place: self.place,
                player,
                event,
                validity,
                is_certain,
                cube: before.map_or(cube, |before| before.cube),
                before,
                after,
            });
        }
    }

    pub fn count_run(&mut self, Run { first, length, plays }: Run) {
        self.count(first, false, true);
        // After the first, each of the left player's actions starts a row.
        let later = length as u32 - 1;
        self.place.index += later;
        self.place.row += (later + u32::from(first == Player::Black)) / 2;
        self.last_player = Some(if later.is_multiple_of(2) { first } else { first.opponent() });
        self.timeline.plays += plays;
    }

    /// A row ends with the right player's cell, or where the left player acts again.
    #[inline]
    fn count(&mut self, player: Player, moved_a_checker: bool, is_known: bool) {
        self.place.index += 1;
        let shares_row = self.last_player == Some(Player::White) && player == Player::Black;
        if self.last_player.is_none() {
            self.place.row = 1;
        } else if !shares_row {
            self.place.row += 1;
        }
        self.last_player = Some(player);
        self.timeline.plays += usize::from(moved_a_checker);
        self.timeline.unverified_plays += usize::from(moved_a_checker && !is_known);
    }

    fn report(&mut self, problem: Problem, action: FoundAction) {
        if !self.context.game.allows(Some(action.index), problem.rule().name()) {
            let span = self.context.game.actions[action.index].span;
            self.findings.push(Breach { problem, span, game: Some(self.game), action: Some(action) });
        }
    }

    pub fn finish(mut self, state: &State) -> GameTimeline {
        let game = self.context.game;
        let outcome = state.outcome.or_else(|| Some(settle(self.context, state, None)?.0));
        // A position with no play, as in an `.xgp`, was never meant to end.
        let is_position = self.timeline.plays == 0
            && game.actions.iter().any(|action| matches!(action.kind, ActionKind::Setup(_)));
        let last = game.actions.len().checked_sub(1);
        if outcome.is_none()
            && !is_position
            && !state.lost
            && ![None, last].iter().any(|&at| game.allows(at, Problem::Unfinished.rule().name()))
        {
            let span = last.map_or(game.span, |last| game.actions[last].span);
            self.findings.push(Breach {
                problem: Problem::Unfinished,
                span,
                game: Some(self.game),
                action: None,
            });
        }
        let final_cube = outcome.map_or(state.now.cube, |outcome| outcome.cube);
        if self.context.starting_cube().is_none() {
            self.timeline.starting_cube = Cube::new(final_cube.value(), None).unwrap_or_default();
        }
        GameTimeline { outcome, final_cube, ..self.timeline }
    }
}

/// `is_known` says whether the position before the action is.
fn validity(event: &TurnEvent, problem: Option<Problem>, is_known: bool) -> Validity {
    if !is_known && *event != TurnEvent::Setup || event.play() == Some(&Played::Unknown) {
        return Validity::Unverified;
    }
    match problem {
        // These come to light at this action, but the fault is the earlier double's or the result's.
        Some(
            Problem::CubeSequence(CubeSequence::Unanswered)
            | Problem::WrongWinner(_)
            | Problem::WrongPoints(_),
        ) => Validity::Valid,
        Some(Problem::RecordedIllegalPlay) => Validity::Illegal,
        Some(problem) if problem.rule().severity() == Severity::Error => Validity::Illegal,
        _ => Validity::Valid,
    }
}

/// The position as `player` faces it: with the dice before a roll, and any beaver taken.
fn facing(state: &State, player: Player, event: Option<&TurnEvent>) -> Option<Snapshot> {
    let mut state = *state;
    match event {
        Some(TurnEvent::Roll { roll, .. }) => {
            state.turn_cube(Snapshot::taken);
            Some(Snapshot {
                on_roll: player,
                phase: roll.map_or(Phase::ToRoll, Phase::Rolled),
                ..state.snapshot(player)?
            })
        }
        Some(TurnEvent::Double { .. }) => Some(Snapshot { on_roll: player, ..state.snapshot(player)? }),
        _ => state.snapshot(player),
    }
}
