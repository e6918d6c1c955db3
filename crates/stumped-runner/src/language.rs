//! The languages whose source files are built here: how to find each one's tool, build and run.
//!
//! A command is written as its words. These words stand for others:
//!
//! | Word | Stands for |
//! | --- | --- |
//! | `TOOL` | The compiler or interpreter that was found |
//! | `ENTRY` | The source file in which the program starts |
//! | `SCRIPT` | The same for Python, or `-m` and its module if it has relative imports |
//! | `UNITS` | That file, and the others that are compiled with it |
//! | `FOLDER`, `PROGRAM`, `JAR` | The folder that the files were copied to, and a file built there |
//! | `LIBRARY_SOURCE`, `LIBRARY` | A Cargo project's `lib.rs`, which is built first, and the flags that link it |
//! | `HEADERS` | GCC's flags for the folders that hold headers |
//! | `PYCACHE` | The option that keeps Python's compiled files in that folder |
//! | `FLAGS` | The flag of the standard that is being tried, and the user's own flags |
//! | `GCC_STACK`, `RUST_STACK`, `NODE_STACK` | The tool's flags for a judge's stack, where it needs any |
//! | `JAVA` | The Java virtual machine, with a judge's stack and memory |
//! | `CLASS` | The class in `ENTRY` that has a `main` method |

use std::path::Path;

/// A programming language.
pub struct Language {
    /// Its name, such as `C++`.
    pub name: &'static str,
    pub(crate) extensions: &'static [&'static str],
    /// The extensions of files that a program may need, but that are not compiled on their own:
    /// headers, and the manifests that name its packages.
    pub(crate) header_extensions: &'static [&'static str],
    /// The first that is installed is used.
    pub(crate) tools: &'static [&'static str],
    pub(crate) locate: Locate,
    /// Another program that building or running needs.
    pub(crate) second_tool: Option<&'static str>,
    /// What someone who has no such tool should install.
    pub(crate) package: &'static str,
    /// The command that builds a program, or only checks its syntax.
    pub(crate) build: &'static str,
    /// The flag that chooses a standard, up to its value.
    pub(crate) standard_flag: &'static str,
    /// Each is tried in turn, as a solution may have been written for an older or a newer judge.
    pub(crate) standards: &'static [Standard],
    pub(crate) run: &'static str,
    /// A program that prints `ok`, on which the tools are tried.
    pub(crate) trivial_program: &'static str,
    /// Whether it takes GCC's flags, and so can be built with warnings and sanitizers.
    pub is_like_c: bool,
}

/// How to get from a tool on the PATH to the real one. The former may be a launcher, as under
/// rustup and pyenv, which does not work in a sandbox.
#[derive(Clone, Copy)]
pub(crate) enum Locate {
    /// The tool on the PATH is the real one, or a link to it.
    OnThePath,
    /// These arguments make it print the real tool's path, and then any other folder that it needs.
    /// The stub that Windows has for its Store prints none.
    PrintsPath(&'static [&'static str]),
    /// These arguments make it print a folder that is all its own, with the real tool in `bin`.
    PrintsRoot(&'static [&'static str]),
}

pub(crate) struct Standard {
    pub(crate) name: &'static str,
    pub(crate) value: &'static str,
}

/// The defaults of a row.
const USUAL: Language = Language {
    name: "",
    extensions: &[],
    header_extensions: &[],
    tools: &[],
    locate: Locate::OnThePath,
    second_tool: None,
    package: "",
    build: "",
    standard_flag: "",
    standards: &[],
    run: "PROGRAM",
    trivial_program: "",
    is_like_c: false,
};

