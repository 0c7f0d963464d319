//! AtCoder ABC314 E, Roulettes: the least expected cost of spinning wheels until M points are won.
//!
//! A position is the number of points still needed. A slot of 0 brings it back, so each wheel gives
//! an equation, and the least of their solutions is the position's cost. O(M * slots in all).

use common::input;
use common::io::{Count, Within, ensure};

struct Wheel {
    price: u32,
    slots: Vec<usize>,
}

/// The expected cost of spinning `wheel` until it scores, and playing best from there.
/// `costs` has an entry for each smaller number of points needed.
fn cost_with(wheel: &Wheel, needed: usize, costs: &[f64]) -> f64 {
    let scoring = || wheel.slots.iter().filter(|&&points| points > 0);
    let later: f64 = scoring().map(|&points| costs[needed.saturating_sub(points)]).sum();
    (f64::from(wheel.price) * wheel.slots.len() as f64 + later) / scoring().count() as f64
}

fn least_cost(wheels: &[Wheel], target: usize) -> f64 {
    let mut costs = vec![0.0];
    for needed in 1..=target {
        let choices = wheels.iter().map(|wheel| cost_with(wheel, needed, &costs));
        costs.push(choices.fold(f64::INFINITY, f64::min));
    }
    costs[target]
}

fn main() {
    input! { n: Count, target: with Within("M", 0..=10_000) }
    let mut wheels = Vec::new();
    for _ in 0..n {
        input! { price: u32, slot_count: Count, slots: [usize; slot_count] }
        wheels.push(Wheel { price, slots });
    }
    let cost = least_cost(&wheels, target);
    ensure(cost.is_finite(), "some wheel must have a slot with points");
    println!("{cost:.10}");
}
