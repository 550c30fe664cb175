from longtable.kit import files_in


def test_stray_files_in_a_content_folder_are_passed_over(tmp_path, monkeypatch):
    (kings := tmp_path / "strays" / "content" / "kings").mkdir(parents=True)
    (tmp_path / "strays" / "__init__.py").touch()
    for name in "red.toml", "black.toml", ".DS_Store", "._red.toml", "red.toml~":
        (kings / name).touch()
    monkeypatch.syspath_prepend(tmp_path)
    assert files_in("strays", "kings") == ["kings/black", "kings/red"]
