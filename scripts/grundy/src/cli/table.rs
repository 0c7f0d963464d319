//! `grundy table`.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use common::graph::Outcome;
use grundy::graph::{Graph, Value};
use grundy::wythoff::{self, Grid};
use grundy::{Game, Values, parse_number, table};
use serde_json::json;

use super::{plot, with_progress};

#[derive(Args)]
pub struct Options {
    /// The game, such as kayles or subtract:1,3,4
    game: String,
    /// The largest heap. For a graph it is optional, and keeps the vertices up to N
    #[arg(short = 'n', value_name = "N", value_parser = parse_number, allow_negative_numbers = true)]
    max_heap: Option<u64>,
    /// How to print the table
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// List the positions that the player to move loses
    #[arg(long)]
    losing: bool,
    /// Also draw the values in this file
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let game: Game = options.game.parse()?;
    if let Game::Graph(file) = &game {
        ensure!(options.plot.is_none(), "a graph has no heap sizes to plot its values against");
        let graph = Graph::open(file)?;
        return Ok(write_graph(options, &game, &graph, out)?);
    }
    if game != Game::Wythoff {
        // A game with no table should say so before anything asks for -n.
        table::values(&game, 0, &grundy::no_progress)?;
    }
    let max_heap = options.max_heap.context("give the largest heap with -n, as in `-n 100`")?;
    let plot_file = options.plot.as_deref().map(plot::Destination::check).transpose()?;
    if game != Game::Wythoff {
        let values = with_progress(|progress| table::values(&game, max_heap, progress))?;
        plot_file.map(|file| file.save(&plot::sequence(&game, &values))).transpose()?;
        return Ok(write_sequence(options, &game, &values, out)?);
    }

    let needs_grid = !options.losing || options.format == Format::Json || plot_file.is_some();
    let grid =
        needs_grid.then(|| with_progress(|progress| Grid::new(max_heap, progress))).transpose()?;
    let lost = || with_progress(|progress| wythoff::lost_pairs(max_heap, progress));
    let lost = options.losing.then(lost).transpose()?;
    if let (Some(file), Some(grid)) = (plot_file, &grid) {
        file.save(&plot::grid(grid))?;
    }
    Ok(write_wythoff(options.format, grid.as_ref(), lost.as_deref(), out)?)
}

fn write_sequence(
    options: &Options,
    game: &Game,
    values: &Values,
    out: &mut impl Write,
) -> io::Result<()> {
    let lost = (0..values.len()).filter(|&heap| values.at(heap) == 0);
    match (options.format, options.losing) {
        (Format::Text, true) => lost.into_iter().try_for_each(|heap| writeln!(out, "{heap}")),
        (Format::Text, false) => {
            let width = digits(values.iter().max().unwrap_or(0));
            // Labels would be in the next program's way, and bare rows would look like a grid.
            let label_width = io::stdout().is_terminal().then(|| digits(values.len() - 1));
            let per_row = label_width.map_or(values.len(), |_| if width <= 2 { 20 } else { 10 });
            for start in (0..values.len()).step_by(per_row) {
                if let Some(label_width) = label_width {
                    write!(out, "{start:label_width$}:  ")?;
                }
                let row = start..values.len().min(start + per_row);
                write_row(out, row.map(|heap| values.at(heap)), " ", width)?;
                writeln!(out)?;
            }
            Ok(())
        }
        (Format::Csv, true) => {
            writeln!(out, "heap")?;
            lost.into_iter().try_for_each(|heap| writeln!(out, "{heap}"))
        }
        (Format::Csv, false) => {
            writeln!(out, "heap,value")?;
            values.iter().enumerate().try_for_each(|(heap, value)| writeln!(out, "{heap},{value}"))
        }
        (Format::Json, losing) => {
            write!(out, "{{\"game\":{},\"values\":[", json!(game.to_string()))?;
            write_row(out, values.iter(), ",", 0)?;
            if losing {
                write!(out, "],\"losing\":[")?;
                write_row(out, lost, ",", 0)?;
            }
            writeln!(out, "]}}")
        }
    }
}

