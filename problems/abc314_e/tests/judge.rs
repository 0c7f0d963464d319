//! The game played spin by spin, with a slot of 0 treated like any other.

use judge::generate::{awkward, line, pick};
use judge::{Rng, Validator, ensure_searchable, parse};
use std::process::ExitCode;

const TOP_PRICE: usize = 10_000;

#[derive(Clone)]
struct Wheel {
    price: usize,
    slots: Vec<usize>,
}

impl Wheel {
    /// The mean of `of` over the slots.
    fn mean(&self, of: impl Fn(usize) -> f64) -> f64 {
        self.slots.iter().map(|&points| of(points)).sum::<f64>() / self.slots.len() as f64
    }

    fn price_of_a_point(&self) -> f64 {
        self.price as f64 / self.mean(|points| points as f64)
    }
}

/// The points to reach, and the wheels.
fn read(input: &mut Validator) -> (usize, Vec<Wheel>) {
    let (n, target) = input.line(|input| (input.count("N", 1..=100), input.int("M", 1..=100)));
    let wheels = input.repeat(n, |input| {
        input.line(|input| {
            let (price, count) = (input.int("C", 1..=TOP_PRICE), input.count("P", 1..=100));
            let slots = input.ints("a slot", count, 0..=target);
            input.ensure(slots.iter().any(|&points| points > 0), "some slot must be positive");
            Wheel { price, slots }
        })
    });
    (target, wheels)
}

/// The least expected cost of the first spin, of the first two, and so on, until one more spin adds
/// nothing that an `f64` can show.
fn brute_force(text: &str) -> String {
    let (target, wheels) = parse(text, read);
    ensure_searchable(target * wheels.iter().map(|it| it.slots.len()).sum::<usize>() <= 1000);
    let mut from_total = vec![0.0; target];
    loop {
        let cost_from = |total: usize| from_total.get(total).copied().unwrap_or(0.0);
        let spin = |total, it: &Wheel| it.price as f64 + it.mean(|slot| cost_from(total + slot));
        let best = |total| least(wheels.iter().map(|wheel| spin(total, wheel)));
        let with_one_more: Vec<f64> = (0..target).map(best).collect();
        if with_one_more == from_total {
            return format!("{:.10}\n", from_total[0]);
        }
        from_total = with_one_more;
    }
}

fn least(costs: impl Iterator<Item = f64>) -> f64 {
    costs.fold(f64::INFINITY, f64::min)
}

/// Goes down through the totals. A wheel is spun until it scores, which takes 1 / p spins on average
/// if it does so with the chance p.
fn least_cost(target: usize, wheels: &[Wheel]) -> f64 {
    let mut from_total = vec![0.0; 2 * target];
    for total in (0..target).rev() {
        let cost_with = |wheel: &Wheel| {
            let scores = wheel.mean(|points| f64::from(u8::from(points > 0)));
            // This total's own entry is still 0.
            (wheel.price as f64 + wheel.mean(|points| from_total[total + points])) / scores
        };
        from_total[total] = least(wheels.iter().map(cost_with));
    }
    from_total[0]
}

fn answer(text: &str, cost: impl Fn(usize, &[Wheel]) -> f64) -> String {
    let (target, wheels) = parse(text, read);
    format!("{:.10}\n", cost(target, &wheels))
}

fn with_changed_slots(text: &str, change: fn(&mut Vec<usize>)) -> String {
    answer(text, |target, wheels| {
        let mut wheels = wheels.to_vec();
        wheels.iter_mut().for_each(|wheel| change(&mut wheel.slots));
        least_cost(target, &wheels)
    })
}

fn one_wheel_throughout(target: usize, wheels: &[Wheel]) -> f64 {
    least(wheels.chunks(1).map(|wheel| least_cost(target, wheel)))
}

fn cheapest_points(target: usize, wheels: &[Wheel]) -> f64 {
    let cheapest =
        wheels.iter().min_by(|a, b| a.price_of_a_point().total_cmp(&b.price_of_a_point()));
    least_cost(target, &Vec::from_iter(cheapest.cloned()))
}

fn no_point_wasted(target: usize, wheels: &[Wheel]) -> f64 {
    target as f64 * least(wheels.iter().map(Wheel::price_of_a_point))
}

