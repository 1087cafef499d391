//! The C preprocessor, as far as assembly sources use it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::Result;
use crate::error::{Location, Parsed};
use crate::expression::{Grammar, evaluate};
use crate::text::{self, find_outer, is_word, split, take, unquoted};

const BUILT_IN: [(&str, &str); 3] = [
    ("rsp.inc", include_str!("../include/rsp.inc")),
    ("rsp_dma.inc", include_str!("../include/rsp_dma.inc")),
    ("rsp_queue.inc", include_str!("../include/rsp_queue.inc")),
];
#[rustfmt::skip]
const DIRECTIVES: [&str; 10] =
    ["define", "undef", "include", "if", "ifdef", "ifndef", "elif", "else", "endif", "error"];
const MAX_INCLUDE_DEPTH: usize = 32;

/// A statement without comments and with defines expanded.
#[derive(Clone)]
pub struct Line {
    pub text: String,
    pub at: Location,
}

struct Define {
    parameters: Option<Vec<String>>,
    body: String,
}

/// Where an `#if` stands.
#[derive(Clone, Copy, PartialEq)]
enum Branch {
    Taken,
    Waiting,
    Over,
}

/// Turns files into statements.
#[derive(Default)]
pub struct Preprocessor {
    defines: HashMap<String, Define>,
    depth: usize,
    pub lines: Vec<Line>,
    /// The included files that came from disk.
    pub included: Vec<PathBuf>,
}

impl Preprocessor {
    pub fn define(&mut self, name: &str, body: &str) {
        self.defines.insert(
            name.into(),
            Define {
                parameters: None,
                body: body.into(),
            },
        );
    }

    pub fn run(&mut self, path: &Path, source: &str) -> Result<()> {
        let file: std::sync::Arc<str> = path.display().to_string().into();
        let mut branches: Vec<(Branch, Location)> = Vec::new();
        for (line, text) in logical_lines(source) {
            let at = Location {
                file: file.clone(),
                line,
            };
            let active = branches.iter().all(|open| open.0 == Branch::Taken);
            let locate = |message| at.error(message);
            match directive(&text) {
                Some((name @ ("if" | "ifdef" | "ifndef"), rest)) => {
                    let branch = if active {
                        self.test(name, rest).map_err(locate)?
                    } else {
                        Branch::Over
                    };
                    branches.push((branch, at));
                }
                Some((name @ ("elif" | "else" | "endif"), rest)) => {
                    let (branch, opened) = branches
                        .pop()
                        .ok_or_else(|| at.error(format!("#{name} without #if")))?;
                    match (name, branch) {
                        ("endif", _) => {}
                        (_, Branch::Waiting) => {
                            branches.push((self.test(name, rest).map_err(locate)?, opened))
                        }
                        _ => branches.push((Branch::Over, opened)),
                    }
                }
                _ if !active => {}
                Some(("define", rest)) => self.parse_define(rest).map_err(locate)?,
                Some(("undef", rest)) => drop(self.defines.remove(take(rest, is_word).0)),
                Some(("include", rest)) => self.include(path, rest, &at)?,
                Some((_, message)) => return Err(at.error(message)),
                None => {
                    let expanded = self.expand(&text, &mut Vec::new()).map_err(locate)?;
                    let comment = unquoted(&expanded).find(|&(_, c)| c == '#');
                    let code = &expanded[..comment.map_or(expanded.len(), |(start, _)| start)];
                    let statements = split(code, ';').into_iter();
                    self.lines.extend(statements.map(|text| Line {
                        text: text.into(),
                        at: at.clone(),
                    }));
                }
            }
        }
        branches
            .pop()
            .map_or(Ok(()), |(_, at)| Err(at.error("#if without #endif")))
    }

    fn test(&self, directive: &str, condition: &str) -> Parsed<Branch> {
        let is_defined = |text| self.defines.contains_key(take(text, is_word).0);
        let holds = match directive {
            "else" => true,
            "ifdef" => is_defined(condition),
            "ifndef" => !is_defined(condition),
            _ => {
                let mut operand_follows = false;
                let resolved = replace_words(condition, |word| {
                    let is_operand = std::mem::replace(&mut operand_follows, word == "defined");
                    let value = || u8::from(self.defines.contains_key(word)).to_string();
                    is_operand.then(value).or(operand_follows.then(String::new))
                });
                evaluate(
                    &self.expand(&resolved, &mut Vec::new())?,
                    Grammar::C,
                    &|_| Ok(0),
                )? != 0
            }
        };
        Ok(if holds {
            Branch::Taken
        } else {
            Branch::Waiting
        })
    }

    fn parse_define(&mut self, text: &str) -> Parsed<()> {
        let (name, rest) = take(text, is_word);
        if name.is_empty() {
            return Err("#define needs a name".into());
        }
        let (parameters, body) = match rest.strip_prefix('(') {
            Some(rest) => {
                let (list, body) = rest.split_once(')').ok_or("missing `)`")?;
                (
                    Some(split(list, ',').into_iter().map(String::from).collect()),
                    body,
                )
            }
            None => (None, rest),
        };
        self.defines.insert(
            name.into(),
            Define {
                parameters,
                body: body.trim().into(),
            },
        );
        Ok(())
    }

