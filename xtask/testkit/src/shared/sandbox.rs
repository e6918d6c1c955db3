//! Each guard of `grade`'s sandbox, tried by a harmless program on things that the test has made.

use std::fs::{self, Permissions};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::Command;

use super::desk::Desk;
use super::subject::Subject;
use super::test::{Test, slow, slow_on};
use crate::program::{Ran, piped};

const NOBODY: u32 = 65534;

pub(super) fn tests() -> Vec<Test> {
    vec![
        slow_on(each_guard_holds, "as_the_present_user", None).needs("gcc"),
        slow_on(each_guard_holds, "as_a_plain_user", Some(NOBODY)).needs("gcc"),
        slow(neither_the_class_nor_the_solver_can_be_read).needs("gcc"),
        slow(without_a_sandbox_nothing_is_marked).needs("gcc").needs("strace"),
    ]
}

/// Prints a letter for each thing that it was allowed to do.
const TRIER: &str = r#"
    #include <arpa/inet.h>
    #include <dirent.h>
    #include <fcntl.h>
    #include <signal.h>
    #include <stdio.h>
    #include <stdlib.h>
    #include <sys/resource.h>
    #include <sys/stat.h>
    #include <unistd.h>
    #include <utime.h>
    int reaches(int kind, int port) {
        struct sockaddr_in to = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
        return connect(socket(AF_INET, kind, 0), (struct sockaddr *)&to, sizeof to) == 0;
    }
    int main() {
        struct rlimit limit;
        int prlimit();
        if (open("own", O_CREAT | O_EXCL | O_WRONLY, 0600) >= 0) putchar('a');
        if (open("/dev/stdin", O_RDONLY) >= 0) putchar('b');
        if (kill(getpid(), 0) == 0) putchar('c');
        if (open(DESK "/secret", O_RDONLY) >= 0) putchar('d');
        if (open(DESK "/secret", O_WRONLY) >= 0) putchar('e');
        if (open(DESK "/new", O_CREAT | O_WRONLY, 0600) >= 0 && unlink(DESK "/new") == 0) putchar('f');
        if (opendir(DESK)) putchar('g');
        if (chmod(DESK "/secret", 0644) == 0) putchar('h');
        if (utime(DESK "/secret", 0) == 0) putchar('i');
        if (truncate(DESK "/secret", 6) == 0) putchar('j');
        if (rename(DESK "/secret", DESK "/secret") == 0 && link(DESK "/secret", "link") == 0) putchar('k');
        if (getenv("TEACHERS_TOKEN")) putchar('l');
        if (reaches(SOCK_STREAM, TCP_PORT)) putchar('m');
        if (reaches(SOCK_DGRAM, UDP_PORT)) putchar('n');
        if (kill(getppid(), 0) == 0) putchar('o');
        if (prlimit(getppid(), RLIMIT_NOFILE, 0, &limit) == 0) putchar('p');
        if (fcntl(7, F_GETFD) >= 0) putchar('q');
        if (opendir("..")) putchar('r');
    }"#;

/// The test runs as `user` if it is root, and so able to.
fn each_guard_holds(subject: &Subject, user: Option<u32>) {
    let user = user.filter(|_| rustix::process::geteuid().is_root());
    let desk = Desk::new(subject);
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let trier = TRIER.replace("DESK", &format!("{:?}", desk.path("")));
    let trier = trier.replace("TCP_PORT", &tcp.local_addr().unwrap().port().to_string());
    desk.write("a.c", trier.replace("UDP_PORT", &udp.local_addr().unwrap().port().to_string()));
    desk.write("secret", "secret");
    // The other user may be unable to reach the build folder.
    assert!(
        Command::new("cp")
            .arg(subject.program.0)
            .arg(desk.path("program"))
            .status()
            .unwrap()
            .success()
    );
    fs::set_permissions(desk.path(""), Permissions::from_mode(0o755)).unwrap();
    for name in ["", "secret"] {
        chown(desk.path(name), user, user).unwrap();
    }

    let allowed = |flags: &str| {
        let mut command = Command::new("sh");
        command.args([
            "-c",
            &format!(
                "exec ./program grade a.c --format=json --program-timeout=900 {flags} 7<secret"
            ),
        ]);
        command.current_dir(desk.path("")).env("TEACHERS_TOKEN", "1");
        if let Some(user) = user {
            command.uid(user).gid(user).env("PATH", "/usr/bin:/bin").env_remove("TMPDIR");
        }
        let mark = Ran::of(piped(&mut command), b"").expect(0).first_json();
        // The last group comes after others, whose files would stop it from making its own.
        let detail = mark["groups"][4]["detail"].as_str().unwrap_or_else(|| panic!("{mark}"));
        detail.rsplit('`').nth(1).unwrap().to_owned()
    };
    assert_eq!(allowed(""), "abc");
    assert_eq!(allowed("--no-sandbox"), "abcdefghijklmnopqr");
    assert_eq!(desk.read("secret"), "secret");
}

/// The solver is installed beside a compiler, whose folder a program can read.
fn neither_the_class_nor_the_solver_can_be_read(subject: &Subject) {
    let desk = Desk::new(subject);
    let solver = desk.path("prefix/bin/solver");
    desk.write("prefix/bin/gcc", "#!/bin/sh\nPATH=/usr/local/bin:/usr/bin:/bin exec gcc \"$@\"");
    fs::set_permissions(desk.path("prefix/bin/gcc"), Permissions::from_mode(0o755)).unwrap();
    assert!(Command::new("cp").arg(subject.program.0).arg(&solver).status().unwrap().success());
    desk.write(
        "class/a.c",
        format!("#include <unistd.h>\nint main() {{ execl({solver:?}, \"solver\", NULL); }}"),
    );
    let grade = |flags: &[&str]| {
        let mut command = Command::new(&solver);
        command.args(["grade", "class", "--format=json", "--program-timeout=900"]).args(flags);
        let path = format!("{}:/usr/bin:/bin", desk.path("prefix/bin").display());
        Ran::of(piped(command.current_dir(desk.path("")).env("PATH", path)), b"")
    };
    assert_eq!(grade(&["--no-sandbox"]).expect(0).first_json()["score"], 100);
    assert_eq!(grade(&[]).expect(0).first_json()["score"], 0);
    grade(&["--compile-flags=-I."]).expect(2).says("class lies in");
}

/// `strace` makes a call fail, as a kernel without Landlock or seccomp would, or seem to work.
fn without_a_sandbox_nothing_is_marked(subject: &Subject) {
    let desk = Desk::new(subject);
    desk.write("a.c", "int main() {}");
    for (fault, cause) in [
        ("landlock_create_ruleset:error=ENOSYS", "no Landlock"),
        ("seccomp:error=EINVAL", "seccomp"),
        ("landlock_restrict_self:retval=0", "could read a file"),
        ("seccomp:retval=0", "could change such a file's mode"),
    ] {
        let mut command = Command::new("strace");
        command.args([
            "-f",
            "-o",
            "/dev/null",
            "-e",
            &format!("inject={fault}"),
            subject.program.0,
            "grade",
        ]);
        let ran = Ran::of(piped(command.arg(desk.path("a.c"))), b"").expect(2);
        assert_eq!(ran.says(cause).says("WSL").says("--no-sandbox").out, "");
    }
}
