//! The flags that change a position before it is answered: its score, its cube and its checkers.

use anyhow::{Context, Result};
use bgtool::{Away, Cube, Player, Point, Position, PositionDraft};
use clap::{Args, ValueEnum};

#[derive(Args)]
#[command(next_help_heading = "What if, for the player who decides")]
pub struct PositionChanges {
    /// The player needs A points and the opponent B; `money` is without Jacoby rule and beavers
    #[arg(long, value_name = "A-B")]
    away: Option<Away>,
    /// It is the Crawford game, and so the cube is on 1
    #[arg(long)]
    crawford: bool,
    /// The cube shows N, before any double on offer; on 1 it is centred
    #[arg(long, value_name = "N", value_parser = cube)]
    cube: Option<Cube>,
    /// Who holds the cube; that turns a cube on 1 to 2, and `centre` puts it back
    #[arg(long, value_name = "WHO")]
    owner: Option<CubeOwner>,
    /// Move one of the player's checkers with no regard to dice, such as 13/9 or off/6
    #[arg(long, value_name = "FROM/TO", value_parser = shift)]
    set: Vec<Shift>,
    /// Move one of the opponent's checkers, as the opponent numbers the points
    #[arg(long, value_name = "FROM/TO", value_parser = shift)]
    set_opponent: Vec<Shift>,
}

#[derive(Clone, Copy, ValueEnum)]
enum CubeOwner {
    Player,
    Opponent,
    #[value(alias = "center")]
    Centre,
}

#[derive(Clone, Copy)]
struct Shift {
    from: Point,
    to: Point,
}

fn cube(text: &str) -> Result<Cube, &'static str> {
    text.parse().ok().and_then(|value| Cube::new(value, None)).ok_or("a cube shows 1, 2, 4, 8 and so on")
}

fn shift(text: &str) -> Result<Shift, &'static str> {
    let place = |text: &str| match text.trim().to_ascii_lowercase().as_str() {
        "bar" => Some(Point::BAR),
        "off" => Some(Point::OFF),
        number => Point::new(number.parse().ok()?),
    };
    text.trim_end_matches('*')
        .split_once('/')
        .and_then(|(from, to)| Some(Shift { from: place(from)?, to: place(to)? }))
        .ok_or("write one checker's move, such as 13/9, bar/20 or 6/off, and repeat the flag for more")
}

impl PositionChanges {
    /// With no flag, `position` stays as it is, however odd it may be.
    pub fn apply(&self, position: Position) -> Result<Position> {
        let player = position.to_decide();
        let mut draft = position.draft();
        if let Some(away) = self.away {
            draft.set_away(player, away);
        }
        if self.crawford {
            draft.set_crawford_game();
        }
        self.change_cube(&mut draft, player);
        self.move_checkers(&mut draft, player)?;
        if draft == position.draft() {
            return Ok(position);
        }
        draft.finish().context("the changed position is impossible")
    }

    fn change_cube(&self, draft: &mut PositionDraft, player: Player) {
        let owner = match self.owner {
            Some(CubeOwner::Player) => Some(player),
            Some(CubeOwner::Opponent) => Some(player.opponent()),
            Some(CubeOwner::Centre) => None,
            None if self.cube == Some(Cube::default()) => None,
            None => draft.cube.owner,
        };
        let value = match (self.cube, self.owner) {
            (Some(cube), _) => cube.value(),
            (None, Some(CubeOwner::Centre)) => 1,
            (None, Some(_)) => draft.cube.value().max(2),
            (None, None) => draft.cube.value(),
        };
        draft.cube = Cube::new(value, owner).unwrap_or(draft.cube);
    }

    /// Blots are hit only once every checker has moved, so one side may take a point that the other leaves.
    fn move_checkers(&self, draft: &mut PositionDraft, player: Player) -> Result<()> {
        let own = self.set.iter().map(|shift| (player, shift));
        let shifts = own.chain(self.set_opponent.iter().map(|shift| (player.opponent(), shift)));
        for (side, shift) in shifts.clone() {
            draft.move_checker(side, shift.from, shift.to)?;
        }
        for (side, shift) in shifts {
            draft.hit(side, shift.to);
        }
        Ok(())
    }
}
