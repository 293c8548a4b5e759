import graphlib

import grimp
import pytest


@pytest.mark.parametrize("package", ["input_core", "game"])
def test_imports_run_one_way_even_those_for_types(package):
    graph = grimp.build_graph(package, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) > 50  # or a CycleError
