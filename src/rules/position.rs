//! The state machine of a match: a position, the actions that it allows, and what each leads to.

use super::{Away, Board, Cube, Forbidden, Level, Phase, Player, Roll, Score, Snapshot, Terms};

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// Who wins it.
    pub winner: Player,
    /// What it pays.
    pub points: u32,
}

/// The checkers, cube, score and player on roll. It parses from a position ID, such as an XGID, or from `start`.
///
/// Each action gives a new position, or says why the rules forbid it.
///
/// ```
/// use bgtool::{Forbidden, Player, Position, Roll, Rule, Terms};
///
/// let roll = Roll::new(6, 1).unwrap();
/// let position = Position::new(Terms::match_to(7)).open(Player::Black, roll)?;
/// assert_eq!(position.legal_plays(roll).len(), 10);
/// assert_eq!(position.play(roll, "13/7").unwrap_err().rule, Rule::UnusedDie);
///
/// let play = position.play(roll, "8/7 13/7")?;
/// assert_eq!(play.to_string(), "13/7 8/7");
///
/// let doubled = play.after().double()?;
/// assert_eq!(doubled.with_roll(roll), Err(Forbidden::OfferWaiting));
/// assert_eq!(doubled.take()?.double(), Err(Forbidden::OpponentsCube));
///
/// let second_game = doubled.next_game(doubled.drop()?)?;
/// assert_eq!(second_game.score(Player::White), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) now: Snapshot,
    pub(crate) terms: Terms,
    pub(crate) score: Score,
    pub(crate) crawford_game: bool,
}

impl Position {
    /// The start of a match or money session, before the opening throw.
    pub fn new(terms: Terms) -> Self {
        Self::new_game(terms, Score::default(), false).in_phase(Phase::Opening)
    }

    /// The starting layout in a money game, with White to roll. This is the position that `start` names.
    pub fn start() -> Self {
        Self::new_game(Terms::default(), Score::default(), false)
    }

    /// The starting layout at this score, with White to roll.
    pub(crate) fn new_game(terms: Terms, score: Score, crawford_game: bool) -> Self {
        let board = terms.variant.starting_board();
        let now = Snapshot { board, cube: Cube::default(), on_roll: Player::White, phase: Phase::ToRoll };
        Self { now, terms, score, crawford_game }
    }

    fn in_phase(mut self, phase: Phase) -> Self {
        self.now.phase = phase;
        self
    }

    /// `player` wins the opening throw, and has `roll` to play.
    ///
    /// # Errors
    ///
    /// If the game has begun, or `roll` is a doublet.
    pub fn open(mut self, player: Player, roll: Roll) -> Result<Self, Forbidden> {
        self.ensure_in_play()?;
        if self.now.phase != Phase::Opening {
            return Err(Forbidden::AlreadyOpened);
        }
        if roll.is_doublet() {
            return Err(Forbidden::OpeningDoublet);
        }
        self.now.on_roll = player;
        Ok(self.in_phase(Phase::Rolled(roll)))
    }

    /// The player on roll has these dice to play, in place of any others. Before the opening throw, White opens.
    ///
    /// # Errors
    ///
    /// If the cube is on offer, or the game is over.
    pub fn with_roll(self, roll: Roll) -> Result<Self, Forbidden> {
        self.ensure_in_play()?;
        match self.now.phase {
            Phase::Opening => self.open(self.now.on_roll, roll),
            Phase::ToRoll | Phase::Rolled(_) => Ok(self.in_phase(Phase::Rolled(roll))),
            _ => Err(Forbidden::OfferWaiting),
        }
    }

    /// The same position before its dice were rolled.
    #[must_use]
    pub fn without_roll(self) -> Self {
        if self.now.phase.roll().is_some() { self.in_phase(Phase::ToRoll) } else { self }
    }

    /// The opponent to roll, once the player on roll has left `board`.
    pub(crate) fn after_play(mut self, board: Board) -> Self {
        self.now.board = board;
        self.now.end_turn(self.now.on_roll);
        self
    }

    /// Succeeds while there is still something to play for.
    ///
    /// # Errors
    ///
    /// If the game or the match is over.
    pub fn ensure_in_play(&self) -> Result<(), Forbidden> {
        let has_ended = matches!(self.now.phase, Phase::BorneOff | Phase::Resigned | Phase::Dropped);
        if has_ended || self.win().is_some() {
            Err(Forbidden::GameOver)
        } else if self.terms.match_winner(self.score).is_some() {
            Err(Forbidden::MatchOver)
        } else {
            Ok(())
        }
    }

    /// Whether the player on roll may double now. Doubling a dead cube is pointless, but legal.
    pub fn may_double(&self) -> bool {
        self.double().is_ok()
    }

    /// Whether the Crawford rule, the cube's owner and its limit let `player` double when it is their turn.
    pub fn has_cube_access(&self, player: Player) -> bool {
        self.ensure_cube_access(player).is_ok()
    }

