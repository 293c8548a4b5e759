"""What the dojo, the lessons and the trials share."""
