//! Turns the nodes of one SGF game into actions.

use super::letters::{place, read_colour, read_roll};
use super::tree::{Property, find};
use crate::format::directive;
use crate::notation::dice;
use crate::notation::lex::{entire, number};
use crate::record::{Action, ActionKind, Game, Setup, Span, Stated, StoredAnalysis};
use crate::rules::{Board, ByPlayer, CHECKERS, Cube, Die, Level, Player, WrittenPlay};

/// The properties in which GNU Backgammon stores its analysis of plays, of the cube and of luck.
const ANALYSIS: [&str; 3] = ["A", "DA", "LU"];

/// Dice from a `DI` node, not yet played.
#[derive(Clone, Copy)]
struct Thrown {
    player: Player,
    dice: [Die; 2],
    span: Span,
    /// The node has bgtool's `IP`, which says that an illegal play stood.
    stood: bool,
}

/// Reads one game. A set-up is spread over several nodes, and waits here until the next move tells what it means.
pub struct NodeReader<'g, 'a> {
    game: &'g mut Game<'a>,
    starting_board: Board,
    setup: Option<(Setup, Span)>,
    thrown: Option<Thrown>,
    /// The player that the last `PL` named.
    named_player: Option<Player>,
    /// A resignation that waits for its answer, as Gibbon writes it.
    offered: Option<Action>,
    /// A move with no value. It is a fault only if play goes on after it.
    empty_turn: Option<Action>,
    comments: Vec<String>,
}

/// What is wrong with a set-up, and where.
pub struct SetupError {
    pub span: Span,
    pub cause: String,
}

impl<'g, 'a> NodeReader<'g, 'a> {
    pub fn new(game: &'g mut Game<'a>, starting_board: Board) -> Self {
        Self {
            game,
            starting_board,
            setup: None,
            thrown: None,
            named_player: None,
            offered: None,
            empty_turn: None,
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
            if let Some(player) =
                Player::BOTH.into_iter().find(|player| property.is(["W", "B"][player.index()]))
            {
                self.game.actions.extend(self.empty_turn.take());
                if property.value().is_empty() {
                    self.read_empty_turn(player, property);
                    continue;
                }
                self.settle(Some(player));
                self.read_action(player, property);
                self.note_analysis(node);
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
        directive::drop_fillers(self.game);
    }

    /// Notes on the last action that its node holds analysis.
    fn note_analysis(&mut self, node: &[Property<'_>]) {
        if ANALYSIS.iter().any(|name| find(node, name).is_some())
            && let Some(action) = self.game.actions.last_mut()
        {
            action.notes.analysis = Some(StoredAnalysis::GnuBackgammon);
        }
    }

    /// PlayStrategy always starts with White, and leaves that turn empty if Black has won the opening throw.
    fn read_empty_turn(&mut self, player: Player, property: &Property<'_>) {
        if !self.game.actions.is_empty() {
            self.empty_turn = Some(Action::by(player, ActionKind::Unreadable, property.span));
        }
    }

    fn attach_comments(&mut self) {
        for comment in self.comments.drain(..) {
            for line in comment.lines().filter(|line| !line.trim().is_empty()) {
                self.game.add_trailing_comment(line.to_owned());
            }
        }
    }

    fn read_action(&mut self, player: Player, property: &Property<'_>) {
        match (property.value().to_ascii_lowercase().as_str(), self.offered.take()) {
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
        let answered = self.game.actions.last().filter(|action| action.seat.player() != Some(player));
        match value.to_ascii_lowercase().as_str() {
            "double" => ActionKind::offer_after(answered.map(|action| &action.kind)),
            "take" | "accept" => ActionKind::Take,
            "drop" | "reject" => ActionKind::Drop,
            "resign" => ActionKind::Resign { level: None },
            "resign:1" => ActionKind::Resign { level: Some(Level::Single) },
            "resign:2" => ActionKind::Resign { level: Some(Level::Gammon) },
            "resign:3" => ActionKind::Resign { level: Some(Level::Backgammon) },
            _ => read_roll(player, value),
        }
    }

    fn read_cube(&mut self, node: &[Property<'_>]) {
        let value = find(node, "CV");
        let owner = find(node, "CP").or(find(node, "CO"));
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
        let base = match self.setup.and_then(|(setup, _)| setup.board) {
            Some(board) => board,
            None if self.game.actions.is_empty() => self.starting_board,
            None if ('a'..='y').all(|letter| emptied.contains(&letter)) => Board::default(),
            None => {
                let cause = "a set-up in mid-game must start from an empty board, AE[a:y]".into();
                return Err(SetupError { span, cause });
            }
        };
        let counts = ByPlayer::from_fn(|player| {
            let mut counts = *base.counts(player);
            for point in emptied.iter().filter_map(|&letter| place(player, letter)) {
                counts[point.index()] = 0;
            }
            for point in [&white, &black][player.index()].iter().filter_map(|&letter| place(player, letter)) {
                counts[point.index()] = counts[point.index()].saturating_add(1);
            }
            counts
        });
        let board = Board::new(counts, CHECKERS)
            .map_err(|error| SetupError { span, cause: format!("the set-up is impossible: {error}") })?;
        self.setup.get_or_insert((Setup::default(), span)).0.board = Some(board);
        Ok(())
    }

    /// Adds the set-up and the dice read so far to the game. What they mean depends on who acts `next`.
    fn settle(&mut self, next: Option<Player>) {
        let setup = self.setup.take();
        let board = setup.and_then(|(setup, _)| setup.board);
        // An opening throw is void if the board is then set up for the other player, and that player starts.
        let starts_anew = board.is_some() && self.game.actions.is_empty() && next == self.named_player;
        let is_void =
            |thrown: &Thrown| starts_anew && !thrown.stood && next == Some(thrown.player.opponent());
        let thrown = self.thrown.take().filter(|thrown| !is_void(thrown));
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
                let to_move = thrown.map(|thrown| thrown.player).or(next).or(self.named_player);
                let on_roll = if board.is_some() { to_move } else { None };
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
