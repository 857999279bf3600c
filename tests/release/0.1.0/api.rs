// Written by scripts/release/record_api.py. It must compile as it is.
use ninefold::*;
const _: () = {
    fn fields(x: About) { let _: (Option<String>, Option<String>, Option<String>, Option<String>,) = (x.id, x.title, x.author, x.comment,); }
    fn traits() where About: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize {}
};
const _: () = {
    fn fields(x: Alternatives) { let _: (Grid, Status, Vec<Step>, bool, Puzzle, Option<Position>,) = (x.puzzle, x.status, x.steps, x.complete, x.definition, x.position,); }
    fn traits() where Alternatives: Send + Sync + Unpin + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn fields(x: Ambiguity) { let _: (BigUint, bool, [Grid; 2], Vec<Cell>, String, bool, Vec<Cell>, Grid, usize, bool,) = (x.count, x.exact, x.solutions, x.swap, x.swap_text, x.swap_smallest, x.open_cells, x.common, x.least_additions, x.additions_proved,); }
    fn traits() where Ambiguity: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize {}
};
const _: () = {
    fn fields(x: Amendment) { let _: (String, Option<usize>, Option<Rule>, Option<Candidate>,) = (x.text, x.rule, x.replacement, x.restore,); }
    fn traits() where Amendment: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize {}
};
const _: () = {
    fn variants(x: Answer) { match x { Answer::Yes => {} Answer::No => {} Answer::Undecided => {} } }
    fn traits() where Answer: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned {}
};
const _: () = {
    fn fields(x: Area) { let _: (String, Vec<Cell>,) = (x.name, x.cells,); }
    fn traits() where Area: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned {}
};
const _: () = {
    fn new() -> Booklet { <Booklet>::new() }
    fn title(a: Booklet, b: &str) -> Booklet { <Booklet>::title(a, b) }
    fn author(a: Booklet, b: &str) -> Booklet { <Booklet>::author(a, b) }
    fn paper(a: Booklet, b: Paper) -> Booklet { <Booklet>::paper(a, b) }
    fn per_page(a: Booklet, b: usize) -> Result<Booklet, Error> { <Booklet>::per_page(a, b) }
    fn cover(a: Booklet, b: bool) -> Booklet { <Booklet>::cover(a, b) }
    fn answers(a: Booklet, b: bool) -> Booklet { <Booklet>::answers(a, b) }
    fn graded(a: Booklet, b: bool) -> Booklet { <Booklet>::graded(a, b) }
    fn rules(a: Booklet, b: bool) -> Booklet { <Booklet>::rules(a, b) }
    fn candidates(a: Booklet, b: bool) -> Booklet { <Booklet>::candidates(a, b) }
    fn symbols(a: Booklet, b: Symbols) -> Booklet { <Booklet>::symbols(a, b) }
    fn font(a: Booklet, b: Font) -> Booklet { <Booklet>::font(a, b) }
    fn budget(a: Booklet, b: Budget) -> Booklet { <Booklet>::budget(a, b) }
    fn to_pdf(a: &Booklet, b: impl IntoIterator<Item = impl Into<Record>>) -> Result<Printed, Error> { <Booklet>::to_pdf(a, b) }
    fn traits() where Booklet: Send + Sync + Unpin + Clone + std::fmt::Debug + Default {}
};
const _: () = {
    fn variants(x: Boxes) { match x { Boxes::Rectangles { rows: x_rows, columns: x_columns } => { let _: u8 = x_rows; let _: u8 = x_columns; } Boxes::Regions { 0: x_0 } => { let _: Vec<Vec<Cell>> = x_0; } Boxes::None => {} _ => {} } }
    fn traits() where Boxes: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned {}
};
const _: () = {
    fn fields(x: Braids) { let _: (Option<usize>, Option<usize>,) = (x.b, x.te_depth,); }
    fn traits() where Braids: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize {}
};
const _: () = {
    fn unlimited() -> Budget { <Budget>::unlimited() }
    fn timeout(a: Budget, b: std::time::Duration) -> Budget { <Budget>::timeout(a, b) }
    fn stop_when(a: Budget, b: impl Fn() -> bool + Send + Sync + 'static) -> Budget { <Budget>::stop_when(a, b) }
    fn work(a: Budget, b: u64) -> Budget { <Budget>::work(a, b) }
    fn is_spent(a: &Budget) -> bool { <Budget>::is_spent(a) }
    fn traits() where Budget: Send + Sync + Unpin + Clone + Default + std::fmt::Debug {}
};
const _: () = {
    fn fields(x: Candidate) { let _: (Cell, u8,) = (x.cell, x.digit,); }
    fn literal(x: Candidate) { Candidate { cell: x.cell, digit: x.digit }; }
    fn traits() where Candidate: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + From<[u8; 3]> + std::fmt::Display, [u8; 3]: From<Candidate> {}
};
const _: () = {
    fn fields(x: Canonical) { let _: (Grid, Grid, u32,) = (x.puzzle, x.canon, x.automorphisms,); }
    fn traits() where Canonical: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn fields(x: Cell) { let _: (u8, u8,) = (x.row, x.column,); }
    fn literal(x: Cell) { Cell { row: x.row, column: x.column }; }
    const fn new(a: u8, b: u8) -> Cell { <Cell>::new(a, b) }
    fn traits() where Cell: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + From<[u8; 2]> + std::fmt::Display + std::str::FromStr<Err = Error>, [u8; 2]: From<Cell> {}
};
const _: () = {
    fn fields(x: Certificate) { let _: (Grid, Status, Vec<(&'static str, String)>,) = (x.puzzle, x.status, x.files,); }
    const FILE_NAMES: &[&str] = Certificate::FILE_NAMES;
    fn verify(a: impl Fn(&str) -> Result<String, Error>) -> Result<Verification, Error> { <Certificate>::verify(a) }
    fn traits() where Certificate: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn new() -> Classes { <Classes>::new() }
    fn insert(a: &mut Classes, b: &Canonical) -> bool { <Classes>::insert(a, b) }
    fn len(a: &Classes) -> usize { <Classes>::len(a) }
    fn is_empty(a: &Classes) -> bool { <Classes>::is_empty(a) }
    fn traits() where Classes: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default {}
};
const _: () = {
    fn fields(x: Combination) { let _: (Vec<String>, u64, bool,) = (x.groups, x.solved, x.redundant,); }
    fn traits() where Combination: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize {}
};
const _: () = {
    fn fields(x: Conflict) { let _: (Vec<Candidate>, Vec<usize>, Vec<Step>,) = (x.clues, x.rules, x.steps,); }
    fn traits() where Conflict: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize {}
};
const _: () = {
    fn fields(x: Count) { let _: (Grid, BigUint, bool, bool, Option<Part>,) = (x.puzzle, x.count, x.exact, x.timed_out, x.part,); }
    fn traits() where Count: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn certify(a: &Diagnoser, b: &Puzzle) -> Certificate { <Diagnoser>::certify(a, b) }
    fn minimize(a: &Diagnoser, b: &Puzzle) -> Minimized { <Diagnoser>::minimize(a, b) }
    fn possibilities(a: &Diagnoser, b: &Puzzle) -> Possibilities { <Diagnoser>::possibilities(a, b) }
    fn new() -> Diagnoser { <Diagnoser>::new() }
    fn budget(a: Diagnoser, b: Budget) -> Diagnoser { <Diagnoser>::budget(a, b) }
    fn keep_symmetry(a: Diagnoser, b: bool) -> Diagnoser { <Diagnoser>::keep_symmetry(a, b) }
    fn diagnose(a: &Diagnoser, b: &Puzzle, c: Option<&Position>) -> Result<Diagnosis, Error> { <Diagnoser>::diagnose(a, b, c) }
    fn traits() where Diagnoser: Send + Sync + Unpin + Clone + std::fmt::Debug + Default {}
};
const _: () = {
    fn fields(x: Diagnosis) { let _: (Grid, Status, Symmetry, Option<Conflict>, Option<Ambiguity>, Option<Redundancy>, Vec<Repair>, Vec<Amendment>, bool, Option<Mistakes>, bool, Puzzle, Option<Position>,) = (x.puzzle, x.status, x.symmetry, x.conflict, x.ambiguity, x.redundancy, x.repairs, x.amendments, x.repairs_complete, x.mistakes, x.complete, x.definition, x.position,); }
    fn traits() where Diagnosis: Send + Sync + Unpin + std::fmt::Display + Clone + std::fmt::Debug + serde::Serialize + Report {}
};
const _: () = {
    fn variants(x: Engine) { match x { Engine::Auto => {} Engine::Dlx => {} Engine::Sat => {} _ => {} } }
    fn check(a: Engine, b: &Puzzle) -> Result<(), Error> { <Engine>::check(a, b) }
    fn traits() where Engine: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned {}
};
const _: () = {
    fn message<'s>(a: &'s Error) -> &'s str { <Error>::message(a) }
    fn line(a: &Error) -> Option<usize> { <Error>::line(a) }
    fn column(a: &Error) -> Option<usize> { <Error>::column(a) }
    fn traits() where Error: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display {}
};
const _: () = {
    fn fields(x: Estimate) { let _: (BigUint, BigUint, BigUint, usize, bool,) = (x.mean, x.low, x.high, x.samples, x.rough,); }
    fn traits() where Estimate: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + std::fmt::Display {}
};
const _: () = {
    fn fields(x: Estimated) { let _: (Count, Option<Estimate>, u64,) = (x.counted, x.estimate, x.seed,); }
    fn traits() where Estimated: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn new() -> Explainer { <Explainer>::new() }
    fn techniques(a: Explainer, b: &str) -> Result<Explainer, Error> { <Explainer>::techniques(a, b) }
    fn order(a: Explainer, b: Order) -> Explainer { <Explainer>::order(a, b) }
    fn assume_unique(a: Explainer, b: bool) -> Explainer { <Explainer>::assume_unique(a, b) }
    fn full(a: Explainer, b: bool) -> Explainer { <Explainer>::full(a, b) }
    fn budget(a: Explainer, b: Budget) -> Explainer { <Explainer>::budget(a, b) }
    fn explain(a: &Explainer, b: &Puzzle) -> Explanation { <Explainer>::explain(a, b) }
    fn explain_from(a: &Explainer, b: &Puzzle, c: Option<&Position>) -> Result<Explanation, Error> { <Explainer>::explain_from(a, b, c) }
    fn alternatives(a: &Explainer, b: &Puzzle, c: Option<&Position>) -> Result<Alternatives, Error> { <Explainer>::alternatives(a, b, c) }
    fn hint(a: &Explainer, b: &Puzzle, c: Option<&Position>, d: Level) -> Result<Hint, Error> { <Explainer>::hint(a, b, c, d) }
    fn why(a: &Explainer, b: &Puzzle, c: Option<&Position>, d: &str) -> Result<Why, Error> { <Explainer>::why(a, b, c, d) }
    fn traits() where Explainer: Send + Sync + Unpin + Clone + std::fmt::Debug + Default {}
};
const _: () = {
    fn fields(x: Explanation) { let _: (Grid, Status, Option<Grade>, Vec<usize>, Vec<Step>, Option<Grid>, bool, bool, Puzzle, Option<Position>,) = (x.puzzle, x.status, x.grade, x.key_steps, x.steps, x.solution, x.complete, x.timed_out, x.definition, x.position,); }
    fn traits() where Explanation: Send + Sync + Unpin + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn variants(x: Export) { match x { Export::Cnf => {} Export::Dlx => {} _ => {} } }
    fn write(a: Export, b: &Puzzle) -> Result<String, Error> { <Export>::write(a, b) }
    fn traits() where Export: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq {}
};
const _: () = {
    fn variants(x: Family) { match x { Family::Singles => {} Family::Intersections => {} Family::Subsets => {} Family::Fish => {} Family::SingleDigit => {} Family::Colouring => {} Family::Wings => {} Family::Chains => {} Family::Als => {} Family::Templates => {} Family::Uniqueness => {} Family::Exotic => {} Family::Forcing => {} Family::Rules => {} Family::Choice => {} _ => {} } }
    fn id(a: Family) -> &'static str { <Family>::id(a) }
    fn traits() where Family: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize, &'static str: From<Family> {}
};
const _: () = {
    fn new(a: Vec<u8>) -> Result<Font, Error> { <Font>::new(a) }
    fn traits() where Font: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug {}
};
const _: () = {
    fn variants(x: Format) { match x { Format::Line => {} Format::Grid => {} Format::PencilMarks => {} Format::Sukaku => {} Format::Csv => {} Format::Json => {} Format::Sdk => {} Format::Ss => {} Format::Sdx => {} Format::OpenSudoku => {} Format::Latex => {} Format::Markdown => {} Format::Hodoku => {} Format::SudokuWiki => {} Format::Exchange => {} Format::Ninefold => {} Format::FPuzzles => {} Format::Iss => {} Format::Killer => {} Format::Solo => {} Format::ColorSudoku => {} _ => {} } }
    const ALL: &[Format] = Format::ALL;
    fn is_writable(a: Format) -> bool { <Format>::is_writable(a) }
    fn traits() where Format: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = Error> {}
};
const _: () = {
    fn fields(x: Generated) { let _: (Grid, Puzzle, Grid, usize, Option<Grade>, Option<f64>, u64, u64,) = (x.puzzle, x.definition, x.solution, x.clues, x.grade, x.se, x.seed, x.index,); }
    fn traits() where Generated: Send + Sync + Unpin + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn new() -> Generator { <Generator>::new() }
    fn rule_names() -> Vec<&'static str> { <Generator>::rule_names() }
    fn grade(a: Generator, b: Grade) -> Generator { <Generator>::grade(a, b) }
    fn se(a: Generator, b: std::ops::RangeInclusive<f64>) -> Generator { <Generator>::se(a, b) }
    fn needs(a: Generator, b: &str) -> Generator { <Generator>::needs(a, b) }
    fn clues(a: Generator, b: usize) -> Generator { <Generator>::clues(a, b) }
    fn fill(a: Generator, b: f64) -> Generator { <Generator>::fill(a, b) }
    fn minimal(a: Generator, b: bool) -> Generator { <Generator>::minimal(a, b) }
    fn symmetry(a: Generator, b: Symmetry) -> Generator { <Generator>::symmetry(a, b) }
    fn pattern(a: Generator, b: &str) -> Generator { <Generator>::pattern(a, b) }
    fn size(a: Generator, b: usize) -> Generator { <Generator>::size(a, b) }
    fn shape(a: Generator, b: Shape) -> Generator { <Generator>::shape(a, b) }
    fn layout(a: Generator, b: Layout) -> Generator { <Generator>::layout(a, b) }
    fn rules(a: Generator, b: &str) -> Generator { <Generator>::rules(a, b) }
    fn graded(a: Generator, b: bool) -> Generator { <Generator>::graded(a, b) }
    fn seed(a: Generator, b: u64) -> Generator { <Generator>::seed(a, b) }
    fn start(a: Generator, b: u64) -> Generator { <Generator>::start(a, b) }
    fn threads(a: Generator, b: usize) -> Generator { <Generator>::threads(a, b) }
    fn budget(a: Generator, b: Budget) -> Generator { <Generator>::budget(a, b) }
    fn generate(a: &Generator, b: u64) -> Result<Puzzles, Error> { <Generator>::generate(a, b) }
    fn puzzle(a: &Generator, b: u64) -> Result<Option<Generated>, Error> { <Generator>::puzzle(a, b) }
    fn traits() where Generator: Send + Sync + Unpin + Clone + std::fmt::Debug + Default {}
};
const _: () = {
    fn variants(x: Grade) { match x { Grade::Easy => {} Grade::Medium => {} Grade::Hard => {} Grade::Expert => {} Grade::Extreme => {} _ => {} } }
    fn traits() where Grade: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Display {}
};
const _: () = {
    fn digits<'s>(a: &'s Grid) -> &'s [u8] { <Grid>::digits(a) }
    fn traits() where Grid: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::fmt::Display + serde::Serialize {}
};
const _: () = {
    fn fields(x: Hint) { let _: (Grid, Status, Level, HintKind, String, Vec<Area>, Option<&'static Technique>, Option<Pattern>, Option<usize>, Vec<Cell>, Option<Mistakes>, Vec<Refutation>, Vec<Step>, bool, bool, Puzzle, Option<Position>,) = (x.puzzle, x.status, x.level, x.kind, x.text, x.look, x.technique, x.pattern, x.mistake_count, x.mistake_cells, x.mistakes, x.reasons, x.steps, x.complete, x.timed_out, x.definition, x.position,); }
    fn traits() where Hint: Send + Sync + Unpin + std::fmt::Display + Clone + std::fmt::Debug + serde::Serialize + Report {}
};
const _: () = {
    fn variants(x: HintKind) { match x { HintKind::Step => {} HintKind::Mistake => {} HintKind::Solved => {} HintKind::Stuck => {} HintKind::NoSolution => {} HintKind::OutOfTime => {} _ => {} } }
    fn traits() where HintKind: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize {}
};
const _: () = {
    fn variants(x: Layout) { match x { Layout::Double => {} Layout::Twodoku => {} Layout::Triple => {} Layout::Butterfly => {} Layout::Flower => {} Layout::Sohei => {} Layout::Windmill => {} Layout::Samurai => {} Layout::Shichi => {} Layout::Gattai8 => {} Layout::TwinCorner => {} Layout::Shogun => {} Layout::Sumo => {} _ => {} } }
    const ALL: &[Layout] = Layout::ALL;
    fn id(a: Layout) -> &'static str { <Layout>::id(a) }
    fn traits() where Layout: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = Error> {}
};
const _: () = {
    fn fields(x: Lesson) { let _: (&'static Technique, Grade, Puzzle, Position, Vec<Step>,) = (x.technique, x.grade, x.definition, x.position, x.steps,); }
    fn traits() where Lesson: Send + Sync + Unpin + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    const _: () = assert!(Level::Where as i64 == 1);
    fn variants(x: Level) { match x { Level::Where => {} Level::Technique => {} Level::Pattern => {} Level::Step => {} _ => {} } }
    fn traits() where Level: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize + TryFrom<u8, Error = Error>, u8: From<Level> {}
};
const _: () = {
    fn fields(x: Line) { let _: (usize, String, Vec<Candidate>, Vec<Candidate>,) = (x.depth, x.text, x.place, x.remove,); }
    fn traits() where Line: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned {}
};
const _: () = {
    fn fields(x: Link) { let _: (Vec<Candidate>, Vec<Candidate>, bool,) = (x.from, x.to, x.strong,); }
    fn traits() where Link: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned {}
};
const _: () = {
    fn fields(x: Minimized) { let _: (Grid, Status, Option<Grid>, Vec<Candidate>, Symmetry, bool, Puzzle,) = (x.puzzle, x.status, x.minimized, x.removed, x.symmetry, x.complete, x.definition,); }
    fn traits() where Minimized: Send + Sync + Unpin + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn fields(x: MistakeGroup) { let _: (Vec<Candidate>, Vec<Cell>,) = (x.entries, x.marks,); }
    fn traits() where MistakeGroup: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize {}
};
const _: () = {
    fn fields(x: Mistakes) { let _: (Vec<Candidate>, Vec<Candidate>, Vec<MistakeGroup>,) = (x.entries, x.marks, x.groups,); }
    fn is_empty(a: &Mistakes) -> bool { <Mistakes>::is_empty(a) }
    fn count(a: &Mistakes) -> usize { <Mistakes>::count(a) }
    fn cells(a: &Mistakes) -> Vec<Cell> { <Mistakes>::cells(a) }
    fn traits() where Mistakes: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize {}
};
const _: () = {
    fn variants(x: Order) { match x { Order::Crook => {} Order::Easiest => {} _ => {} } }
    fn traits() where Order: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned {}
};
const _: () = {
    fn variants(x: Outcome) { match x { Outcome::Done => {} Outcome::No => {} Outcome::OutOfTime => {} _ => {} } }
    fn traits() where Outcome: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq {}
};
const _: () = {
    fn variants(x: Paper) { match x { Paper::A4 => {} Paper::Letter => {} _ => {} } }
    fn traits() where Paper: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned {}
};
const _: () = {
    fn new(a: u32, b: u32) -> Result<Part, Error> { <Part>::new(a, b) }
    fn traits() where Part: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize + std::str::FromStr<Err = Error> {}
};
const _: () = {
    fn fields(x: Pattern) { let _: (Vec<Area>, Vec<Cell>, Vec<Candidate>, Vec<Candidate>, Vec<Link>,) = (x.houses, x.cells, x.candidates, x.others, x.links,); }
    fn traits() where Pattern: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned {}
};
const _: () = {
    fn new(a: &Puzzle) -> Picture { <Picture>::new(a) }
    fn of_step(a: &Explanation, b: usize) -> Result<Picture, Error> { <Picture>::of_step(a, b) }
    fn position(a: Picture, b: &Position) -> Result<Picture, Error> { <Picture>::position(a, b) }
    fn solution(a: Picture, b: &Grid) -> Result<Picture, Error> { <Picture>::solution(a, b) }
    fn steps(a: Picture, b: &[Step]) -> Result<Picture, Error> { <Picture>::steps(a, b) }
    fn candidates(a: Picture, b: bool) -> Picture { <Picture>::candidates(a, b) }
    fn symbols(a: Picture, b: Symbols) -> Picture { <Picture>::symbols(a, b) }
    fn title(a: Picture, b: &str) -> Picture { <Picture>::title(a, b) }
    fn author(a: Picture, b: &str) -> Picture { <Picture>::author(a, b) }
    fn rules(a: Picture, b: bool) -> Picture { <Picture>::rules(a, b) }
    fn reasoning(a: Picture, b: bool) -> Picture { <Picture>::reasoning(a, b) }
    fn to_svg(a: &Picture) -> String { <Picture>::to_svg(a) }
    fn font(a: Picture, b: Font) -> Picture { <Picture>::font(a, b) }
    fn width(a: Picture, b: u32) -> Picture { <Picture>::width(a, b) }
    fn to_png(a: &Picture) -> Result<Printed, Error> { <Picture>::to_png(a) }
    fn to_pdf(a: &Picture) -> Result<Printed, Error> { <Picture>::to_pdf(a) }
    fn traits() where Picture: Send + Sync + Unpin + Clone + std::fmt::Debug {}
};
const _: () = {
    fn new(a: &Puzzle) -> Position { <Position>::new(a) }
    fn with_entries(a: Position, b: &Puzzle, c: &[u8]) -> Result<Position, Error> { <Position>::with_entries(a, b, c) }
    fn with_marks(a: Position, b: &Puzzle, c: &[Vec<u8>]) -> Result<Position, Error> { <Position>::with_marks(a, b, c) }
    fn entries<'s>(a: &'s Position) -> &'s Grid { <Position>::entries(a) }
    fn marks(a: &Position) -> Vec<Vec<u8>> { <Position>::marks(a) }
    fn traits() where Position: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize {}
};
const _: () = {
    fn fields(x: Possibilities) { let _: (Grid, Status, Vec<Vec<u8>>, bool,) = (x.puzzle, x.status, x.digits, x.complete,); }
    fn traits() where Possibilities: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn fields(x: Printed) { let _: (Vec<u8>, Vec<String>,) = (x.bytes, x.warnings,); }
    fn traits() where Printed: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq {}
};
const _: () = {
    fn new(a: Shape, b: Vec<Rule>, c: &[u8]) -> Result<Puzzle, Error> { <Puzzle>::new(a, b, c) }
    fn from_digits(a: &[u8]) -> Result<Puzzle, Error> { <Puzzle>::from_digits(a) }
    fn size(a: &Puzzle) -> usize { <Puzzle>::size(a) }
    fn shape<'s>(a: &'s Puzzle) -> &'s Shape { <Puzzle>::shape(a) }
    fn cells(a: &Puzzle) -> Vec<Cell> { <Puzzle>::cells(a) }
    fn rules<'s>(a: &'s Puzzle) -> &'s [Rule] { <Puzzle>::rules(a) }
    fn givens(a: &Puzzle) -> Grid { <Puzzle>::givens(a) }
    fn is_solved_by(a: &Puzzle, b: &[u8]) -> bool { <Puzzle>::is_solved_by(a, b) }
    fn traits() where Puzzle: Send + Sync + Unpin + std::str::FromStr<Err = Error> + serde::Serialize + serde::de::DeserializeOwned + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display, Record: From<Puzzle> {}
};
const _: () = {
    fn seed(a: &Puzzles) -> u64 { <Puzzles>::seed(a) }
    fn missing(a: &Puzzles) -> u64 { <Puzzles>::missing(a) }
    fn outcome(a: &Puzzles) -> Outcome { <Puzzles>::outcome(a) }
    fn traits() where Puzzles: Send + Unpin + Iterator<Item = Generated> + std::fmt::Debug {}
};
const _: () = {
    fn new() -> Rater { <Rater>::new() }
    fn budget(a: Rater, b: Budget) -> Rater { <Rater>::budget(a, b) }
    fn graded(a: Rater, b: bool) -> Rater { <Rater>::graded(a, b) }
    fn braids(a: Rater, b: bool) -> Rater { <Rater>::braids(a, b) }
    fn rate(a: &Rater, b: &Puzzle) -> Rating { <Rater>::rate(a, b) }
    fn traits() where Rater: Send + Sync + Unpin + Clone + std::fmt::Debug + Default {}
};
const _: () = {
    fn fields(x: Rating) { let _: (Grid, Status, Option<f64>, Option<f64>, Option<f64>, Option<&'static str>, Option<Grade>, Option<Braids>, bool,) = (x.puzzle, x.status, x.se, x.ep, x.ed, x.hardest, x.grade, x.braids, x.timed_out,); }
    fn traits() where Rating: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn new() -> ReadOptions { <ReadOptions>::new() }
    fn format(a: ReadOptions, b: Format) -> ReadOptions { <ReadOptions>::format(a, b) }
    fn mixed(a: ReadOptions, b: bool) -> ReadOptions { <ReadOptions>::mixed(a, b) }
    fn layout(a: ReadOptions, b: Layout) -> ReadOptions { <ReadOptions>::layout(a, b) }
    fn rules(a: ReadOptions, b: impl IntoIterator<Item = Rule>) -> ReadOptions { <ReadOptions>::rules(a, b) }
    fn regions(a: ReadOptions, b: Regions) -> ReadOptions { <ReadOptions>::regions(a, b) }
    fn read<R: std::io::Read>(a: &ReadOptions, b: R) -> Reader<R> { <ReadOptions>::read(a, b) }
    fn read_one(a: &ReadOptions, b: impl AsRef<[u8]>) -> Result<Record, Error> { <ReadOptions>::read_one(a, b) }
    fn traits() where ReadOptions: Send + Sync + Unpin + Clone + std::fmt::Debug + Default {}
};
const _: () = {
    fn traits() where Reader<std::fs::File>: Send + Sync + Unpin + Iterator<Item = Result<Record, Error>> {}
};
const _: () = {
    fn fields(x: Record) { let _: (Puzzle, Option<Position>, usize, About, Option<String>, Vec<String>,) = (x.puzzle, x.position, x.line, x.about, x.solution, x.warnings,); }
    fn with_entries(a: Record, b: impl AsRef<[u8]>) -> Result<Record, Error> { <Record>::with_entries(a, b) }
    fn with_marks(a: Record, b: impl AsRef<[u8]>) -> Result<Record, Error> { <Record>::with_marks(a, b) }
    fn check_solution(a: &Record) -> Option<Result<(), Error>> { <Record>::check_solution(a) }
    fn traits() where Record: Send + Sync + Unpin + Clone + std::fmt::Debug + From<Puzzle> + std::str::FromStr<Err = Error> {}
};
const _: () = {
    fn fields(x: Redundancy) { let _: (Vec<Candidate>, Vec<usize>, bool,) = (x.givens, x.rules, x.minimal,); }
    fn traits() where Redundancy: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize {}
};
const _: () = {
    fn fields(x: Refutation) { let _: (Mistakes, Position, Vec<Step>,) = (x.mistake, x.position, x.steps,); }
    fn traits() where Refutation: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize {}
};
const _: () = {
    fn traits() where Regions: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::str::FromStr<Err = Error> {}
};
const _: () = {
    fn fields(x: Repair) { let _: (RepairKind, Vec<Candidate>, Vec<Candidate>, String, Grid, Symmetry,) = (x.kind, x.remove, x.add, x.text, x.puzzle, x.symmetry,); }
    fn traits() where Repair: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize {}
};
const _: () = {
    fn variants(x: RepairKind) { match x { RepairKind::Digit => {} RepairKind::Move => {} RepairKind::Swap => {} RepairKind::Shift => {} RepairKind::Remove => {} RepairKind::Add => {} _ => {} } }
    fn traits() where RepairKind: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize {}
};
#[derive(serde::Serialize)] struct Own;
impl std::fmt::Display for Own { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str("") } }
impl Report for Own { fn outcome(&self) -> Outcome { Outcome::Done } }
fn report(a: impl Report) -> (Outcome, String, String) { (a.outcome(), a.to_json(), a.to_string()) }
const _: () = {
    fn fields(x: Rule) { let _: (RuleKind, Vec<Cell>, Vec<Cell>, Option<u16>, Vec<u8>,) = (x.kind, x.cells, x.others, x.value, x.digits,); }
    fn new(a: RuleKind) -> Rule { <Rule>::new(a) }
    fn with_cells(a: Rule, b: impl IntoIterator<Item = Cell>) -> Rule { <Rule>::with_cells(a, b) }
    fn with_others(a: Rule, b: impl IntoIterator<Item = Cell>) -> Rule { <Rule>::with_others(a, b) }
    fn with_value(a: Rule, b: impl Into<Option<u16>>) -> Rule { <Rule>::with_value(a, b) }
    fn with_digits(a: Rule, b: impl IntoIterator<Item = u8>) -> Rule { <Rule>::with_digits(a, b) }
    fn traits() where Rule: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::str::FromStr<Err = Error> + Clone + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Display {}
};
const _: () = {
    fn variants(x: RuleKind) { match x { RuleKind::Diagonal => {} RuleKind::DiagonalDown => {} RuleKind::DiagonalUp => {} RuleKind::Windoku => {} RuleKind::DisjointGroups => {} RuleKind::ExtraRegion => {} RuleKind::AntiKnight => {} RuleKind::AntiKing => {} RuleKind::Cage => {} RuleKind::GreaterThan => {} RuleKind::Thermometer => {} RuleKind::Minimum => {} RuleKind::Maximum => {} RuleKind::Consecutive => {} RuleKind::Difference => {} RuleKind::Ratio => {} RuleKind::Xv => {} RuleKind::NonConsecutive => {} RuleKind::AntiConsecutive => {} RuleKind::NegativeRatio => {} RuleKind::NegativeXv => {} RuleKind::Odd => {} RuleKind::Even => {} RuleKind::Candidates => {} RuleKind::Arrow => {} RuleKind::LittleKiller => {} RuleKind::Sandwich => {} RuleKind::Palindrome => {} RuleKind::Clone => {} RuleKind::Renban => {} RuleKind::Whisper => {} RuleKind::Quadruple => {} RuleKind::Between => {} RuleKind::RegionSum => {} _ => {} } }
    const ALL: &[RuleKind] = RuleKind::ALL;
    fn id(a: RuleKind) -> &'static str { <RuleKind>::id(a) }
    fn traits() where RuleKind: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = Error> + serde::Serialize + serde::de::DeserializeOwned {}
};
const _: () = {
    fn with_layout(a: Shape, b: Layout) -> Result<Shape, Error> { <Shape>::with_layout(a, b) }
    fn layout(a: &Shape) -> Option<Layout> { <Shape>::layout(a) }
    fn square(a: usize) -> Shape { <Shape>::square(a) }
    fn with_boxes(a: Shape, b: Boxes) -> Shape { <Shape>::with_boxes(a, b) }
    fn with_grids(a: Shape, b: Vec<(u8, u8)>) -> Shape { <Shape>::with_grids(a, b) }
    fn size(a: &Shape) -> usize { <Shape>::size(a) }
    fn boxes<'s>(a: &'s Shape) -> &'s Boxes { <Shape>::boxes(a) }
    fn grids<'s>(a: &'s Shape) -> &'s [(u8, u8)] { <Shape>::grids(a) }
    fn traits() where Shape: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned {}
};
const _: () = {
    fn fields(x: Shuffled) { let _: (Grid, Option<Status>, Option<Grid>,) = (x.puzzle, x.status, x.solution,); }
    fn traits() where Shuffled: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn with_solution(a: Shuffles, b: &Solved) -> Result<Shuffles, Error> { <Shuffles>::with_solution(a, b) }
    fn traits() where Shuffles: Send + Sync + Unpin + Clone + std::fmt::Debug + Iterator<Item = Shuffled> {}
};
const _: () = {
    fn fields(x: Solutions) { let _: (Grid, Vec<Grid>, bool, bool,) = (x.puzzle, x.solutions, x.exact, x.timed_out,); }
    fn traits() where Solutions: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn fields(x: Solved) { let _: (Grid, Status, Option<Grid>,) = (x.puzzle, x.status, x.solution,); }
    fn traits() where Solved: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn fields(x: SolvedDigits) { let _: (Status, Option<[u8; 81]>,) = (x.status, x.solution,); }
    fn traits() where SolvedDigits: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq {}
};
const _: () = {
    fn threads(a: Solver, b: usize) -> Solver { <Solver>::threads(a, b) }
    fn cache_bytes(a: Solver, b: usize) -> Solver { <Solver>::cache_bytes(a, b) }
    fn part(a: Solver, b: Part) -> Solver { <Solver>::part(a, b) }
    fn count(a: &Solver, b: &Puzzle) -> Count { <Solver>::count(a, b) }
    fn count_with_progress(a: &Solver, b: &Puzzle, c: impl Fn(f64) + Sync) -> Count { <Solver>::count_with_progress(a, b, c) }
    fn estimate(a: &Solver, b: &Puzzle, c: u64) -> Estimated { <Solver>::estimate(a, b, c) }
    fn unique_many(a: &Solver, b: &[[u8; 81]]) -> Result<Vec<Status>, Error> { <Solver>::unique_many(a, b) }
    fn solve_many(a: &Solver, b: &[[u8; 81]]) -> Result<Vec<SolvedDigits>, Error> { <Solver>::solve_many(a, b) }
    fn new() -> Solver { <Solver>::new() }
    fn engine(a: Solver, b: Engine) -> Solver { <Solver>::engine(a, b) }
    fn budget(a: Solver, b: Budget) -> Solver { <Solver>::budget(a, b) }
    fn limit(a: Solver, b: u64) -> Solver { <Solver>::limit(a, b) }
    fn unique(a: &Solver, b: &Puzzle) -> Uniqueness { <Solver>::unique(a, b) }
    fn solve(a: &Solver, b: &Puzzle) -> Solved { <Solver>::solve(a, b) }
    fn solve_all(a: &Solver, b: &Puzzle) -> Solutions { <Solver>::solve_all(a, b) }
    fn for_each_solution(a: &Solver, b: &Puzzle, c: impl FnMut(Grid) -> std::ops::ControlFlow<()>) -> Count { <Solver>::for_each_solution(a, b, c) }
    fn traits() where Solver: Send + Sync + Unpin + Clone + std::fmt::Debug + Default {}
};
const _: () = {
    fn variants(x: Status) { match x { Status::Unique => {} Status::Multiple => {} Status::None => {} Status::Unknown => {} } }
    fn as_str(a: Status) -> &'static str { <Status>::as_str(a) }
    fn traits() where Status: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Display {}
};
const _: () = {
    fn fields(x: Step) { let _: (&'static str, &'static str, &'static str, String, Vec<Candidate>, Vec<Candidate>, Vec<String>, bool, bool, Vec<Line>, Option<String>, Pattern,) = (x.technique, x.family, x.name, x.text, x.place, x.remove, x.because, x.assumes_unique, x.contradiction, x.lines, x.notation, x.pattern,); }
    fn traits() where Step: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + serde::de::DeserializeOwned + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + std::fmt::Display {}
};
const _: () = {
    fn new() -> Study { <Study>::new() }
    fn techniques(a: Study, b: &str) -> Result<Study, Error> { <Study>::techniques(a, b) }
    fn combine(a: Study, b: &str) -> Result<Study, Error> { <Study>::combine(a, b) }
    fn assume_unique(a: Study, b: bool) -> Study { <Study>::assume_unique(a, b) }
    fn clock(a: Study, b: fn() -> std::time::Duration) -> Study { <Study>::clock(a, b) }
    fn budget(a: Study, b: Budget) -> Study { <Study>::budget(a, b) }
    fn run(a: &Study, b: impl IntoIterator<Item = impl std::borrow::Borrow<Puzzle>>) -> StudyReport { <Study>::run(a, b) }
    fn traits() where Study: Send + Sync + Unpin + Clone + std::fmt::Debug + Default {}
};
const _: () = {
    fn fields(x: StudyReport) { let _: (u64, u64, u64, u64, Vec<TechniqueUse>, Vec<&'static str>, Vec<Combination>,) = (x.puzzles, x.solved, x.improper, x.out_of_time, x.techniques, x.in_every_combination, x.combinations,); }
    fn to_svg(a: &StudyReport) -> String { <StudyReport>::to_svg(a) }
    fn to_csv(a: &StudyReport) -> String { <StudyReport>::to_csv(a) }
    fn traits() where StudyReport: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn variants(x: Symbols) { match x { Symbols::Digits => {} Symbols::Letters => {} Symbols::Colours => {} _ => {} } }
    fn traits() where Symbols: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned {}
};
const _: () = {
    fn variants(x: Symmetry) { match x { Symmetry::None => {} Symmetry::Rotate180 => {} Symmetry::Rotate90 => {} Symmetry::MirrorLeftRight => {} Symmetry::MirrorTopBottom => {} Symmetry::MirrorBoth => {} Symmetry::Diagonal => {} Symmetry::AntiDiagonal => {} Symmetry::DiagonalBoth => {} Symmetry::Full => {} _ => {} } }
    fn traits() where Symmetry: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Display {}
};
const _: () = {
    fn fields(x: Technique) { let _: (&'static str, Family, &'static str, &'static str,) = (x.id, x.family, x.name, x.lesson,); }
    fn all() -> &'static [&'static Technique] { <Technique>::all() }
    fn named(a: &str) -> Option<&'static Technique> { <Technique>::named(a) }
    fn grade(a: &Technique) -> Grade { <Technique>::grade(a) }
    fn traits() where Technique: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + serde::Serialize + PartialEq + Eq {}
};
const _: () = {
    fn fields(x: TechniqueUse) { let _: (&'static str, Family, Grade, u64, u64, Option<f64>, u64, u64, Option<u64>, bool,) = (x.id, x.family, x.grade, x.steps, x.puzzles, x.seconds, x.adds, x.solved, x.needed, x.redundant,); }
    fn traits() where TechniqueUse: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize {}
};
const _: () = {
    fn fields(x: Uniqueness) { let _: (Grid, Status,) = (x.puzzle, x.status,); }
    fn traits() where Uniqueness: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn fields(x: Verification) { let _: (bool, bool, bool, Option<usize>, Option<String>,) = (x.valid, x.complete, x.assumes_unique, x.step, x.reason,); }
    fn traits() where Verification: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn fields(x: Views) { let _: (Grid, Vec<Vec<Vec<u8>>>, Vec<Vec<Vec<u8>>>, Vec<Vec<Vec<u8>>>, Vec<Vec<Vec<u8>>>,) = (x.puzzle, x.rc, x.rn, x.cn, x.bn,); }
    fn traits() where Views: Send + Sync + Unpin + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn new(a: &Explanation) -> Walkthrough { <Walkthrough>::new(a) }
    fn title(a: Walkthrough, b: &str) -> Walkthrough { <Walkthrough>::title(a, b) }
    fn author(a: Walkthrough, b: &str) -> Walkthrough { <Walkthrough>::author(a, b) }
    fn followed_by(a: Walkthrough, b: Walkthrough) -> Walkthrough { <Walkthrough>::followed_by(a, b) }
    fn to_html(a: &Walkthrough) -> String { <Walkthrough>::to_html(a) }
    fn to_markdown(a: &Walkthrough) -> String { <Walkthrough>::to_markdown(a) }
    fn to_latex(a: &Walkthrough) -> String { <Walkthrough>::to_latex(a) }
    fn paper(a: Walkthrough, b: Paper) -> Walkthrough { <Walkthrough>::paper(a, b) }
    fn font(a: Walkthrough, b: Font) -> Walkthrough { <Walkthrough>::font(a, b) }
    fn to_pdf(a: &Walkthrough) -> Result<Printed, Error> { <Walkthrough>::to_pdf(a) }
    fn traits() where Walkthrough: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug {}
};
const _: () = {
    fn fields(x: Why) { let _: (Grid, Status, String, Answer, Vec<Step>, Option<Grid>, Vec<Grid>, bool, bool, bool, Puzzle, Option<Position>,) = (x.puzzle, x.status, x.claim, x.answer, x.steps, x.solution, x.solutions, x.mistake, x.complete, x.timed_out, x.definition, x.position,); }
    fn traits() where Why: Send + Sync + Unpin + Clone + std::fmt::Debug + serde::Serialize + Report + std::fmt::Display {}
};
const _: () = {
    fn new(a: Format) -> Result<Writer, Error> { <Writer>::new(a) }
    fn with_entries(a: Writer, b: bool) -> Writer { <Writer>::with_entries(a, b) }
    fn lossy(a: Writer, b: bool) -> Writer { <Writer>::lossy(a, b) }
    fn opening(a: &Writer) -> &'static str { <Writer>::opening(a) }
    fn separator(a: &Writer) -> &'static str { <Writer>::separator(a) }
    fn closing(a: &Writer) -> &'static str { <Writer>::closing(a) }
    fn write(a: &Writer, b: &Record) -> Result<Written, Error> { <Writer>::write(a, b) }
    fn traits() where Writer: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug {}
};
const _: () = {
    fn fields(x: Written) { let _: (String, Vec<String>,) = (x.text, x.warnings,); }
    fn traits() where Written: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq {}
};
fn canon(a: &Puzzle) -> Result<Canonical, Error> { ninefold::canon(a) }
fn count(a: &Puzzle) -> Count { ninefold::count(a) }
fn diagnose(a: &Puzzle) -> Diagnosis { ninefold::diagnose(a) }
fn explain(a: &Puzzle) -> Explanation { ninefold::explain(a) }
fn hint(a: &Puzzle, b: Level) -> Hint { ninefold::hint(a, b) }
fn lesson(a: &str) -> Result<Lesson, Error> { ninefold::lesson(a) }
fn minimize(a: &Puzzle) -> Minimized { ninefold::minimize(a) }
fn possibilities(a: &Puzzle) -> Possibilities { ninefold::possibilities(a) }
fn rate(a: &Puzzle) -> Rating { ninefold::rate(a) }
fn read<R: std::io::Read>(a: R) -> Reader<R> { ninefold::read(a) }
fn shuffle(a: &Puzzle, b: u64) -> Result<Shuffles, Error> { ninefold::shuffle(a, b) }
fn solve(a: &Puzzle) -> Solved { ninefold::solve(a) }
fn unique(a: &Puzzle) -> Uniqueness { ninefold::unique(a) }
fn verify(a: &str) -> Result<Verification, Error> { ninefold::verify(a) }
fn views(a: &Puzzle, b: Option<&Position>) -> Result<Views, Error> { ninefold::views(a, b) }
fn why(a: &Puzzle, b: &str) -> Result<Why, Error> { ninefold::why(a, b) }
fn write(a: &Record, b: Format) -> Result<Written, Error> { ninefold::write(a, b) }