    pub(crate) fn ensure_cube_access(&self, player: Player) -> Result<(), Forbidden> {
        if self.now.phase == Phase::Opening {
            Err(Forbidden::NotOpened)
        } else if self.crawford_game {
            Err(Forbidden::CrawfordGame)
        } else if !self.now.cube.is_available_to(player) {
            Err(Forbidden::OpponentsCube)
        } else if !self.terms.allows_cube(self.now.cube.turned(player)) {
            Err(Forbidden::CubeLimit)
        } else {
            Ok(())
        }
    }

    /// Whether `player` already wins the match at the present cube, and so gains nothing by doubling.
    pub fn is_cube_dead(&self, player: Player) -> bool {
        !self.terms.is_money() && self.terms.needed(self.score, player) <= Some(self.now.cube.value())
    }

    /// The score as `player` sees it.
    pub fn away(&self, player: Player) -> Away {
        Away::of(&self.terms, self.score, player)
    }

    /// The player on roll doubles.
    ///
    /// # Errors
    ///
    /// If it is not the moment to double, or the cube is not that player's to turn.
    pub fn double(self) -> Result<Self, Forbidden> {
        self.ensure_in_play()?;
        if self.now.phase.roll().is_some() {
            return Err(Forbidden::DiceRolled);
        }
        if self.now.to_answer().is_some() {
            return Err(Forbidden::OfferWaiting);
        }
        self.ensure_cube_access(self.now.on_roll)?;
        Ok(Self { now: self.now.offered(), ..self })
    }

    /// The player who was doubled beavers.
    ///
    /// # Errors
    ///
    /// If no double waits, or the terms forbid the beaver.
    pub fn beaver(self) -> Result<Self, Forbidden> {
        self.raise(Phase::Doubled)
    }

    /// The doubler answers a beaver with a raccoon.
    ///
    /// # Errors
    ///
    /// If no beaver waits, or the terms forbid the raccoon.
    pub fn raccoon(self) -> Result<Self, Forbidden> {
        self.raise(Phase::Beavered)
    }

    fn raise(self, answered: Phase) -> Result<Self, Forbidden> {
        self.ensure_in_play()?;
        let now = self.now.offered();
        if self.now.phase != answered {
            Err(Forbidden::NothingToAnswer)
        } else if !self.terms.allows_beavers() {
            Err(Forbidden::NoBeavers)
        } else if !self.terms.allows_cube(now.taken().cube) {
            Err(Forbidden::CubeLimit)
        } else {
            Ok(Self { now, ..self })
        }
    }

    /// The player who must answer a double, beaver or raccoon, if one waits.
    pub fn to_answer(&self) -> Option<Player> {
        self.now.to_answer()
    }

    /// The double, beaver or raccoon is taken, and the doubler is to roll.
    ///
    /// # Errors
    ///
    /// If the cube is not on offer.
    pub fn take(self) -> Result<Self, Forbidden> {
        self.ensure_in_play()?;
        self.to_answer().ok_or(Forbidden::NothingToAnswer)?;
        Ok(Self { now: self.now.taken(), ..self })
    }

    /// The double, beaver or raccoon is dropped, which ends the game.
    ///
    /// # Errors
    ///
    /// If the cube is not on offer.
    pub fn drop(self) -> Result<Win, Forbidden> {
        self.ensure_in_play()?;
        let loser = self.to_answer().ok_or(Forbidden::NothingToAnswer)?;
        let ended = Self { now: self.now.dropped(), ..self };
        Ok(Win { winner: loser.opponent(), points: ended.points(Level::Single) })
    }

    /// `player` gives up a single game, a gammon or a backgammon.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn resign(self, player: Player, level: Level) -> Result<Win, Forbidden> {
        self.ensure_in_play()?;
        let ended = Self { now: self.now.resigned(), ..self };
        Ok(Win { winner: player.opponent(), points: ended.points(level) })
    }

    /// What a win of `level` pays at the present cube, under the Jacoby rule if it applies.
    pub fn points(&self, level: Level) -> u32 {
        let points = level.counted(self.now.cube, self.terms.jacoby == Some(true)).points(self.now.cube);
        self.terms.point_limit.map_or(points, |limit| points.min(limit))
    }

    /// The result, once a player has borne off every checker.
    pub fn win(&self) -> Option<Win> {
        let winner = Player::BOTH.into_iter().find(|&player| self.now.board.has_borne_off_all(player))?;
        Some(Win { winner, points: self.points(Level::of(&self.now.board, winner)) })
    }

    /// The game after this one has ended in `win`, before its opening throw.
    ///
    /// # Errors
    ///
    /// If `win` ends the match.
    pub fn next_game(&self, win: Win) -> Result<Self, Forbidden> {
        let score = self.score.plus(win.winner, win.points);
        if self.terms.match_winner(score).is_some() {
            return Err(Forbidden::MatchOver);
        }
        let is_crawford_game = self.terms.is_crawford_game(self.score, score);
        Ok(Self::new_game(self.terms, score, is_crawford_game).in_phase(Phase::Opening))
    }
}
