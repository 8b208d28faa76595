"""What players have, and how it changes hands by consent (A-10 to A-18, A-41, A-42)."""
