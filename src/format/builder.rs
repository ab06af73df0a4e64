//! Assembles a record from lines: what the `.mat` and plain readers do alike.

use std::borrow::Cow;

use super::detail::MatchDetail;
use super::line::row_number;
use super::lookalike::{
    has_result, is_mistyped_header, may_be_game_line, may_be_length, may_be_play, starts_other_record,
};
use super::words::pass_word;
use crate::input::{Limit, ReadError, Text};
use crate::notation::has_id;
use crate::record::{
    Action, ActionKind, Game, OddityKind, Record, Seat, Span, Stated, allowed_rules, is_misspelt_rule, key,
    read_date,
};

/// After this many games, the spare room in each list of actions is given back.
const LONG_SESSION: usize = 100;

pub struct Builder<'a> {
    text: &'a Text,
    pub record: Record<'a>,
    /// `allow` comments, waiting for the next line of play.
    allowances: Vec<&'a str>,
    /// Prose in a game. It is unreadable if more play follows, and a comment if the game ends first.
    prose: Vec<&'a str>,
    /// Whether a length line has been read.
    pub has_length: bool,
    /// Text above the games that may be the length line, should there be no other.
    possible_lengths: Vec<Span>,
    /// The number of the present game's last row so far.
    last_row: u32,
    last_row_of_previous_game: u32,
}

