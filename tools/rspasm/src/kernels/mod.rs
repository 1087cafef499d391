//! A compiler back end: makes a family of specialised kernels from one set of stages.
//!
//! A *stage* is a function of straight-line code, written in the order of thought. A
//! [recipe] says which stages make each kernel. They are [joined](link) and cut into *runs*
//! at labels and branches. Each run becomes a [graph](flow) of what must come before what; its
//! instructions are put in the order that a stored [schedule] gives, and its values get registers.
//!
//! Finding a good order is slow, so [annealing](anneal) does that ahead of time, by [`Kernels::tune`].
//! Linking trusts nothing in the stored orders: it checks each against its graph.

mod anneal;
mod flow;
mod link;
mod pipeline;
mod recipe;
mod schedule;
mod stage;
mod tune;

use std::path::{Path, PathBuf};

use crate::{Assembler, Error, Image, Result, text};
use link::Joined;
use recipe::Recipe;
use schedule::Schedules;

/// The kernels that a recipe file describes.
pub struct Kernels {
    /// The resident code, with the segments that are loaded whole.
    image: Image,
    kernels: Vec<Joined>,
    recipe_path: PathBuf,
    /// `schedules.txt`, beside the recipe.
    schedules_path: PathBuf,
}

impl Kernels {
    /// Reads a recipe, assembles the source that it names, and joins each kernel's stages.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let recipe = Recipe::parse(path, &text::read(path)?)?;
        let source = Assembler::open(path.with_file_name(&recipe.source))?;
        let mut image = source.slot(&recipe.segments()).program()?;
        let kernels = recipe.kernels.iter().map(|kernel| {
            Joined::new(&image, kernel, recipe.reserved).map_err(|problem| {
                Error::in_file(path.display(), format!("{}: {problem}", kernel.name))
            })
        });
        let kernels = kernels.collect::<Result<_>>()?;
        image
            .segments
            .retain(|segment| recipe.whole.contains(&segment.name));
        let schedules_path = path.with_file_name("schedules.txt");
        image.sources.extend([path.into(), schedules_path.clone()]);
        Ok(Self {
            image,
            kernels,
            recipe_path: path.into(),
            schedules_path,
        })
    }

    /// The program, whose segments are those that the recipe keeps whole, and then each kernel.
    /// Fails if some code has no schedule.
    pub fn link(&self) -> Result<Image> {
        let schedules = Schedules::read(&self.schedules_path)?;
        let mut image = self.image.clone();
        for kernel in &self.kernels {
            let segment = kernel.link(&schedules).map_err(|problem| {
                let (name, recipe) = (&kernel.name, self.recipe_path.display());
                let message = match problem {
                    link::Problem::Unscheduled => format!(
                        "has no schedule that fits kernel {name}; run `rspasm tune {recipe}`"
                    ),
                    link::Problem::TooLong(bytes) => {
                        format!("kernel {name} needs {bytes} bytes more than IMEM has")
                    }
                };
                Error::in_file(self.schedules_path.display(), message)
            })?;
            image.segments.push(segment);
        }
        let ends = image
            .segments
            .iter()
            .map(|code| usize::from(code.offset) + code.text.len());
        image.imem_bytes = ends.max().unwrap_or(image.text.len());
        Ok(image)
    }
}
