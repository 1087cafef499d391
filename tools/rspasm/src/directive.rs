//! Directives, and the `RSPQ_*` macros that make an overlay's header.

use crate::encode::in_range;
use crate::error::Parsed;
use crate::image::Command;
use crate::layout::{BSS, DATA, IMEM};
use crate::pass::Pass;

/// The most that a list entry of the dispatcher carries.
const MAX_COMMAND_BYTES: i64 = 48;
/// The larger of the fixed parts of libdragon's overlay header, on its `preview` branch.
const HEADER_BYTES: i64 = 16;

impl Pass<'_> {
    pub fn directive(&mut self, name: &str, operands: &[&str]) -> Parsed<()> {
        let cursor = &mut self.cursor;
        match (name, operands) {
            (".text", []) => self.enter(self.code_section),
            (".data", []) => self.enter(DATA),
            (".bss", []) => self.enter(BSS),
            (".section", [section]) => self.directive(section, &[])?,
            (".set", [option]) => self.option(option)?,
            (".equ" | ".set", [symbol, value]) => {
                let value = cursor.evaluate(value)?;
                cursor.layout.symbols.insert(symbol.to_string(), value);
            }
            (".text" | ".data" | ".bss", _) => {
                return Err(format!(
                    "`{name}` takes no operand: there are no subsections"
                ));
            }
            (".align", [power]) => {
                let power = in_range(cursor.evaluate(power)?, 0..=12)?;
                self.auto_align = power != 0;
                cursor.align(1 << power);
            }
            (".balign", [bytes]) => match in_range(cursor.evaluate(bytes)?, 0..=4096)?.max(1) {
                bytes if bytes.is_power_of_two() => cursor.align(bytes as usize),
                bytes => {
                    return Err(format!(
                        "`.balign` needs a power of two, and {bytes} is none"
                    ));
                }
            },
            (".byte", _) => self.integers(1, operands)?,
            (".half" | ".hword" | ".short", _) => self.integers(2, operands)?,
            (".word" | ".long" | ".int", _) => self.integers(4, operands)?,
            (".quad" | ".dword", _) => self.integers(8, operands)?,
            (".ascii" | ".asciz", _) => {
                for operand in operands {
                    cursor.emit(&string(operand)?)?;
                    cursor.fill(i64::from(name == ".asciz"), 0)?;
                }
            }
            (".ds.b" | ".space" | ".skip", [count]) => cursor.fill(cursor.evaluate(count)?, 0)?,
            (".ds.w", [count]) => cursor.fill(cursor.evaluate(count)?.saturating_mul(2), 0)?,
            (".ds.l", [count]) => cursor.fill(cursor.evaluate(count)?.saturating_mul(4), 0)?,
            (".space" | ".skip", [count, byte]) => {
                cursor.fill(cursor.evaluate(count)?, cursor.evaluate(byte)? as u8)?
            }
            (".org", [offset]) => {
                let used = cursor.layout.sections[cursor.section].bytes.len() as i64;
                let gap = cursor.evaluate(offset)?.saturating_sub(used);
                if gap < 0 {
                    return Err(format!(
                        ".org cannot move back: {used} bytes come before it"
                    ));
                }
                cursor.fill(gap, 0)?;
            }
            (".error", [message]) => return Err(String::from_utf8_lossy(&string(message)?).into()),
            (".globl" | ".global" | ".func" | ".endfunc", _) => {}
            _ => {
                return Err(format!(
                    "unknown directive `{name}` with {} operands",
                    operands.len()
                ));
            }
        }
        Ok(())
    }

    fn enter(&mut self, section: usize) {
        self.cursor.enter(section);
        self.auto_align = true;
    }

    fn option(&mut self, option: &str) -> Parsed<()> {
        match option {
            "at" | "noat" => self.may_use_at = option == "at",
            "macro" | "nomacro" => self.may_expand = option == "macro",
            "noreorder" => {}
            "reorder" => {
                return Err(".set reorder is not supported: fill delay slots yourself".into());
            }
            _ => return Err(format!("unknown option `.set {option}`")),
        }
        Ok(())
    }

    fn integers(&mut self, bytes: usize, operands: &[&str]) -> Parsed<()> {
        if self.auto_align && bytes > 1 {
            self.cursor.align(bytes);
        }
        let limit = if bytes == 8 {
            i64::MAX
        } else {
            (1 << (8 * bytes)) - 1
        };
        let mut result = Ok(());
        for operand in operands {
            let value = self
                .cursor
                .evaluate(operand)
                .and_then(|value| in_range(value, !(limit >> 1)..=limit).map(|_| value));
            // A failed value keeps its place, as a failed instruction does.
            self.cursor
                .emit(&value.clone().unwrap_or(0).to_be_bytes()[8 - bytes..])?;
            result = result.and(value.map(drop));
        }
        result
    }

    /// Our dispatcher reads no header. An overlay still reserves its bytes, so that what fits here
    /// fits under libdragon.
    pub fn overlay_header(&mut self, name: &str, operands: &[&str]) -> Parsed<()> {
        let reserve = |pass: &mut Self, bytes| {
            pass.cursor
                .fill(if pass.settings.overlay { bytes } else { 0 }, 0)
        };
        match (name, operands) {
            ("RSPQ_BeginOverlayHeader", []) => reserve(self, HEADER_BYTES)?,
            ("RSPQ_DefineCommand", [function, bytes]) => {
                reserve(self, 2)?;
                self.define_command(function, bytes)?;
            }
            ("RSPQ_EndOverlayHeader", []) => reserve(self, 2)?,
            ("RSPQ_BeginSavedState", []) => self.cursor.align(16),
            ("RSPQ_EndSavedState", []) => self.cursor.align(8),
            ("RSPQ_EmptySavedState", []) => {
                self.cursor.align(16);
                reserve(self, 8)?;
            }
            _ => {
                return Err(format!(
                    "unknown macro `{name}` with {} operands",
                    operands.len()
                ));
            }
        }
        Ok(())
    }

    fn define_command(&mut self, function: &str, bytes: &str) -> Parsed<()> {
        let bytes = self.cursor.evaluate(bytes)?;
        if self.settings.overlay && (bytes % 4 != 0 || !(0..=MAX_COMMAND_BYTES).contains(&bytes)) {
            return Err(format!(
                "`{function}` takes {bytes} bytes; a command is whole words, {MAX_COMMAND_BYTES} bytes at most"
            ));
        }
        let entry = self.cursor.evaluate(function)?;
        if entry < IMEM {
            return Err(format!("`{function}` is not a label in .text"));
        }
        self.commands.push(Command {
            name: function.into(),
            entry: (entry - IMEM) as u16,
            bytes: bytes as u16,
        });
        Ok(())
    }
}

fn string(literal: &str) -> Parsed<Vec<u8>> {
    let inner = literal
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    let mut source = inner
        .ok_or_else(|| format!("expected a quoted string, found `{literal}`"))?
        .bytes();
    let mut bytes = Vec::new();
    while let Some(byte) = source.next() {
        bytes.push(match (byte == b'\\').then(|| source.next()) {
            None => byte,
            Some(Some(b'n')) => b'\n',
            Some(Some(b't')) => b'\t',
            Some(Some(escaped @ (b'\\' | b'"'))) => escaped,
            Some(_) => return Err(format!("unsupported escape in {literal}; use .byte")),
        });
    }
    Ok(bytes)
}
