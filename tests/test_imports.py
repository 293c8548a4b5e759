import graphlib

import pytest


@pytest.mark.only_on("linux", reason="Wine cannot load grimp, and imports are the same everywhere")
@pytest.mark.parametrize("package", ["input_core", "game"])
def test_imports_run_one_way_even_those_for_types(package):
    import grimp

    graph = grimp.build_graph(package, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) > 50  # or a CycleError
