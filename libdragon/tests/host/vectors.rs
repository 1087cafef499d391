//! Writes the cartridge's kernel vectors, with the twins' results, for `rom/vectors.c`.
//!
//! Usage: `libdragon-vectors FILE`

#[path = "../../../rom/src/checks/kernels/vectors.rs"]
#[allow(dead_code, reason = "the drop-in offers only some of the kernels")]
mod inputs;

use anyhow::{Context, Result};
use fastrand::Rng;
use inputs::Shape;
use rcp::{Pixel, Rgba16, Rgba32};
use rsp::{Base, Blend, Bloom, twin};

#[derive(Clone, Copy)]
enum Call {
    Convert,
    Merge(Blend),
    MergeHalf(Blend),
    Bloom(Base, Bloom),
}

/// An image inside a border that no kernel may touch: `shape`'s, and a row above and below.
#[derive(Clone)]
struct Canvas<P> {
    shape: Shape,
    pixels: Vec<P>,
}

impl<P: Pixel> Canvas<P> {
    fn random(shape: Shape, random: &mut Rng) -> Self {
        let mut canvas = Self {
            shape,
            pixels: Vec::new(),
        };
        canvas.pixels = vec![P::zeroed(); canvas.stride() * usize::from(shape.height + 2)];
        random.fill(bytemuck::cast_slice_mut(&mut canvas.pixels));
        canvas
    }

    fn stride(&self) -> usize {
        (self.shape.left + self.shape.width + self.shape.right).into()
    }

    fn index(&self, x: usize, y: usize) -> usize {
        (y + 1) * self.stride() + usize::from(self.shape.left) + x
    }

    fn painted(mut self, paint: impl Fn(usize, usize, P) -> P) -> Self {
        for y in 0..self.shape.height.into() {
            for x in 0..self.shape.width.into() {
                let index = self.index(x, y);
                self.pixels[index] = paint(x, y, self.pixels[index]);
            }
        }
        self
    }

    fn image(&self) -> twin::Image<'_, P> {
        twin::Image {
            pixels: &self.pixels[self.index(0, 0)..],
            width: self.shape.width.into(),
            height: self.shape.height.into(),
            stride: self.stride(),
        }
    }
}

struct Vectors {
    bytes: Vec<u8>,
    random: Rng,
}

impl Vectors {
    fn layer(&mut self, shape: Shape) -> Canvas<Rgba32> {
        Canvas::random(shape, &mut self.random).painted(inputs::dimmed)
    }

    fn scene(&mut self, shape: Shape) -> Canvas<Rgba16> {
        Canvas::random(shape, &mut self.random)
    }

    fn words(&mut self, words: &[u32]) {
        self.bytes
            .extend(words.iter().flat_map(|word| word.to_be_bytes()));
    }

    fn canvas<P: Pixel>(&mut self, canvas: &Canvas<P>) {
        let Shape {
            width,
            height,
            left,
            right,
        } = canvas.shape;
        self.words(&[width, height, left, right].map(u32::from));
        self.bytes.extend(bytemuck::cast_slice(&canvas.pixels));
    }

    /// A `vector_t`, the layer, the scene and what the scene must become.
    fn add(&mut self, call: Call, layer: &Canvas<Rgba32>, scene: Canvas<Rgba16>) {
        let image = layer.image();
        let before = scene.clone();
        let mut header = [0; 7];
        let after = match call {
            Call::Convert => scene.painted(|x, y, _| twin::convert(image.at(x, y))),
            Call::Merge(blend) => {
                header[..2].copy_from_slice(&[1, blend as u32]);
                scene.painted(|x, y, pixel| twin::merge(pixel, image.at(x, y), blend))
            }
            Call::MergeHalf(blend) => {
                header[..2].copy_from_slice(&[2, blend as u32]);
                scene.painted(|x, y, pixel| twin::merge_half(pixel, &image, x, y, blend))
            }
            Call::Bloom(base, bloom) => {
                let bloomed = twin::Bloomed::new(image, bloom);
                let pixels = (image.width * image.height) as u64;
                let replace = base == Base::Black;
                header = [
                    3,
                    0,
                    bloom.exposure.bits().into(),
                    bloom.strength.bits().into(),
                    bloom.threshold.into(),
                    replace.into(),
                    (bloomed.sums().iter().sum::<u64>() * 16 / pixels) as u32,
                ];
                let base = |pixel| if replace { Rgba16::BLACK } else { pixel };
                scene.painted(|x, y, pixel| bloomed.pixel(base(pixel), x, y))
            }
        };
        self.words(&header);
        self.canvas(layer);
        self.canvas(&before);
        self.canvas(&after);
    }
}

fn main() -> Result<()> {
    let path = std::env::args_os()
        .nth(1)
        .context("usage: libdragon-vectors FILE")?;
    let mut all = Vectors {
        bytes: Vec::new(),
        random: Rng::with_seed(inputs::SEED),
    };
    for shape in inputs::EVERY_VALUE {
        let (layer, scene) = (
            all.layer(shape).painted(inputs::every_value),
            all.scene(shape),
        );
        all.add(Call::Convert, &layer, scene);
    }
    for (from, to) in inputs::shapes() {
        for call in inputs::BLENDS
            .map(Call::Merge)
            .into_iter()
            .chain([Call::Convert])
        {
            let (layer, scene) = (all.layer(from), all.scene(to));
            all.add(call, &layer, scene);
        }
    }
    for blend in inputs::BLENDS {
        let layer = all
            .layer(inputs::EVERY_SUM)
            .painted(inputs::every_sum_layer);
        let scene = all
            .scene(inputs::EVERY_SUM)
            .painted(inputs::every_sum_scene);
        all.add(Call::Merge(blend), &layer, scene);
        for (width, height, _) in inputs::HALVES {
            let layer = all.layer(Shape::part(width / 2, height.div_ceil(2), 2, 4));
            let scene = all.scene(Shape::part(width, height, 4, 4));
            all.add(Call::MergeHalf(blend), &layer, scene);
        }
    }
    for (shape, base, bloom) in inputs::blooms() {
        let (layer, scene) = (all.layer(shape).painted(inputs::patches), all.scene(shape));
        all.add(Call::Bloom(base, bloom), &layer, scene);
    }
    Ok(std::fs::write(path, all.bytes)?)
}
