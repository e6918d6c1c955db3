//! The flags that several commands have. The doc comments here are their help.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::values;

#[derive(Args)]
pub(crate) struct Shared {
    /// The form of the results
    #[arg(long, global = true, value_enum, default_value_t)]
    pub(crate) format: Format,
    /// Take only this case of each file, counted from 1
    #[arg(long, global = true, value_name = "N")]
    pub(crate) case: Option<NonZeroUsize>,
    /// Report the work done, on standard error
    #[arg(long, global = true)]
    pub(crate) stats: bool,
    /// Threads to use [default: all cores]
    #[arg(long, short, global = true, value_name = "N")]
    pub(crate) jobs: Option<NonZeroUsize>,
    /// Give up on a case after this long [default: never]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = values::seconds)]
    pub(crate) time_limit: Option<Duration>,
    /// Memory for all searches together, such as 512MiB or 2G
    #[arg(long, global = true, value_name = "SIZE", value_parser = values::bytes, default_value = "2GiB")]
    pub(crate) memory_limit: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
}

#[derive(Args)]
pub(crate) struct Files {
    /// The inputs [default: standard input, also written `-`]
    #[arg(value_name = "FILE")]
    pub(crate) paths: Vec<PathBuf>,
}

#[derive(Args)]
pub(crate) struct OneFile {
    /// The input [default: standard input, also written `-`]
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    pub(crate) path: PathBuf,
}

#[derive(Args)]
pub(crate) struct Judging {
    /// Forgive any difference in spaces and line breaks
    #[arg(long)]
    pub(crate) ignore_whitespace: bool,
}
