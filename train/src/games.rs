//! Supplies the trainers with labelled games.

use std::collections::BTreeMap;

use fastrand::Rng;

use crate::labels::{self, Label};
use crate::network::BLOCK;
use crate::self_play::{self, MONEY, TrainingTurn, equity};
use crate::starts::{Start, shares};
use crate::store::Store;
use crate::teacher::Teacher;
use bgtool::internals::engine::estimate::Estimator;
use bgtool::internals::engine::networks::picker::Picker;
use bgtool::internals::engine::networks::{Networks, Specialty};
use bgtool::internals::rules::{Board, Variant};

/// A position whose label is this far from the evaluator's equity becomes the start of later games.
const DISPUTED_GAP: f32 = 0.08;
const MOST_TURNS: usize = 200;
/// A search from a back game looks beyond its end, so this many turns after it are labelled too.
const TURNS_BEYOND: usize = 6;
/// A rollout plays a back game to the last checker, so this share of the games is labelled to the end.
const WHOLE_GAMES: f32 = 0.35;

/// The gaps between labels and the evaluator in the games of one start.
#[derive(Default)]
struct Gaps {
    squares: f32,
    count: u32,
}

pub struct Games {
    specialty: Specialty,
    /// With no teacher, the labels come from the search.
    teacher: Option<Teacher>,
    /// Plays the contact that leads to a race, which the networks for races know nothing of.
    contact: Option<ContactPlayer>,
    disputed: Store<Board>,
    /// How many labels the games of each start have given.
    labelled: BTreeMap<Start, u64>,
    gaps: BTreeMap<Start, Gaps>,
    rng: Rng,
}

impl Games {
    pub fn new(specialty: Specialty, teacher: Option<Teacher>, rng: Rng) -> Self {
        Self {
            specialty,
            teacher,
            contact: if specialty == Specialty::Races { ContactPlayer::new() } else { None },
            disputed: Store::new(20_000),
            labelled: BTreeMap::new(),
            gaps: BTreeMap::new(),
            rng,
        }
    }

    /// The start that is furthest behind its share of the labels.
    fn next_start(&self) -> Start {
        let labels_for_each_share =
            |&(start, share): &(Start, u32)| self.labelled.get(&start).unwrap_or(&0) / u64::from(share);
        shares(self.specialty)
            .into_iter()
            .filter(|&(_, share)| share > 0)
            .min_by_key(labels_for_each_share)
            .map_or(Start::Backgammon, |(start, _)| start)
    }

    /// Plays one game, and labels it.
    pub fn next(
        &mut self,
        picker: &Picker,
        estimator: &mut Estimator<'_>,
    ) -> (Vec<TrainingTurn>, Vec<Label>) {
        let start = self.next_start();
        let rng = &mut self.rng;
        let board = start.board(rng).or_else(|| self.disputed.draw(rng));
        let mut board = board.unwrap_or(Variant::Backgammon.starting_board());
        if let Some(contact) = &mut self.contact {
            let Some(race) = contact.race_from(board, rng) else { return Default::default() };
            board = race;
        }
        let most_turns = if start == Start::Disputed { 24 } else { MOST_TURNS };
        let mut turns = self_play::play(board, most_turns, picker, estimator, rng);
        if self.specialty == Specialty::BackGames {
            keep_back_game(&mut turns, rng);
        }
        // The longer a plan takes to pay, the further back its result must be passed.
        let carried = match start {
            Start::Snake | Start::Containment => 0.9,
            Start::SentBack | Start::DeepBackGame | Start::BackGame => 0.8,
            _ => 0.65,
        };
        let labels = match &mut self.teacher {
            Some(teacher) => by_teacher(&labels::boards_to_label(&turns, rng), teacher, estimator),
            None => labels::by_search(&turns, carried, picker, estimator, rng),
        };

        *self.labelled.entry(start).or_default() += labels.len() as u64;
        let gaps = self.gaps.entry(start).or_default();
        for label in &labels {
            gaps.squares += label.gap * label.gap;
            gaps.count += 1;
        }
        // One position from a game is enough, or the longest games would crowd out all others.
        let widest = labels.iter().max_by(|a, b| a.gap.abs().total_cmp(&b.gap.abs()));
        if let Some(label) = widest.filter(|label| label.gap.abs() > DISPUTED_GAP) {
            self.disputed.add(label.board);
        }
        (turns, labels)
    }

    /// For each start, the gap between the labels since the last call and the evaluator (root mean square).
    pub fn take_summary(&mut self) -> String {
        let describe = |(start, Gaps { squares, count }): (Start, Gaps)| {
            format!("{start:?} {:.4}", (squares / count as f32).sqrt())
        };
        std::mem::take(&mut self.gaps).into_iter().map(describe).collect::<Vec<_>>().join(", ")
    }
}

/// Plays a game with the embedded general networks until it becomes a race.
pub struct ContactPlayer {
    picker: &'static Picker,
    estimator: Estimator<'static>,
}

impl ContactPlayer {
    pub fn new() -> Option<Self> {
        let Networks { evaluator, picker } = Networks::embedded(Specialty::General)?;
        Some(Self { picker, estimator: Estimator::without_counting(evaluator) })
    }

    /// The first position with no contact in a game from `board`, unless the game is a plain bear-off by then.
    pub fn race_from(&mut self, board: Board, rng: &mut Rng) -> Option<Board> {
        if !board.has_contact() {
            return Some(board);
        }
        let turns = self_play::play(board, MOST_TURNS, self.picker, &mut self.estimator, rng);
        turns.iter().map(|turn| turn.board).find(|board| !board.has_contact())
    }
}

/// Drops the turns that the networks for back games are never, or seldom, asked about.
pub fn keep_back_game(turns: &mut Vec<TrainingTurn>, rng: &mut Rng) {
    let is_back_game = |turn: &TrainingTurn| Specialty::of(&turn.board) == Specialty::BackGames;
    turns.drain(..turns.iter().position(is_back_game).unwrap_or(turns.len()));
    if let Some(last) = turns.iter().rposition(is_back_game)
        && rng.f32() >= WHOLE_GAMES
    {
        turns.truncate(last + 1 + TURNS_BEYOND);
    }
}

fn by_teacher(boards: &[Board], teacher: &mut Teacher, estimator: &mut Estimator<'_>) -> Vec<Label> {
    let targets = boards.chunks(BLOCK).flat_map(|block| teacher.label(block));
    let label = |(&board, target)| {
        let gap = equity(target, MONEY) - equity(labels::without_search(&board, estimator), MONEY);
        Label { board, target, gap }
    };
    boards.iter().zip(targets).map(label).collect()
}
