// Correct: holds one line at a time.
fn main() {
    let mut lines = std::io::stdin().lines().map(|l| l.unwrap());
    let t: usize = lines.next().unwrap().trim().parse().unwrap();
    for _ in 0..t {
        lines.next();
        let mut x = 0;
        for word in lines.next().unwrap().split_ascii_whitespace() {
            let a: u32 = word.parse().unwrap();
            x ^= match a % 4 { 0 => a - 1, 3 => a + 1, _ => a };
        }
        println!("{}", if x != 0 { "Alice" } else { "Bob" });
    }
}
