//! A mark depends on the program alone: not on its classmates, the machine's load, or its tools.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use procfs::process::all_processes;
use serde_json::{Value, json};

use super::desk::{Desk, column, verdicts};
use super::solution::{CPP, PYTHON};
use super::subject::{ONE_RUN, Subject};
use super::test::{Test, slow};
use crate::Tested;
use crate::program::{Ran, piped, words};
use crate::running::{Running, Signal};

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        slow(a_classmates_file_is_not_found).needs("javac").needs(CPP),
        slow(any_encoding_gets_one_verdict::<P>).needs(CPP).needs(PYTHON),
        slow(a_broken_tool_gives_no_mark).needs("rustup"),
        slow(a_small_disk_costs_nobody_else_a_mark::<P>).needs(CPP).needs("unshare"),
        slow(waiting_for_a_core_is_not_slow).needs("gcc").needs("taskset"),
        slow(the_time_of_threads_and_children_counts).needs("gcc"),
        slow(a_build_has_a_limit_on_memory).needs("gcc"),
        slow(clang_gets_the_header_that_it_lacks).needs("clang++"),
        slow(nothing_is_left_after_a_signal).needs("gcc").needs("env"),
    ]
}

fn detail(mark: &Value) -> &str {
    mark["groups"][0]["detail"].as_str().unwrap_or_default()
}

fn a_classmates_file_is_not_found(subject: &Subject) {
    let desk = Desk::new(subject);
    let main = "public static void main(String[] a)";
    let uses_a_queue = format!(
        "import java.util.*; class A {{ {main} {{ Queue<Long> q = new ArrayDeque<>(); System.out.println(q); }} }}"
    );
    desk.write("A.java", uses_a_queue);
    desk.write("Queue.java", format!("public class Queue {{ {main} {{}} }}"));
    desk.write("classmate.cpp", "int main() {}");
    desk.write("near.cpp", "#include \"classmate.cpp\"");
    desk.write("far.cpp", format!("#include {:?}", desk.path("classmate.cpp")));
    let statuses = ["tested", "tested", "tested", "does-not-compile", "does-not-compile"];
    assert_eq!(column(&desk.marks("."), "status"), json!(statuses));
    desk.run(&format!("stress {ONE_RUN} -- A.java")).expect(1).says("`[]`");
}

fn any_encoding_gets_one_verdict<P: Tested>(subject: &Subject) {
    let desk = Desk::new(subject);
    let cpp = format!("\u{FEFF}{}", P::PROBLEM.solution_with(None));
    desk.write("a.cpp", Vec::from_iter(cpp.encode_utf16().flat_map(u16::to_le_bytes)));
    desk.write("b.py", [b"# caf\xE9\n", P::PROBLEM.python_solution.as_bytes()].concat());
    assert_eq!(column(&desk.marks("."), "score"), json!([100, 100]));
    for name in ["a.cpp", "b.py"] {
        desk.run(&format!("stress {ONE_RUN} -- {name}")).expect(0);
    }
}

fn write_script(desk: &Desk<'_>, name: &str, line: &str) {
    desk.write(name, format!("#!/bin/sh\n{line}\n"));
    fs::set_permissions(desk.path(name), fs::Permissions::from_mode(0o755)).unwrap();
}

/// The PATH, with the desk's folder `bin` first.
fn path_with_bin(desk: &Desk<'_>) -> String {
    format!("{}:{}", desk.path("bin").display(), env::var("PATH").unwrap())
}

fn a_broken_tool_gives_no_mark(subject: &Subject) {
    let desk = Desk::new(subject);
    write_script(&desk, "bin/javac", "echo 'Unable to locate a Java Runtime' >&2; exit 1");
    let rustup = env::split_paths(&env::var("PATH").unwrap())
        .map(|it| it.join("rustup"))
        .find(|it| it.exists());
    symlink(rustup.unwrap(), desk.path("bin/rustc")).unwrap();
    desk.write("class/a.java", "class A { public static void main(String[] a) {} }");
    desk.write("class/b.rs", "fn main() {}");
    let run = |line| {
        let mut command = desk.command(&words(line));
        command.env("PATH", path_with_bin(&desk)).env("RUSTUP_HOME", desk.path("rustup"));
        Ran::of(command.env_remove("RUSTUP_TOOLCHAIN"), b"").expect(2)
    };
    let ran = run("grade class --format=json").says("Unable to locate").says("the tools for Rust");
    assert_eq!(column(&ran.json(), "score"), json!([null, null]));
    assert!(
        !run("stress -- class/a.java").says("Unable to locate").err.contains("does not compile")
    );
}

