//! The small convolutional network that reads one cell. `scripts/train_digits.py` makes its weights.

use std::sync::LazyLock;

use super::raster::spread;

/// The network sees a square of `SPAN` cells, in `SIDE` by `SIDE` pixels.
pub(super) const SIDE: usize = 32;
pub(super) const SPAN: f32 = 1.125;

// Its classes are a blank, the numbers 1 to 16, the letters A to G, and these.
pub(super) const LETTER_A: usize = 17;
pub(super) const ZERO: usize = 24;
pub(super) const MARKS: usize = 25;
/// A digit on its side or upside down.
pub(super) const TURNED: usize = 26;
const CLASSES: usize = 27;

/// What the network sees in a cell.
#[derive(Clone)]
pub(super) struct Sight {
    /// The probability of each class.
    pub classes: [f32; CLASSES],
    /// The log odds that the digit is handwritten.
    pub handwritten: f32,
    /// The log odds that a cage, a line or a sign is drawn in the cell.
    pub ruled: f32,
}

impl Sight {
    pub(super) fn mean(sights: &[Self]) -> Self {
        let mean = |part: &dyn Fn(&Self) -> f32| spread(sights.iter().map(part)).0;
        Self {
            classes: std::array::from_fn(|class| mean(&|sight| sight.classes[class])),
            handwritten: mean(&|sight| sight.handwritten),
            ruled: mean(&|sight| sight.ruled),
        }
    }
}

/// Outputs are summed this many at a time, in registers.
const BLOCK: usize = 16;

struct Layer {
    kernel: usize,
    inputs: usize,
    stride: usize,
    padding: usize,
    /// For each block of outputs: its biases, and its weights by row, column and input.
    blocks: Vec<([f32; BLOCK], Vec<[f32; BLOCK]>)>,
}

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let mut bytes: &[u8] = include_bytes!("digits.bin");
    let mut layers = Vec::new();
    while let Some((shape, rest)) = bytes.split_first_chunk() {
        let [kernel, inputs, outputs, stride, padding] = shape.map(usize::from);
        let (numbers, rest) = rest.split_at(8 * outputs);
        let (weights, rest) = rest.split_at(kernel * kernel * inputs * outputs);
        let number = |index: usize| f32::from_le_bytes(numbers.as_chunks().0[index]);
        let block = |first: usize| {
            let each = |value: &dyn Fn(usize) -> f32| {
                std::array::from_fn(|i| value((first + i).min(outputs - 1)))
            };
            let scaled = |row: &[u8]| each(&|output| f32::from(row[output] as i8) * number(output));
            let biases = each(&|output| number(outputs + output));
            (biases, weights.chunks(outputs).map(scaled).collect())
        };
        layers.push(Layer {
            kernel,
            inputs,
            stride,
            padding,
            blocks: (0..outputs).step_by(BLOCK).map(block).collect(),
        });
        bytes = rest;
    }
    layers
});

impl Layer {
    /// Convolves a square of pixels. Inputs up to `floor` count as zero, which is both the
    /// rectifier of the layer before and a saving of half the work.
    fn apply(&self, values: &[f32], floor: f32) -> Vec<f32> {
        let side = (values.len() / self.inputs).isqrt();
        let places = (side + 2 * self.padding - self.kernel) / self.stride + 1;
        let within = |place: usize| {
            let start = place * self.stride;
            let taps =
                self.padding.saturating_sub(start)..self.kernel.min(side + self.padding - start);
            (start + taps.start - self.padding, taps)
        };
        let mut outputs = Vec::with_capacity(places * places * self.blocks.len() * BLOCK);
        let mut active = vec![(0, 0.0); self.kernel * self.kernel * self.inputs + 1];
        for place in 0..places * places {
            let ((top, rows), (left, columns)) = (within(place / places), within(place % places));
            let mut count = 0;
            for (y, row) in (top..).zip(rows) {
                let run = &values[(y * side + left) * self.inputs..][..columns.len() * self.inputs];
                for (tap, &value) in ((row * self.kernel + columns.start) * self.inputs..).zip(run)
                {
                    active[count] = (tap, value);
                    count += usize::from(value > floor);
                }
            }
            for (biases, weights) in &self.blocks {
                let mut sums = *biases;
                for &(tap, value) in &active[..count] {
                    for (sum, weight) in sums.iter_mut().zip(&weights[tap]) {
                        *sum += value * weight;
                    }
                }
                outputs.extend(sums);
            }
        }
        outputs
    }
}

/// Reads a view of a cell, in grey levels.
pub(super) fn see(view: &[f32]) -> Sight {
    let (mean, deviation) = spread(view.iter().copied());
    let scaled: Vec<f32> = view
        .iter()
        .map(|level| (level - mean) / (deviation + 4.0))
        .collect();
    let first = LAYERS[0].apply(&scaled, f32::MIN);
    let outputs = (LAYERS[1..].iter()).fold(first, |values, layer| layer.apply(&values, 0.0));
    let highest = outputs[..CLASSES].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; CLASSES] = std::array::from_fn(|class| (outputs[class] - highest).exp());
    let total: f32 = odds.iter().sum();
    Sight {
        classes: odds.map(|odds| odds / total),
        handwritten: outputs[CLASSES],
        ruled: outputs[CLASSES + 1],
    }
}
