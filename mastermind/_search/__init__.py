"""The compiled engine's parts, a file per idea. `mastermind._core` is their only user."""