impl<'a> Builder<'a> {
    pub fn new(text: &'a Text) -> Self {
        // Room for a typical header saves growing the list twice.
        let record = Record { tags: Vec::with_capacity(16), ..Record::new(&text.content) };
        Self {
            text,
            record,
            allowances: Vec::new(),
            prose: Vec::new(),
            has_length: false,
            possible_lengths: Vec::new(),
            last_row: 0,
            last_row_of_previous_game: 0,
        }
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
        self.last_row_of_previous_game = std::mem::take(&mut self.last_row);
        // Spare room costs little in a match, but a great deal in a session of thousands of short games.
        if let Some([.., last]) = self.record.games.get_mut(LONG_SESSION..) {
            last.actions.shrink_to_fit();
        }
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

    /// The actions and the last row number of the game under way, if rows can simply be added to it.
    pub fn running_game(&mut self) -> Option<(&mut Vec<Action>, &mut u32)> {
        if !self.is_in_game() || !self.prose.is_empty() || !self.allowances.is_empty() {
            return None;
        }
        Some((&mut self.record.games.last_mut()?.actions, &mut self.last_row))
    }

    pub fn note(&mut self, kind: OddityKind, text: &str) {
        self.record.note_oddity(kind, self.span(text));
    }

    /// Fails if the match has grown past a limit by `line`.
    #[inline]
    pub fn check_size(&self, line: &str) -> Result<(), ReadError> {
        let place = || Some(self.text.line_number(self.span(line).start()));
        Limit::Games.check(self.record.games.len(), place)?;
        Limit::Tags.check(self.record.tags.len(), place)?;
        Limit::Actions.check(self.record.games.last().map_or(0, |game| game.actions.len()), place)
    }

    /// Follows the row numbers. They may start again in each game or run on, and a row may lack one.
    pub fn count_row(&mut self, line: &str) {
        let previous = self.last_row;
        let number = row_number(line).unwrap_or(previous.saturating_add(1));
        self.last_row = number;
        // A game from a set-up position may start at any row.
        let may_start_here = || {
            previous == 0
                && (number == self.last_row_of_previous_game.saturating_add(1) || self.has_actions())
        };
        if number > previous.saturating_add(1) && !may_start_here() {
            let label = line.split_whitespace().next().unwrap_or(line);
            self.note(OddityKind::RowGap { previous, number }, label);
        }
    }

    pub fn tag(&mut self, line: &str, key: impl Into<Cow<'a, str>>, value: impl Into<Cow<'a, str>>) {
        let key = key.into();
        let value = value.into();
        if is_misspelt_rule(&key, &value) {
            self.note(OddityKind::Header, line.trim());
        }
        // A tag such as `MatchLength` does not set the length.
        if key.ends_with("ength") && may_be_length(line) {
            self.possible_lengths.push(self.span(line.trim()));
        }
        self.record.add_tag(key, value);
    }

    /// Keeps a line such as `Date: 2024-03-09` as a tag, and says so if its date is of no use.
    pub fn detail(&mut self, line: &str, detail: MatchDetail<'a>) {
        if detail.key == key::DATE && !detail.value.is_empty() && read_date(detail.value).is_none() {
            self.note(OddityKind::Date, line);
        }
        self.record.add_tag(detail.key, detail.value);
    }

    /// Settles the prose below the last action of the present game, now that no more play follows.
    fn end_game(&mut self) {
        let last_action =
            self.record.games.last().and_then(|game| game.actions.last()).map(|action| action.span);
        for (index, line) in std::mem::take(&mut self.prose).into_iter().enumerate() {
            let line_of = |span: Span| self.text.line_number(span.start());
            let follows_play =
                index == 0 && last_action.is_some_and(|last| line_of(last) + 1 == line_of(self.span(line)));
            if !self.outside_game(line) && follows_play {
                self.note(OddityKind::LastWords(self.record.games.len() - 1), line);
            }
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

    /// Takes a line that is neither an action nor a heading.
    pub fn prose(&mut self, line: &'a str) {
        if !self.is_in_game() || starts_other_record(line) {
            self.outside_game(line);
        } else if may_be_play(line) || has_result(line) {
            self.unreadable(line);
        } else {
            self.prose.push(line);
        }
    }

    /// Keeps text as a comment. Returns whether it looks like more than that.
    fn outside_game(&mut self, line: &'a str) -> bool {
        let kind = if starts_other_record(line) {
            Some(OddityKind::OtherRecord)
        } else if may_be_play(line) {
            Some(OddityKind::Play)
        } else {
            let may_start_game = if self.has_actions() { may_be_game_line(line) } else { has_id(line) };
            (may_start_game || is_mistyped_header(line)).then_some(OddityKind::Header)
        };
        match kind {
            Some(kind) => self.note(kind, line),
            None if !self.has_length && !self.has_actions() && may_be_length(line) => {
                self.possible_lengths.push(self.span(line));
            }
            None => {}
        }
        self.keep(line);
        kind.is_some()
    }

    pub fn unreadable(&mut self, line: &'a str) {
        self.action(line, Action::new(Seat::Unknown, ActionKind::Unreadable, self.span(line)));
    }

    pub fn action(&mut self, line: &str, action: Action) {
        self.actions(line, &mut vec![action]);
    }

    /// Takes the actions on one line.
    #[inline]
    pub fn actions(&mut self, line: &str, actions: &mut Vec<Action>) {
        if !self.prose.is_empty() || !self.allowances.is_empty() {
            self.settle_waiting(line, actions.len());
        }
        let source = self.record.source;
        if memchr::memchr2(b'!', b'?', line.as_bytes()).is_some()
            && actions.iter().any(|action| !action.marks(source).is_empty())
        {
            self.record.note_departure("left out: marks such as ! and ? after an action");
        }
        let game = self.game(line);
        for mut action in actions.drain(..) {
            // `pass` is a drop only in answer to a double.
            if action.kind == ActionKind::Drop
                && !game.actions.last().is_some_and(|last| last.kind.is_offer())
                && pass_word(&source[action.span.range()]).is_ok()
            {
                action.kind = ActionKind::Roll { dice: None, play: Stated::Pass };
            }
            game.actions.push(action);
        }
    }

    /// Prepares for a line of `count` actions: the prose above it is unreadable, and the `allow` comments cover it.
    #[cold]
    fn settle_waiting(&mut self, line: &str, count: usize) {
        let unreadable = |line: &&str| Action::new(Seat::Unknown, ActionKind::Unreadable, self.span(line));
        let prose: Vec<Action> = self.prose.iter().map(unreadable).collect();
        self.prose.clear();
        let allowances = std::mem::take(&mut self.allowances);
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
        if !self.has_length {
            for span in self.possible_lengths {
                self.record.note_oddity(OddityKind::Header, span);
            }
        }
        self.record
    }
}
