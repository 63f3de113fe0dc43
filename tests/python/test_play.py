import json
import re
from pathlib import Path

import pexpect
import plain
import pytest
from program import CHOMP, ROOT, run


def terminal(*arguments):
    return pexpect.spawn(CHOMP, ["play", *arguments], encoding="utf-8", timeout=30)


def status_of(game):
    game.expect(pexpect.EOF)
    game.close()
    return game.exitstatus


def play_best(game, cells, cell_of_text, text_of_cell):
    """Plays perfectly to the end. Returns the number of moves, and the last words."""
    count = 0
    while (event := game.expect(["Your move: ", r"computer (?:bites|names) (\S+)\.", "You win!", "computer wins"])) < 2:
        move = plain.best_bite(cells) if event == 0 else cell_of_text(game.match[1])
        assert move in plain.bites(cells)
        if event == 0:
            game.sendline(text_of_cell(move))
        cells = plain.bitten(cells, move)
        count += 1
    assert len(cells) == 1
    return count, game.after


@pytest.mark.parametrize("sides", [(4, 7), (5, 6), (2, 3, 3)])
@pytest.mark.parametrize(("first", "ending"), [("you", "You win!"), ("computer", "computer wins")])
def test_the_perfect_computer_hurries_and_stalls(sides, first, ending):
    game = terminal("x".join(map(str, sides)), "--first", first, "--seed", "3")
    cells = plain.box_cells(*sides)
    played = play_best(game, cells, lambda text: tuple(map(int, re.findall(r"\d+", text))), str)
    assert played == (plain.game_length(cells), ending)
    assert status_of(game) == 0


def test_a_whole_game_of_divisors():
    cells = plain.box_cells(4, 3, 2)
    divisor = {cell: str(2 ** (cell[0] - 1) * 3 ** (cell[1] - 1) * 5 ** (cell[2] - 1)) for cell in cells}
    cell = {text: cell for cell, text in divisor.items()}
    assert play_best(terminal("--divisors", "360"), cells, cell.get, divisor.get) == (
        plain.game_length(cells),
        "You win!",
    )


def test_a_line_can_be_edited_and_recalled():
    game = pexpect.spawn(CHOMP, ["play", "3x5", "--two-players"], encoding="utf-8", timeout=30, env={"TERM": "xterm"})
    left, up = "\x1b[D", "\x1b[A"
    for keys, shown in [(f"5{left}3 ", "3 # # # #\r"), (f"{up}\x7f4", "3 # # #\r"), (up, "not in 5,5,3")]:
        game.expect("Player .: ")
        game.sendline(keys)
        game.expect_exact(shown)
    game.expect("Player .: ")
    game.waitnoecho()
    game.sendintr()
    game.expect(pexpect.EOF)
    assert game.getecho()
    game.close()
    assert game.exitstatus == 130


def test_bad_input_is_explained_and_asked_again():
    game = terminal("3x5", "--two-players")
    for typed, cause in [
        ("9 9", "not in 3x5"),
        ("A1", "the poison"),
        ("3", "not a bite"),
        ("hnit", "no command"),
        ("undo", "no move of yours"),
        ("level strong", "not playing"),
        ("load nowhere.json", "cannot read"),
        ("save", "name a file"),
        ("save no/folder.json", "cannot write"),
    ]:
        game.expect("Player 1: ")
        game.sendline(typed)
        game.expect("Sorry: .*" + cause)
    game.sendline("D3")
    game.expect("Player 2: ")
    game.sendeof()
    game.expect("unfinished")
    assert status_of(game) == 0


def test_ctrl_c_ends_the_game():
    game = terminal()
    game.expect("Your move: ")
    game.sendintr()
    assert status_of(game) == 130


def test_advice_and_undo():
    text = run("play 3x5", "hint\nexplain\n(2,2)\nundo\nsave game.json\nvalues\n").stdout
    assert f"Hint: (3,4) wins in {plain.length([5, 5, 5])}." in text
    assert "Bite (3,4): that leaves" in text
    assert "win in 11    (3,4)" in text
    assert json.loads(Path("game.json").read_text())["moves"] == []
    assert "Bite (2,2,2)" in run("play 2x2x2", "explain\n").stdout
    assert "Hint: (3,2) wins" in run("play 3x5 --zero-based --column-first", "hint\n").stdout


