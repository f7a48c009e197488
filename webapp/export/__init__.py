"""A run as one HTML file that plays from disk."""