fn a_small_disk_costs_nobody_else_a_mark<P: Tested>(subject: &Subject) {
    const LOGGER: &str = "#include <cstdio>\nint main() { FILE *log = fopen(\"log\", \"w\");\n\
        for (int i = 0; i < 3000000; i++) fputs(\"123456789\\n\", log); }";
    let desk = Desk::new(subject);
    desk.write("class/a.cpp", LOGGER);
    desk.write("class/b.cpp", P::PROBLEM.solution_with(None));
    desk.write("class/c.cpp", "#error No space left on device");
    desk.write("disk/empty", "");
    let on_a_disk_of = |size: &str, name: &str| {
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--mount", "sh", "-c"]);
        command.arg(format!("mount -t tmpfs -o size={size} none \"$TMPDIR\" && exec \"$@\""));
        command.args(["sh", subject.program.0, "grade", "--format=json", "--program-timeout=900"]);
        let paths = name.split(' ').map(|name| desk.path("class").join(name));
        Ran::of(piped(command.args(paths).env("TMPDIR", desk.path("disk"))), b"")
    };
    let marks = on_a_disk_of("12m", "a.cpp b.cpp").expect(0).json();
    assert_eq!(column(&marks, "score"), json!([0, 100]));
    assert_eq!(detail(&marks[0]), "it wrote over 8 MiB to disk");
    let full = on_a_disk_of("32k", "b.cpp").expect(2).says("is full");
    assert_eq!(column(&full.json(), "score"), json!([null]));
    assert_eq!(column(&desk.marks("class/c.cpp"), "score"), json!([0]));
    desk.run(&format!("stress {ONE_RUN} -- class/a.cpp")).expect(1).says("over 8 MiB to disk");
}

/// `spin(ms)` uses that much CPU time on its own thread.
const SPIN: &str = "#include <pthread.h>\n#include <stdio.h>\n#include <time.h>\n#include <unistd.h>\n\
    #include <sys/wait.h>\nvoid *spin(void *ms) { struct timespec t; \
    do clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t); while (t.tv_sec * 1000 + t.tv_nsec / 1000000 < (long)ms); \
    return 0; }\n";

/// The program uses 40% of its limit, but shares a core with so many others that it takes longer
/// than even an idle one may.
fn waiting_for_a_core_is_not_slow(subject: &Subject) {
    let desk = Desk::new(subject);
    desk.write("a.c", format!("{SPIN} int main() {{ spin((void *)40); puts(\"done\"); }}"));
    let core = procfs::process::Process::myself().unwrap().status().unwrap().cpus_allowed_list;
    let on_one_core = || {
        let mut command = Command::new("taskset");
        command.args(["--cpu-list", &core.as_ref().unwrap()[0].0.to_string()]);
        command
    };
    let spinner =
        || on_one_core().args(["timeout", "600", "sh", "-c", "while :; do :; done"]).spawn();
    let spinners = [(); 10].map(|()| spinner().unwrap());
    let mut command = on_one_core();
    command.args([
        subject.program.0,
        "stress",
        "--fail-slow",
        "--program-timeout=0.1",
        "--format=json",
        "--",
    ]);
    let ran = Ran::of(piped(command.arg(desk.path("a.c"))), b"");
    for spinner in spinners {
        Running(spinner).end_by(Signal::TERM);
    }
    let verdict = ran.expect(1).first_json();
    assert_eq!((&verdict["verdict"], &verdict["actual"]), (&json!("wrong"), &json!("done\n")));
}

