"""What a move is, which are on offer, and where each is carried out."""
