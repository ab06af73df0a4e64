//! The rules by name.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

/// How serious a finding is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Worth knowing; nothing is wrong.
    Note,
    /// The record is incomplete or odd, but can be replayed.
    Warning,
    /// The record cannot be right.
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}

/// States each rule once: its variant, name, severity and definition.
macro_rules! rules {
    ($($variant:ident, $name:literal, $severity:ident, $definition:literal;)*) => {
        /// A kind of finding. Its name, such as `unused-die`, never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
        #[non_exhaustive]
        pub enum Rule {
            $(#[doc = $definition] #[serde(rename = $name)] $variant,)*
        }

        impl Rule {
            /// Every rule, errors first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name on the command line, in JSON and in `allow` comments.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            /// How serious it is to break the rule.
            pub const fn severity(self) -> Severity {
                match self { $(Self::$variant => Severity::$severity),* }
            }

            /// When the rule is broken, in a sentence or two.
            pub const fn definition(self) -> &'static str {
                match self { $(Self::$variant => $definition),* }
            }
        }
    };
}

rules! {
    UnusedDie, "unused-die", Error,
        "A die that could be played was not. This includes a pass when a play existed.";
    LargerDie, "larger-die", Error,
        "Only one of the dice can be played, either could, and the smaller was.";
    BlockedPoint, "blocked-point", Error,
        "A checker lands on a point with two or more opposing checkers, or has no open way there.";
    NoChecker, "no-checker", Error,
        "The mover has no checker on the starting point.";
    EnterFirst, "enter-first", Error,
        "Another checker moves while one is on the bar.";
    EarlyBearOff, "early-bear-off", Error,
        "A checker is borne off while one is outside the home board.";
    BearOffDie, "bear-off-die", Error,
        "A larger die bears a checker off while one stands on a higher point.";
    WrongDirection, "wrong-direction", Error,
        "A checker moves backwards.";
    DiceMismatch, "dice-mismatch", Error,
        "The distances are not those of the dice, or there are too many.";
    AmbiguousPlay, "ambiguous-play", Error,
        "Every way for a combined move hits, on different points, and nothing says which.";
    OpeningDouble, "opening-double", Error,
        "A game from the starting position opens with a doublet.";
    OpeningRoll, "opening-roll", Error,
        "The first player or the first dice contradict the recorded opening throw.";
    OutOfTurn, "out-of-turn", Error,
        "A player acts twice running.";
    PlayAfterEnd, "play-after-end", Error,
        "An action follows the end of the game.";
    CubeOwner, "cube-owner", Error,
        "A player doubles whose opponent owns the cube.";
    CubeValue, "cube-value", Error,
        "A double is not to twice the cube.";
    CubeSequence, "cube-sequence", Error,
        "A double before the opening roll or left unanswered; a take, drop or beaver with no double; a beaver where none is allowed.";
    CubeLimit, "cube-limit", Error,
        "A double passes the record's stated cube limit.";
    CrawfordDouble, "crawford-double", Error,
        "A double in the Crawford game.";
    WrongWinner, "wrong-winner", Error,
        "The game is given to the player who lost it.";
    WrongPoints, "wrong-points", Error,
        "The points are not the cube times 1, 2 or 3 as the ending demands.";
    WrongScore, "wrong-score", Error,
        "A game's score is not the last score plus the last result.";
    MatchOver, "match-over", Error,
        "A game starts after the match is won.";
    Syntax, "syntax", Error,
        "Text inside a game cannot be read.";
    HitMark, "hit-mark", Warning,
        "A * where nothing is hit.";
    RecordedIllegalPlay, "recorded-illegal-play", Warning,
        "The record itself marks a play as illegal and as having stood.";
    MissingRoll, "missing-roll", Warning,
        "A play has no dice, and is legal for some roll.";
    MissingPlay, "missing-play", Warning,
        "The record marks a play as unknown (???) and the game goes on.";
    OmittedPlay, "omitted-play", Warning,
        "A roll has nothing after it, exactly one play is legal, and the game goes on better with it than with a pass.";
    DeadCube, "dead-cube", Warning,
        "A double by a player who already wins the match at the present cube.";
    Unfinished, "unfinished", Warning,
        "A game has no ending.";
    MissingGame, "missing-game", Warning,
        "Game numbers skip; the score is then taken as written.";
    UnclearWinner, "unclear-winner", Warning,
        "A game is resigned, and nothing shows by whom.";
    StrayText, "stray-text", Warning,
        "Text outside a game looks like play, a header or another record, and is not read.";
    Forfeit, "forfeit", Note,
        "The match is given up: the cube does not explain the points, or the record says so.";
    MissingRow, "missing-row", Warning,
        "Row numbers skip.";
    OtherPlayers, "other-players", Warning,
        "A later score line names other players than the first.";
    MatchNotOver, "match-not-over", Warning,
        "A result says `and the match`, but does not win it.";
    UnknownRule, "unknown-rule", Warning,
        "An allow comment names no rule.";
}

impl Rule {
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name().eq_ignore_ascii_case(name))
    }

    /// The rule that `name` is probably a slip for.
    pub(crate) fn nearest(name: &str) -> Option<Self> {
        let distance = |rule: &Self| strsim::osa_distance(rule.name(), &name.to_lowercase());
        Self::ALL.iter().copied().min_by_key(distance).filter(|rule| distance(rule) <= 3)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