fn the_time_of_threads_and_children_counts(subject: &Subject) {
    let desk = Desk::new(subject);
    let programs = [
        (
            "a.c",
            "pthread_t t; for (int i = 0; i < 4; i++) pthread_create(&t, 0, spin, (void *)100), pthread_join(t, 0);",
        ),
        (
            "b.c",
            "for (int i = 0; i < 4; i++) if (fork()) wait(0); else return !!spin((void *)100);",
        ),
        ("c.c", "if (!fork() && !fork()) spin((void *)9999999); pause();"),
        ("d.c", "pause();"),
    ];
    for (name, body) in programs {
        desk.write(name, format!("{SPIN} int main() {{ {body} }}"));
    }
    let marks = desk.marks(". --program-timeout=0.25 --compile-flags=-pthread");
    let busy = "it was still running after 0.25 s of CPU time";
    assert_eq!(
        Vec::from_iter(marks.iter().map(detail)),
        [busy, busy, busy, "it slept or was blocked for 0.75 s"]
    );
    assert!(marks.iter().all(|mark| verdicts(mark) == ["slow"; 5]));
}

fn a_build_has_a_limit_on_memory(subject: &Subject) {
    let desk = Desk::new(subject);
    desk.write("endless.c", "#include \"/dev/zero\"");
    assert_eq!(
        desk.marks("endless.c")[0]["detail"],
        "The compiler was stopped: it took over 2048.0 MiB of memory."
    );

    let hog = "#include <stdlib.h>\n#include <string.h>\nint a[1]; int main() {\n#ifdef __SANITIZE_ADDRESS__\n\
        char *volatile p = malloc(MEBIBYTES << 20); memset(p, 1, MEBIBYTES << 20); return a[p[0]];\n#endif\n}";
    for (mebibytes, reaches_the_fault) in [("10", true), ("1024", false)] {
        desk.write("b.c", hog.replace("MEBIBYTES", mebibytes));
        let ran = desk.run(&format!("stress {ONE_RUN} --program-memory=100M -- b.c")).expect(1);
        assert_eq!(ran.err.contains("A checked build stops"), reaches_the_fault, "{}", ran.err);
    }
}

fn clang_gets_the_header_that_it_lacks(subject: &Subject) {
    let desk = Desk::new(subject);
    write_script(&desk, "bin/g++", "exec clang++ -stdlib=libc++ \"$@\"");
    let text = "#include <bits/stdc++.h>\nint main() { std::deque<int> d{_LIBCPP_VERSION > 0}; std::cout << \"libc++\" << d[0]; }";
    desk.write("a.cpp", text);
    let mut command = desk.command(&words(&format!("stress {ONE_RUN} -- a.cpp")));
    Ran::of(command.env("PATH", path_with_bin(&desk)), b"").expect(1).says("`libc++1`");
}

fn nothing_is_left_after_a_signal(subject: &Subject) {
    let desk = Desk::new(subject);
    desk.write("runs.c", "#include <unistd.h>\nint main() { fork(); setsid(); fork(); pause(); }");
    desk.write(
        "builds.c",
        "int main() { __asm__(\".rept 20000\\n.rept 20000\\n.endr\\n.endr\"); }",
    );
    let temporary = desk.path("temporary");
    fs::create_dir(&temporary).unwrap();
    let at_work = |name: &str| {
        let all = all_processes().unwrap().flatten();
        let all = all.filter(|it| it.cwd().is_ok_and(|folder| folder.starts_with(&temporary)));
        all.filter(|it| it.stat().is_ok_and(|stat| stat.comm.starts_with(name))).count()
    };
    let wait_until = |has_come: &dyn Fn() -> bool| {
        crate::with_time_enough(|seconds| {
            let mut polls = (0..(seconds * 100.0) as usize)
                .inspect(|_| std::thread::sleep(Duration::from_millis(10)));
            polls.any(|_| has_come()).then_some(()).ok_or("no change".to_owned())
        });
    };
    for (file, process, count, signal) in
        [("builds.c", "as", 1, Signal::INT), ("runs.c", "stumped-prog", 4, Signal::KILL)]
    {
        let mut command = Command::new("env");
        command.args(["--default-signal", subject.program.0, "grade", "--program-timeout=900"]);
        let running =
            Running(piped(command.arg(desk.path(file)).env("TMPDIR", &temporary)).spawn().unwrap());
        wait_until(&|| at_work(process) >= count);
        running.end_by(signal);
        wait_until(&|| at_work("") == 0 && fs::read_dir(&temporary).unwrap().count() == 0);
    }
}
