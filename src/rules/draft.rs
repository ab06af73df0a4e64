//! Changes a position with no regard to how it could come about, and says what is wrong with an impossible one.

use super::{
    Away, Board, BoardError, ByPlayer, Cube, Forbidden, Phase, Player, Point, Position, Snapshot, Terms,
};

/// A position that is being changed. It may be impossible until it is [finished](Self::finish).
///
/// ```
/// use bgtool::{Away, Cube, Impossible, Player, Point, Position};
///
/// let mut draft = Position::start().draft();
/// draft.move_checker(Player::White, Point::new(13).unwrap(), Point::new(9).unwrap())?;
/// draft.set_away(Player::White, Away::Match(2, 4));
/// assert_eq!(draft.finish()?.xgid(), "XGID=-b----E-C---dE--ac-e----B-:0:0:-1:00:0:2:0:4:10");
///
/// draft.cube = Cube::new(2, None).unwrap();
/// assert_eq!(draft.finish(), Err(Impossible::UnownedCube));
/// # Ok::<(), Impossible>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PositionDraft {
    /// Each player's checkers off, on their points 1 to 24, and on the bar. Whatever is not in play counts as off.
    pub checkers: ByPlayer<[u8; 26]>,
    /// The cube, before any double that is on offer.
    pub cube: Cube,
    /// The player whose turn it is.
    pub on_roll: Player,
    /// The dice, or the offer that waits for an answer.
    pub phase: Phase,
    /// The length of the match, and the optional rules.
    pub terms: Terms,
    /// The points that each player had when the game began.
    pub score: ByPlayer<u32>,
    /// Whether this is the Crawford game.
    pub is_crawford_game: bool,
}

/// What is wrong with a [`PositionDraft`], or with a change to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// A checker is to be moved from a place where its player has none.
    #[error("{} has no checker {}", .0.colour(), place(*.1))]
    NoChecker(Player, Point),
    /// A player has more checkers than the game is played with.
    #[error("{} has {count} checkers; the most is {most}", .player.colour())]
    TooManyCheckers {
        /// Who has them.
        player: Player,
        /// How many are in play.
        count: u32,
        /// How many the game is played with.
        most: u8,
    },
    /// Both players stand on this point of White's.
    #[error("both players stand on White's {} point, which is Black's {}", .0.number(), .0.opposite().number())]
    SharedPoint(Point),
    /// Each player is on the bar against a closed board.
    #[error("both players are on the bar against a closed board, so neither could ever move")]
    BothShutOut,
    /// The cube has an owner, although it has not been turned.
    #[error("a cube that has an owner shows at least 2")]
    OwnedCubeAtOne,
    /// The cube has been turned and is still centred. Only the automatic doubles of money play do that.
    #[error("in a match, a cube above 1 has an owner")]
    UnownedCube,
    /// The cube shows more than the terms allow.
    #[error("the cube is past its limit")]
    CubeLimit,
    /// It is called the Crawford game, although nobody needs just one point.
    #[error("in the Crawford game, one player needs just one point")]
    CrawfordScore,
    /// The cube has been turned in the Crawford game.
    #[error("the cube stays on 1 in the Crawford game")]
    CrawfordCube,
    /// The rules forbid the double, beaver or raccoon on offer.
    #[error("the rules forbid the double on offer: {0}")]
    Offer(Forbidden),
    /// The game or the match is over.
    #[error("{0}")]
    Over(Forbidden),
}

fn place(point: Point) -> String {
    match point {
        Point::OFF => "off".into(),
        Point::BAR => "on the bar".into(),
        _ => format!("on the {} point", point.number()),
    }
}

impl From<BoardError> for Impossible {
    fn from(error: BoardError) -> Self {
        match error {
            BoardError::TooManyCheckers { player, count, most } => {
                Self::TooManyCheckers { player, count, most }
            }
            BoardError::SharedPoint(point) => Self::SharedPoint(point),
        }
    }
}

impl Position {
    /// A copy in which anything can be changed.
    pub fn draft(&self) -> PositionDraft {
        PositionDraft {
            checkers: ByPlayer::from_fn(|player| *self.now.board.counts(player)),
            cube: self.now.cube,
            on_roll: self.now.on_roll,
            phase: self.now.phase,
            terms: self.terms,
            score: self.score,
            is_crawford_game: self.crawford_game,
        }
    }

    /// The player who must act next: the one who is offered the cube, or else the one on roll.
    pub fn to_decide(&self) -> Player {
        self.to_answer().unwrap_or(self.now.on_roll)
    }
}

