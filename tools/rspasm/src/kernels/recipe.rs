//! The file that says which stages make each kernel. `docs/internals/rspasm.md` gives its format.

use std::path::Path;

use super::flow::Registers;
use crate::encode::register;
use crate::error::{Location, Parsed};
use crate::expression::{Grammar, evaluate};
use crate::{Error, Result};

/// The label of the innermost loop, where the time goes.
pub const LOOP: &str = "loop";

#[derive(Clone)]
pub enum Step {
    Label(String),
    /// A stage, and the label to go to if it ends in a branch that the kernel aims.
    Stage(String, Option<String>),
    /// From here on DMEM's constants are set, and may be kept in registers.
    Prepared,
}

#[derive(Clone, Default)]
pub struct Kernel {
    /// Its family's name and its choices, joined by underscores.
    pub name: String,
    pub steps: Vec<Step>,
    /// Each word that a condition may use, and whether it holds here.
    facts: Vec<(String, bool)>,
}

#[derive(Default)]
pub struct Recipe {
    pub source: String,
    /// The scalar registers that the resident code keeps to itself.
    pub reserved: Registers,
    /// The functions that are loaded in a kernel's place as they stand.
    pub whole: Vec<String>,
    pub kernels: Vec<Kernel>,
    /// The first kernel of the family that is being read.
    family: usize,
}

impl Kernel {
    fn holds(&self, condition: &str) -> Parsed<bool> {
        let value = |word: &str| match self.facts.iter().find(|fact| fact.0 == word) {
            Some(&(_, holds)) => Ok(holds.into()),
            None => Err(format!("no `choose` or `let` above defines `{word}`")),
        };
        Ok(evaluate(condition, Grammar::C, &value)? != 0)
    }

    fn choosing(&self, chosen: &str, options: &[&str]) -> Self {
        let mut kernel = self.clone();
        kernel.name = format!("{}_{chosen}", self.name)
            .trim_start_matches('_')
            .into();
        kernel.facts.extend(
            options
                .iter()
                .map(|&option| (option.into(), option == chosen)),
        );
        kernel
    }
}

impl Recipe {
    pub fn parse(path: &Path, text: &str) -> Result<Self> {
        let mut recipe = Self {
            kernels: vec![Kernel::default()],
            ..Self::default()
        };
        let file: std::sync::Arc<str> = path.display().to_string().into();
        for (line, text) in (1..).zip(text.lines()) {
            let at = Location {
                file: file.clone(),
                line,
            };
            let words = text
                .split('#')
                .next()
                .unwrap_or_default()
                .split_whitespace();
            recipe
                .read(&Vec::from_iter(words))
                .map_err(|message| at.error(message))?;
        }
        if recipe.source.is_empty() {
            return Err(Error::in_file(file, "needs a line `source FILE.S`"));
        }
        Ok(recipe)
    }

    fn read(&mut self, words: &[&str]) -> Parsed<()> {
        match words {
            [] => {}
            ["source", name @ ..] => self.source = name.join(" "),
            ["whole", name] => self.whole.push(name.to_string()),
            ["reserve", names @ ..] => {
                for name in names {
                    self.reserved |= 1 << register(name)?;
                }
            }
            ["family", name] => {
                self.family = self.kernels.len();
                self.kernels.push(Kernel {
                    name: name.to_string(),
                    ..Kernel::default()
                });
            }
            ["choose", options @ ..] => {
                let family = self.kernels.split_off(self.family);
                let kernels = family.iter().flat_map(|kernel| {
                    options
                        .iter()
                        .map(|chosen| kernel.choosing(chosen, options))
                });
                self.kernels.extend(kernels);
            }
            ["let", name, "=", condition @ ..] => {
                for kernel in &mut self.kernels[self.family..] {
                    let holds = kernel.holds(&condition.join(" "))?;
                    kernel.facts.push((name.to_string(), holds));
                }
            }
            _ => return self.read_step(words),
        }
        Ok(())
    }

    fn read_step(&mut self, words: &[&str]) -> Parsed<()> {
        let (step, condition) = match words.iter().position(|&word| word == "if") {
            Some(at) => (&words[..at], words[at + 1..].join(" ")),
            None => (words, "1".into()),
        };
        let step = match *step {
            ["prepared"] => Step::Prepared,
            [word] if let Some(label) = word.strip_suffix(':') => Step::Label(label.into()),
            [stage] => Step::Stage(stage.into(), None),
            [stage, "->", label] => Step::Stage(stage.into(), Some(label.into())),
            _ => return Err("expected `Stage`, `Stage -> label`, `label:` or `prepared`".into()),
        };
        for kernel in &mut self.kernels[self.family..] {
            if kernel.holds(&condition)? {
                kernel.steps.push(step.clone());
            }
        }
        Ok(())
    }

    /// The functions that are not resident: the whole ones, and every stage that some kernel uses.
    pub fn segments(&self) -> Vec<&String> {
        let steps = self.kernels.iter().flat_map(|kernel| &kernel.steps);
        let stages = steps.filter_map(|step| match step {
            Step::Stage(name, _) => Some(name),
            _ => None,
        });
        let mut names = Vec::from_iter(stages.chain(&self.whole));
        names.sort_unstable();
        names.dedup();
        names
    }
}
