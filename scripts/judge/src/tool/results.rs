//! What came of one attempt, case by case.

use anstream::adapter::strip_str;
use serde_json::{Value, json};

use crate::verdict::report::{Report, Verdict};

/// Each case's title and report. A failure is the last.
#[derive(Default)]
pub struct Results(pub Vec<(String, Report)>);

impl Results {
    /// Skips alone are no pass.
    pub fn verdict(&self) -> Verdict {
        let mut verdicts = self.0.iter().map(|(_, report)| report.verdict);
        verdicts.rfind(|&verdict| verdict != Verdict::Skipped).unwrap_or(Verdict::Failed)
    }

    /// `docs/studying.md` lists the keys.
    pub fn as_json(&self, id: Option<&str>) -> Value {
        let result = |(title, Report { verdict, usage, detail, .. }): &(String, Report)| {
            json!({
                "case": title,
                "verdict": verdict.code(),
                "cpu_ms": usage.map(|it| it.cpu.as_micros() as f64 / 1e3),
                "memory_bytes": usage.and_then(|it| it.memory_bytes),
                "detail": strip_str(detail).to_string(),
            })
        };
        let results = Value::from_iter(self.0.iter().map(result));
        json!({ "id": id, "verdict": self.verdict().code(), "results": results })
    }
}
