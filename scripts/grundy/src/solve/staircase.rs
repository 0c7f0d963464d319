//! Staircase Nim. Step 1 is the lowest, and tokens that leave it are out of play.

use anyhow::{Context, Result, ensure};
use common::{nim, staircase};

use super::{Move, Position, Strategy, Verdict, explain_xor, join};

const RULE: &str = "a move takes any amount from one step and puts it on the step below";

pub(super) struct Staircase;

impl Strategy for Staircase {
    fn verdict(&self, position: &Position) -> Verdict {
        Verdict::win_if(staircase::is_win(position.heaps.iter().copied()))
    }

    fn explain(&self, position: &Position) -> Vec<String> {
        let odd_steps: Vec<u64> = position.heaps.iter().copied().step_by(2).collect();
        vec![
            format!(
                "Only the odd steps count, as Nim heaps. From step 1 up they hold {}.",
                join(&odd_steps, ", ")
            ),
            explain_xor(&odd_steps),
        ]
    }

    fn good_move(&self, position: &Position) -> Option<Vec<u64>> {
        Some(self.after(&position.heaps, &[staircase::winning_move(&position.heaps)?]))
    }

    fn check(&self, from: &Position, to: Vec<u64>) -> Result<Move> {
        let steps = &from.heaps;
        ensure!(to.len() == steps.len(), "give every step, from 1 to {}", steps.len());
        let step = (0..steps.len()).rfind(|&step| to[step] != steps[step]);
        let step = step.context("a move must take something")?;
        let take = steps[step].checked_sub(to[step]).context(RULE)?;
        let fits = step == 0 || steps[step - 1].checked_add(take).is_some();
        ensure!(fits, "step {step} would hold 2^64 tokens or more");
        ensure!(to == self.after(steps, &[nim::Move { heap: step, take }]), RULE);
        let description = format!("take {take} from step {}", step + 1);
        Ok(Move { description, leaves: Position::new(to) })
    }

    fn instructions(&self) -> String {
        format!(
            "Rules: {RULE}. Step 1 comes first, and below it is the ground. \
             Whoever cannot move loses.\n\
             Type all the steps as you leave them, or `take 2 from 3` for step 3."
        )
    }

    fn after(&self, steps: &[u64], takes: &[nim::Move]) -> Vec<u64> {
        let mut steps = steps.to_vec();
        for &nim::Move { heap: step, take } in takes {
            steps[step] -= take;
            if step > 0 {
                // `check` refuses a move that saturates.
                steps[step - 1] = steps[step - 1].saturating_add(take);
            }
        }
        steps
    }
}
