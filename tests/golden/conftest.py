collect_ignore_glob = ["scripts-*/*.script"]  # test_scripts.py runs them, and expects their warning
