//! Judges a whole record: the replay applies each action, and the recovery gets it past each halt.

use crate::findings::{Breach, Problem};
use crate::record::{ActionKind, Record};
use crate::recovery::{Change, Recovery, SlipKind, SlipSearch, Trial, apply_changed};
use crate::replay::{
    Applied, Cause, Context, Detail, Halt, Log, Scorekeeper, State, Trust, illegal_play, ordinary_run,
    unjudged,
};
use crate::timeline::{GameTimeline, Played, Timeline, TurnEvent};

/// A search takes about a millisecond. Past this many games with errors, a game is unverified from its first halt.
const MOST_FAULTY_GAMES: usize = 1000;

#[derive(Debug)]
pub struct Replayed {
    pub timeline: Timeline,
    /// In the order of the record.
    pub findings: Vec<Breach>,
    /// For each game, how the replay got past its faults.
    pub recoveries: Vec<Recovery>,
}

impl Replayed {
    pub fn errors(&self) -> impl Iterator<Item = &Breach> {
        self.findings.iter().filter(|finding| finding.is_error())
    }
}

/// This never fails: a fault in the match becomes a finding.
pub fn replay(record: &Record<'_>, detail: Detail) -> Replayed {
    let terms = record.terms();
    let mut scorekeeper = Scorekeeper::new(terms);
    let mut games = Vec::with_capacity(record.games.len());
    let mut recoveries = Vec::with_capacity(record.games.len());
    let mut findings = Vec::new();
    let mut faulty_games = 0;
    for (index, game) in record.games.iter().enumerate() {
        let (setting, problem) = scorekeeper.open(game, record.games.get(index + 1));
        let allowed = |(problem, _): &(Problem, _)| game.allows(None, problem.rule().name());
        let heading = problem.filter(|problem| !allowed(problem));
        findings.extend(heading.map(|(problem, span)| Breach {
            problem,
            span,
            game: Some(index),
            action: None,
        }));
        let earlier = findings.len();
        let may_search = faulty_games < MOST_FAULTY_GAMES;
        let (timeline, recovery) =
            replay_game(&Context { game, setting }, index, detail, may_search, &mut findings);
        faulty_games += usize::from(findings[earlier..].iter().any(Breach::is_error));
        scorekeeper.close(timeline.outcome);
        games.push(timeline);
        recoveries.push(recovery);
    }
    super::oddities::add(record, &games, &mut findings);
    Replayed { timeline: Timeline { terms, games, score: scorekeeper.score() }, findings, recoveries }
}

fn replay_game(
    context: &Context<'_>,
    game: usize,
    detail: Detail,
    may_search: bool,
    findings: &mut Vec<Breach>,
) -> (GameTimeline, Recovery) {
    let state = State::new(context);
    let mut log = Log::new(context, &state, game, detail, findings);
    let recovery = (!may_search).then(|| (Recovery::default(), SlipSearch::exhausted(context)));
    let mut replay = Replay { context, state, changes: Vec::new(), recovery };
    let mut actions = context.game.actions.iter();
    loop {
        // When no turns are kept and nothing is changed, ordinary plays only need counting.
        if detail == Detail::Games
            && replay.changes.is_empty()
            && let Some(run) = ordinary_run(&mut replay.state, actions.as_slice())
        {
            log.count_run(run);
            actions.nth(run.length - 1);
        }
        let index = context.game.actions.len() - actions.len();
        let Some(action) = actions.next() else { break };
        let before = replay.state;
        let applied = apply_changed(context, &mut replay.state, index, &replay.changes);
        let (mut applied, trust) = match applied {
            Ok(applied) => (applied, None),
            Err(halt) => {
                let (applied, trust) = replay.recover(index, halt);
                (applied, Some(trust))
            }
        };
        if trust.is_none() && replay.changes.iter().any(|change| change.action == index) {
            applied.event = as_written(&action.kind, applied.event);
        }
        log.action(index, &applied, &before, &replay.state);
        log.doubt(trust.unwrap_or(Trust::Certain));
    }
    let recovery = replay.recovery.map(|(recovery, _)| recovery).unwrap_or_default();
    (log.finish(&replay.state), recovery)
}

/// An action that a slip has changed is still shown as it is written.
fn as_written(kind: &ActionKind, changed: Option<TurnEvent>) -> Option<TurnEvent> {
    match kind {
        ActionKind::Roll { play, .. } => {
            Some(TurnEvent::Roll { roll: kind.roll(), recorded: kind.roll().is_some(), play: unjudged(play) })
        }
        ActionKind::Unreadable => None,
        _ => changed,
    }
}

struct Replay<'a> {
    context: &'a Context<'a>,
    state: State,
    /// The changes that undo the slips assumed so far.
    changes: Vec<Change>,
    /// Worked out at the first halt, so that a clean game pays nothing.
    recovery: Option<(Recovery, SlipSearch<'a>)>,
}

impl Replay<'_> {
    /// Gets past a halt, and describes the action as it is written.
    #[cold]
    fn recover(&mut self, index: usize, Halt { player, cause }: Halt) -> (Applied, Trust) {
        let context = self.context;
        let board = self.state.now.board;
        let (recovery, search) =
            self.recovery.get_or_insert_with(|| (Recovery::of(context), SlipSearch::new(context)));
        let assumed = recovery.at(index);
        match assumed {
            Some(assumed) => {
                self.state = assumed.resume;
                self.changes.extend_from_slice(&assumed.slip.changes);
            }
            None => self.state.lost = true,
        }
        let changed = apply_changed(context, &mut self.state, index, &self.changes)
            .ok()
            .and_then(|applied| applied.event);
        let kind = &context.game.actions[index].kind;
        let written = as_written(kind, changed);
        let found = |event: Option<TurnEvent>, problem: Problem, trust: Trust| {
            (Applied { player, event, problem: Some(problem) }, trust)
        };
        let rivals = || recovery.best_nearby(search, index);
        match (cause, kind, changed) {
            (Cause::IllegalPlay, _, Some(TurnEvent::Roll { play: Played::Legal(steps), .. }))
                if assumed.is_some_and(|assumed| assumed.slip.kind == SlipKind::Omitted)
                    && is_better_than_a_pass(&rivals()) =>
            {
                found(changed, Problem::OmittedPlay(steps), Trust::Certain)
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

/// Whether the game goes on better if a forced play was left out than if the player passed.
fn is_better_than_a_pass(rivals: &[Trial]) -> bool {
    let paid =
        |kind: SlipKind| rivals.iter().find(|rival| rival.slip.kind == kind).map(|rival| rival.stop.penalty);
    paid(SlipKind::Stood).is_none_or(|pass| paid(SlipKind::Omitted).is_some_and(|played| played + 0.5 < pass))
}
