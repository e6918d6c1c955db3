//! Asking as the page asks.

use grid_core::Puzzle;
use serde_json::{Value, json};

/// One case of one puzzle, which questions are about.
pub(crate) struct Subject {
    puzzle: &'static str,
    pub(crate) text: String,
}

impl Subject {
    pub(crate) fn new<P: Puzzle>(text: &str) -> Self {
        Self { puzzle: P::SLUG, text: text.to_owned() }
    }

    pub(crate) fn try_asking(&self, question: Value) -> Result<Value, String> {
        self.try_asking_of(question, &[])
    }

    pub(crate) fn try_asking_of(&self, question: Value, file: &[u8]) -> Result<Value, String> {
        let request =
            json!({ "puzzle": self.puzzle, "text": self.text, "rules": [], "question": question });
        let reply = stumped_web::answer(&request.to_string(), file);
        let answer = serde_json::from_str::<Result<Value, String>>(&reply).unwrap()?;
        let kind = question.as_object().unwrap().keys().next().unwrap();
        Ok(answer.get(kind).expect("an answer has the name of its question").clone())
    }

    pub(crate) fn ask(&self, question: Value) -> Value {
        self.try_asking(question).unwrap()
    }

    /// The turn after pointing at each of `cells`, which are counted from 0.
    pub(crate) fn point_at(&self, cells: &[[usize; 2]]) -> Value {
        let point = |[row, col]: &[usize; 2]| json!({ "point": { "row": row, "col": col } });
        self.play(&Vec::from_iter(cells.iter().map(point)))
    }

    /// The turn after each of `actions` in a new game.
    pub(crate) fn play(&self, actions: &[Value]) -> Value {
        actions.iter().fold(Value::Null, |turn, action| {
            self.ask(json!({ "play": { "record": turn["record"], "action": action } }))
        })
    }

    pub(crate) fn edit(&mut self, change: Value) -> Result<&str, String> {
        self.text = self.try_asking(json!({ "edit": change }))?.as_str().unwrap().to_owned();
        Ok(&self.text)
    }

    pub(crate) fn paint(&mut self, tool: usize, [row, col]: [usize; 2]) -> Result<&str, String> {
        let touches = [json!({ "at": { "row": row, "col": col } })];
        let painted = self.try_asking(json!({ "paint": { "tool": tool, "touches": touches } }))?;
        self.text = painted["text"].as_str().unwrap().to_owned();
        if painted["isRefused"] == true {
            return Err(painted["message"].as_str().unwrap().to_owned());
        }
        Ok(&self.text)
    }
}