fn write_wythoff(
    format: Format,
    grid: Option<&Grid>,
    lost: Option<&[(u64, u64)]>,
    out: &mut impl Write,
) -> io::Result<()> {
    let rows = grid.into_iter().flat_map(|grid| {
        (0..grid.side()).map(move |a| (0..grid.side()).map(move |b| grid.at(a, b)))
    });
    match (format, lost) {
        (Format::Text, Some(lost)) => lost.iter().try_for_each(|(a, b)| writeln!(out, "{a} {b}")),
        (Format::Text, None) => {
            let width = digits(rows.clone().flatten().max().unwrap_or(0));
            // In a pipe, tabs tell a grid from one sequence.
            let (separator, width) =
                if io::stdout().is_terminal() { (" ", width) } else { ("\t", 0) };
            for row in rows {
                write_row(out, row, separator, width)?;
                writeln!(out)?;
            }
            Ok(())
        }
        (Format::Csv, Some(lost)) => {
            writeln!(out, "a,b")?;
            lost.iter().try_for_each(|(a, b)| writeln!(out, "{a},{b}"))
        }
        (Format::Csv, None) => {
            writeln!(out, "a,b,value")?;
            for (a, row) in rows.enumerate() {
                row.enumerate().try_for_each(|(b, value)| writeln!(out, "{a},{b},{value}"))?;
            }
            Ok(())
        }
        (Format::Json, _) => {
            write!(out, "{{\"game\":\"wythoff\",\"values\":[")?;
            for (a, row) in rows.enumerate() {
                write!(out, "{}[", if a > 0 { "," } else { "" })?;
                write_row(out, row, ",", 0)?;
                write!(out, "]")?;
            }
            if let Some(lost) = lost {
                write!(out, "],\"losing\":[")?;
                write_row(out, lost.iter().map(|(a, b)| format!("[{a},{b}]")), ",", 0)?;
            }
            writeln!(out, "]}}")
        }
    }
}

fn write_graph(
    options: &Options,
    game: &Game,
    graph: &Graph,
    out: &mut impl Write,
) -> io::Result<()> {
    let numbers: Option<Vec<u64>> = graph.names().iter().map(|name| name.parse().ok()).collect();
    let number = |vertex: usize| numbers.as_ref().map_or(vertex as u64, |numbers| numbers[vertex]);
    let wanted = |&vertex: &usize| options.max_heap.is_none_or(|last| number(vertex) <= last);
    let vertices = (0..graph.names().len()).filter(wanted);
    let name = |vertex: usize| &graph.names()[vertex];
    let result = |vertex| match graph.outcome(vertex) {
        Outcome::Win(moves) => ("win", Some(moves)),
        Outcome::Loss(moves) => ("loss", Some(moves)),
        Outcome::Draw => ("draw", None),
    };
    let lost = vertices.clone().filter(|&vertex| result(vertex).0 == "loss").map(name);

    if options.format == Format::Json {
        let finite = |vertex| match graph.value(vertex) {
            Value::Finite(value) => Some(value),
            Value::Infinite(_) => None,
        };
        let mut report = json!({
            "game": game.to_string(),
            "vertices": vertices.clone().map(name).collect::<Vec<_>>(),
            "values": vertices.clone().map(finite).collect::<Vec<_>>(),
            "outcomes": vertices.clone().map(|vertex| result(vertex).0).collect::<Vec<_>>(),
            "moves": vertices.clone().map(|vertex| result(vertex).1).collect::<Vec<_>>(),
        });
        if options.losing {
            report["losing"] = json!(lost.collect::<Vec<_>>());
        }
        return writeln!(out, "{report}");
    }

    let is_csv = options.format == Format::Csv;
    // Names hold no commas or spaces, but may hold a quote.
    let field = |name: &String| match is_csv && name.contains('"') {
        true => format!("\"{}\"", name.replace('"', "\"\"")),
        false => name.clone(),
    };
    if options.losing {
        let mut lines = is_csv.then(|| "vertex".to_owned()).into_iter().chain(lost.map(field));
        return lines.try_for_each(|line| writeln!(out, "{line}"));
    }
    let mut rows = vec![["vertex", "value", "outcome", "moves"].map(String::from)];
    rows.extend(vertices.map(|vertex| {
        let (outcome, moves) = result(vertex);
        let moves = moves.map(|moves| moves.to_string()).unwrap_or_default();
        [field(name(vertex)), graph.value(vertex).to_string(), outcome.to_owned(), moves]
    }));
    let widest = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let [a, b, c] = [0, 1, 2].map(|column| widest(column).unwrap_or(0).min(40));
    rows.iter().try_for_each(|[name, value, outcome, moves]| match is_csv {
        true => writeln!(out, "{name},{value},{outcome},{moves}"),
        false => {
            writeln!(out, "{}", format!("{name:a$}  {value:b$}  {outcome:c$}  {moves}").trim_end())
        }
    })
}

fn write_row(
    out: &mut impl Write,
    items: impl Iterator<Item = impl Display>,
    separator: &str,
    width: usize,
) -> io::Result<()> {
    for (index, item) in items.enumerate() {
        out.write_all(if index > 0 { separator.as_bytes() } else { b"" })?;
        write!(out, "{item:width$}")?;
    }
    Ok(())
}

fn digits(number: impl Display) -> usize {
    number.to_string().len()
}
