//! The background of each rule, and a record that breaks it.

use super::Rule;
use crate::format::Format;

/// What a [`Rule`] is about, at more length than its definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Why the rule exists, and how records come to break it.
    pub background: &'static str,
    /// A record that breaks it.
    pub example: &'static str,
    /// The format of the example.
    pub format: Format,
}

impl Rule {
    /// Its background, and a record that breaks it.
    pub const fn explanation(self) -> Explanation {
        let (background, example) = match self {
            Self::UnusedDie => (
                "As many dice as possible must be played, in whichever order makes that possible. A step forgotten in transcription is the usual cause.",
                "White 61: 13/7",
            ),
            Self::LargerDie => (
                "When either die can be played but not both, the larger one must be.",
                "Position: XGID=--E--CC---A--a-------dceBA:0:0:-1:00:0:0:0:0:10\nWhite 65: 12/7",
            ),
            Self::BlockedPoint => (
                "Two checkers hold a point. A move that combines dice must also touch down on an open point after each of them.",
                "White 52: 24/19 13/11",
            ),
            Self::NoChecker => (
                "Either the point is mistyped, or an earlier play was legal but not the one made. The suggestions look back for it.",
                "White 31: 9/6 6/5",
            ),
            Self::EnterFirst => (
                "Checkers on the bar enter before any other moves. The order in which the steps are written does not matter.",
                "White 21: 24/23 6/4\nBlack 31: 24/21* 24/23\nWhite 42: 8/4 6/4",
            ),
            Self::EarlyBearOff => (
                "Bearing off needs all of a player's checkers on points 1 to 6, also after one of them has been hit.",
                "White 65: 6/off 13/8",
            ),
            Self::BearOffDie => (
                "A die larger than any occupied point takes a checker from the highest one. Otherwise it must be moved in full.",
                "Position: XGID=-CBD-CC------------bcbbca-:0:0:1:00:0:0:0:0:10\nBlack 43: 2/off 6/3",
            ),
            Self::WrongDirection => (
                "Points count from the mover's side, 24 down to 1. A play counted from the opponent's side runs upwards.",
                "White 31: 17/20 19/20",
            ),
            Self::DiceMismatch => (
                "A mistyped die or point is the usual cause. The rest of the game often shows which.",
                "White 31: 8/4 6/5",
            ),
            Self::AmbiguousPlay => (
                "Write the point on the way, as in 13/10*/6. Where one way hits nothing, that way is taken.",
                "Position: XGID=----B-E-Daa-eB---c-cb---B-:0:0:1:00:0:0:0:0:10\nBlack 43: 13/6",
            ),
            Self::OpeningDouble => (
                "Each player throws one die, and ties are thrown again, so the first roll has two different numbers.",
                "White 33: 8/5(2) 6/3(2)",
            ),
            Self::OpeningRoll => (
                "The player with the higher die starts, with both dice of the opening throw.",
                "Opening: 1-3\nWhite 31: 8/5 6/5",
            ),
            Self::OutOfTurn => (
                "A turn is missing or repeated, or has the wrong label. A player shut out by a closed board needs no entry.",
                "White 31: 8/5 6/5\nWhite 42: 8/4 6/4",
            ),
            Self::PlayAfterEnd => (
                "The last checker off, a drop, a resignation or a result ends a game. Only a Game line starts the next.",
                "White 31: 8/5 6/5\nBlack resigns\nWhite 42: 8/4 6/4",
            ),
            Self::CubeOwner => (
                "After a take, only the taker may double.",
                "White 31: 8/5 6/5\nBlack doubles\nWhite takes\nBlack 42: 8/4 6/4\nWhite 61: 13/7 8/7\nBlack doubles",
            ),
            Self::CubeValue => (
                "In a money .mat that states no rules, a high first double is read as automatic doubles instead.",
                "White 31: 8/5 6/5\nBlack doubles to 4",
            ),
            Self::CubeSequence => (
                "A double is answered at once. Beavers belong to money play, unless the record turns them off.",
                "White 31: 8/5 6/5\nBlack takes",
            ),
            Self::CubeLimit => (
                "The CubeLimit tag gives the highest value of the cube; 1 is play without it.",
                "Tag: CubeLimit = 1\nWhite 31: 8/5 6/5\nBlack doubles",
            ),
            Self::CrawfordDouble => (
                "When a player first comes within one point of the match, the next game is played without the cube.",
                "Match: 2\nWhite 31: 8/5 6/5\nBlack resigns\nGame 2\nWhite 31: 8/5 6/5\nBlack doubles",
            ),
            Self::WrongWinner => (
                "In a .mat, Wins stands in the winner's column. For a resigned game the next score shows the winner.",
                "White 31: 8/5 6/5\nBlack resigns\nBlack wins 1",
            ),
            Self::WrongPoints => (
                "The last game's points may also be cut to the match length, or to what the winner still needs.",
                "White 31: 8/5 6/5\nBlack doubles\nWhite drops\nBlack wins 2",
            ),
            Self::WrongScore => (
                "The first game may start at any score, and so may a game after one with no result.",
                "White 31: 8/5 6/5\nBlack resigns\nGame 2\nScore: 0-1\nWhite 31: 8/5 6/5",
            ),
            Self::MatchOver => (
                "The match length or a result is wrong, or the next match lacks its header.",
                "Match: 1\nWhite 31: 8/5 6/5\nBlack resigns\nGame 2\nWhite 31: 8/5 6/5",
            ),
            Self::Syntax => (
                "Reading goes on at the next action. To keep a remark in a game, start it with ; or #.",
                "White 31: 8/5 6/5\nBlack 42: 8/x 6/4",
            ),
            Self::HitMark => (
                "It can be the first sign that a checker stands elsewhere than the transcriber thought. A hit with no * is ordinary.",
                "White 31: 8/5* 6/5",
            ),
            Self::RecordedIllegalPlay => (
                "The replay goes on from the position that stood, and the play is never repaired.",
                "White 31: illegal 8/4 6/5",
            ),
            Self::MissingRoll => (
                "The play is replayed, and left out of the dice statistics.",
                "White 31: 8/5 6/5\nBlack 8/4 6/4",
            ),
            Self::MissingPlay => (
                "The replay goes on from the play that fits the rest of the game best. If several fit, the rest is unverified.",
                "White 31: ???\nBlack 42: 8/4 6/4",
            ),
            Self::OmittedPlay => (
                "Transcribers often leave a forced play out. The replay makes it.",
                "Position: XGID=------------A-------b-----:0:0:1:00:0:0:0:0:10\nBlack 21:\nWhite 21: 5/2\nBlack 21: 9/6",
            ),
            Self::DeadCube => (
                "Such a double is legal but can only lose, so it often points to a wrong score or column.",
                "Match: 1\nWhite 31: 8/5 6/5\nBlack doubles",
            ),
            Self::Unfinished => (
                "No last checker is borne off, and no drop, resignation or result is recorded. The file may be cut short.",
                "White 31: 8/5 6/5",
            ),
            Self::MissingGame => (
                "A game was not recorded, or a number is mistyped.",
                "White 31: 8/5 6/5\nBlack resigns\nGame 3\nWhite 31: 8/5 6/5",
            ),
            Self::UnclearWinner => (
                "This happens to the last game of a .mat that has lost its columns. The leader in the race is taken as the winner.",
                "White 31: 8/5 6/5\nBlack 42: 8/4 6/4\nwins 1",
            ),
            Self::StrayText => (
                "It is not replayed. If it is a remark, start it with ; or #.",
                "I liked 31: 8/5 6/5 here.\nWhite 31: 8/5 6/5",
            ),
            Self::Forfeit => (
                "Servers record a loss on time, a disconnection or a resigned match this way. It is never a gammon, and the winner's score becomes the match length.",
                "Match: 7\nWhite 31: 8/5 6/5\nBlack resigns\nWhite wins 7",
            ),
            Self::MissingRow => (
                "A row may have been lost in copying. The numbers change nothing else.",
                "1. White 31: 8/5 6/5\n2. Black 42: 8/4 6/4\n5. White 61: 13/7 8/7",
            ),
            Self::OtherPlayers => (
                "Either a name is mistyped, or another match starts here without its length line. The game is counted for the first players.",
                "Game 1\nAlice : 0   Bruno : 0\n1) 31: 8/5 6/5   Resigns\nGame 2\nCleo : 1   Dov : 0\n1) 31: 8/5 6/5",
            ),
            Self::MatchNotOver => (
                "The match length, the score or the points are wrong, or the loser gave up the match.",
                "Match: 5\nWhite 31: 8/5 6/5\nBlack resigns\nWhite wins 1 point and the match",
            ),
            Self::UnknownRule => {
                ("The comment turns nothing off.", "# bgtool: allow unused-dice\nWhite 31: 8/5 6/5")
            }
        };
        // Only a `.mat` repeats the names before each game.
        let format = if matches!(self, Self::OtherPlayers) { Format::Mat } else { Format::Plain };
        Explanation { background, example, format }
    }
}