impl PositionDraft {
    /// Moves a checker between any two of `player`'s places, in either direction. It hits nothing.
    ///
    /// # Errors
    ///
    /// If the player has no checker at `from`.
    pub fn move_checker(&mut self, player: Player, from: Point, to: Point) -> Result<(), Impossible> {
        let counts = &mut self.checkers[player];
        counts[from.index()] =
            counts[from.index()].checked_sub(1).ok_or(Impossible::NoChecker(player, from))?;
        counts[to.index()] = counts[to.index()].saturating_add(1);
        Ok(())
    }

    /// If `player` shares this point with a lone opposing checker, that checker goes to the bar.
    pub fn hit(&mut self, player: Player, point: Point) {
        let is_occupied = point.is_on_board() && self.checkers[player][point.index()] > 0;
        let opposing = &mut self.checkers[player.opponent()];
        if is_occupied && opposing[point.opposite().index()] == 1 {
            opposing[point.opposite().index()] = 0;
            opposing[Point::BAR.index()] = opposing[Point::BAR.index()].saturating_add(1);
        }
    }

    /// Sets the score as `player` sees it, outside the Crawford game and with no Jacoby rule and no beavers.
    /// The match keeps its length if that is long enough. In a match, a centred cube goes back to 1.
    pub fn set_away(&mut self, player: Player, away: Away) {
        self.is_crawford_game = false;
        self.terms.jacoby = Some(false);
        self.terms.beavers = Some(false);
        self.terms.point_limit = None;
        self.terms.crawford = away != Away::Money;
        let Away::Match(own, opposing) = away else {
            self.terms.length = 0;
            self.score = ByPlayer::default();
            return;
        };
        let length = self.terms.length.max(own).max(opposing);
        self.terms.length = length;
        self.score = ByPlayer::seen_by(player, length - own, length - opposing);
        if self.cube.owner.is_none() {
            self.cube = Cube::default();
        }
    }

    /// Makes this the Crawford game, and so centres the cube on 1.
    pub fn set_crawford_game(&mut self) {
        self.is_crawford_game = true;
        self.terms.crawford = true;
        self.cube = Cube::default();
    }

    /// The position, if a game could go on from it.
    ///
    /// # Errors
    ///
    /// The first thing that is wrong with it.
    pub fn finish(&self) -> Result<Position, Impossible> {
        let position = self.unchecked()?;
        if Player::BOTH.iter().all(|&player| position.now.board.is_shut_out(player)) {
            return Err(Impossible::BothShutOut);
        }
        position.ensure_in_play().map_err(Impossible::Over)?;
        self.check_crawford_game()?;
        self.check_cube()?;
        check_offers(position).map_err(Impossible::Offer)?;
        Ok(position)
    }

    /// The position, if only its checkers are possible.
    pub(crate) fn unchecked(&self) -> Result<Position, Impossible> {
        let board = Board::new(self.checkers, self.terms.variant.checkers())?;
        let now = Snapshot { board, cube: self.cube, on_roll: self.on_roll, phase: self.phase };
        Ok(Position { now, terms: self.terms, score: self.score, crawford_game: self.is_crawford_game })
    }

    fn check_crawford_game(&self) -> Result<(), Impossible> {
        let is_at_match_point = |&player: &Player| self.terms.needed(self.score, player) == Some(1);
        if !self.is_crawford_game {
            Ok(())
        } else if self.terms.is_money() || !Player::BOTH.iter().any(is_at_match_point) {
            Err(Impossible::CrawfordScore)
        } else if self.cube.value() > 1 {
            Err(Impossible::CrawfordCube)
        } else {
            Ok(())
        }
    }

    fn check_cube(&self) -> Result<(), Impossible> {
        match (self.cube.value(), self.cube.owner) {
            (1, Some(_)) => Err(Impossible::OwnedCubeAtOne),
            (2.., None) if !self.terms.is_money() => Err(Impossible::UnownedCube),
            _ if !self.terms.allows_cube(self.cube) => Err(Impossible::CubeLimit),
            _ => Ok(()),
        }
    }
}

/// Makes the offers that wait in `position` again, one by one.
fn check_offers(mut position: Position) -> Result<(), Forbidden> {
    let offers = position.now.phase.offers() as usize;
    position.now.phase = Phase::ToRoll;
    for offer in [Position::double, Position::beaver, Position::raccoon].into_iter().take(offers) {
        position = offer(position)?;
    }
    Ok(())
}