def test_two_players_alternate():
    assert run("play 2x2 --two-players", "2,2\n1,2\n2,1\n").stdout.endswith("Player 1 wins!\n")
    assert run("play 2x2 --two-players", "1,2\n2,1\n").stdout.endswith("Player 2 wins!\n")


def test_a_careless_computer_errs_and_a_seed_repeats_it():
    games = [run(f"play 4x7 --level careless --first computer --seed {seed}").stdout for seed in (1, 2, 3, 4, 1)]
    assert games[0] == games[-1]
    assert len(set(games)) > 2


@pytest.mark.parametrize(
    ("name", "left"),
    [("game-1.json", "   2 # # #\n   3 # # #\n"), ("divisor-game-1.json", " 2 3 4 5 6 10 12 15 20 30\n")],
)
def test_games_of_version_1_open_whole(name, left):
    saved = ROOT / "tests" / "data" / name
    assert left in run(f"play --load {saved}", "save again.json\n").stdout
    assert json.loads(Path("again.json").read_text()) == json.loads(saved.read_text())


def test_files_that_are_no_saved_games_are_refused_and_kept():
    good = json.loads((ROOT / "tests" / "data" / "game-1.json").read_text())
    for change, cause in [
        ({"version": 2}, "version '2'"),
        ({"moves": [[3, 4], [3, 4]]}, "not in 5,5,3"),
        ({"moves": 3}, "no list"),
        ({"opponent": "genius"}, "genius"),
        ({"start": None}, "no 'start'"),
    ]:
        Path("bad.json").write_text(json.dumps(good | change))
        assert cause in run("play --load bad.json", status=2).stderr
    Path("notes.txt").write_text("mine")
    assert "no saved game" in run("play", "save notes.txt\n").stdout
    assert Path("notes.txt").read_text() == "mine"


def test_saving_over_another_game_asks_first():
    def moves():
        return json.loads(Path("game.json").read_text())["moves"]

    assert "Replace" not in run("play 3x5 --two-players", "save game.json\n3,5\nsave game.json\n").stdout
    assert "Replace" not in run("play --load game.json", "3,4\nsave game.json\n").stdout
    for start, answer in [("3x5", "no\n"), ("3x5", "\n"), ("4x7", ""), ("4x7", "quit\nsave game.json\nyes\n")]:
        said = run(f"play {start} --two-players", "3,5\nsave game.json\n" + answer).stdout
        assert "game.json holds another game. Replace it?" in said
        assert "Nothing is saved." in said
        assert moves() == [[3, 5], [3, 4]]
    run("play 4x7 --two-players", "2,2\nsave game.json\nyes\n")
    assert moves() == [[2, 2]]


def test_on_a_board_too_large_to_solve_the_computer_keeps_a_win_that_it_finds():
    # The person takes one cell off the end of the first row, for as long as that is legal.
    bites = "".join(f"1,{column}\n" for column in range(40, 1, -1)) + "".join(f"{row},1\n" for row in range(27, 1, -1))
    text = run("play 27x40 --first computer", bites).stdout
    assert "The computer bites (2,3)." in text  # tests/questions/bite_search_test.cpp has the source.
    assert "has found no win" not in text
    assert text.endswith("The computer wins.\n")
    assert "Hint: (2,3) wins in" in run("play 27x40", "hint\n").stdout


def test_the_computer_says_when_it_guesses():
    text = run("play 31x57 --first computer --time-limit 0.2").stdout
    assert "too large to solve" in text
    assert "has found no win, and has to guess.\nThe computer bites" in text


def test_what_cannot_be_played_is_refused_at_once():
    result = run("play 9x9x9", status=3)
    assert "cannot solve" in result.stderr
    assert result.stdout == ""
    assert "10,000" in run("play 200x200 --two-players", status=3).stderr
    assert "finite" in run("play 2xw", status=2).stderr
    assert "Your move" in run("play 30x31 --level careless").stdout
