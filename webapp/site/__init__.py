"""The product as static files: answers made ahead, and this same app in a worker for the rest."""
