//! A moment in a game, and everything that can change it: plays, cube actions and the end of the game.

use super::{Board, Cube, Level, Player, Roll, Score, Terms};

/// How far the turn of the player on roll has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    #[default]
    ToRoll,
    Rolled(Roll),
    /// The doubler stays on roll, and the cube shows its old value until the last offer is answered.
    Doubled,
    Beavered,
    Raccooned,
    BorneOff,
    Resigned,
    Dropped,
}

impl Phase {
    pub fn roll(self) -> Option<Roll> {
        match self {
            Self::Rolled(roll) => Some(roll),
            _ => None,
        }
    }

    /// How many turns of the cube wait for an answer.
    pub fn offers(self) -> u32 {
        match self {
            Self::Doubled => 1,
            Self::Beavered => 2,
            Self::Raccooned => 3,
            _ => 0,
        }
    }
}

/// The part of a [`Situation`] that changes during a game.
///
/// Its methods say what an action does, not whether it is allowed, so the replay can follow an illegal one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Snapshot {
    pub board: Board,
    pub cube: Cube,
    pub on_roll: Player,
    pub phase: Phase,
}

impl Snapshot {
    /// Passes the dice to the opponent, once `player` has moved.
    #[inline(always)]
    pub fn end_turn(&mut self, player: Player) {
        self.on_roll = player.opponent();
        self.phase = if self.board.has_borne_off_all(player) { Phase::BorneOff } else { Phase::ToRoll };
    }

    /// The player who must answer a double, beaver or raccoon.
    pub fn to_answer(self) -> Option<Player> {
        match self.phase {
            Phase::Doubled | Phase::Raccooned => Some(self.on_roll.opponent()),
            Phase::Beavered => Some(self.on_roll),
            _ => None,
        }
    }

    /// After one more offer: a double, then a beaver, then a raccoon. Any further one counts as a new beaver.
    pub fn offered(self) -> Self {
        match self.phase {
            Phase::Doubled => Self { phase: Phase::Beavered, ..self },
            Phase::Beavered => Self { phase: Phase::Raccooned, ..self },
            Phase::Raccooned => Self { phase: Phase::Beavered, ..self.turned(2) },
            _ => Self { phase: Phase::Doubled, ..self },
        }
    }

    /// After every open offer is taken.
    pub fn taken(self) -> Self {
        match self.phase.offers() {
            0 => self,
            offers => Self { phase: Phase::ToRoll, ..self.turned(offers) },
        }
    }

    /// After the last offer is refused. A beaver accepts the double before it, so earlier offers stand.
    pub fn dropped(self) -> Self {
        Self { phase: Phase::Dropped, ..self.turned(self.phase.offers().saturating_sub(1)) }
    }

    /// The cube goes to the player who was doubled, and stays there through a beaver and a raccoon.
    fn turned(self, times: u32) -> Self {
        Self { cube: (0..times).fold(self.cube, |cube, _| cube.turned(self.on_roll.opponent())), ..self }
    }
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// Who wins it.
    pub winner: Player,
    /// What it pays.
    pub points: u32,
}

/// The checkers, cube, score and player on roll. It parses from an XGID, a GNU Backgammon ID or `start`.
///
/// A cube action returns `None` where the rules do not allow it.
///
/// ```
/// use bgtool::{Position, Roll, Rule};
///
/// let (position, roll) = (Position::start(), Roll::new(6, 1).unwrap());
/// assert_eq!(position.legal_plays(roll).len(), 10);
/// assert_eq!(position.play(roll, "13/7").unwrap_err().rule, Rule::UnusedDie);
///
/// let play = position.play(roll, "8/7 13/7")?;
/// assert_eq!(play.to_string(), "13/7 8/7");
///
/// let taken = play.after().double().and_then(Position::take).unwrap();
/// assert_eq!((taken.cube().value(), taken.may_double()), (2, false));
/// # Ok::<(), bgtool::PlayError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Situation {
    pub(crate) now: Snapshot,
    pub(crate) terms: Terms,
    pub(crate) score: Score,
    pub(crate) crawford_game: bool,
}

impl Situation {
    /// The start of a money game, with White to roll.
    pub fn start() -> Self {
        Self::new_game(Terms::default(), Score::default(), false)
    }

    pub(crate) fn new_game(terms: Terms, score: Score, crawford_game: bool) -> Self {
        let board = terms.variant.starting_board();
        let now = Snapshot { board, cube: Cube::default(), on_roll: Player::White, phase: Phase::ToRoll };
        Self { now, terms, score, crawford_game }
    }

    /// The same position, with these dice to play.
    pub fn with_roll(mut self, roll: Roll) -> Self {
        self.now.phase = Phase::Rolled(roll);
        self
    }

    /// The opponent to roll, once the player on roll has left `board`.
    pub(crate) fn after_play(mut self, board: Board) -> Self {
        self.now.board = board;
        self.now.end_turn(self.now.on_roll);
        self
    }

