//! One pass over the statements: labels, macros, conditions and instructions.

use std::collections::HashMap;

use crate::encode::Encoder;
use crate::error::Parsed;
use crate::image::Command;
use crate::isa::Instruction;
use crate::layout::{Cursor, Layout, TEXT};
use crate::preprocess::Line;
use crate::text::{is_symbol, is_word, split, take};
use crate::{Error, Result};

const MAX_PASSES: usize = 32;
const MAX_MACRO_DEPTH: usize = 64;
const MAX_STATEMENTS: usize = 200_000;

/// What the caller asked for.
pub struct Settings<'a> {
    /// Whether the overlay header takes up the room that it does under libdragon.
    pub overlay: bool,
    pub slots: &'a [Vec<String>],
}

#[derive(Clone)]
struct Macro {
    /// Names with their default values.
    parameters: Vec<(String, String)>,
    body: Vec<Line>,
}

pub struct Pass<'a> {
    pub settings: &'a Settings<'a>,
    pub cursor: Cursor<'a>,
    pub commands: Vec<Command>,
    /// The section that `.text` returns to.
    pub code_section: usize,
    pub may_use_at: bool,
    pub may_expand: bool,
    pub auto_align: bool,
    in_delay_slot: bool,
    macros: HashMap<String, Macro>,
    macro_calls: usize,
    statements: usize,
    /// Errors count only once the layout has settled: before, a symbol may just be unknown.
    first_error: Option<Error>,
    /// The first in a statement that uses a later symbol. It may only follow from a later error,
    /// which left that symbol undefined or in the wrong place, so any other is reported instead.
    first_symptom: Option<Error>,
}

/// Runs passes until the layout settles.
pub fn assemble(file: &str, lines: &[Line], settings: &Settings) -> Result<(Layout, Vec<Command>)> {
    let mut previous = Layout::default();
    for _ in 0..MAX_PASSES {
        let mut pass = Pass {
            settings,
            cursor: Cursor::new(&previous),
            commands: Vec::new(),
            code_section: TEXT,
            may_use_at: true,
            may_expand: true,
            auto_align: true,
            in_delay_slot: false,
            macros: HashMap::new(),
            macro_calls: 0,
            statements: 0,
            first_error: None,
            first_symptom: None,
        };
        pass.run(lines, 0)?;
        let Pass {
            cursor: Cursor { layout, .. },
            commands,
            first_error,
            first_symptom,
            ..
        } = pass;
        if layout == previous {
            return first_error
                .or(first_symptom)
                .map_or(Ok((layout, commands)), Err);
        }
        previous = layout;
    }
    Err(Error::in_file(
        file,
        "addresses never settle; does a size depend on a later label?",
    ))
}

/// The labels, the mnemonic and the operand text of a statement.
fn parse(mut text: &str) -> (Vec<&str>, &str, &str) {
    let mut labels = Vec::new();
    loop {
        let (word, rest) = take(text.trim_start(), is_symbol);
        match rest.trim_start().strip_prefix(':') {
            Some(after) if !word.is_empty() => text = after,
            _ => return (labels, word, rest.trim()),
        }
        labels.push(word);
    }
}

/// The index of the first of `wanted` that is not inside a nested block.
fn find_in_block(lines: &[Line], wanted: &[&str]) -> Option<usize> {
    let mut depth = 0;
    lines.iter().position(|line| {
        let name = parse(&line.text).1;
        let found = depth == 0 && wanted.contains(&name);
        depth += i32::from(matches!(name, ".macro" | ".rept" | ".if"));
        depth -= i32::from(matches!(name, ".endm" | ".endr" | ".endif"));
        found
    })
}

