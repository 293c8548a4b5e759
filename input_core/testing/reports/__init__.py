"""What the plugin's options report: input that no test reached, and failures that can be seen."""