    fn include(&mut self, from: &Path, operand: &str, at: &Location) -> Result<()> {
        if self.depth == MAX_INCLUDE_DEPTH {
            return Err(at.error(format!("#include nests more than {MAX_INCLUDE_DEPTH} deep")));
        }
        let name = take(operand.trim_start_matches(['"', '<']), |c| {
            c != '"' && c != '>'
        })
        .0;
        let (path, source) = match BUILT_IN.iter().find(|file| file.0 == name) {
            Some(&(name, source)) => (PathBuf::from(name), source.into()),
            None => {
                let path = from.with_file_name("").join(name);
                let source = text::read(&path)
                    .map_err(|error| at.error(format!("cannot include {error}")))?;
                self.included.push(path.clone());
                (path, source)
            }
        };
        self.depth += 1;
        self.run(&path, &source)?;
        self.depth -= 1;
        Ok(())
    }

    /// Expands defines, except those in `active`, which are being expanded already.
    fn expand<'a>(&'a self, mut text: &str, active: &mut Vec<&'a str>) -> Parsed<String> {
        let mut out = String::new();
        while let Some((before, word, after)) = next_word(text) {
            out += before;
            text = after;
            let define = self
                .defines
                .get_key_value(word)
                .filter(|_| !active.contains(&word));
            let (name, body) = match (define, after.trim_start().strip_prefix('(')) {
                (
                    Some((
                        name,
                        Define {
                            parameters: None,
                            body,
                        },
                    )),
                    _,
                ) => (name, body.clone()),
                (
                    Some((
                        name,
                        Define {
                            parameters: Some(parameters),
                            body,
                        },
                    )),
                    Some(call),
                ) => {
                    let end = find_outer(call, ')').ok_or("missing `)`")?;
                    text = &call[end + 1..];
                    let arguments = split(&call[..end], ',');
                    if arguments.len() != parameters.len() {
                        return Err(format!("`{name}` takes {} arguments", parameters.len()));
                    }
                    let arguments: Parsed<Vec<_>> = arguments
                        .iter()
                        .map(|text| self.expand(text, active))
                        .collect();
                    let arguments = arguments?;
                    let body = replace_words(body, |word| {
                        parameters
                            .iter()
                            .position(|name| name == word)
                            .map(|index| arguments[index].clone())
                    });
                    (name, body.split("##").map(str::trim).collect())
                }
                _ => {
                    out += word;
                    continue;
                }
            };
            active.push(name);
            out += &self.expand(&body, active)?;
            active.pop();
        }
        Ok(out + text)
    }
}

/// The text before the first word outside a string, the word, and the text after it.
fn next_word(text: &str) -> Option<(&str, &str, &str)> {
    let (start, _) = unquoted(text).find(|&(_, c)| is_word(c))?;
    let (word, after) = take(&text[start..], is_word);
    Some((&text[..start], word, after))
}

fn replace_words(mut text: &str, mut replace: impl FnMut(&str) -> Option<String>) -> String {
    let mut out = String::new();
    while let Some((before, word, after)) = next_word(text) {
        out += before;
        out += replace(word).as_deref().unwrap_or(word);
        text = after;
    }
    out + text
}

/// The name and operand of a directive. Any other line that starts with `#` is a comment.
fn directive(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = take(line.trim_start().strip_prefix('#')?.trim_start(), is_word);
    DIRECTIVES.contains(&name).then_some((name, rest.trim()))
}

/// Numbered lines, with continuations joined and comments dropped.
fn logical_lines(source: &str) -> Vec<(usize, String)> {
    let mut lines: Vec<(usize, String)> = Vec::new();
    let (mut in_comment, mut continued) = (false, false);
    for (index, mut rest) in source.lines().enumerate() {
        let (number, mut code) = lines
            .pop_if(|_| continued)
            .unwrap_or((index + 1, String::new()));
        let is_directive = directive(&code).or(directive(rest)).is_some();
        loop {
            if in_comment {
                let Some((_, after)) = rest.split_once("*/") else {
                    break;
                };
                (rest, in_comment) = (after, false);
                code.push(' ');
            }
            let opens_comment = |&(at, c): &(usize, char)| {
                (c == '#' && !is_directive)
                    || rest[at..].starts_with("//")
                    || rest[at..].starts_with("/*")
            };
            let end = unquoted(rest)
                .find(opens_comment)
                .map_or(rest.len(), |(at, _)| at);
            code += &rest[..end];
            let Some(after) = rest[end..].strip_prefix("/*") else {
                break;
            };
            (rest, in_comment) = (after, true);
        }
        continued = code.ends_with('\\');
        code.truncate(code.len() - usize::from(continued));
        lines.push((number, code));
    }
    lines
}
