//! Moves that the games of several chapters have.

/// What is left of `heap` after each of the `amounts` that it can spare.
pub fn rests(heap: u32, amounts: &[u32]) -> Vec<u32> {
    amounts.iter().filter_map(|&take| heap.checked_sub(take)).collect()
}

pub fn without<T: Clone>(items: &[T], index: usize) -> Vec<T> {
    [&items[..index], &items[index + 1..]].concat()
}

pub fn divide_by_a_prime_power(&number: &u32) -> Vec<u32> {
    let is_prime = |&p: &u32| (2..p).all(|smaller| !p.is_multiple_of(smaller));
    let primes = (2..=number).filter(|&p| number.is_multiple_of(p)).filter(is_prime);
    let powers = |p: u32| (1..).map(move |k| p.pow(k)).take_while(|&it| number.is_multiple_of(it));
    primes.flat_map(powers).map(|power| number / power).collect()
}
