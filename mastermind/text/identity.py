"""What a Linux desktop knows the game by: its window's class, and the name of its menu entry."""

APP_ID = "games.mastermind_oracle.Mastermind"
