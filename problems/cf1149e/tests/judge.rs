//! Election Promises: a search with capped values, and a checker for the winning move.

use itertools::Itertools;
use judge::generate::{Labels, hourglass, line, pick};
use judge::{Rng, Validator, parse};
use std::process::ExitCode;

const LARGEST: u64 = 1_000_000_000;
const LARGEST_PRINTED: u64 = 2_000_000_000_000_000_000;

type Edge = (usize, usize);
/// The successors of each vertex.
type Graph = [Vec<usize>];

fn graph_of(n: usize, edges: &[Edge]) -> Vec<Vec<usize>> {
    let mut graph = vec![Vec::new(); n];
    edges.iter().for_each(|&(from, to)| graph[from].push(to));
    graph
}

/// The value of each vertex, and the graph. Vertices count from 0.
fn read(input: &mut Validator) -> (Vec<u64>, Vec<Vec<usize>>) {
    let (n, m) = input.line(|input| (input.count("n", 1..=200_000), input.count("m", 0..=200_000)));
    let values = input.line(|input| input.ints("h", n, 0..=LARGEST));
    let edges = input.edges(m, n).iter().map(|(from, to)| (from - 1, to - 1)).collect_vec();
    let graph = graph_of(n, &edges);
    input.ensure(edges.iter().all_unique(), "no edge comes twice");
    input.ensure(topological_order(&graph).len() == n, "there is no cycle");
    (values, graph)
}

fn report(after: Option<Vec<u64>>) -> String {
    after.map_or("LOSE\n".into(), |values| format!("WIN\n{}", line(values)))
}

/// The vertices, each before its successors. A cycle leaves some out.
fn topological_order(graph: &Graph) -> Vec<usize> {
    let mut entering = vec![0; graph.len()];
    graph.iter().flatten().for_each(|&to| entering[to] += 1);
    let mut ready = entering.iter().positions(|&count| count == 0).collect_vec();
    let mut order = Vec::new();
    while let Some(vertex) = ready.pop() {
        order.push(vertex);
        for &to in &graph[vertex] {
            entering[to] -= 1;
            ready.extend((entering[to] == 0).then_some(to));
        }
    }
    order
}

/// The statement's rule: some vertex is lowered, and all else that changes is its successor.
fn is_move(graph: &Graph, before: &[u64], after: &[u64]) -> bool {
    let has_changed = |vertex: &usize| before[*vertex] != after[*vertex];
    let changes = (0..graph.len()).filter(has_changed).count();
    let mut lowered = (0..graph.len()).filter(|&vertex| after[vertex] < before[vertex]);
    lowered.any(|vertex| 1 + graph[vertex].iter().copied().filter(has_changed).count() == changes)
}

/// Every position with values below `cap`. Read in topological order they count upwards, so each
/// comes after all that it can move to.
fn positions(graph: &Graph, cap: u64) -> impl Iterator<Item = Vec<u64>> {
    let order = topological_order(graph);
    (0..cap.pow(order.len() as u32)).map(move |mut number| {
        let mut values = vec![0; order.len()];
        for &vertex in order.iter().rev() {
            (values[vertex], number) = (number % cap, number / cap);
        }
        values
    })
}

/// The lost positions if no move may set a value to `cap` or more.
fn lost_positions(graph: &Graph, cap: u64) -> Vec<Vec<u64>> {
    let mut lost: Vec<Vec<u64>> = Vec::new();
    for values in positions(graph, cap) {
        if !lost.iter().rev().any(|after| is_move(graph, &values, after)) {
            lost.push(values);
        }
    }
    lost
}

/// A power of two above all the values is a high enough cap. The winning move in the README's proof
/// writes only xors of present values, and those stay below it. So the winner never misses the
/// moves that the cap forbids, and the loser cannot gain by having fewer. As that leans on the
/// proof, `higher_caps_change_nothing` tries it out as well.
fn brute_force(text: &str) -> String {
    let (values, graph) = parse(text, read);
    let cap = (values.iter().max().unwrap() + 1).next_power_of_two();
    let count = cap.checked_pow(values.len() as u32);
    judge::ensure_searchable(count.is_some_and(|count| count <= 1 << 15));
    report(lost_positions(&graph, cap).into_iter().find(|after| is_move(&graph, &values, after)))
}

/// On every graph of four vertices, a cap of 2, 4 or 5 gives the same lost positions as the
/// checker's test, up to the largest power of two that it allows.
fn higher_caps_change_nothing() {
    for edges in (0..4).tuple_combinations::<Edge>().powerset() {
        let graph = graph_of(4, &edges);
        let levels = levels(&graph);
        for (cap, trusted) in [(2, 2), (4, 4), (5, 4)] {
            let mut searched = lost_positions(&graph, cap);
            searched.retain(|values| values.iter().all(|&value| value < trusted));
            let by_levels = positions(&graph, trusted).filter(|values| is_lost(values, &levels));
            assert_eq!(searched, by_levels.collect_vec(), "{edges:?} with the cap {cap}");
        }
    }
}

fn mex(mut levels: Vec<usize>) -> usize {
    levels.sort_unstable();
    levels.into_iter().fold(0, |mex, level| mex + usize::from(level == mex))
}

