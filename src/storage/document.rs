//! TOML files that are read whole into a type.

use std::path::Path;

use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::{StorageError, check_version};
use crate::text::{Grouped, phrase};
use toml_parser::lexer::{Token, TokenKind};

/// What a kind of file may hold.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    /// The newest that is read.
    pub version: i64,
    /// The keys in whose values letter case is ignored, as it is in all keys.
    pub words: &'static [&'static str],
    pub most_values: u32,
}

pub fn parse_toml<T: DeserializeOwned>(path: &Path, text: &str, form: Form) -> Result<T, StorageError> {
    let Form { version, words, most_values } = form;
    check_size(path, text, most_values)?;
    let table = text
        .parse()
        .map_err(|error: toml::de::Error| StorageError::syntax(path, text, error.span(), error.message()))?;
    let value = fold_case(Value::Table(table), words)
        .map_err(|key| StorageError::damaged(path, phrase!("file-key-twice", key = key)))?;
    check_version(path, value.get("version").and_then(Value::as_integer), version)?;
    // The message names the key on a line of its own.
    value
        .try_into()
        .map_err(|error: toml::de::Error| StorageError::damaged(path, error.to_string().trim().replace('\n', " ")))
}

fn fold_word(value: Value) -> Value {
    value.as_str().map(|word| word.trim().to_lowercase().into()).unwrap_or(value)
}

/// Fails with a key that a table has in two spellings.
fn fold_case(value: Value, words: &[&str]) -> Result<Value, String> {
    Ok(match value {
        Value::Table(table) => {
            let mut folded = Table::new();
            for (key, value) in table {
                let key = key.to_lowercase();
                let value = match value {
                    word @ Value::String(_) if words.contains(&&*key) => fold_word(word),
                    Value::Array(values) if words.contains(&&*key) => {
                        Value::Array(values.into_iter().map(fold_word).collect())
                    }
                    other => fold_case(other, words)?,
                };
                if folded.insert(key.clone(), value).is_some() {
                    return Err(key);
                }
            }
            Value::Table(folded)
        }
        Value::Array(values) => {
            Value::Array(values.into_iter().map(|value| fold_case(value, words)).collect::<Result<_, _>>()?)
        }
        plain => plain,
    })
}

/// Refuses a text with more than `limit` values, before it is parsed: a tree of them takes a hundred times their bytes.
pub fn check_size(path: &Path, text: &str, limit: u32) -> Result<(), StorageError> {
    let is_structure =
        |token: &Token| !matches!(token.kind(), TokenKind::Whitespace | TokenKind::Comment | TokenKind::Newline);
    // A value comes with up to three other tokens, as in `key = value,`.
    if toml_parser::Source::new(text).lex().filter(is_structure).nth(4 * limit as usize).is_some() {
        return Err(StorageError::damaged(path, phrase!("file-too-many-values", limit = Grouped(limit))));
    }
    Ok(())
}
