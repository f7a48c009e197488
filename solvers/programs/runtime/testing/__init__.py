"""A project's doctests, unittest and pytest tests, all run by pytest itself."""
