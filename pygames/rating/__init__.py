"""Glicko-2 ratings of the person at this device."""
