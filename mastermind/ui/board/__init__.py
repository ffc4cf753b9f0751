"""The board screen: its state and moves, and a view for each of its areas."""