/// Labels the vertices from the last in `order` to the first, by the labels of their successors.
fn label(graph: &Graph, order: &[usize], rule: fn(Vec<usize>) -> usize) -> Vec<usize> {
    let mut labels = vec![0; graph.len()];
    for &vertex in order.iter().rev() {
        labels[vertex] = rule(graph[vertex].iter().map(|&to| labels[to]).collect());
    }
    labels
}

fn levels(graph: &Graph) -> Vec<usize> {
    label(graph, &topological_order(graph), mex)
}

fn depths(graph: &Graph) -> Vec<usize> {
    label(graph, &topological_order(graph), |below| below.iter().max().map_or(0, |it| it + 1))
}

fn level_xors(values: &[u64], levels: &[usize]) -> Vec<u64> {
    let mut xors = vec![0; values.len()];
    values.iter().zip(levels).for_each(|(value, &level)| xors[level] ^= value);
    xors
}

fn is_lost(values: &[u64], levels: &[usize]) -> bool {
    level_xors(values, levels).iter().all(|&xor| xor == 0)
}

/// Balances the highest uneven level, and each lower one in its first `corrections` successors.
fn answer(text: &str, levels: fn(&Graph) -> Vec<usize>, corrections: usize) -> String {
    let (mut values, graph) = parse(text, read);
    let levels = levels(&graph);
    let xors = level_xors(&values, &levels);
    let Some(top) = xors.iter().rposition(|&xor| xor != 0) else { return report(None) };
    let can_fall = |&v: &usize| levels[v] == top && values[v] ^ xors[top] < values[v];
    let chosen = (0..values.len()).rfind(can_fall).unwrap();
    let mut corrected = vec![0; values.len()];
    for &vertex in graph[chosen].iter().chain([&chosen]) {
        if corrected[levels[vertex]] < corrections {
            corrected[levels[vertex]] += 1;
            values[vertex] ^= xors[levels[vertex]];
        }
    }
    report(Some(values))
}

fn check(input: &str, expected: &str, actual: &str) -> Result<(), String> {
    let verdict = expected.split_whitespace().next().unwrap_or_default();
    let mut words = actual.split_whitespace();
    if words.next() != Some(verdict) {
        return Err(format!("the first word should be {verdict}"));
    }
    if verdict == "LOSE" {
        return words.next().map_or(Ok(()), |_| Err("nothing may follow LOSE".into()));
    }
    let (before, graph) = parse(input, read);
    let value = |word: &str| {
        let is_plain = word == "0" || !word.starts_with(['0', '+']);
        let value = word.parse().ok().filter(|&value| is_plain && value <= LARGEST_PRINTED);
        value.ok_or_else(|| format!("{word:?} is no value from 0 to 2 * 10^18"))
    };
    let after: Vec<u64> = words.map(value).try_collect()?;
    if after.len() != before.len() {
        Err(format!("{} values for {} vertices", after.len(), before.len()))
    } else if !is_move(&graph, &before, &after) {
        Err("no legal move gives these values".into())
    } else if !is_lost(&after, &levels(&graph)) {
        Err("the move is legal, but the opponent then wins".into())
    } else {
        Ok(())
    }
}

fn checker_tells_good_from_bad() {
    let fork = |actual| check("3 2\n1 2 4\n1 2\n1 3\n", "WIN\n0 2 2\n", actual);
    for good in ["WIN\n0 2 2\n", "WIN\n0 4 4", "WIN 0 2000000000000000000 2000000000000000000"] {
        assert_eq!(fork(good), Ok(()));
    }
    let path = |actual| check("3 2\n1 0 2\n1 2\n2 3\n", "WIN\n1 0 1\n", actual);
    for (ruling, cause) in [
        (fork(""), "should be WIN"),
        (fork("LOSE\n"), "should be WIN"),
        (fork("WIN\n0 2\n"), "2 values"),
        (fork("WIN\n0 2 2 0\n"), "4 values"),
        (fork("WIN\n0 -1 -1\n"), "no value"),
        (fork("WIN\n0 +2 2\n"), "no value"),
        (fork("WIN\n0 2000000000000000001 2000000000000000001\n"), "no value"),
        (fork("WIN\n1 2 4\n"), "no legal move"),
        (fork("WIN\n0 4 2\n"), "opponent then wins"),
        // Both are lost, but one raises its vertex and the other reaches two steps down.
        (path("WIN\n2 0 2\n"), "no legal move"),
        (path("WIN\n0 0 0\n"), "no legal move"),
        (check("1 0\n0\n", "LOSE\n", "WIN\n0\n"), "should be LOSE"),
        (check("1 0\n0\n", "LOSE\n", "LOSE\n0\n"), "nothing may follow"),
    ] {
        assert!(ruling.as_ref().is_err_and(|fault| fault.contains(cause)), "{cause}: {ruling:?}");
    }
}

