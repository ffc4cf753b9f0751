"""The rules of the arcade runs, Climb and Rush, and their stored forms."""
