"""The conversion to Simplified Chinese."""

import pytest

from fangcun.text.catalog import catalog
from fangcun.text.translator import PLACEHOLDER
from generators.simplified import Converter, table
from tasklib.process import TaskError


@pytest.mark.parametrize(
    ("traditional", "simplified"),
    [
        ("乾坤袋裡的乾柴", "乾坤袋里的干柴"),
        ("看著著名的物件", "看着著名的物件"),
        ("開啟資料夾中的設定", "开启文件夹中的设置"),
        ("「{name}」獲得 {count:level|levels}", "“{name}”获得 {count:level|levels}"),
    ],
)
def test_text_reads_as_the_mainland_writes_it(traditional, simplified):
    assert Converter().convert(traditional) == simplified


def test_tables_and_spreadsheets_are_converted_at_any_depth(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "halls.toml").write_text('[[hall]]\nid = "field"\nnames = [{ zh = "靈田" }]\n', "utf-8")
    (tmp_path / "deep" / "cards.csv").write_bytes('\ufeff長劍,"戰鬥,\n勝利",3\r\n'.encode())
    assert table(tmp_path) == {"靈田": "灵田", "長劍": "长剑", "戰鬥,\n勝利": "战斗,\n胜利"}


def test_a_broken_content_file_is_named(tmp_path):
    (tmp_path / "halls.toml").write_text("name = ", "utf-8")
    with pytest.raises(TaskError, match=r"halls\.toml"):
        table(tmp_path)


def test_the_built_catalog_is_converted_and_keeps_every_placeholder():
    converter, simplified = Converter(), catalog("zh-Hans")
    assert simplified["game.title"] == "方寸仙门"
    for key, text in catalog("zh-Hant").items():
        assert simplified[key] == converter.convert(text), key
        assert PLACEHOLDER.findall(simplified[key]) == PLACEHOLDER.findall(text), key
