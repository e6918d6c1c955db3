//! What a glance at source code tells, in the languages that have braces and C's comments.

use std::sync::LazyLock;

use regex_lite::Regex;

/// The words and punctuation of `text`, without its comments, strings and character literals.
fn tokens(text: &str) -> Vec<&str> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let skipped =
            r#"//[^\n]*|/\*.*?(?:\*/|$)|""".*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.\w*|[^'\\])'"#;
        let word = r"(?:[\w$]|[^\x00-\x7F])+";
        Regex::new(&format!(r"(?s){skipped}|({word}|\S)")).expect("the pattern is sound")
    });
    TOKEN.captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str())).collect()
}

/// Whether `text` has a function called `main`.
pub(crate) fn has_main(text: &str) -> bool {
    let is_main = |window: &[&str]| window[0] != "." && window[1..] == ["main", "("];
    text.contains("main") && tokens(text).windows(3).any(is_main)
}

/// Whether `name` stands in `text` as a whole word, as the name of a module or a header would.
pub(crate) fn names(text: &str, name: &str) -> bool {
    let is_of_a_word = |c: char| c.is_alphanumeric() || c == '_';
    text.match_indices(name).any(|(start, _)| {
        !text[..start].ends_with(is_of_a_word)
            && !text[start + name.len()..].starts_with(is_of_a_word)
    })
}

/// Whether `text` has an `#include` of the file called `name`.
pub(crate) fn includes(text: &str, name: &str) -> bool {
    let directives = text.lines().filter_map(|line| line.trim_start().strip_prefix('#'));
    directives.filter(|line| line.trim_start().starts_with("include")).any(|line| names(line, name))
}

/// The line that declares the package of a file in Java or Kotlin.
pub(crate) fn package(text: &str) -> Option<&str> {
    text.lines().map(str::trim).find(|line| line.starts_with("package "))
}

/// The names that a Java file must be saved under, and started by.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct JavaOutline {
    /// The public type at the top level, after which the file must be named.
    pub(crate) public_type: Option<String>,
    /// The binary name of a class that has a `main` method. There is none if the method stands
    /// outside any class, as it may since Java 25: the class is then named after the file.
    pub(crate) main_class: Option<String>,
}

impl JavaOutline {
    pub(crate) fn of(text: &str) -> Self {
        let tokens = tokens(text);
        let mut public_type = None;
        let mut package = String::new();
        // For each open brace, the type whose body it begins, if any.
        let mut scopes = Vec::new();
        let mut mains = Vec::new();
        for statement in tokens.split_inclusive(|token| ["{", "}", ";"].contains(token)) {
            let has = |word| statement.contains(&word);
            match statement {
                ["package", name @ .., ";"] => package = name.concat() + ".",
                [.., "}"] => drop(scopes.pop()),
                [.., "{"] => {
                    let declared = declared_type(statement);
                    if scopes.is_empty() && has("public") && declared.is_some() {
                        public_type = declared;
                    }
                    if statement.windows(3).any(|window| window == ["void", "main", "("]) {
                        let class = Vec::from_iter(scopes.iter().flatten().copied()).join("$");
                        let is_public = public_type == Some(&class);
                        mains.push(((!has("static"), !has("String"), !is_public), class));
                    }
                    scopes.push(declared);
                }
                _ => {}
            }
        }
        let main = mains.into_iter().min_by_key(|(rank, _)| *rank).map(|(_, class)| class);
        Self {
            public_type: public_type.map(str::to_owned),
            main_class: main.filter(|class| !class.is_empty()).map(|class| package + &class),
        }
    }
}

/// The name of the class, interface, enum or record that a `statement` declares.
fn declared_type<'t>(statement: &[&'t str]) -> Option<&'t str> {
    let is_a_name =
        |token: &str| token.starts_with(|c: char| c.is_alphabetic() || "_$".contains(c));
    let is_a_keyword = |token| ["class", "interface", "enum", "record"].contains(&token);
    statement
        .windows(2)
        .find(|pair| is_a_keyword(pair[0]) && is_a_name(pair[1]))
        .map(|pair| pair[1])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_main_in_a_comment_or_a_string_does_not_count() {
        assert!(has_main("char q = '\"'; int n = 1'000; int main () {}"));
        assert!(has_main("fn f<'a>(x: &'a str) {} fn main() {}"));
        assert!(!has_main(
            "// int main() {}\n/* main(\n */ char *s = \"main(\"; void f() { A.main(); }"
        ));
    }

    #[test]
    fn a_java_file_is_outlined() {
        let outline = |text| {
            let JavaOutline { public_type, main_class } = JavaOutline::of(text);
            [public_type, main_class].map(Option::unwrap_or_default)
        };
        let main = "public static void main(String[] a) { char c = '}'; }";
        let nested = format!("package a.b; class A {{ public static class B {{ {main} }} }}");
        assert_eq!(outline(&nested), ["", "a.b.A$B"]);
        let two = format!("class Test {{ {main} }} public final class Süß {{ {main} }}");
        assert_eq!(outline(&two), ["Süß", "Süß"]);
        assert_eq!(outline("record P(int x) {} void main() { IO.println(1); }"), ["", ""]);
    }
}
