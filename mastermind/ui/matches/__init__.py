"""Matches on the board: solo games, duels, the Assistant, puzzles and the lesson."""
