from pathlib import Path

SHEETS = sorted((Path(__file__).parents[2] / "static" / "css").rglob("*.css"))


def test_safari_gets_its_own_name_for_user_select():
    counts = {
        sheet.name: (text.count(" user-select:"), text.count("-webkit-user-select:"))
        for sheet in SHEETS
        if "user-select" in (text := sheet.read_text(encoding="utf-8"))
    }
    assert counts
    assert [name for name, (plain, prefixed) in counts.items() if plain != prefixed] == []
