"""These parts lie on the cloth: hands, chips, seats and the chart."""
