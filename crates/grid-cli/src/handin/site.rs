//! The names that course sites give to the files in their downloads.

use std::sync::LazyLock;

use clap::ValueEnum;
use regex_lite::Regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub(crate) enum Site {
    Moodle,
    Canvas,
}

/// What a site's name for a file or folder tells.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct SiteName {
    pub(super) site: Site,
    pub(super) student: String,
    pub(super) id: String,
    /// The name that the student gave the file. It is empty for a folder.
    pub(super) own_name: String,
    /// The file's name without its last number, if Canvas may have added that: it calls a file that is sent
    /// again `Main-1.java`.
    pub(super) unnumbered: Option<String>,
    /// Canvas numbers its uploads in order.
    pub(super) upload: Option<u64>,
}

impl SiteName {
    pub(super) fn parse(name: &str) -> Option<Self> {
        static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
            [
                r"(?s)^(.*?)_(\d+)_assignsubmission_[a-z]+_?(.*)$",
                r"(?s)^(.*?)_(?i:late_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$",
                r"-[1-9]\d?(\.[^.]+)(?:\.txt)?$",
            ]
            .map(|text| Regex::new(text).expect("the pattern is sound"))
        });
        let [moodle, canvas, sent_again] = &*PATTERNS;
        let (site, parts) = match moodle.captures(name) {
            Some(parts) => (Site::Moodle, parts),
            None => (Site::Canvas, canvas.captures(name)?),
        };
        let (own_name, upload) = match (site, parts.get(4)) {
            (Site::Moodle, _) => (parts[3].to_owned(), None),
            (Site::Canvas, Some(file)) => (file.as_str().to_owned(), parts[3].parse().ok()),
            (Site::Canvas, None) => (parts[5].to_owned(), None),
        };
        let is_numbered = site == Site::Canvas && sent_again.is_match(&own_name);
        let unnumbered = is_numbered.then(|| sent_again.replace(&own_name, "$1").into_owned());
        Some(Self {
            site,
            student: parts[1].to_owned(),
            id: parts[2].to_owned(),
            own_name,
            unnumbered,
            upload,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_file_gets_its_student_and_its_own_name_back() {
        for (name, expected) in [
            ("Student 1_101_assignsubmission_file", "Moodle|Student 1|101|"),
            ("Student 1_101_assignsubmission_onlinetext_", "Moodle|Student 1|101|"),
            ("Student_2_7_assignsubmission_file_hw_1_2_a.py", "Moodle|Student_2|7|hw_1_2_a.py"),
            ("student3_55_9001_hw_1_2_a.py", "Canvas|student3|55|hw_1_2_a.py"),
            ("student3_LATE_55_9002_Main-1.java", "Canvas|student3|55|Main.java"),
            ("student3_55_text.html", "Canvas|student3|55|text.html"),
        ] {
            let SiteName { site, student, id, own_name, unnumbered, .. } =
                SiteName::parse(name).unwrap();
            let own_name = unnumbered.unwrap_or(own_name);
            assert_eq!(format!("{site:?}|{student}|{id}|{own_name}"), expected);
        }
        assert_eq!(SiteName::parse("s01_11501.cpp"), None);
    }
}
