"""In these panels a counter chooses a count, bets and index plays."""
