//! Replays one game, getting past each halt by the plan of the recovery.

use super::advance::step;
use super::log::{Log, Trust};
use super::recovery::{Mend, plan};
use super::roll::{illegal_play, ordinary_run, unjudged};
use super::state::{Advanced, Cause, Context, Halt, State};
use super::trial::Trials;
use super::{Detail, Explanation, Recovery};
use crate::findings::{Finding, Problem};
use crate::record::ActionKind;
use crate::slips::{Amendment, SlipKind};
use crate::timeline::{Event, GameTimeline, Played};

pub fn replay(
    context: &Context<'_>,
    game: usize,
    detail: Detail,
    findings: &mut Vec<Finding>,
) -> (GameTimeline, Recovery) {
    let state = State::new(context);
    let mut log = Log::new(context, &state, game, detail, findings);
    let mut replay = Replay { context, state, amendments: Vec::new(), recovery: None };
    let mut actions = context.game.actions.iter();
    loop {
        // With no turn to keep and nothing amended, ordinary plays need only to be counted.
        if detail == Detail::Games
            && replay.amendments.is_empty()
            && let Some(run) = ordinary_run(&mut replay.state, actions.as_slice())
        {
            log.count_run(run);
            actions.nth(run.length - 1);
        }
        let index = context.game.actions.len() - actions.len();
        let Some(action) = actions.next() else { break };
        let before = replay.state;
        let advanced = step(context, &mut replay.state, index, &replay.amendments);
        let (mut advanced, trust) = match advanced {
            Ok(advanced) => (advanced, None),
            Err(halt) => {
                let (advanced, trust) = replay.recover(index, halt);
                (advanced, Some(trust))
            }
        };
        if trust.is_none() && replay.amendments.iter().any(|amendment| amendment.action == index) {
            advanced.event = as_written(&action.kind, advanced.event);
        }
        log.action(index, &advanced, &before, &replay.state);
        log.doubt(trust.unwrap_or(Trust::Certain));
    }
    let recovery = replay
        .recovery
        .map_or(Recovery { conditions: context.conditions, mends: Vec::new() }, |(recovery, _)| recovery);
    (log.finish(&replay.state), recovery)
}

/// An action that a slip has changed is still shown as it is written.
fn as_written(kind: &ActionKind, mended: Option<Event>) -> Option<Event> {
    match kind {
        ActionKind::Roll { play, .. } => {
            Some(Event::Roll { roll: kind.roll(), recorded: kind.roll().is_some(), play: unjudged(play) })
        }
        ActionKind::Unreadable => None,
        _ => mended,
    }
}

struct Replay<'a> {
    context: &'a Context<'a>,
    state: State,
    /// Those of the mends passed so far.
    amendments: Vec<Amendment>,
    /// Worked out at the first halt, so that a clean game pays nothing.
    recovery: Option<(Recovery, Trials<'a>)>,
}

impl Replay<'_> {
    /// Gets past a halt, and describes the action as it is written.
    #[cold]
    fn recover(&mut self, index: usize, Halt { player, cause }: Halt) -> (Advanced, Trust) {
        let (context, board) = (self.context, self.state.now.board);
        let (recovery, trials) = self.recovery.get_or_insert_with(|| {
            (Recovery { conditions: context.conditions, mends: plan(context) }, Trials::new(context))
        });
        let mend = recovery.mends.iter().find(|mend| mend.action == index);
        match mend {
            Some(Mend { slip, resume, .. }) => {
                self.state = *resume;
                self.amendments.extend_from_slice(&slip.amendments);
            }
            None => self.state.lost = true,
        }
        let mended =
            step(context, &mut self.state, index, &self.amendments).ok().and_then(|advanced| advanced.event);
        let kind = &context.game.actions[index].kind;
        let written = as_written(kind, mended);
        let found = |event: Option<Event>, problem: Problem, trust: Trust| {
            (Advanced { player, event, problem: Some(problem) }, trust)
        };
        let rivals = || recovery.best_nearby(trials, index);
        match (cause, kind, mended) {
            (Cause::IllegalPlay, _, Some(Event::Roll { play: Played::Legal(steps), .. }))
                if mend.is_some_and(|mend| mend.slip.kind == SlipKind::Omitted)
                    && is_better_than_a_pass(&rivals()) =>
            {
                found(mended, Problem::OmittedPlay(steps), Trust::Certain)
            }
            (Cause::IllegalPlay, ActionKind::Roll { play, .. }, _) => {
                found(written, illegal_play(&board, player, kind.roll(), &play.moves()), Trust::Recovered)
            }
            (Cause::UnknownPlay, ..) => found(
                written,
                Problem::MissingPlay,
                if rivals().len() == 1 { Trust::Recovered } else { Trust::Guessed },
            ),
            (Cause::OutOfTurn, ..) => found(written, Problem::OutOfTurn, Trust::Recovered),
            (Cause::AfterEnd, ..) => found(written, Problem::PlayAfterEnd, Trust::Recovered),
            (Cause::Unreadable | Cause::IllegalPlay, ..) => found(written, Problem::Syntax, Trust::Recovered),
        }
    }
}

/// A pass is as good if it gets as far, and pays no more on the way.
fn is_better_than_a_pass(rivals: &[Explanation]) -> bool {
    let paid = |kind: SlipKind| {
        rivals.iter().find(|rival| rival.slip.kind == kind).map(|rival| rival.cost - rival.slip.cost)
    };
    paid(SlipKind::Stood).is_none_or(|pass| paid(SlipKind::Omitted).is_some_and(|played| played + 0.5 < pass))
}
