//! How the games of a rollout are played, and when there are enough of them.

#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    pub seed: u64,
    /// No choice stops before it has this many games.
    pub least_games: u32,
    pub most_games: u32,
    /// A gap of this many standard errors is clear.
    pub clear: f32,
    /// Choices whose gap is known to within this are too close for more games to matter.
    pub tie: f32,
    /// The rolls after which a game is cut short, if it is.
    pub horizon: Option<u32>,
    /// For this many turns, close plays are searched one roll ahead. After that the evaluator alone chooses.
    pub careful_turns: u32,
    /// The weight of the search's figure in each result. It steadies a rollout of few games.
    pub search_share: f32,
}

impl Schedule {
    /// A rollout to the end of the game.
    pub const WHOLE: Self = Self {
        seed: 0,
        least_games: 324,
        most_games: 5_184,
        clear: 3.0,
        tie: 0.001,
        horizon: None,
        careful_turns: 4,
        search_share: 0.0,
    };

    /// The best level's short rollouts of plays.
    pub const SHORT_PLAYS: Self = Self {
        least_games: 72,
        most_games: 720,
        clear: 2.3,
        tie: 0.0007,
        horizon: Some(8),
        careful_turns: 6,
        search_share: 0.15,
        ..Self::WHOLE
    };

    /// Those of the cube go further, because the evaluator's errors do not cancel there as between two plays.
    pub const SHORT_CUBE: Self = Self {
        least_games: 108,
        most_games: 1_008,
        tie: 0.0015,
        horizon: Some(14),
        search_share: 0.1,
        ..Self::SHORT_PLAYS
    };
}