impl Pass<'_> {
    fn run(&mut self, mut lines: &[Line], depth: usize) -> Result<()> {
        while let Some((line, rest)) = lines.split_first() {
            lines = rest;
            self.statements += 1;
            if depth > MAX_MACRO_DEPTH || self.statements > MAX_STATEMENTS {
                return Err(line.at.error("a macro or .rept expands without end"));
            }
            let (labels, name, operands) = parse(&line.text);
            for label in labels {
                let result = self.label(label);
                self.note(line, result);
            }
            let end = match name {
                ".macro" => ".endm",
                ".rept" => ".endr",
                ".if" => ".endif",
                _ => {
                    self.statement(line, name, operands, depth)?;
                    continue;
                }
            };
            let length = find_in_block(lines, &[end])
                .ok_or_else(|| line.at.error(format!("{name} without {end}")))?;
            let body = &lines[..length];
            lines = &lines[length + 1..];
            match name {
                ".macro" => self.define_macro(operands, body),
                ".rept" => {
                    for _ in 0..self.value(line, operands).min(MAX_STATEMENTS as i64) {
                        self.run(body, depth + 1)?;
                    }
                }
                _ => self.conditional(line, body, depth)?,
            }
        }
        Ok(())
    }

    fn note<T>(&mut self, line: &Line, result: Parsed<T>) -> Option<T> {
        // What fails to define a symbol or to choose an arm is a cause, even if it looked ahead.
        let (_, name, operands) = parse(&line.text);
        let decides = operands.starts_with('=')
            || matches!(name, ".equ" | ".set" | ".if" | ".elseif" | ".rept");
        let slot = match self.cursor.looked_ahead.take() && !decides {
            true => &mut self.first_symptom,
            false => &mut self.first_error,
        };
        result
            .map_err(|message| _ = slot.get_or_insert(line.at.error(message)))
            .ok()
    }

    fn value(&mut self, line: &Line, text: &str) -> i64 {
        let result = self.cursor.evaluate(text);
        self.note(line, result).unwrap_or(0)
    }

    /// Runs the arm that applies, given the `.if`, `.elseif` or `.else` line and what follows it.
    fn conditional(&mut self, head: &Line, body: &[Line], depth: usize) -> Result<()> {
        let (_, name, condition) = parse(&head.text);
        let length = find_in_block(body, &[".else", ".elseif"]).unwrap_or(body.len());
        if name == ".else" || self.value(head, condition) != 0 {
            return self.run(&body[..length], depth + 1);
        }
        body[length..]
            .split_first()
            .map_or(Ok(()), |(head, body)| self.conditional(head, body, depth))
    }

    fn label(&mut self, name: &str) -> Parsed<()> {
        if let Some(slot) = self
            .settings
            .slots
            .iter()
            .position(|slot| slot.iter().any(|head| head == name))
        {
            if self.cursor.section < TEXT {
                return Err(format!(
                    "`{name}` starts a code segment, so it belongs in .text"
                ));
            }
            self.cursor.begin_segment(name, slot);
            self.code_section = self.cursor.section;
        }
        self.cursor.label(name)
    }

    fn define_macro(&mut self, head: &str, body: &[Line]) {
        let mut words = head.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let name = words.next().unwrap_or_default();
        let parameters = words.map(|word| word.split_once('=').unwrap_or((word, "")));
        let parameters = parameters
            .map(|(name, default)| (name.into(), default.into()))
            .collect();
        self.macros.insert(
            name.into(),
            Macro {
                parameters,
                body: body.into(),
            },
        );
    }

    fn statement(&mut self, line: &Line, name: &str, operands: &str, depth: usize) -> Result<()> {
        let arguments = split(operands, ',');
        if let Some(called) = self.macros.get(name) {
            let body = called
                .expand(&arguments, self.macro_calls)
                .map_err(|message| line.at.error(message))?;
            self.macro_calls += 1;
            return self.run(&body, depth + 1);
        }
        let result = match operands.strip_prefix('=') {
            Some(value) => self.directive(".equ", &[name, value]),
            None if name.is_empty() && operands.is_empty() => Ok(()),
            None if name.is_empty() => Err(format!("cannot read `{operands}`")),
            None if name.starts_with('.') => self.directive(name, &arguments),
            None if name.starts_with("RSPQ_") => self.overlay_header(name, &arguments),
            None => self.instruction(name, &arguments),
        };
        self.note(line, result);
        Ok(())
    }

    fn instruction(&mut self, name: &str, operands: &[&str]) -> Parsed<()> {
        if self.cursor.section < TEXT {
            return Err(format!(
                "`{name}` is no directive, and instructions belong in .text"
            ));
        }
        self.cursor.align(4);
        let encoded = Encoder::new(&self.cursor, self.may_use_at).encode(name, operands);
        // A failed instruction keeps its place, so that later addresses are right in the next pass.
        let words = encoded.as_deref().unwrap_or(&[Instruction::NOP]);
        let in_delay_slot = std::mem::replace(
            &mut self.in_delay_slot,
            words.last().is_some_and(|last| last.op.is_branch()),
        );
        for instruction in words {
            self.cursor.emit(&instruction.word.to_be_bytes())?;
        }
        match encoded?.len() {
            2.. if in_delay_slot => Err(format!(
                "`{name}` becomes several instructions in a delay slot"
            )),
            2.. if !self.may_expand => Err(format!(
                "`{name}` becomes several instructions after .set nomacro"
            )),
            _ => Ok(()),
        }
    }
}

impl Macro {
    fn expand(&self, arguments: &[&str], call: usize) -> Parsed<Vec<Line>> {
        if arguments.len() > self.parameters.len() {
            return Err(format!(
                "this macro takes {} arguments",
                self.parameters.len()
            ));
        }
        let substitute = |piece: &str| {
            let (word, rest) = take(piece, is_word);
            if let Some(index) = self
                .parameters
                .iter()
                .position(|parameter| parameter.0 == word)
            {
                let given = arguments
                    .get(index)
                    .copied()
                    .filter(|text| !text.is_empty());
                format!("{}{rest}", given.unwrap_or(&self.parameters[index].1))
            } else if let Some(rest) = piece.strip_prefix('@') {
                format!("{call}{rest}")
            } else {
                piece
                    .strip_prefix("()")
                    .map_or_else(|| format!("\\{piece}"), String::from)
            }
        };
        let expand_line = |line: &Line| {
            let mut pieces = line.text.split('\\');
            let mut text = pieces.next().unwrap_or_default().to_string();
            text.extend(pieces.map(substitute));
            Line {
                text,
                at: line.at.clone(),
            }
        };
        Ok(self.body.iter().map(expand_line).collect())
    }
}
