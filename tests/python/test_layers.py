import runpy
from pathlib import Path

import pytest
from program import ROOT

faults = runpy.run_path(ROOT / "scripts" / "check_layers.py")["faults"]


@pytest.mark.parametrize(
    ("source", "included", "is_allowed"),
    [
        ("src/store/table/a.cpp", "engines/board/line/b.hpp", True),
        ("src/engines/board/line/a.cpp", "engines/bits/b.hpp", True),
        ("src/read/a.cpp", "planner/b.hpp", False),
        ("src/engines/board/line/a.cpp", "engines/board/block/b.hpp", False),
        ("src/engines/reference/a.cpp", "rules/b.hpp", False),
        ("src/planner/a.cpp", "store/table/b.hpp", False),
        ("src/commands/a.cpp", "cli/b.hpp", False),
        ("app/cli/a.cpp", "engines/board/block/b.hpp", False),
        ("include/chomp/a.hpp", "rules/b.hpp", False),
    ],
)
def test_the_check_of_layers_sees_an_include_that_goes_the_wrong_way(source, included, is_allowed):
    Path(source).parent.mkdir(parents=True)
    Path(source).write_text(f'#include "{included}"\n')
    assert (faults(Path.cwd()) == []) == is_allowed
