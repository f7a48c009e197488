"""Makes a run's windows, keeps them, and sends them to the page."""
