// Mistake: takes a game's length to be the number of steps of Euclid's algorithm.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut it = text.split_ascii_whitespace().map(|w| w.parse::<usize>().unwrap());
    while let Some(n) = it.next() {
        let mut longest = 0;
        for _ in 0..n {
            let (p, q) = (it.next().unwrap(), it.next().unwrap());
            let (mut a, mut b, mut steps) = (p.min(q), p.max(q), 0);
            while a > 0 {
                (a, b, steps) = (b % a, a, steps + 1);
            }
            longest = longest.max(steps);
        }
        println!("{}", if longest % 2 == 1 { "MM" } else { "GG" });
    }
}