/// Renumbers the vertices and shuffles the edges.
fn to_input(rng: &mut Rng, values: &[u64], mut edges: Vec<Edge>) -> String {
    let labels = Labels::shuffled(rng, values.len(), 0);
    rng.shuffle(&mut edges);
    let arrows = edges.iter().map(|&(from, to)| line([labels.of(from + 1), labels.of(to + 1)]));
    line([values.len(), edges.len()]) + &line(labels.arrange(values)) + &String::from_iter(arrows)
}

fn random_edges(rng: &mut Rng, n: usize) -> Vec<Edge> {
    let density = rng.f64();
    (0..n).tuple_combinations().filter(|_| rng.f64() < density).collect()
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let shapes = [(1, 4), (2, 8), (3, 8), (4, 4), (5, 4), (7, 2)];
    let (n, cap) = pick(&shapes[size / 4..size.min(6)], rng);
    let edges = random_edges(rng, n);
    let mut values = (0..n).map(|_| rng.u64(..cap)).collect_vec();
    if rng.u32(..3) == 0 {
        values = pick(lost_positions(&graph_of(n, &edges), cap), rng);
    }
    to_input(rng, &values, edges)
}

/// Values of which each level's xor is 0.
fn balanced(rng: &mut Rng, n: usize, edges: &[Edge], value: fn(&mut Rng) -> u64) -> Vec<u64> {
    let (levels, mut values) = (levels(&graph_of(n, edges)), vec![0; n]);
    let mut by_level = vec![Vec::new(); levels.iter().max().unwrap() + 1];
    (0..n).for_each(|vertex| by_level[levels[vertex]].push(vertex));
    for members in by_level {
        let mut xor = 0;
        for &vertex in &members[1..] {
            // The first member takes the xor of the others, which must be a value too.
            let mut tries = std::iter::repeat_with(|| value(rng));
            values[vertex] = tries.find(|value| xor ^ value <= LARGEST).unwrap();
            xor ^= values[vertex];
        }
        values[members[0]] = xor;
    }
    values
}

/// A lost position, most often with one value or many replaced.
fn middle(rng: &mut Rng, size: usize) -> String {
    let value = |rng: &mut Rng| pick([0, LARGEST, 1 << rng.u32(..30), rng.u64(..=LARGEST)], rng);
    let n = rng.usize(size..=size * size);
    let edges = random_edges(rng, n);
    let mut values = balanced(rng, n, &edges, value);
    for _ in 0..pick([0, 1, n], rng) {
        values[rng.usize(..n)] = value(rng);
    }
    to_input(rng, &values, edges)
}

/// `n` vertices with large values, which are a lost position if `is_lost`.
fn large(rng: &mut Rng, n: usize, edges: Vec<Edge>, is_lost: bool) -> String {
    let value = |rng: &mut Rng| rng.u64(..=LARGEST);
    let values = match is_lost {
        true => balanced(rng, n, &edges, value),
        false => (0..n).map(|_| value(rng)).collect(),
    };
    to_input(rng, &values, edges)
}

/// One vertex has a third of the edges coming in, and a third going out. The rest lead on to a sink,
/// which gives it the level 0: a memo that takes 0 for unknown works it out for each edge in.
fn wide_waist(rng: &mut Rng, scale: usize) -> String {
    let (n, joined) = (200_000 * scale, 133_333 * scale + 1);
    let to_sink = (joined.div_ceil(2)..joined).map(|from| (from, n - 1));
    let edges = hourglass(joined).into_iter().map(|(from, to)| (from - 1, to - 1));
    large(rng, n, edges.chain(to_sink).collect(), false)
}

fn main() -> ExitCode {
    judge::suite!()
        .nothing_to_explain("a move may raise values without limit, so the moves cannot be listed")
        .brute_force(brute_force)
        .checker(check)
        .validator(read)
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["WIN", "LOSE"], |output| {
            vec![if output.starts_with("WIN") { "WIN" } else { "LOSE" }]
        })
        .reference(|text| answer(text, levels, 1))
        .known_wrong("corrects-every-successor", |text| answer(text, levels, usize::MAX))
        .known_wrong("one-xor", |text| answer(text, |graph| vec![0; graph.len()], 1))
        .known_wrong("depth-for-mex", |text| answer(text, depths, 1))
        .known_wrong("numbering-as-order", |text| {
            answer(text, |graph| label(graph, &(0..graph.len()).collect_vec(), mex), 1)
        })
        .worst_case("lost-path", |rng, scale| {
            let n = 200_000 * scale;
            large(rng, n, (0..n).tuple_windows().collect(), true)
        })
        // 632 vertices with every edge between them reach level 631.
        .worst_case("most-levels", |rng, scale| {
            let joined = (400_000.0 * scale as f64).sqrt() as usize;
            large(rng, 200_000 * scale, (0..joined).tuple_combinations().collect(), false)
        })
        .worst_case("hourglass", wide_waist)
        .test("checker-tells-good-from-bad", checker_tells_good_from_bad)
        .test("higher-caps-change-nothing", higher_caps_change_nothing)
        .checks_input()
        .refuses("cycle", "2 2\n1 1\n1 2\n2 1\n", "cycle")
        .refuses("no-such-vertex", "2 1\n1 1\n1 3\n", "a vertex")
        .run()
}
