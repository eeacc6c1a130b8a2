import pytest

from fangcun.fate.odds import TABLES, sample


def test_odds_lists_every_table_with_its_chances_and_the_draws_of_that_seed(fangcun):
    tables = fangcun("odds", "--json", "--sample", 300, "--seed", 7).json["tables"]
    assert tables.keys() == TABLES.keys()
    for name, rows in tables.items():
        assert all(row.keys() == {"id", "p", "drawn"} for row in rows)
        assert sum(row["p"] for row in rows) == pytest.approx(1)
        drawn = [row["drawn"] for row in rows]
        assert sum(drawn) == 300
        assert drawn == [row.drawn for row in sample(TABLES[name], 300, 7)]
        assert drawn != [row.drawn for row in sample(TABLES[name], 300, 8)]
