// Mistake: checks six bits, but a heap can reach 98.
use std::io::Read;
fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let k: usize = words[2].parse().unwrap();
    let (mut green, mut red, mut heaps) = (false, false, vec![]);
    for row in &words[3..] {
        match (row.find('G'), row.find('R')) {
            (Some(g), Some(r)) => heaps.push(g.abs_diff(r) - 1),
            (Some(_), None) => green |= row.contains('-'),
            (None, Some(_)) => red |= row.contains('-'),
            _ => {}
        }
    }
    let win = (0..6).any(|b| heaps.iter().filter(|&&h| h >> b & 1 == 1).count() % (k + 1) != 0);
    println!("{}", if green && red { "Draw" } else if green || (!red && win) { "First" } else { "Second" });
}
