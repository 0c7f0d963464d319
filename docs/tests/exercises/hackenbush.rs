//! The exercises of `hackenbush.md`.

use crate::page::assert_answers;
use crate::search::{grundy, winner, wins};

type Edges = Vec<(u32, u32)>;

/// The picture that these paths draw. Vertex 0 is the ground.
fn picture(paths: &[&[u32]]) -> Edges {
    paths.iter().flat_map(|path| path.windows(2).map(|ends| (ends[0], ends[1]))).collect()
}

fn cut(edges: &[(u32, u32)], index: usize) -> Edges {
    let mut rest = [&edges[..index], &edges[index + 1..]].concat();
    let mut joined = vec![0];
    while let Some(&(a, b)) = rest.iter().find(|(a, b)| joined.contains(a) != joined.contains(b)) {
        joined.extend([a, b]);
    }
    rest.retain(|(a, _)| joined.contains(a));
    rest
}

fn cuts(edges: &Edges) -> Vec<Edges> {
    (0..edges.len()).map(|index| cut(edges, index)).collect()
}

fn balancing_stalk() -> String {
    let is_lost = |&height: &u32| {
        let stalk = Vec::from_iter([0].into_iter().chain(10..10 + height));
        !wins(picture(&[&[0, 1, 2, 3, 4], &[2, 5, 6, 7], &stalk]), cuts)
    };
    (0..).find(is_lost).unwrap().to_string()
}

fn winning_cut() -> String {
    let edges = picture(&[&[0, 1, 2, 3], &[1, 4, 5, 6, 7], &[0, 8, 9, 10, 11]]);
    assert_eq!(grundy(edges[..7].to_vec(), cuts), 7);
    let winning = (0..edges.len()).filter(|&index| !wins(cut(&edges, index), cuts));
    winning.map(|index| format!("{}–{}", edges[index].0, edges[index].1)).collect()
}

fn house() -> String {
    grundy(picture(&[&[0, 1, 2, 0], &[1, 3, 2], &[3, 4, 5, 6]]), cuts).to_string()
}

fn brackets() -> String {
    let erasures = |text: &String| {
        let (mut open, mut options) = (Vec::new(), Vec::new());
        for (index, bracket) in text.char_indices() {
            if bracket == '(' {
                open.push(index);
            } else {
                options.push([&text[..open.pop().unwrap()], &text[index + 1..]].concat());
            }
        }
        options
    };
    let parts = ["(()())", "(()()())", "((()))"];
    assert_eq!(parts.map(|part| grundy(part.to_owned(), erasures)), [1, 2, 3]);
    winner(wins(parts.concat(), erasures))
}

#[test]
fn answers() {
    assert_answers("hackenbush", [balancing_stalk(), winning_cut(), house(), brackets()]);
}
