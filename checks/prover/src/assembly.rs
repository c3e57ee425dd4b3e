//! Reading a file of assembly: its instructions, its data and their labels.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};

/// Where the data is. The instructions are numbered from 0.
pub const DATA: u64 = 1 << 32;
/// They give no byte that a kernel could read.
const HARMLESS: [&str; 8] =
    [".cfi_", ".globl", ".hidden", ".machine", ".p2align", ".size", ".text", ".type"];

#[derive(Clone)]
pub enum Operand {
    General(usize),
    /// A floating-point register is the left half of one.
    Vector(usize),
    Number(i64),
    /// A displacement, the registers that are added to it, and for MVC a length.
    Memory(i64, Vec<usize>, Option<usize>),
    Label(String, u64),
}

#[derive(Clone)]
pub struct Instruction {
    pub name: String,
    pub operands: Vec<Operand>,
    pub text: String,
}

impl Operand {
    fn parse(text: &str) -> Result<Self> {
        Ok(
            if let Some((displacement, inner)) =
                text.strip_suffix(')').and_then(|text| text.split_once('('))
            {
                let registers = inner.split(',').filter_map(|part| part.strip_prefix("%r"));
                let length = inner.split(',').find_map(|part| part.parse().ok());
                Self::Memory(
                    displacement.parse()?,
                    registers.map(str::parse).collect::<Result<_, _>>()?,
                    length,
                )
            } else if let Some(number) = text.strip_prefix("%r") {
                Self::General(number.parse()?)
            } else if let Some(number) = text.strip_prefix("%v").or(text.strip_prefix("%f")) {
                Self::Vector(number.parse()?)
            } else if let Ok(number) = text.parse() {
                Self::Number(number)
            } else {
                let (label, offset) = text.split_once('+').unwrap_or((text, "0"));
                Self::Label(label.into(), offset.parse()?)
            },
        )
    }
}

impl Instruction {
    pub fn parse(text: &str) -> Result<Self> {
        let (name, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let operands =
            rest.split(", ").map(str::trim).filter(|text| !text.is_empty()).map(Operand::parse);
        Ok(Self {
            name: name.into(),
            operands: operands.collect::<Result<_>>()?,
            text: text.replace('\t', " "),
        })
    }
}

fn string(quoted: &str) -> Result<Vec<u8>> {
    let mut rest = quoted
        .strip_prefix('"')
        .and_then(|text| text.strip_suffix('"'))
        .context("no string")?
        .as_bytes();
    let mut bytes = Vec::new();
    while !rest.is_empty() {
        let (byte, length) = match *rest {
            [b'\\', a @ b'0'..=b'3', b, c, ..] => {
                (u8::from_str_radix(str::from_utf8(&[a, b, c])?, 8)?, 4)
            }
            [b'\\', letter, ..] => {
                let place = b"btnfr\"\\"
                    .iter()
                    .position(|&known| known == letter)
                    .context("an unknown escape")?;
                (b"\x08\t\n\x0c\r\"\\"[place], 2)
            }
            _ => (rest[0], 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    Ok(bytes)
}

#[derive(Clone, Default)]
pub struct Assembly {
    pub instructions: Vec<Instruction>,
    /// Padding is `None`, so no kernel can read from one table into the next.
    pub data: Vec<Option<u8>>,
    pub labels: HashMap<String, u64>,
}

impl Assembly {
    fn directive(&mut self, name: &str, rest: &str) -> Result<()> {
        let number =
            |size: usize| anyhow::Ok(rest.parse::<i128>()?.to_be_bytes()[16 - size..].to_vec());
        let bytes = match name {
            ".byte" => number(1)?,
            ".short" => number(2)?,
            ".long" => number(4)?,
            ".quad" => number(8)?,
            ".space" => match rest.split_once(',') {
                Some((count, byte)) => vec![byte.trim().parse()?; count.parse()?],
                None => vec![0; rest.parse()?],
            },
            ".ascii" => string(rest)?,
            ".asciz" => [string(rest)?, vec![0]].concat(),
            _ if HARMLESS.iter().any(|start| name.starts_with(start)) => Vec::new(),
            _ => bail!("the directive is unknown"),
        };
        self.data.extend(bytes.into_iter().map(Some));
        Ok(())
    }

    pub fn parse(text: &str) -> Result<Self> {
        let mut assembly = Self::default();
        let mut is_data = false;
        for line in
            text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            ensure!(!line.contains(';') || name.starts_with(".asci"), "two statements: {line}");
            if let Some(label) = name.strip_suffix(':') {
                ensure!(rest.is_empty(), "something follows a label: {line}");
                assembly.data.push(None);
                let place = if is_data {
                    DATA + assembly.data.len() as u64
                } else {
                    assembly.instructions.len() as u64
                };
                assembly.labels.insert(label.into(), place);
            } else if name == ".section" {
                is_data = rest.starts_with(".rodata");
            } else if name.starts_with('.') {
                let before = assembly.data.len();
                assembly.directive(name, rest.trim()).with_context(|| name.to_owned())?;
                ensure!(
                    is_data || assembly.data.len() == before,
                    "there is data among the instructions"
                );
            } else {
                assembly
                    .instructions
                    .push(Instruction::parse(line).with_context(|| line.to_owned())?);
            }
        }
        Ok(assembly)
    }

    pub fn place(&self, label: &str) -> Result<u64> {
        self.labels.get(label).copied().with_context(|| format!("there is no {label}"))
    }
}
