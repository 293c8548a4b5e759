"""What the dojo and the lessons share."""
