"""The page for one's own code. The code runs in the browser, never here."""

from flask import Blueprint

blueprint = Blueprint("own_code", __name__)
