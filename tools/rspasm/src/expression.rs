//! Integer expressions, in the two grammars that a `.S` file mixes.

use crate::error::Parsed;
use crate::text::{is_symbol, take};

/// Which operators bind tighter, and what "true" is.
#[derive(Clone, Copy, PartialEq)]
pub enum Grammar {
    /// `#if`: as in C.
    C,
    /// Operands: as in GNU as, where `1 << 2 + 1` is 5 and a true comparison is -1.
    Gas,
}

/// Spelling, C precedence, GNU as precedence. Longer spellings come first.
#[rustfmt::skip]
const OPERATORS: [(&str, u8, u8); 18] = [
    ("||", 1, 1), ("&&", 2, 2), ("==", 6, 3), ("!=", 6, 3), ("<=", 7, 3), (">=", 7, 3),
    ("<<", 8, 6), (">>", 8, 6), ("<", 7, 3), (">", 7, 3), ("|", 3, 5), ("^", 4, 5), ("&", 5, 5),
    ("+", 9, 4), ("-", 9, 4), ("*", 10, 6), ("/", 10, 6), ("%", 10, 6),
];

const MAX_DEPTH: u32 = 100;

/// Evaluates `text`, asking `symbol` for each name.
pub fn evaluate(text: &str, grammar: Grammar, symbol: &dyn Fn(&str) -> Parsed<i64>) -> Parsed<i64> {
    let mut parser = Parser {
        rest: text,
        grammar,
        symbol,
    };
    let value = parser.binary(0, 0)?;
    match parser.rest.trim() {
        "" => Ok(value),
        rest => Err(format!("unexpected `{rest}` in `{text}`")),
    }
}

struct Parser<'a> {
    rest: &'a str,
    grammar: Grammar,
    symbol: &'a dyn Fn(&str) -> Parsed<i64>,
}

impl Parser<'_> {
    fn eat(&mut self, token: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(token);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn binary(&mut self, above: u8, depth: u32) -> Parsed<i64> {
        let mut left = self.unary(depth)?;
        loop {
            let rest = self.rest.trim_start();
            let Some(&(operator, c, gas)) = OPERATORS.iter().find(|op| rest.starts_with(op.0))
            else {
                return Ok(left);
            };
            let precedence = if self.grammar == Grammar::C { c } else { gas };
            if precedence <= above {
                return Ok(left);
            }
            self.eat(operator);
            let right = self.binary(precedence, depth)?;
            left = self.apply(operator, left, right)?;
        }
    }

    fn apply(&self, operator: &str, left: i64, right: i64) -> Parsed<i64> {
        let truth = |holds| i64::from(holds) * if self.grammar == Grammar::C { 1 } else { -1 };
        Ok(match operator {
            "/" | "%" if right == 0 => return Err("division by zero".into()),
            "<<" | ">>" if !(0..64).contains(&right) => {
                return Err(format!("cannot shift by {right}"));
            }
            "||" => i64::from(left != 0 || right != 0),
            "&&" => i64::from(left != 0 && right != 0),
            "==" => truth(left == right),
            "!=" => truth(left != right),
            "<=" => truth(left <= right),
            ">=" => truth(left >= right),
            "<" => truth(left < right),
            ">" => truth(left > right),
            "<<" => left << right,
            ">>" if self.grammar == Grammar::C => left >> right,
            ">>" => (left as u64 >> right) as i64,
            "|" => left | right,
            "^" => left ^ right,
            "&" => left & right,
            "+" => left.wrapping_add(right),
            "-" => left.wrapping_sub(right),
            "*" => left.wrapping_mul(right),
            "/" => left.wrapping_div(right),
            _ => left.wrapping_rem(right),
        })
    }

    fn unary(&mut self, depth: u32) -> Parsed<i64> {
        if depth > MAX_DEPTH {
            return Err(format!("the expression nests more than {MAX_DEPTH} deep"));
        }
        let depth = depth + 1;
        if self.eat("-") {
            Ok(self.unary(depth)?.wrapping_neg())
        } else if self.eat("+") {
            self.unary(depth)
        } else if self.eat("~") {
            Ok(!self.unary(depth)?)
        } else if self.eat("!") {
            Ok(i64::from(self.unary(depth)? == 0))
        } else if self.eat("%lo") {
            // GNU as applies these to all that follows: `%lo(X) + 4` is `%lo(X + 4)`.
            Ok(i64::from(self.binary(0, depth)? as i16))
        } else if self.eat("%hi") {
            Ok(self.binary(0, depth)?.wrapping_add(0x8000) >> 16 & 0xFFFF)
        } else if self.eat("(") {
            let value = self.binary(0, depth)?;
            self.eat(")")
                .then_some(value)
                .ok_or_else(|| "missing `)`".into())
        } else {
            self.atom()
        }
    }

    fn atom(&mut self) -> Parsed<i64> {
        let (word, rest) = take(self.rest.trim_start(), is_symbol);
        self.rest = rest;
        let (digits, suffix) = take(word, |c| c.is_ascii_digit());
        if word.is_empty() {
            Err(format!("expected a value, found `{rest}`"))
        } else if digits.is_empty() || suffix == "f" || suffix == "b" {
            (self.symbol)(word)
        } else {
            number(word).ok_or_else(|| format!("`{word}` is not an integer"))
        }
    }
}

fn number(word: &str) -> Option<i64> {
    let (digits, radix) = match word.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&word[2..], 16),
        [b'0', b'b' | b'B', ..] => (&word[2..], 2),
        [b'0', _, ..] => (&word[1..], 8),
        _ => (word, 10),
    };
    u64::from_str_radix(digits, radix)
        .ok()
        .map(|value| value as i64)
}
