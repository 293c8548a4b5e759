from game.storage.assets import assets_dir, load_stage, stage_names


def test_every_stage_file_is_offered_with_the_courtyard_first():
    files = (assets_dir() / "stages").glob("*.toml")
    assert sorted(stage_names()) == sorted(path.stem for path in files)
    assert stage_names()[0] == load_stage().name == "courtyard"


def test_each_stage_has_its_own_title_and_props():
    stages = [load_stage(name) for name in stage_names()]
    assert len({stage.title for stage in stages}) == len({stage.props for stage in stages}) == 3
