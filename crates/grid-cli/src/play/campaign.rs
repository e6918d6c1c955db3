//! The campaign's levels for the menu, with progress kept in a file.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use grid_core::text::printable;
use grid_view::campaign::{Level, Progress, UnreadableProgress, Win};

use super::Cases;
use crate::App;
use crate::output::files;

/// The levels of a campaign.
pub struct CampaignCases {
    levels: Vec<Level>,
    /// There is none under other rules than those that the pars are for.
    file: Option<PathBuf>,
    progress: Progress,
    trouble: Option<String>,
}

impl CampaignCases {
    /// Some `levels` of `P`, whose progress is kept in `folder`.
    pub fn kept_in<P: App>(levels: Vec<Level>, folder: &Path) -> Self {
        let file = folder.join(format!("{}.json", P::SLUG));
        let (progress, trouble) = match read(&file) {
            Ok(progress) => (progress, None),
            Err(trouble) => (Progress::default(), Some(trouble)),
        };
        Self { levels, file: Some(file), progress, trouble }
    }

    /// Some `levels`, whose progress is not kept, for this `reason`.
    pub(crate) fn unkept(levels: Vec<Level>, reason: &str) -> Self {
        let trouble = Some(format!("Progress is not saved: {reason}."));
        Self { levels, file: None, progress: Progress::default(), trouble }
    }

    /// Another game may have saved since the file was read, so its wins are taken in first.
    fn save(&mut self, file: &Path) -> Result<(), String> {
        self.progress.merge(&read(file)?);
        let text = self.progress.text();
        let folder = file.parent().unwrap_or(file);
        fs::create_dir_all(folder)
            .and_then(|()| files::replace_whole(file, &mut |out| writeln!(out, "{text}")))
            .map_err(|error| trouble_with(file, error))
    }
}

fn read(file: &Path) -> Result<Progress, String> {
    match fs::read_to_string(file) {
        Ok(text) => Progress::read(&text).map_err(|cause| {
            let is_damaged = cause == UnreadableProgress::Damaged;
            let advice = if is_damaged { " Delete it to start again." } else { "" };
            trouble_with(file, cause) + advice
        }),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Progress::default()),
        Err(error) => Err(trouble_with(file, error)),
    }
}

fn trouble_with(file: &Path, cause: impl std::fmt::Display) -> String {
    format!("Progress is not saved to {}: {cause}.", printable(&file.to_string_lossy()))
}

impl<P: App> Cases<P> for CampaignCases {
    fn count(&self) -> usize {
        self.levels.len()
    }

    fn title(&mut self, index: usize) -> Option<String> {
        Some(format!("Level {}: {}", index + 1, self.levels.get(index)?.name))
    }

    fn load(&mut self, index: usize) -> Option<P> {
        P::parse_one(self.levels.get(index)?.text).ok()
    }

    fn first_choice(&self) -> usize {
        self.progress.first_open(&self.levels)
    }

    fn remark(&self, index: usize) -> String {
        let Some(level) = self.levels.get(index).filter(|_| self.file.is_some()) else {
            return String::new();
        };
        let Some(win) = self.progress.win_on(level) else {
            return format!("···  par {}", level.par);
        };
        let stars = "★".repeat(win.stars(level.par));
        let aid = if win.cost <= level.par && win.hints > 0 { ", with hints" } else { "" };
        format!("{stars:·<3}  par {}, your best {}{aid}", level.par, win.cost)
    }

    fn lesson(&self, index: usize) -> Option<&'static str> {
        self.levels.get(index)?.lesson
    }

    fn add_win(&mut self, index: usize, win: Win) {
        let Some(file) = self.file.clone() else { return };
        self.progress.add(self.levels[index].name, win);
        self.trouble = self.save(&file).err();
    }

    fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }
}
