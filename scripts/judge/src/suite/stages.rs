//! The order in which every command goes through a suite's inputs.

use super::Suite;
use super::examples::Origin;
use crate::verdict::report::{Report, Verdict};

pub enum Stage {
    Stored,
    /// It is there even with no generator, so that each command can say what is missing.
    Small(Vec<Origin>),
    Middle(Vec<Origin>),
    Worst(Origin),
}

/// How many random inputs of each kind to make. Ten in a row have one of each size.
#[derive(Clone, Copy)]
pub struct Budget {
    pub first_seed: u64,
    pub small: u64,
    pub middle: u64,
}

impl Budget {
    pub const TRY: Self = Self { first_seed: 0, small: 300, middle: 100 };
    pub const KEPT_ATTEMPT: Self = Self { first_seed: 0, small: 30, middle: 30 };
    const TESTS: Self = Self { first_seed: 0, small: 200, middle: 20 };
    /// Its small inputs go by the clock.
    pub const STRESS: Self = Self { first_seed: 0, small: 0, middle: 10 };

    /// Each whole ten goes in steps of three, so that whoever stops early has met large sizes too.
    fn seeds(self, count: u64) -> impl Iterator<Item = u64> {
        let mixed =
            move |step| if step < count / 10 * 10 { step / 10 * 10 + 3 * step % 10 } else { step };
        (0..count).map(move |step| self.first_seed.wrapping_add(mixed(step)))
    }

    pub fn small_origins(self) -> Vec<Origin> {
        self.seeds(self.small).map(|seed| Origin::Small { seed }).collect()
    }
}

/// The title and the report for a run with neither a middle nor a worst case.
pub fn nothing_large() -> (String, Report) {
    let why = "nothing large was run, so a slow solution would pass; \
        add a `.worst_case(...)` in tests/judge.rs";
    ("large".to_owned(), Report::unjudged(Verdict::Skipped, why))
}

impl Suite {
    pub(crate) fn budget_for_tests(&self) -> Budget {
        Budget { small: self.quick_inputs.unwrap_or(Budget::TESTS.small), ..Budget::TESTS }
    }

    pub(crate) fn stages(&self, budget: Budget) -> Vec<Stage> {
        let middle = budget.seeds(budget.middle).map(|seed| Origin::Middle { seed }).collect();
        let worst = (0..self.worst_cases.len()).map(|index| Origin::Worst { index, scale: 1 });
        let mut stages = vec![Stage::Stored, Stage::Small(budget.small_origins())];
        stages.extend(self.middle_generator.is_some().then_some(Stage::Middle(middle)));
        stages.extend(worst.map(Stage::Worst));
        stages
    }
}
