//! Turns the nodes of one SGF game into actions.

use super::letters::{place, read_colour, read_roll};
use super::tree::{Property, find};
use crate::notation::dice;
use crate::notation::lex::{entire, number};
use crate::record::{Action, ActionKind, Game, Setup, Span, Stated};
use crate::rules::{Board, ByPlayer, CHECKERS, Cube, Die, Level, Player, Point, WrittenPlay};

/// Dice from a `DI` node, not yet played.
#[derive(Clone, Copy)]
struct Thrown {
    player: Player,
    dice: [Die; 2],
    span: Span,
    stood: bool,
}

/// A set-up is spread over several nodes, and only the move after it tells what it means.
pub struct Nodes<'g, 'a> {
    game: &'g mut Game<'a>,
    starting_board: Board,
    setup: Option<(Setup, Span)>,
    thrown: Option<Thrown>,
    named_player: Option<Player>,
    /// A resignation that waits for its answer, as Gibbon writes it.
    offered: Option<Action>,
    comments: Vec<String>,
}

/// What is wrong with a set-up, and where.
pub type SetupError = (Span, String);

impl<'g, 'a> Nodes<'g, 'a> {
    pub fn new(game: &'g mut Game<'a>, starting_board: Board) -> Self {
        Self {
            game,
            starting_board,
            setup: None,
            thrown: None,
            named_player: None,
            offered: None,
            comments: Vec::new(),
        }
    }