fn to_input(target: usize, wheels: impl Iterator<Item = Wheel>) -> String {
    let write = |it: Wheel| line([vec![it.price, it.slots.len()], it.slots].concat());
    let lines: Vec<String> = wheels.map(write).collect();
    line([lines.len(), target]) + &lines.concat()
}

/// Its points cost about `rate` each, so that such wheels compete with each other.
fn fair_wheel(rng: &mut Rng, target: usize, count: usize, rate: f64) -> Wheel {
    let (most, zeros) = (rng.usize(1..=target), pick([0, count - 1, rng.usize(..count)], rng));
    let mut slots = vec![0; zeros];
    slots.resize_with(count, || pick([most, rng.usize(1..=most)], rng));
    rng.shuffle(&mut slots);
    let price = rate * slots.iter().sum::<usize>() as f64 / count as f64 * (1.0 + rng.f64() / 4.0);
    Wheel { price: (price as usize).clamp(1, TOP_PRICE), slots }
}

fn random(rng: &mut Rng, n: usize, target: usize, most_slots: usize, rate: f64) -> String {
    let wheel = |_| {
        let count = pick([most_slots, rng.usize(1..=most_slots)], rng);
        fair_wheel(rng, target, count, rate)
    };
    to_input(target, (0..n).map(wheel))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (n, target) = (rng.usize(1..=size.min(4)), rng.usize(1..=size + 1));
    random(rng, n, target, size.min(4), 2.0 * size as f64)
}

fn middle(rng: &mut Rng, size: usize) -> String {
    let [n, target, slots] = [(); 3].map(|()| pick([100, 2, rng.usize(1..=10 * size)], rng));
    let rate = awkward(rng, 1..=TOP_PRICE as u64) as f64;
    random(rng, n, target, slots, rate)
}

/// A hundred wheels from their numbers 1 to 100, with a hundred slots each.
fn full_size(scale: usize, price: fn(usize) -> usize, slot: fn(usize, usize) -> usize) -> String {
    let wheel = |it| Wheel { price: price(it), slots: (1..=100).map(|at| slot(it, at)).collect() };
    to_input(100, (1..=100).cycle().take(100 * scale).map(wheel))
}

fn main() -> ExitCode {
    judge::suite!()
        .nothing_to_explain("one player plays against chance, so no position is won or lost")
        .validator(read)
        .brute_force(brute_force)
        .generator(generate)
        .middle_generator(middle)
        .reference(|text| answer(text, least_cost))
        .known_wrong("zeros-are-free", |text| {
            with_changed_slots(text, |slots| slots.retain(|&points| points > 0))
        })
        .known_wrong("equal-slots-once", |text| {
            with_changed_slots(text, |slots| {
                slots.sort_unstable();
                slots.dedup();
            })
        })
        .known_wrong("one-wheel-throughout", |text| answer(text, one_wheel_throughout))
        .known_wrong("cheapest-points", |text| answer(text, cheapest_points))
        .known_wrong("no-point-wasted", |text| answer(text, no_point_wasted))
        .known_wrong("small-infinity", |text| answer(text, |m, it| least_cost(m, it).min(1e7)))
        .worst_case("random", |rng, scale| {
            to_input(100, (0..100 * scale).map(|_| fair_wheel(rng, 100, 100, 100.0)))
        })
        // The game lasts 10000 spins on average, and the last wheel is a little the cheapest.
        .worst_case("nearly-all-zeros", |_, scale| {
            full_size(scale, |it| TOP_PRICE - it / 100, |it, at| usize::from(it == at))
        })
        .worst_case("small-steps", |_, scale| full_size(scale, |it| 9000 + it, |_, at| 1 + at % 2))
        .worst_case("all-slots-differ", |_, scale| full_size(scale, |it| 101 - it, |_, at| at))
        // A larger prize costs more, so the best wheel changes with nearly every point.
        .worst_case("every-wheel-has-its-turn", |_, scale| {
            full_size(scale, |it| 5000 + 10 * it, |it, at| if at <= 3 { it } else { 1 })
        })
        .checks_input()
        .refuses("no-points-to-win", "1 5\n3 2 0 0\n", "a slot with points")
        .refuses("table-too-large", "1 1000000000\n1 1 1\n", "M")
        .run()
}
