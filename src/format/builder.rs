//! Assembles a record from lines: what the `.mat` and plain readers do alike.

use crate::input::{Limit, ReadError, Text};
use crate::record::{Action, ActionKind, Game, Record, Seat, Span, allowed_rules};

use super::words::{has_play, has_result};

pub struct Builder<'a> {
    text: &'a Text,
    pub record: Record<'a>,
    /// `allow` comments, waiting for the next line of play.
    allowances: Vec<&'a str>,
    /// Prose in a game. It is unreadable if more play follows, and a comment if the game ends first.
    prose: Vec<&'a str>,
}

impl<'a> Builder<'a> {
    pub fn new(text: &'a Text) -> Self {
        // Room for a typical header saves growing the list twice.
        let record = Record { tags: Vec::with_capacity(16), ..Record::new(&text.content) };
        Self { text, record, allowances: Vec::new(), prose: Vec::new() }
    }

    pub fn span(&self, part: &str) -> Span {
        Span::of(part, self.record.source)
    }

    /// Whether a game has begun whose result has not been written yet.
    pub fn is_in_game(&self) -> bool {
        self.record
            .games
            .last()
            .is_some_and(|game| !game.actions.last().is_some_and(|action| action.kind.is_win()))
    }

    pub fn has_actions(&self) -> bool {
        self.record.games.last().is_some_and(|game| !game.actions.is_empty())
    }

    pub fn start_game(&mut self, heading: &str) -> &mut Game<'a> {
        self.end_game();
        self.record.games.push(Game::at(self.span(heading)));
        self.game(heading)
    }

    /// The present game. If there is none, `line` starts the first.
    #[inline]
    pub fn game(&mut self, line: &str) -> &mut Game<'a> {
        if self.record.games.is_empty() {
            self.record.games.push(Game::at(self.span(line)));
        }
        let last = self.record.games.len() - 1;
        &mut self.record.games[last]
    }

    /// The game under way, if the next actions can simply be added to it.
    pub fn running_game(&mut self) -> Option<&mut Game<'a>> {
        let has_nothing_waiting = self.is_in_game() && self.prose.is_empty() && self.allowances.is_empty();
        self.record.games.last_mut().filter(|_| has_nothing_waiting)
    }

    fn end_game(&mut self) {
        for line in std::mem::take(&mut self.prose) {
            self.keep(line);
        }
    }

    pub fn comment(&mut self, text: &'a str) {
        if allowed_rules(text).is_some() {
            self.allowances.push(text);
        } else if !text.is_empty() {
            self.keep(text);
        }
    }

    fn keep(&mut self, text: &'a str) {
        match self.record.games.last_mut() {
            Some(game) => game.add_trailing_comment(text),
            None => self.record.comments.push(text.into()),
        }
    }

    /// Lets the waiting `allow` comments cover the heading of the present game.
    pub fn allow_heading(&mut self, heading: &str) {
        for text in std::mem::take(&mut self.allowances) {
            self.game(heading).add_comment(None, text);
        }
    }

    /// A line that is neither an action nor a heading.
    pub fn prose(&mut self, line: &'a str) -> Result<(), ReadError> {
        match (self.is_in_game(), has_play(line) || self.is_in_game() && has_result(line)) {
            (true, true) => return self.unreadable(line),
            (true, false) => self.prose.push(line),
            (false, looks_like_play) => {
                self.record.strays.extend(looks_like_play.then(|| self.span(line)));
                self.keep(line);
            }
        }
        Ok(())
    }

    pub fn unreadable(&mut self, line: &'a str) -> Result<(), ReadError> {
        self.action(line, Action { seat: Seat::Unknown, kind: ActionKind::Unreadable, span: self.span(line) })
    }

    pub fn action(&mut self, line: &str, action: Action) -> Result<(), ReadError> {
        self.actions(line, &mut vec![action])
    }

    /// Takes the actions on one line.
    #[inline]
    pub fn actions(&mut self, line: &str, actions: &mut Vec<Action>) -> Result<(), ReadError> {
        if !self.prose.is_empty() || !self.allowances.is_empty() {
            self.settle_waiting(line, actions.len());
        }
        let game = self.game(line);
        game.actions.append(actions);
        Limit::Actions.check(game.actions.len(), || Some(self.text.line_number(self.span(line).start())))
    }

    /// Before a line of `count` actions: marks the prose above it as unreadable, and attaches the `allow` comments.
    #[cold]
    fn settle_waiting(&mut self, line: &str, count: usize) {
        let unreadable =
            |line: &&str| Action { seat: Seat::Unknown, kind: ActionKind::Unreadable, span: self.span(line) };
        let (prose, allowances): (Vec<Action>, _) =
            (self.prose.iter().map(unreadable).collect(), std::mem::take(&mut self.allowances));
        self.prose.clear();
        let game = self.game(line);
        game.actions.extend(prose);
        for action in game.actions.len()..game.actions.len() + count {
            allowances.iter().for_each(|&text| game.add_comment(Some(action), text));
        }
    }

    pub fn finish(mut self) -> Record<'a> {
        self.end_game();
        // No play follows these `allow` comments. On the last action they would turn its rules off.
        self.record.comments.extend(self.allowances.into_iter().map(Into::into));
        self.record
    }
}
