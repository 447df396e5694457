"""The coach works out what each move is worth. It uses the rules, and they never use it."""
