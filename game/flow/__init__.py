"""Everything between the devices and the fight. Start at `app`, and at `input` for the controls."""
