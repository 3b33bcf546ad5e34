//! `carom games`: the games and their options.

use std::io::Write;

use serde_json::{Value, json};

use crate::game::{Kind, OptionSpec, Span, Stored};
use crate::games;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print one JSON array, for scripts
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    if args.json {
        let describe = games::ALL.iter().map(|game| {
            let options: Vec<Value> = game.options.iter().map(option).collect();
            json!({ "game": game.id, "title": game.title.text(), "description": game.title.help().text(), "options": options })
        });
        return Ok(writeln!(out, "{}", Value::from_iter(describe))?);
    }
    for game in games::ALL.iter() {
        writeln!(out, "{}: {}", game.id, game.title.help().text())?;
        for spec in game.options {
            let condition = spec.applies.map(|when| format!("; used when {when}"));
            writeln!(
                out,
                "  {:<16}{} (default {}{})",
                spec.key,
                spec.accepted(),
                spec.default,
                condition.unwrap_or_default()
            )?;
            writeln!(out, "  {:<16}{}", "", spec.label.help())?;
        }
        writeln!(out)?;
    }
    Ok(writeln!(out, "Set one for a run with --set, as in: carom play {} --set p1=expert", games::ALL[0].id)?)
}

fn number(number: f64) -> Value {
    if number.fract() == 0.0 { json!(number as i64) } else { json!(number) }
}

fn option(spec: &OptionSpec) -> Value {
    let range = |kind: &str, span: Span| json!({ "kind": kind, "min": number(span.min), "max": number(span.max), "whole": span.is_whole() });
    let mut option = match spec.kind {
        Kind::Switch => json!({ "kind": "switch" }),
        Kind::Choice(choices) => {
            json!({ "kind": "choice", "choices": Value::from_iter(choices.iter().map(|choice| choice.value)) })
        }
        Kind::Number(span, _) => range("number", span),
        Kind::NumberOrWord(span, word) => {
            let mut option = range("number_or_word", span);
            option["word"] = json!(word.value);
            option
        }
        Kind::Text(limit) => json!({ "kind": "text", "max_length": limit }),
        Kind::Level => json!({ "kind": "level" }),
    };
    option["key"] = json!(spec.key);
    option["label"] = json!(spec.label.text());
    option["help"] = json!(spec.label.help().text());
    option["default"] = match spec.default_value() {
        Stored::Switch(on) => json!(on),
        Stored::Number(value) => number(value),
        Stored::Word(word) => json!(word),
        Stored::Text(text) => json!(text),
    };
    option["applies_when"] = spec.applies.map_or(Value::Null, |when| json!({ "key": when.key, "values": when.values }));
    option
}
