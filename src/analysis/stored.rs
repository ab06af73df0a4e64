//! An analysis made of the figures that a program has stored in the record.

use super::answers::{Answer, BEST_PLAYS, Shortlist};
use super::decision::match_share;
use super::questions::Question;
use super::{Analysis, Answers, Questions};
use crate::checked::CheckedMatch;
use crate::engine::{CubeAdvice, Luck, Program, RankedPlay, match_chance};
use crate::format::{ActionIndex, AnalysisReader, StoredFigures, StoredPlay};
use crate::rules::{Board, PackedPlay, Position, Roll, fill_plays};

impl CheckedMatch {
    /// The program whose analysis the file holds, if it holds one. [`Analysis::stored`] reads it.
    pub fn analyzed_by(&self) -> Option<Program> {
        AnalysisReader::program(self.piece(), self.record())
    }
}

impl Analysis {
    /// The analysis that is stored in an `.xg` or SGF file, or `None` if there is none. The engine is not asked.
    ///
    /// The plays of a decision keep the program's order, in which those that it searched deepest come first.
    ///
    /// ```
    /// use bgtool::{Analysis, Program};
    ///
    /// let checked = bgtool::open("fixtures/analyzed/gnubg.sgf").next().unwrap()?;
    /// let analysis = Analysis::stored(&checked).unwrap();
    /// assert_eq!(analysis.program, Some(Program::GnuBackgammon));
    /// assert_eq!(analysis.decisions[0].best().choice.to_string(), "8/5 6/5");
    /// # Ok::<(), bgtool::FileError>(())
    /// ```
    pub fn stored(checked: &CheckedMatch) -> Option<Self> {
        Self::stored_with(checked, BEST_PLAYS)
    }

    /// As [`stored`](Self::stored), with up to `most_plays` in each decision beside the one made.
    pub(crate) fn stored_with(checked: &CheckedMatch, most_plays: usize) -> Option<Self> {
        let reader = AnalysisReader::open(checked.piece(), checked.record())?;
        let questions = Questions::in_any_variant(checked);
        let mut answers = Vec::new();
        let mut not_stored = 0;
        let mut outlook = None;
        for (place, (occasion, question)) in questions.asked.iter().enumerate() {
            if place > 0 && questions.asked[place - 1].0.game != occasion.game {
                outlook = None;
            }
            let action = checked.timeline().games[occasion.game].turns[occasion.turn].action;
            let figures = reader.figures(ActionIndex { game: occasion.game, action }, &question.position);
            let mut answer = Answer::default();
            if question.cube.is_some() {
                answer.cube =
                    figures.cube.map(|cube| CubeAdvice::new(&question.position, cube.no_double, cube.take));
                not_stored += usize::from(answer.cube.is_none());
            }
            if let Some((roll, left)) = question.roll.zip(question.left) {
                let legal = LegalBoards::of(&question.position, roll);
                answer.plays = shortlist(&legal, left, &figures, most_plays);
                not_stored += usize::from(answer.plays.is_none() && legal.0.len() > 1);
            }
            if question.roll.is_some() {
                let thrown = Outlook::with_roll(question, &figures, outlook);
                answer.luck = figures.luck.map(|luck| Luck { luck, equity: thrown.equity, win: thrown.win });
                outlook = Some(thrown);
            }
            answers.push(Some(answer));
        }
        let analysis =
            Self::new(checked, &questions, &Answers { actions: answers, resignations: Vec::new() });
        Some(Self { program: checked.analyzed_by(), not_stored, ..analysis })
    }
}

/// Each legal play of a roll, with the board that it leaves.
struct LegalBoards(Vec<(PackedPlay, Board)>);

impl LegalBoards {
    fn of(position: &Position, roll: Roll) -> Self {
        let now = position.now;
        let mut plays = Vec::new();
        fill_plays(&now.board, now.on_roll, roll, &mut plays);
        Self(plays.into_iter().map(|play| (play, play.made(&now.board, now.on_roll).after)).collect())
    }
}

/// `None` unless the program has compared the play made, which left the board `left`, with another.
fn shortlist(
    legal: &LegalBoards,
    left: Board,
    figures: &StoredFigures,
    most_plays: usize,
) -> Option<Shortlist> {
    let mut ranked: Vec<RankedPlay> = Vec::new();
    let mut made = None;
    for &StoredPlay { left: board, evaluation } in &figures.plays {
        let Some(&(play, _)) = legal.0.iter().find(|(_, legal)| *legal == board) else { continue };
        if ranked.iter().any(|earlier| earlier.play == play) {
            continue;
        }
        if board == left {
            made = Some(ranked.len());
        }
        // A play that was searched less deeply than the program's choice may show a higher equity.
        let loss = ranked.first().map_or(0.0, |best| (best.evaluation.equity - evaluation.equity).max(0.0));
        ranked.push(RankedPlay { play, evaluation, loss });
    }
    if ranked.len() < 2 {
        return None;
    }
    let mut shortlist = Shortlist::of_most(&ranked, made?, most_plays);
    shortlist.is_counted = figures.is_counted.unwrap_or(shortlist.is_counted);
    Some(shortlist)
}

/// How the game stands for the player on roll, once the dice are known.
#[derive(Clone, Copy)]
struct Outlook {
    position: Position,
    equity: f32,
    win: f32,
}

impl Outlook {
    /// Files hold no figure for a lost turn, so there the game stands as after the `last` roll, but for the luck.
    fn with_roll(question: &Question, figures: &StoredFigures, last: Option<Self>) -> Self {
        let position = question.position;
        if let Some(best) = figures.plays.first() {
            return Self { position, equity: best.evaluation.equity, win: best.evaluation.chances.win };
        }
        let before = match (figures.cube, last) {
            (Some(cube), _) => {
                Self { position, equity: cube.no_double.equity, win: cube.no_double.chances.win }
            }
            (None, Some(last)) => last.carried_to(position),
            (None, None) => Self { position, equity: 0.0, win: 0.5 },
        };
        Self { equity: before.equity + figures.luck.unwrap_or(0.0), ..before }
    }

    /// The same chances, for whoever is on roll in `position` and at its cube.
    fn carried_to(self, position: Position) -> Self {
        let player = position.now.on_roll;
        let is_same_player = player == self.position.now.on_roll;
        let equity = if is_same_player { self.equity } else { -self.equity };
        let rescaled = || {
            let lead = match_chance(&self.position, player, equity)? - match_chance(&position, player, 0.0)?;
            Some((lead / match_share(&position, player)?.max(f64::EPSILON)) as f32)
        };
        let win = if is_same_player { self.win } else { 1.0 - self.win };
        Self { position, equity: rescaled().unwrap_or(equity), win }
    }
}
