from cltc.analysis.diagnosis.disagreement import Disagreement
from cltc.render import terminal


def test_cells_stay_as_written_and_wide_characters_take_two_columns():
    found = [
        Disagreement(0, "犯罪", "007", "1e5", []),
        Disagreement(1, "a\x1b[0m\nb", "x", "y", []),
    ]
    lines = terminal.disagreements(found, "co", "freq").text.splitlines()
    assert lines[2:] == ["  1         犯罪     007  1e5", "  2         a [0m b  x    y"]
