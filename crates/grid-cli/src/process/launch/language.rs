//! The languages whose source files are built here: how to find each one's tool, build and run.
//!
//! A command is written as its words. These words stand for others:
//!
//! | Word | Stands for |
//! | --- | --- |
//! | `TOOL` | The compiler or interpreter that was found |
//! | `SOURCE` | The source file |
//! | `BESIDE` | The folder that the user keeps it in |
//! | `FOLDER`, `PROGRAM`, `JAR` | The folder that it is built in, and a file there |
//! | `PYCACHE` | The option that keeps Python's compiled files there |
//! | `FLAGS` | The flag of the standard that is being tried, and the user's own flags |
//! | `STACK` | GCC's flags for a judge's stack, where it needs any |
//! | `JAVA` | Java's machine, with a judge's stack and memory |
//! | `CLASS` | The class in `FOLDER` that has a `main` method |

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use crate::process::child;

pub(crate) struct Language {
    pub(crate) name: &'static str,
    extensions: &'static [&'static str],
    /// The first that is installed is used.
    pub(super) tools: &'static [&'static str],
    /// Arguments that make the tool print its own path in UTF-8, if it may be a launcher that stands
    /// in for the real one. The stub that Windows has for its Store prints none.
    own_path: Option<[&'static str; 2]>,
    /// What someone who has no such tool should install.
    pub(super) package: &'static str,
    /// The name of the copy that is built, if the tool cares what a file is called.
    pub(super) copy: Option<&'static str>,
    /// The command that builds it, or only checks its syntax.
    pub(super) build: &'static str,
    /// The flag that chooses a standard, up to its value.
    pub(super) standard_flag: &'static str,
    /// Each is tried in turn, as a solution may have been written for an older or a newer judge.
    pub(super) standards: &'static [Standard],
    pub(super) run: &'static str,
    /// Whether it takes GCC's flags, and so can be built with warnings and sanitizers.
    pub(crate) is_like_c: bool,
}

pub(super) struct Standard {
    pub(super) name: &'static str,
    pub(super) value: &'static str,
}

/// What a row leaves unsaid.
const USUAL: Language = Language {
    name: "",
    extensions: &[],
    tools: &[],
    own_path: None,
    package: "",
    copy: None,
    build: "",
    standard_flag: "",
    standards: &[],
    run: "PROGRAM",
    is_like_c: false,
};

/// There GCC cannot open a file whose name is in another script than the system's.
const fn on_windows(copy: &'static str) -> Option<&'static str> {
    if cfg!(windows) { Some(copy) } else { None }
}

const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "cc", "clang"],
        package: "GCC or Clang",
        copy: on_windows("tested-source.c"),
        build: "TOOL -O2 -DONLINE_JUDGE -iquote BESIDE -x c SOURCE -x none -o PROGRAM STACK FLAGS -lm",
        standard_flag: "-std=",
        standards: &[
            Standard { name: "C17", value: "gnu17" },
            Standard { name: "C11", value: "gnu11" },
            Standard { name: "C89", value: "gnu89" },
            Standard { name: "C23", value: "gnu2x" },
        ],
        is_like_c: true,
        ..USUAL
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        tools: &["g++", "c++", "clang++"],
        package: "GCC or Clang",
        copy: on_windows("tested-source.cpp"),
        build: "TOOL -O2 -DONLINE_JUDGE -iquote BESIDE -x c++ SOURCE -x none -o PROGRAM STACK FLAGS",
        standard_flag: "-std=",
        // Every compiler's default is among these. Old ones know the drafts' names alone.
        standards: &[
            Standard { name: "C++20", value: "gnu++2a" },
            Standard { name: "C++17", value: "gnu++17" },
            Standard { name: "C++14", value: "gnu++14" },
            Standard { name: "C++11", value: "gnu++11" },
            Standard { name: "C++23", value: "gnu++2b" },
            Standard { name: "C++98", value: "gnu++98" },
        ],
        is_like_c: true,
        ..USUAL
    },
    Language {
        name: "Go",
        extensions: &["go"],
        tools: &["go"],
        package: "Go",
        copy: Some("main.go"),
        build: "TOOL build -o PROGRAM FLAGS SOURCE",
        ..USUAL
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        package: "a JDK",
        copy: Some("Main.java"),
        build: "TOOL -J-Duser.language=en -encoding UTF-8 -d FOLDER FLAGS SOURCE",
        run: "JAVA -cp . CLASS",
        ..USUAL
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        tools: &["node", "nodejs"],
        own_path: Some(["--print", "process.execPath"]),
        package: "Node.js",
        build: "TOOL --check SOURCE",
        run: "TOOL --stack-size=65500 SOURCE",
        ..USUAL
    },
    Language {
        name: "Kotlin",
        extensions: &["kt"],
        tools: &["kotlinc"],
        package: "Kotlin's command-line compiler and a JDK",
        copy: Some("Main.kt"),
        build: "TOOL SOURCE -include-runtime -d JAR FLAGS",
        run: "JAVA -jar JAR",
        ..USUAL
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: &["python3", "python", "py", "pypy3"],
        own_path: Some(["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"]),
        package: "Python 3",
        build: "TOOL -I -X utf8 -X PYCACHE -m py_compile SOURCE",
        run: "TOOL -B -X utf8 SOURCE",
        ..USUAL
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        package: "Rust",
        build: "TOOL -O --crate-name=solution --cfg=ONLINE_JUDGE SOURCE -o PROGRAM FLAGS",
        standard_flag: "--edition=",
        standards: &[
            Standard { name: "Rust 2021", value: "2021" },
            Standard { name: "Rust 2024", value: "2024" },
        ],
        ..USUAL
    },
];

impl Language {
    /// The language of the file at `path`. Its extension may be in capitals, though `.C` is C++.
    pub(crate) fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        let with = |extension: &str| LANGUAGES.iter().find(|it| it.extensions.contains(&extension));
        with(extension).or_else(|| with(&extension.to_lowercase()))
    }

    /// `.c, .cpp, .go`, and so on.
    pub(crate) fn usual_extensions() -> String {
        Vec::from_iter(LANGUAGES.iter().map(|it| format!(".{}", it.extensions[0]))).join(", ")
    }

    pub(crate) fn takes_flags(&self) -> bool {
        self.build.contains("FLAGS")
    }

    pub(super) fn is_interpreted(&self) -> bool {
        self.run.contains("SOURCE")
    }

    pub(super) fn find_tool(&self) -> Option<OsString> {
        let mut on_the_path = self.tools.iter().flat_map(which::which_all).flatten();
        on_the_path.find_map(|found| {
            let Some(arguments) = self.own_path else { return Some(found.into()) };
            let mut command = Command::new(found);
            command.args(arguments);
            let path = OsString::from(child::output_of(command).ok()?.trim());
            Path::new(&path).is_absolute().then_some(path)
        })
    }
}
