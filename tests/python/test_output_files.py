"""Writing a file loses nothing that was there, and leaves nothing half done."""

import os
import shutil
import signal
import stat
import subprocess
import time
from pathlib import Path

import pytest
from program import CHOMP, ROOT, has_mpi, reply, run

import chomp


@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"])
def test_an_open_descriptor_is_added_to(name):
    subprocess.run(f"echo earlier > log; {CHOMP} export 2x2 -o {name} >> log", shell=True, check=True)
    assert Path("log").read_text() == "earlier\n" + run("export 2x2").stdout


def test_a_replaced_file_keeps_its_mode():
    for mode in (0o600, 0o664):
        Path("data.csv").touch()
        Path("data.csv").chmod(mode)
        run("export 2x2 -o data.csv")
        assert stat.S_IMODE(Path("data.csv").stat().st_mode) == mode


def test_a_dangling_link_is_followed():
    Path("folder").mkdir()
    Path("folder/link.csv").symlink_to("data.csv")
    run("export 2x2 -o folder/link.csv")
    assert Path("folder/link.csv").is_symlink()
    assert Path("folder/data.csv").read_text() == run("export 2x2").stdout


@pytest.mark.parametrize(("sent", "status"), [(signal.SIGTERM, -15), (signal.SIGHUP, -1), (signal.SIGINT, 130)])
def test_a_signal_leaves_no_unfinished_file(sent, status):
    # The suite itself may run with the signal ignored, as under nohup.
    command = ["env", "--default-signal", CHOMP, "export", "12x12", "-o", "data.csv"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while not os.listdir() and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(sent)
    assert (process.returncode, os.listdir()) == (status, [])


def with_system_calls(source):
    """An environment in which the program calls these functions in place of the system's."""
    Path("calls.c").write_text(source)
    subprocess.run([os.environ.get("CC", "gcc"), "-shared", "-fPIC", "calls.c", "-o", "calls.so"], check=True)
    return {**os.environ, "LD_PRELOAD": str(Path("calls.so").resolve())}


def test_a_table_is_built_where_the_file_system_has_no_locks():
    environment = with_system_calls("#include <errno.h>\nint flock(int f, int how) { errno = ENOSYS; return -1; }")
    ranks = ["mpirun", "--allow-run-as-root", "--oversubscribe", "-n", "2"]
    for launcher, folder in [([], "alone"), (ranks, "shared")] if has_mpi() else [([], "alone")]:
        subprocess.run([*launcher, CHOMP, "table", "build", "14x14", folder], env=environment, check=True, timeout=60)
        run(f"table verify {folder}")


def test_the_folder_is_synced_after_a_file_gets_its_name():
    environment = with_system_calls(
        """#include <stdio.h>
        #include <sys/stat.h>
        int fsync(int file) {
          struct stat about;
          fstat(file, &about);
          printf("%s ", S_ISDIR(about.st_mode) ? "folder" : "file");
          printf("%d\\n", stat("data.csv", &about) == 0);
          return 0;
        }"""
    )
    synced = subprocess.check_output([CHOMP, "export", "2x2", "-o", "data.csv"], env=environment, text=True)
    assert synced == "file 0\nfolder 1\n"


def test_an_old_checkpoint_is_removed_only_once_its_segments_are_on_the_disk():
    environment = with_system_calls(
        """#include <stdio.h>
        #include <unistd.h>
        void sync(void) { fputs("sync\\n", stderr); }
        int syncfs(int file) { sync(); return 0; }
        int remove(const char* path) { fprintf(stderr, "%s\\n", path); return unlink(path); }"""
    )
    shutil.copytree(ROOT / "tests" / "data" / "tables" / "1-checkpoint", "t")
    command = [CHOMP, "table", "build", "5x6", "t", "--lengths", "--quiet"]
    first, second, *_ = subprocess.run(command, env=environment, capture_output=True, check=True).stderr.split()
    assert (first, second.endswith(b".chomp-checkpoint")) == (b"sync", True)


@pytest.mark.parametrize("command", ["plot 3x4 -o", "book 4x7 -o"])
def test_a_dry_run_refuses_a_name_that_the_run_would_refuse(command):
    assert "would be no .pdf file" in run(f"{command} sheet.pdf --dry-run", status=2).stderr
    assert not Path("sheet.pdf").exists()


def snapshot():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def expect_refusal(line, cause):
    """The line is for a shell, and must leave every file as it was."""
    before = snapshot()
    result = subprocess.run(f"{CHOMP} {line}", shell=True, capture_output=True, text=True, timeout=100)
    assert (result.returncode, cause in result.stderr) == (2, True), result.stderr
    assert snapshot() == before


def spellings(name):
    Path("folder").mkdir()
    Path("here").symlink_to(".")
    Path("soft").symlink_to(name)
    names = [name, f"folder/../{name}", f"here/{name}", str(Path(name).absolute()), "soft"]
    if Path(name).exists():
        os.link(name, "hard")
        names.append("hard")
    return names


# Each would be refused for its size, with status 3, if the file were not looked at first.
WRITERS = [
    "export 30x30 -o",
    "plot 30x31 -o",
    "book 3000x3000 -o",
    "book 3000x3000 --certificate",
    "worksheet 30x31 -o",
    "worksheet 30x31 --key",
    "family --core 30x30 --certificate",
]


@pytest.mark.parametrize("command", WRITERS[:4])
def test_an_input_is_never_written_over(command):
    Path("mine").write_text("5,5,3\n")
    for name in spellings("mine"):
        expect_refusal(f"{command} {name} --known families --known mine", "the file of --known")
    expect_refusal(f"{command} hard --known - < mine", "the file of --known")
    expect_refusal(f"{command} mine < soft", "the file of standard input")
    expect_refusal(f"{command} /dev/stdout --known mine >> mine", "the file of --known")
    expect_refusal(f"{command} mine --known mine --dry-run", "the file of --known")


def test_the_reply_is_not_added_to_the_file_that_is_being_read():
    Path("mine").write_text("5,5,3\n")
    for line in ["analyze --input mine", "analyze --input - < mine", "lengths 3x3 --known mine"]:
        expect_refusal(line + " >> mine", "the reply goes to the same file")


@pytest.mark.parametrize("command", ["book 4x7 --certificate", "worksheet --key"])
def test_two_outputs_never_share_a_file(command):
    for name in spellings("new"):
        expect_refusal(f"{command} new -o {name}", "of its own")
    run(f"{command} /dev/null -o /dev/../dev/null")


@pytest.mark.parametrize("command", [*WRITERS, "openings 3x9 --checkpoint"])
def test_a_file_that_takes_the_reply_or_is_read_only_is_refused(command):
    Path("mine").touch()
    expect_refusal(f"{command} mine >> mine", "the file of standard output")
    Path("mine").chmod(0o444)
    for name in spellings("mine"):
        expect_refusal(f"{command} {name}", "it is read-only")


@pytest.mark.parametrize("command", WRITERS)
def test_the_files_of_a_table_are_refused(command):
    run("table build 4x4 t")
    Path("t/000000.segment").unlink()
    Path("t/chomp-table.work").mkdir()
    others = ["t/chomp-table.header", "t/000000.segment", "t/chomp-table.lock", "t/chomp-table.work/stream"]
    for name in [*spellings("t/chomp-table.index"), *others]:
        expect_refusal(f"{command} {name}", "belongs to a table")
    run("plot 3x3 -o t/beside.svg")


def test_the_game_the_exported_page_and_python_refuse_the_same_files():
    run("table build 4x4 t")
    run("serve --export site 3x3")
    run("play 3x5", "save game.json\n")
    Path("mine").write_text("5,5,3\n")
    for name in ("site/index.html", "game.json"):
        Path(name).chmod(0o444)
    expect_refusal("serve --export site 4x4", "it is read-only")
    before = snapshot()
    said = run("play 4x7", "save game.json\nsave t/000001.segment\n").stdout
    assert "it is read-only" in said
    assert "belongs to a table" in said
    for name, cause in [("mine", "file of known"), ("game.json", "read-only"), ("t/chomp-table.index", "a table")]:
        with pytest.raises(chomp.InputError, match=cause):
            chomp.export("4x4", known="mine", output=name, format="csv")
    assert snapshot() == before


@pytest.mark.parametrize(
    ("name", "form"), [("b.txt", "text"), ("b.JSON", "json"), ("b.csv", "csv"), ("b.html", "html"), ("b", "html")]
)
def test_the_ending_decides_the_form_of_a_book_and_one_line_says_so(name, form):
    result = run(f"book 4x7 -o {name}")
    assert Path(name).read_text() == run(f"book 4x7 --format {form}").stdout
    assert (result.stdout, result.stderr) == ("", f"chomp: wrote the book to {name}, as {form}\n")


def test_a_program_gets_the_book_beside_its_pages():
    assert reply("book 4x7 -o b.html") == reply("book 4x7") == chomp.book("4x7", output="c.html")
    assert Path("b.html").read_text() == Path("c.html").read_text() == run("book 4x7 -o -").stdout


def test_pictures_and_pages_go_in_no_file_that_promises_another_form():
    for line in ["plot 3x3 -o a.txt", "worksheet -o a.txt", "worksheet --key a.svg", "book 4x7 -o a.tex"]:
        expect_refusal(line, "name a file such as")
    run("plot 3x3 --format tikz -o a.txt")


def test_the_help_of_worksheet_has_nothing_on_tables_and_estimates():
    assert not {"--table", "--parts", "--dry-run"} & set(run("worksheet --help").stdout.split())
