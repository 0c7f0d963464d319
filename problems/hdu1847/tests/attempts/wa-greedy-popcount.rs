// Mistake: both players always take the largest power of two.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut it = text.split_ascii_whitespace().map(|w| w.parse::<usize>().unwrap());
    while let Some(n) = it.next() {
        println!("{}", if n.count_ones() % 2 == 1 { "Kiki" } else { "Cici" });
    }
}
