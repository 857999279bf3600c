//! How many explanations a person can read, and how long they are. See docs/performance.md.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Parser;
use cpu_time::ThreadTime;
use itertools::Itertools;
use ninefold::{Budget, Explainer, Explanation, Puzzle, Report, Step, Verifier};

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

const MOST_WORDS_IN_A_STEP: usize = 250;
const MOST_NAMES_IN_A_STEP: usize = 60;
const MOST_WORDS: usize = 5000;
/// A puzzle has named rules only if it has none of these.
const OWN_RULES: [&str; 8] = [
    "NFA",
    "Pair",
    "PairX",
    "Or",
    "And",
    "Var",
    "Replicate",
    "Regex",
];
const BANDS: [(f64, f64); 3] = [(7.1, 9.0), (9.1, 10.5), (10.6, 20.0)];

#[derive(Parser)]
struct Args {
    /// The tables to fill in
    #[arg(default_values = ["handmade", "fpuzzles", "classic"])]
    sets: Vec<String>,
    /// The folder of shared data
    #[arg(long, default_value = "../shared")]
    data: PathBuf,
    /// The seconds of processor time that a puzzle may take
    #[arg(long, default_value_t = 8)]
    seconds: u64,
    /// Take every so many variants, from the one numbered by `--first`
    #[arg(long, default_value_t = 1)]
    every: usize,
    #[arg(long, default_value_t = 0)]
    first: usize,
    /// How many classic puzzles to take, evenly spread, from each band
    #[arg(long, value_delimiter = ',', default_value = "101,51,21")]
    classics: Vec<usize>,
    /// Write each explanation into this folder
    #[arg(long)]
    keep: Option<PathBuf>,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Default)]
struct Measure {
    is_readable: bool,
    words: usize,
    words_beyond_singles: usize,
    seconds: f64,
}

fn words(step: &Step) -> usize {
    step.to_string().split_whitespace().count()
}

fn rows(path: &Path) -> Fallible<Vec<Vec<String>>> {
    let text =
        std::fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let row = |line: &str| line.split('\t').map(String::from).collect();
    Ok(text.lines().skip(1).map(row).collect())
}

impl Args {
    fn explain(&self, puzzle: &Puzzle, whole: bool) -> (Explanation, f64) {
        let (start, limit) = (
            ThreadTime::now().as_duration(),
            Duration::from_secs(self.seconds),
        );
        let spent = move || ThreadTime::now().as_duration() - start;
        let budget = Budget::unlimited().stop_when(move || spent() > limit);
        let explanation = Explainer::new()
            .budget(budget)
            .whole_trials(whole)
            .explain(puzzle);
        (explanation, spent().as_secs_f64())
    }

    /// Prints one puzzle's line. One that cannot be read counts as not readable.
    fn measure(&self, name: &str, text: &str, whole: bool) -> Fallible<Measure> {
        let Ok(puzzle) = text.parse() else {
            println!("{name:40} not read");
            return Ok(Measure::default());
        };
        let (explanation, seconds) = self.explain(&puzzle, whole);
        let steps = explanation
            .steps
            .iter()
            .filter(|step| step.family != "singles");
        let beyond: usize = steps.clone().map(words).sum();
        let longest = steps.clone().map(words).max().unwrap_or(0);
        let names = steps
            .clone()
            .map(|step| step.because.len())
            .max()
            .unwrap_or(0);
        let patience = Budget::unlimited().timeout(Duration::from_secs(self.seconds));
        let verifier = Verifier::new().budget(patience);
        let faults = [
            (
                !explanation.complete || seconds > self.seconds as f64,
                "incomplete",
            ),
            (!verifier.verify(&explanation.to_json())?.valid, "REJECTED"),
            (steps.clone().any(|step| step.abridged), "abridged"),
            (longest > MOST_WORDS_IN_A_STEP, "long-step"),
            (names > MOST_NAMES_IN_A_STEP, "many-names"),
            (beyond > MOST_WORDS, "long"),
        ];
        let faults = faults
            .iter()
            .filter(|fault| fault.0)
            .map(|fault| fault.1)
            .join(" ");
        let count = steps.count();
        println!(
            "{name:40.40} {seconds:6.2} s {count:4} steps {beyond:6} words, at most {longest:5} and {names:3} names {faults}"
        );
        if let Some(folder) = &self.keep {
            let file = name.replace(|letter: char| !letter.is_alphanumeric(), "-");
            std::fs::write(folder.join(format!("{file}.txt")), explanation.to_string())?;
        }
        Ok(Measure {
            is_readable: faults.is_empty(),
            words: explanation.steps.iter().map(words).sum(),
            words_beyond_singles: beyond,
            seconds,
        })
    }

    fn variants(&self, set: &str) -> Fallible<()> {
        let rows = rows(&self.data.join(format!("variants/{set}.tsv")))?;
        let (mut all, mut named, mut longest) = (Vec::new(), Vec::new(), 0);
        for row in rows
            .iter()
            .filter(|row| row[3] == "1")
            .skip(self.first)
            .step_by(self.every)
        {
            let measure = self.measure(&row[0], &row[2], false)?;
            all.push(measure.is_readable);
            if !row[5].split(',').any(|rule| OWN_RULES.contains(&rule)) {
                named.push(measure.is_readable);
            }
            longest = longest.max(measure.words);
        }
        let share = |readable: &[bool]| {
            let (count, total) = (readable.iter().filter(|&&is| is).count(), readable.len());
            format!(
                "{count} of {total} ({:.0}%)",
                100.0 * count as f64 / total as f64
            )
        };
        println!(
            "== {set}: readable {}; with named rules only {}; longest {longest} words",
            share(&all),
            share(&named)
        );
        Ok(())
    }

    /// Trials are told whole here, so that an outline cannot pass for a short explanation.
    fn classic(&self) -> Fallible<()> {
        let rows = rows(&self.data.join("explain/se_rated.tsv"))?;
        for ((low, high), &count) in BANDS
            .into_iter()
            .zip(&self.classics)
            .filter(|band| *band.1 > 0)
        {
            let rated = rows
                .iter()
                .filter_map(|row| Some((row[1].parse::<f64>().ok()?, &row[0])));
            let band = rated
                .filter(|(rating, _)| (low..=high).contains(rating))
                .collect_vec();
            let sample = (0..count).map(|index| (index, band[index * band.len() / count]));
            let measures: Vec<Measure> = sample
                .map(|(index, (rating, line))| {
                    self.measure(&format!("SE {rating:.1} {index}"), line, true)
                })
                .try_collect()?;
            let mut words = measures
                .iter()
                .map(|measure| measure.words_beyond_singles)
                .sorted();
            let seconds: f64 = measures.iter().map(|measure| measure.seconds).sum();
            println!(
                "== SE {low:.1} to {high:.1}: median {} words, mean {:.1} ms",
                words.nth(count / 2).unwrap_or(0),
                1e3 * seconds / count as f64
            );
        }
        Ok(())
    }
}

fn main() -> Fallible<()> {
    let args = Args::parse();
    args.sets.iter().try_for_each(|set| match set.as_str() {
        "classic" => args.classic(),
        set => args.variants(set),
    })
}
