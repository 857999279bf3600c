//! What `hint` and `diagnose` take beside `explain`, from process start to end. See
//! docs/performance.md.

mod common;

use clap::Parser;
use common::testing::Rng;
use common::{Fallible, NINEFOLD, Options, best_of, seconds};

#[derive(Parser)]
struct Args {
    /// The number of puzzles
    #[arg(long, default_value_t = 40)]
    count: usize,
    #[command(flatten)]
    options: Options,
}

/// The same line with one given changed.
fn miscopied(line: &str, rng: &mut Rng) -> String {
    let mut digits = common::digits(line);
    if let Some(cell) = rng.order(81).into_iter().find(|&cell| digits[cell] != 0) {
        digits[cell] = (digits[cell] + rng.below(8) as u8) % 9 + 1;
    }
    digits.iter().map(u8::to_string).collect()
}

fn main() -> Fallible<()> {
    let Args { count, options } = Args::parse();
    let names = ["hint", "diagnose", "diagnose, one given changed"];
    let mut rng = Rng::new(0);
    for set in ["easy36", "controlled_bias"] {
        let (mut base, mut totals, mut worst) = (0.0, [0.0; 3], [0.0_f64; 3]);
        for line in common::resized(&options.set(set)?, count) {
            let broken = miscopied(&line, &mut rng);
            let run = |command, puzzle| seconds(NINEFOLD, &[command, puzzle], None);
            let [nothing, explain, times @ ..] = best_of(
                options.rounds,
                [
                    &|| seconds("true", &[], None),
                    &|| run("explain", &line),
                    &|| run("hint", &line),
                    &|| run("diagnose", &line),
                    &|| run("diagnose", &broken),
                ],
            )?;
            base += explain.max(nothing);
            for (index, time) in times.into_iter().enumerate() {
                totals[index] += time;
                worst[index] = worst[index].max(time / explain.max(nothing));
            }
        }
        let mean = |total: f64| total * 1e3 / count as f64;
        println!("{set}: explain {:.2} ms", mean(base));
        for ((name, total), worst) in names.iter().zip(totals).zip(worst) {
            println!(
                "  {name}: {:.2} ms, {:.2}x, at worst {worst:.1}x",
                mean(total),
                total / base
            );
        }
    }
    let empty = seconds(NINEFOLD, &["diagnose", &".".repeat(81)], None)?;
    println!("diagnose on the empty grid: {empty:.2} s");
    Ok(())
}