    pub fn read(&mut self, node: &[Property<'_>]) -> Result<(), SetupError> {
        self.named_player =
            find(node, "PL").and_then(|property| read_colour(property.value())).or(self.named_player);
        self.read_board(node)?;
        self.read_cube(node);
        if let Some(property) = find(node, "DI")
            && let Some((player, dice)) = self.named_player.zip(entire(dice, property.value()))
        {
            if self.thrown.is_some_and(|earlier| earlier.player != player || earlier.stood) {
                self.settle(Some(player));
            }
            self.thrown =
                Some(Thrown { player, dice, span: property.span, stood: find(node, "IP").is_some() });
        }
        for property in node {
            if let Some(player) = [Player::White, Player::Black]
                .into_iter()
                .find(|&player| property.is(["W", "B"][player.index()]))
            {
                self.settle(Some(player));
                self.read_action(player, property);
            }
        }
        self.comments.extend(node.iter().filter(|property| property.is("C")).map(Property::text));
        if self.setup.is_none() && self.thrown.is_none() {
            self.attach_comments();
        }
        Ok(())
    }

    pub fn finish(mut self) {
        self.settle(None);
        self.game.actions.extend(self.offered.take());
        self.game.drop_fillers();
    }

    fn attach_comments(&mut self) {
        let lines =
            self.comments.drain(..).flat_map(|text| text.lines().map(str::to_owned).collect::<Vec<_>>());
        lines.filter(|line| !line.trim().is_empty()).for_each(|line| self.game.add_trailing_comment(line));
    }

    fn read_action(&mut self, player: Player, property: &Property<'_>) {
        let (offered, value) = (self.offered.take(), property.value().to_ascii_lowercase());
        match (value.as_str(), offered) {
            ("accept", Some(resignation)) => self.game.actions.push(resignation),
            ("reject", Some(_)) => {}
            (_, unanswered) => {
                self.game.actions.extend(unanswered);
                let action = Action::by(player, self.read_move(player, property.value()), property.span);
                match action.kind {
                    ActionKind::Resign { .. } => self.offered = Some(action),
                    _ => self.game.actions.push(action),
                }
            }
        }
    }

    fn read_move(&self, player: Player, value: &str) -> ActionKind {
        let previous = self.game.actions.last().filter(|action| action.seat.player() != Some(player));
        match (value.to_ascii_lowercase().as_str(), previous.map(|action| &action.kind)) {
            ("double", Some(ActionKind::Double { .. } | ActionKind::Raccoon { .. })) => {
                ActionKind::Beaver { to: None }
            }
            ("double", Some(ActionKind::Beaver { .. })) => ActionKind::Raccoon { to: None },
            ("double", _) => ActionKind::Double { to: None },
            ("take" | "accept", _) => ActionKind::Take,
            ("drop" | "reject", _) => ActionKind::Drop,
            ("resign", _) => ActionKind::Resign { level: None },
            ("resign:1", _) => ActionKind::Resign { level: Some(Level::Single) },
            ("resign:2", _) => ActionKind::Resign { level: Some(Level::Gammon) },
            ("resign:3", _) => ActionKind::Resign { level: Some(Level::Backgammon) },
            _ => read_roll(player, value),
        }
    }

    fn read_cube(&mut self, node: &[Property<'_>]) {
        let (value, owner) = (find(node, "CV"), find(node, "CP").or(find(node, "CO")));
        let Some(first) = value.or(owner) else { return };
        let cube = self.setup.get_or_insert((Setup::default(), first.span)).0.cube.get_or_insert_default();
        let value = value.and_then(|property| entire(number, property.value())).unwrap_or(cube.value());
        *cube = Cube::new(value, owner.map_or(cube.owner, |property| read_colour(property.value())))
            .unwrap_or(*cube);
    }

    fn read_board(&mut self, node: &[Property<'_>]) -> Result<(), SetupError> {
        let properties = ["AE", "AW", "AB"].map(|name| find(node, name));
        let Some(span) = properties.iter().flatten().next().map(|property| property.span) else {
            return Ok(());
        };
        let [emptied, white, black] = properties.map(|property| {
            property.iter().flat_map(Property::values).flat_map(letters).collect::<Vec<char>>()
        });
        let known = self.setup.and_then(|(setup, _)| setup.board).or(self
            .game
            .actions
            .is_empty()
            .then_some(self.starting_board));
        let base = known.or(('a'..='y').all(|letter| emptied.contains(&letter)).then(Board::default));
        let base =
            base.ok_or((span, "a set-up in mid-game must start from an empty board, AE[a:y]".into()))?;
        let counts = ByPlayer::from_fn(|player| {
            let mut counts = *base.counts(player);
            let places = |letters: &[char]| {
                letters.iter().filter_map(|&letter| place(player, letter)).collect::<Vec<Point>>()
            };
            places(&emptied).iter().for_each(|point| counts[point.index()] = 0);
            places([&white, &black][player.index()])
                .iter()
                .for_each(|point| counts[point.index()] = counts[point.index()].saturating_add(1));
            counts
        });
        let board = Board::new(counts, CHECKERS)
            .map_err(|error| (span, format!("the set-up is impossible: {error}")))?;
        self.setup.get_or_insert((Setup::default(), span)).0.board = Some(board);
        Ok(())
    }

    /// Adds the set-up and the dice read so far to the game. What they mean depends on who acts `next`.
    fn settle(&mut self, next: Option<Player>) {
        let (setup, thrown) = (self.setup.take(), self.thrown.take());
        let board = setup.and_then(|(setup, _)| setup.board);
        // GNU Backgammon saves an illegal play as dice and then a position, with the opponent to go on.
        let is_illegal = |thrown: &Thrown| {
            thrown.stood
                || board.is_some() && next == Some(thrown.player.opponent()) && !self.game.actions.is_empty()
        };
        if let Some(Thrown { player, dice, span, .. }) = thrown.filter(is_illegal) {
            let after = board.map(|board| Box::new(board.seen_by(player)));
            let play = Stated::Stood { moves: WrittenPlay::default(), after };
            self.game.actions.push(Action::by(player, ActionKind::Roll { dice: Some(dice), play }, span));
        } else {
            if let Some((setup, span)) = setup {
                let on_roll = thrown
                    .map(|thrown| thrown.player)
                    .or(next)
                    .or(self.named_player)
                    .filter(|_| board.is_some());
                self.game.actions.push(Action::setup(Setup { on_roll, ..setup }, span));
            }
            if let Some(Thrown { player, dice, span, .. }) =
                thrown.filter(|thrown| Some(thrown.player) != next)
            {
                let play = if next.is_some() { Stated::Unknown } else { Stated::Blank };
                self.game.actions.push(Action::by(player, ActionKind::Roll { dice: Some(dice), play }, span));
            }
        }
        self.attach_comments();
    }
}

/// One letter, or a range such as `a:y`.
fn letters(value: &str) -> impl Iterator<Item = char> + use<> {
    match *value.trim().as_bytes() {
        [first, b':', last] => first..=last,
        [only] => only..=only,
        _ => b'?'..=b'?',
    }
    .map(char::from)
}
