#[derive(Default)]
pub(super) struct Score {
    wins: u32,
    games: u32,
}

impl Score {
    pub(super) fn add(&mut self, is_won: bool) {
        self.games += 1;
        self.wins += u32::from(is_won);
    }
}

impl std::fmt::Display for Score {
    /// With Wilson's 95% interval for the win rate.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        const Z: f64 = 1.96;
        let (wins, games) = (f64::from(self.wins), f64::from(self.games));
        let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        let [low, high] = [-spread, spread]
            .map(|shift| 100.0 * (wins + Z * Z / 2.0 + shift).max(0.0) / (games + Z * Z));
        write!(f, "won {wins} of {games} (95%: {low:.0}% to {high:.0}%)")
    }
}

#[test]
fn the_interval_is_wilsons() {
    assert_eq!(Score { wins: 85, games: 100 }.to_string(), "won 85 of 100 (95%: 77% to 91%)");
    assert_eq!(Score { wins: 0, games: 10 }.to_string(), "won 0 of 10 (95%: 0% to 28%)");
}
