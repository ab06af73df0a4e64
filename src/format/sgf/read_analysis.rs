//! Reads the analysis in the properties `A`, `DA` and `LU`, as GNU Backgammon writes them.

use std::collections::{BTreeMap, HashMap};

use super::letters::read_pairs;
use super::scale::CubefulScale;
use super::tree::{Node, Trees, find};
use super::write_analysis::{AUTHOR, author_name};
use crate::engine::{Evaluation, Method, Program};
use crate::format::stored::{
    ActionIndex, Annotations, StoredCube, StoredFigures, StoredPlay, evaluation, is_equity,
};
use crate::input::Text;
use crate::notation::lex::trim_start;
use crate::record::{ActionKind, Record};
use crate::rules::Position;

/// Every property of a node that belongs to its analysis: the figures, and the marks for errors, luck and rollouts.
const PROPERTIES: [&str; 12] = ["A", "DA", "LU", "BM", "DO", "BC", "DC", "GB", "GW", "MR", "CR", AUTHOR];

pub struct SgfAnalysis<'a> {
    text: &'a Text,
    pub program: Program,
    /// The properties of each action's analysis.
    nodes: BTreeMap<ActionIndex, Node<'a>>,
    /// The other half of a double and its answer, for each action that is one half.
    partners: BTreeMap<ActionIndex, ActionIndex>,
}

impl<'a> SgfAnalysis<'a> {
    /// `record` was read from `text`.
    pub fn open(text: &'a Text, record: &Record<'_>) -> Self {
        let mut nodes = BTreeMap::new();
        let mut partners = BTreeMap::new();
        for (game, written) in record.games.iter().enumerate() {
            let index = |action: usize| ActionIndex { game, action };
            let starts: HashMap<usize, usize> = written
                .actions
                .iter()
                .enumerate()
                .map(|(place, action)| (action.span.start(), place))
                .collect();
            for mut node in main_line(text, written.span.start()) {
                let mut moves =
                    node.iter().filter(|property| ["W", "B", "DI"].iter().any(|name| property.is(name)));
                let action = moves.find_map(|property| starts.get(&property.span.start()).copied());
                node.retain(|property| PROPERTIES.iter().any(|name| property.is(name)));
                if let Some(action) = action
                    && !node.is_empty()
                {
                    nodes.insert(index(action), node);
                }
            }
            for (offer, pair) in written.actions.windows(2).enumerate() {
                if matches!(pair[0].kind, ActionKind::Double { .. }) && !pair[1].kind.is_roll() {
                    partners.insert(index(offer), index(offer + 1));
                    partners.insert(index(offer + 1), index(offer));
                }
            }
        }
        let author = nodes.values().find_map(|node| find(node, AUTHOR)).map(|author| author.value());
        let others = [Program::Bgtool, Program::ExtremeGammon];
        let program = others.into_iter().find(|&program| author == author_name(program));
        Self { text, program: program.unwrap_or(Program::GnuBackgammon), nodes, partners }
    }

    /// The properties as they are written, which keeps all that GNU Backgammon needs to extend a rollout.
    pub fn as_written(&self) -> Annotations {
        let written =
            |node: &Node<'_>| node.iter().map(|property| &self.text.content[property.span.range()]).collect();
        self.nodes.iter().map(|(&index, node)| (index, written(node))).collect()
    }

    pub fn figures(&self, index: ActionIndex, position: &Position) -> StoredFigures {
        let property = |index: &ActionIndex, name: &str| find(self.nodes.get(index)?, name);
        let scale = CubefulScale::of(position);
        // A double and its answer share one analysis, which may stand on either node.
        let cube = property(&index, "DA").or_else(|| property(self.partners.get(&index)?, "DA"));
        // The first value is the place of the play made.
        let plays = property(&index, "A").into_iter().flat_map(|plays| plays.values().skip(1));
        let luck = property(&index, "LU").and_then(|luck| luck.value().parse().ok());
        StoredFigures {
            cube: cube.and_then(|cube| self.cube(cube.value(), scale)),
            plays: plays.map_while(|play| self.play(play, position, scale)).collect(),
            is_counted: None,
            luck: luck.filter(|&luck| is_equity(luck)),
        }
    }

