//! The flags that choose a puzzle's rules.

use clap::{Arg, ArgAction, ArgMatches};
use grid_core::{Puzzle, RuleChoice, Takes};

pub(crate) fn flag<O>(choice: &RuleChoice<O>) -> Arg {
    let flag = Arg::new(choice.flag).long(choice.flag).help(choice.help).global(true);
    match choice.takes {
        Takes::Nothing => flag.action(ArgAction::SetTrue),
        Takes::Name { placeholder, usual } => {
            let others = choice.others.iter().map(|rule| rule.name);
            let names = Vec::from_iter(std::iter::once(usual).chain(others));
            flag.value_name(placeholder).value_parser(names).default_value(usual)
        }
    }
}

/// The options, and the words of a command line that choose them: none for the usual rules.
pub(crate) fn chosen<P: Puzzle>(matches: &ArgMatches) -> (P::Options, Vec<String>) {
    let mut options = P::Options::default();
    let mut flags = Vec::new();
    for choice in P::RULE_CHOICES {
        let name = match choice.takes {
            Takes::Nothing if !matches.get_flag(choice.flag) => continue,
            Takes::Nothing => None,
            Takes::Name { .. } => matches.get_one::<String>(choice.flag),
        };
        let mut rules = choice.others.iter();
        if let Some(rule) = rules.find(|rule| name.is_none_or(|name| name == rule.name)) {
            options = (rule.apply)(options);
            flags.push(format!("--{}", choice.flag));
            flags.extend(name.cloned());
        }
    }
    (options, flags)
}