pub(crate) static LANGUAGES: [Language; 8] = [
    Language {
        name: "C",
        extensions: &["c"],
        header_extensions: &["h", "inc"],
        tools: &["gcc", "cc", "clang"],
        package: "GCC or Clang",
        build: "TOOL -O2 -DONLINE_JUDGE HEADERS -x c UNITS -x none -o PROGRAM GCC_STACK FLAGS -lm",
        standard_flag: "-std=",
        standards: &[
            Standard { name: "C17", value: "gnu17" },
            Standard { name: "C11", value: "gnu11" },
            Standard { name: "C89", value: "gnu89" },
            Standard { name: "C23", value: "gnu2x" },
        ],
        trivial_program: "#include <stdio.h>\nint main(void) { puts(\"ok\"); return 0; }\n",
        is_like_c: true,
        ..USUAL
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        header_extensions: &["h", "hpp", "hh", "hxx", "inc", "inl", "ipp", "tpp"],
        tools: &["g++", "c++", "clang++"],
        package: "GCC or Clang",
        build: "TOOL -O2 -DONLINE_JUDGE HEADERS -x c++ UNITS -x none -o PROGRAM GCC_STACK FLAGS",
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
        trivial_program: "#include <cstdio>\nint main() { std::puts(\"ok\"); }\n",
        is_like_c: true,
        ..USUAL
    },
    Language {
        name: "Go",
        extensions: &["go"],
        header_extensions: &["mod"],
        tools: &["go"],
        locate: Locate::PrintsRoot(&["env", "GOROOT"]),
        package: "Go",
        build: "TOOL build -o PROGRAM FLAGS UNITS",
        trivial_program: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"ok\") }\n",
        ..USUAL
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        second_tool: Some("java"),
        package: "a JDK",
        // The class path holds no source, so the compiler takes only the files that it is given.
        build: "TOOL -J-Duser.language=en -J-XX:-UsePerfData -encoding UTF-8 -cp JAR -d FOLDER FLAGS UNITS",
        run: "JAVA -cp FOLDER CLASS",
        trivial_program: "class A { public static void main(String[] a) { System.out.println(\"ok\"); } }\n",
        ..USUAL
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        header_extensions: &["json"],
        tools: &["node", "nodejs"],
        locate: Locate::PrintsPath(&["--print", "process.execPath"]),
        package: "Node.js",
        build: "TOOL --check ENTRY",
        run: "TOOL NODE_STACK ENTRY",
        trivial_program: "console.log('ok')\n",
        ..USUAL
    },
    Language {
        name: "Kotlin",
        extensions: &["kt"],
        tools: &["kotlinc"],
        second_tool: Some("java"),
        package: "Kotlin's command-line compiler and a JDK",
        build: "TOOL UNITS -include-runtime -d JAR FLAGS",
        run: "JAVA -jar JAR",
        trivial_program: "fun main(args: Array<String>) { println(\"ok\") }\n",
        ..USUAL
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: &["python3", "python", "py", "pypy3"],
        locate: Locate::PrintsPath(&[
            "-Ic",
            r"import sys; sys.stdout.buffer.write((sys.executable + '\n' + sys.base_prefix).encode())",
        ]),
        package: "Python 3",
        build: "TOOL -I -X utf8 -X PYCACHE -m py_compile ENTRY",
        run: "TOOL -B -X utf8 SCRIPT",
        trivial_program: "print('ok')\n",
        ..USUAL
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        header_extensions: &["toml"],
        tools: &["rustc"],
        locate: Locate::PrintsRoot(&["--print", "sysroot"]),
        second_tool: Some("cc"),
        package: "Rust",
        build: "TOOL -O --crate-name=solution --cfg=ONLINE_JUDGE ENTRY LIBRARY -o PROGRAM RUST_STACK FLAGS",
        standard_flag: "--edition=",
        standards: &[
            Standard { name: "Rust 2021", value: "2021" },
            Standard { name: "Rust 2024", value: "2024" },
        ],
        trivial_program: "fn main() { println!(\"ok\"); }\n",
        ..USUAL
    },
];

impl Language {
    /// The language of the file at `path`. Its extension may be in capitals, though `.C` is C++.
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        let with = |extension: &str| LANGUAGES.iter().find(|it| it.extensions.contains(&extension));
        with(extension).or_else(|| with(&extension.to_lowercase()))
    }

    /// Whether the file at `path` may be part of a program in some language, as a header may.
    pub fn any_uses(path: &Path) -> bool {
        LANGUAGES.iter().any(|language| language.uses(path))
    }

    /// `.c, .cpp, .go`, and so on.
    pub fn usual_extensions() -> String {
        Vec::from_iter(LANGUAGES.iter().map(|it| format!(".{}", it.extensions[0]))).join(", ")
    }

    /// Whether it has a compiler, to which flags can be given.
    pub fn is_compiled(&self) -> bool {
        !self.run.starts_with("TOOL")
    }

    /// Whether the file at `path` is a source file or a header of this language.
    pub(crate) fn uses(&self, path: &Path) -> bool {
        let has = |known: &&str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(known));
        Self::of(path) == Some(self) || self.header_extensions.iter().any(has)
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