    fn play(&self, value: &str, position: &Position, scale: CubefulScale) -> Option<StoredPlay> {
        let mover = position.now.on_roll;
        let words: Vec<&str> = value.split_whitespace().collect();
        let (letters, words) = words.split_first()?;
        let left = read_pairs(mover, letters)?.carried_out(&position.now.board, mover)?;
        let evaluation = match words {
            ["E", "ver", _, rest @ ..] | ["E", rest @ ..] => {
                let [chances @ .., equity] = numbers::<6>(rest)?;
                evaluation(equity, chances, self.program, search(rest.get(6)?)?)?
            }
            _ => {
                let [equity] = numbers(after(words, "Score")?)?;
                let chances = numbers(after(words, "Output")?)?;
                evaluation(equity, chances, self.program, rollout(words, words, scale))?
            }
        };
        Some(StoredPlay { left, evaluation })
    }

    fn cube(&self, value: &str, scale: CubefulScale) -> Option<StoredCube> {
        let words: Vec<&str> = value.split_whitespace().collect();
        if words.first() == Some(&"E") {
            // The settings differ between versions, but the fourteen outputs always come last.
            let (settings, outputs) = words.split_at(words.len().checked_sub(14)?);
            let plies = settings.iter().find(|word| word.ends_with('C'));
            let method = plies.and_then(|plies| search(plies)).unwrap_or(Method::Search { depth: 0 });
            let no_double = self.outcome(&outputs[..7], method, scale)?;
            return Some(StoredCube { no_double, take: self.outcome(&outputs[7..], method, scale)? });
        }
        let rolled = |name: &str| {
            let line = after(&words, name)?;
            self.outcome(after(line, "Output")?, rollout(&words, line, scale), scale)
        };
        Some(StoredCube { no_double: rolled("NoDouble")?, take: rolled("DoubleTake")? })
    }

    /// `outputs` are five chances, the equity without the cube, and the figure with it.
    fn outcome(&self, outputs: &[&str], method: Method, scale: CubefulScale) -> Option<Evaluation> {
        let [chances @ .., _, cubeful] = numbers::<7>(outputs)?;
        evaluation(scale.equity(cubeful), chances, self.program, method)
    }
}

/// The nodes of a game's main line. The first is the rest of the node whose property starts at `from`.
fn main_line(text: &Text, from: usize) -> impl Iterator<Item = Node<'_>> {
    let mut next = Some(from);
    std::iter::from_fn(move || {
        let mut offset = next?;
        let mut node = Node::new();
        while let Ok((_, property)) = Trees::new(text, offset).property() {
            offset = property.span.end();
            node.push(property);
        }
        let rest = trim_start(&text.content[offset..]).strip_prefix([';', '(']);
        next = rest.map(|rest| text.content.len() - rest.len());
        Some(node)
    })
}

/// The words that follow `keyword`.
fn after<'w, 'a>(words: &'w [&'a str], keyword: &str) -> Option<&'w [&'a str]> {
    words.iter().position(|&word| word == keyword).map(|place| &words[place + 1..])
}

/// The first `N` words as numbers. Old versions wrote them with the user's decimal comma.
fn numbers<const N: usize>(words: &[&str]) -> Option<[f32; N]> {
    let numbers = words.get(..N)?.iter().map(|word| word.replace(',', ".").parse().ok());
    numbers.collect::<Option<Vec<f32>>>()?.try_into().ok()
}

/// `plies` is such as `2C`, where the letter means cubeful.
fn search(plies: &str) -> Option<Method> {
    Some(Method::Search { depth: plies.trim_end_matches('C').parse().ok()? })
}

/// `line` is the part of the rollout's `words` where the outcome that is asked for starts.
fn rollout(words: &[&str], line: &[&str], scale: CubefulScale) -> Method {
    let games = after(words, "Trials").and_then(|rest| rest.first()?.parse().ok());
    let errors = after(line, "StdDev").and_then(numbers::<7>);
    let error = errors.map(|[.., cubeful]| scale.equity_error(cubeful));
    // A zero stands where the figure is not known.
    Method::Rollout {
        games: games.filter(|&games| games > 0),
        error: error.filter(|&error| error > 0.0 && is_equity(error)),
    }
}
