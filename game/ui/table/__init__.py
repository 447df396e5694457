"""What lies on the cloth: hands, chips, the puzzle's row and the chart."""