    /// Whether the player on roll may double now. Doubling a dead cube is pointless, but legal.
    pub fn may_double(&self) -> bool {
        self.now.phase == Phase::ToRoll && self.has_cube_access(self.now.on_roll)
    }

    /// Whether the Crawford rule, the cube's owner and its limit let `player` double when it is their turn.
    pub fn has_cube_access(&self, player: Player) -> bool {
        let cube = self.now.cube;
        !self.crawford_game && cube.is_available_to(player) && self.terms.allows_cube(cube.turned(player))
    }

    /// Whether `player` already wins the match at the present cube, and so gains nothing by doubling.
    pub fn is_cube_dead(&self, player: Player) -> bool {
        !self.terms.is_money() && self.terms.needed(self.score, player) <= Some(self.now.cube.value())
    }

    /// The player on roll doubles.
    pub fn double(self) -> Option<Self> {
        self.may_double().then(|| Self { now: self.now.offered(), ..self })
    }

    /// The player who was doubled beavers.
    pub fn beaver(self) -> Option<Self> {
        self.raise(Phase::Doubled)
    }

    /// The doubler answers a beaver with a raccoon.
    pub fn raccoon(self) -> Option<Self> {
        self.raise(Phase::Beavered)
    }

    fn raise(self, answered: Phase) -> Option<Self> {
        let now = self.now.offered();
        (self.now.phase == answered
            && self.terms.allows_beavers()
            && self.terms.allows_cube(now.taken().cube))
        .then_some(Self { now, ..self })
    }

    /// The double, beaver or raccoon is taken, and the doubler is to roll.
    pub fn take(self) -> Option<Self> {
        self.now.to_answer().map(|_| Self { now: self.now.taken(), ..self })
    }

    /// The double, beaver or raccoon is dropped, which ends the game.
    pub fn drop(self) -> Option<Win> {
        Some(Win { winner: self.now.to_answer()?.opponent(), points: self.now.dropped().cube.value() })
    }

    /// What bearing off for a win of `level` pays at the present cube, under the Jacoby rule if it applies.
    pub fn points(&self, level: Level) -> u32 {
        let points = level.counted(self.now.cube, self.terms.jacoby == Some(true)).points(self.now.cube);
        self.terms.point_limit.map_or(points, |limit| points.min(limit))
    }

    /// The result, once a player has borne off every checker.
    pub fn win(&self) -> Option<Win> {
        let winner = Player::BOTH.into_iter().find(|&player| self.now.board.has_borne_off_all(player))?;
        Some(Win { winner, points: self.points(Level::of(&self.now.board, winner)) })
    }

    /// The start of the game after `win`, with White to roll, or `None` if `win` ends the match.
    pub fn next_game(&self, Win { winner, points }: Win) -> Option<Self> {
        let (terms, score) = (self.terms, self.score.plus(winner, points));
        let is_over = terms.match_winner(score).is_some();
        (!is_over).then(|| Self::new_game(terms, score, terms.is_crawford_game(self.score, score)))
    }
}

#[cfg(test)]
mod tests {
    use super::super::ByPlayer;
    use super::super::testing::board;
    use super::*;

    fn match_to(length: u32, score: [u32; 2]) -> Situation {
        Situation::new_game(Terms { length, crawford: true, ..Terms::default() }, ByPlayer(score), false)
    }

    #[test]
    fn the_taker_keeps_the_cube_through_a_beaver_and_a_raccoon() {
        let beavered = Situation::start().double().and_then(Situation::beaver).unwrap();
        let taken = beavered.raccoon().and_then(Situation::take).unwrap();
        assert_eq!(Some(taken.now.cube), Cube::new(8, Some(Player::Black)));
        assert_eq!((taken.now.on_roll, taken.may_double()), (Player::White, false));
        assert_eq!(beavered.drop(), Some(Win { winner: Player::Black, points: 2 }));
        assert_eq!(match_to(5, [0, 0]).double().unwrap().beaver(), None);
    }

    #[test]
    fn the_cube_is_out_of_play_for_one_game_at_match_point() {
        let win = |winner: Player| Win { winner, points: 1 };
        let crawford = match_to(5, [3, 0]).next_game(win(Player::White)).unwrap();
        assert!(!crawford.has_cube_access(Player::Black));
        let after = crawford.next_game(win(Player::Black)).unwrap();
        assert!(after.has_cube_access(Player::Black) && !after.is_cube_dead(Player::Black));
        assert!(after.is_cube_dead(Player::White));
        assert_eq!(after.next_game(win(Player::White)), None);
    }

    #[test]
    fn under_the_jacoby_rule_a_gammon_needs_a_turned_cube() {
        let start =
            Situation { terms: Terms { jacoby: Some(true), ..Terms::default() }, ..Situation::start() };
        let paid = |before: Situation| before.after_play(board(&[], &[(6, 15)])).win().unwrap().points;
        assert_eq!((paid(start), paid(start.double().unwrap().take().unwrap())), (1, 4));
    }
}
