use tengen_weights::{Label, MOST_BYTES, MOST_WEIGHTS, Refusal, VERSION};

use super::Language;

impl Language {
    /// A short name. `None` is the built-in one.
    pub(crate) fn network(self, label: Option<&Label>) -> String {
        match label {
            None => self.network_built_in().to_owned(),
            Some(label) if label.is_by_katago => self.network_of_katago(&label.shape),
            Some(label) => label.name.clone(),
        }
    }

    /// That the built-in network stands in for this one.
    pub(crate) fn going_without(self, label: &Label) -> String {
        self.network_missed(&self.network(Some(label)))
    }

    pub(crate) fn megabytes(self, bytes: usize) -> String {
        let tenths = ((bytes + 50_000) / 100_000).max(1);
        self.network_size(tenths / 10, tenths % 10)
    }

    pub(crate) fn network_refused(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::NotANetwork => self.network_not_one().to_owned(),
            Refusal::Version(found) => self.network_version(found, VERSION),
            Refusal::Kind => self.network_kind().to_owned(),
            Refusal::TooLarge => {
                self.network_too_large(MOST_WEIGHTS / 1_000_000, MOST_BYTES / 1_000_000)
            }
            Refusal::CutShort => self.network_cut_short().to_owned(),
            Refusal::Damaged => self.network_damaged().to_owned(),
        }
    }

    /// A lead for either side to a tenth of a point, with its sign.
    pub(crate) fn signed_lead(self, points: f32) -> String {
        let tenths = (10.0 * points.abs()).round() as usize;
        let sign = if points < 0.0 && tenths > 0 { "−" } else { "+" };
        self.ponder_points(sign, tenths / 10, tenths % 10)
    }
}
