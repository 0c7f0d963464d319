// Mistake: the friend's arc does not wrap from n to 1.
fn read() -> i32 {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    line.trim().parse().unwrap()
}
fn main() {
    let n = read() as usize;
    let k = (n as f64).sqrt() as usize;
    let mut on = vec![false; 2 * n];
    loop {
        let dark: Vec<usize> = (0..n).filter(|&i| i % k != 0 && !on[i]).take(k).collect();
        if dark.len() < k { break; }
        print!("{}", k);
        for i in dark {
            on[i] = true;
            print!(" {}", i + 1);
        }
        println!();
        let x = read();
        if x == -1 { return; }
        for i in 0..k { on[x as usize - 1 + i] = false; }
    }
    println!("0");
}
