//! One decision at every score, as a grid: the player's score down the side, and the opponent's along the top.

use anstyle::{Ansi256Color, Style};
use bgtool::{Advice, Analyzer, Away, ByPlayer, Choice, CubeAction, CubeVerdict, Position};

use crate::report::text::{Palette, paragraph};

/// Light backgrounds, one for each answer.
const COLOURS: [u8; 7] = [252, 157, 222, 217, 153, 183, 187];
const CELL: usize = 8;

/// A row or a column. Match point has two of each.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PointsNeeded {
    OneInCrawfordGame,
    Points(u32),
}

/// The answers met so far, each with its short name and its meaning.
#[derive(Default)]
struct Legend {
    entries: Vec<(String, String)>,
    plays: Vec<Choice>,
}

pub struct ScoreTable {
    pub title: String,
    pub columns: Vec<String>,
    /// Each has its label. A score at which the decision cannot come up has no cell.
    pub rows: Vec<(String, Vec<Option<ScoreCell>>)>,
    /// It explains the cells.
    pub key: String,
}

/// The best choice at one score.
pub struct ScoreCell {
    pub short: String,
    pub long: String,
    /// Its lead over the next choice.
    pub lead: String,
    /// Cells with the same answer have the same number.
    pub answer: usize,
    pub is_asked: bool,
}

impl ScoreTable {
    /// `all` is what [`Analyzer::scores`] gives for `position`. There is no table for a lost turn.
    pub fn of(all: &[Advice], position: &Position, names: &ByPlayer<String>) -> Option<Self> {
        if all.iter().all(|advice| advice.choices.is_empty()) {
            return None;
        }
        let player = position.to_decide();
        let title = format!(
            "At every score: {} needs the row's points, {} the column's",
            names[player],
            names[player.opponent()]
        );
        let points = (1..=Analyzer::FARTHEST_SCORE).map(PointsNeeded::Points);
        let scale: Vec<PointsNeeded> = [PointsNeeded::OneInCrawfordGame].into_iter().chain(points).collect();
        let mut legend = Legend::default();
        let mut cell = |wanted: Option<[PointsNeeded; 2]>| {
            let advice = all.iter().find(|advice| needs(&advice.position) == wanted)?;
            Some(legend.cell(advice, needs(position) == wanted))
        };
        let mut rows = Vec::new();
        for &row in &scale {
            rows.push((row.label(), scale.iter().map(|&column| cell(Some([row, column]))).collect()));
        }
        rows.push(("money".into(), vec![cell(None)]));

        let meanings: Vec<String> =
            legend.entries.iter().map(|(short, long)| format!("{short} = {long}")).collect();
        let key = format!(
            "{}. The figure is the lead over the next choice, and * marks the score asked about. \
             `1 Craw` is the Crawford game, and `1 after` a game after it.",
            meanings.join("; ")
        );
        Some(Self { title, columns: scale.iter().map(|column| column.label()).collect(), rows, key })
    }

    pub fn terminal(&self, palette: Palette) -> String {
        let heading: String = self.columns.iter().map(|column| format!("{column:CELL$} ")).collect();
        let mut text = palette.bold(paragraph(&self.title).trim_end()) + "\n";
        text += &(palette.dim(format!("{:8}{}", "", heading.trim_end())) + "\n");
        for (label, cells) in &self.rows {
            let cells: String = cells.iter().map(|cell| terminal_cell(cell.as_ref(), palette)).collect();
            text += &format!("{}{}\n", palette.dim(format!("{label:>7} ")), cells.trim_end());
        }
        text + &paragraph(&self.key)
    }
}

fn terminal_cell(cell: Option<&ScoreCell>, palette: Palette) -> String {
    let Some(ScoreCell { short, lead, answer, is_asked, .. }) = cell else { return " ".repeat(CELL + 1) };
    let background = Ansi256Color(COLOURS[answer % COLOURS.len()]);
    let style = Style::new().fg_color(Some(Ansi256Color(16).into())).bg_color(Some(background.into()));
    palette.paint(style, format!("{short:3} {lead:4}")) + if *is_asked { "*" } else { " " }
}

/// The row and the column of `position`, or `None` for money play.
fn needs(position: &Position) -> Option<[PointsNeeded; 2]> {
    let Away::Match(own, opposing) = position.away(position.to_decide()) else { return None };
    Some([own, opposing].map(|points| match points {
        1 if position.is_crawford_game() && own != opposing => PointsNeeded::OneInCrawfordGame,
        _ => PointsNeeded::Points(points),
    }))
}

impl PointsNeeded {
    fn label(self) -> String {
        match self {
            Self::OneInCrawfordGame => "1 Craw".into(),
            Self::Points(1) => "1 after".into(),
            Self::Points(points) => points.to_string(),
        }
    }
}

impl Legend {
    fn cell(&mut self, advice: &Advice, is_asked: bool) -> ScoreCell {
        let entry = self.entry(advice);
        let lead = match advice.choices.get(1) {
            Some(second) if entry.0 != "-" => format!("{:.2}", second.loss.min(9.99)),
            _ => String::new(),
        };
        let answer = self.entries.iter().position(|known| *known == entry).unwrap_or_else(|| {
            self.entries.push(entry.clone());
            self.entries.len() - 1
        });
        let (short, long) = entry;
        ScoreCell { short, long, lead, answer, is_asked }
    }

    fn entry(&mut self, advice: &Advice) -> (String, String) {
        let position = &advice.position;
        let (short, long) = match (advice.choices.first().map(|best| best.choice), advice.cube) {
            (Some(play @ Choice::Play(_)), _) => return (self.letter_of(play).into(), play.to_string()),
            (Some(Choice::Cube(CubeAction::Pass)), _) => ("P", "pass"),
            (Some(Choice::Cube(CubeAction::Take | CubeAction::Beaver)), _) => ("T", "take"),
            (_, Some(cube)) if !position.is_cube_dead(position.on_roll()) => match cube.verdict() {
                CubeVerdict::NoDouble(_) => ("ND", "no double"),
                CubeVerdict::Optional(_) => ("opt", "optional double"),
                CubeVerdict::Double(CubeAction::Pass) => ("D/P", "double, pass"),
                CubeVerdict::Double(_) => ("D/T", "double, take"),
                CubeVerdict::TooGood(_) => ("TG", "too good"),
                _ => ("-", "no use of the cube"),
            },
            _ => ("-", "no use of the cube"),
        };
        (short.into(), long.into())
    }

    fn letter_of(&mut self, play: Choice) -> char {
        let place = self.plays.iter().position(|known| known.is_same_as(&play)).unwrap_or_else(|| {
            self.plays.push(play);
            self.plays.len() - 1
        });
        ('A'..='Z').chain('a'..='z').nth(place).unwrap_or('?')
    }
}
