"""The Content-Security-Policy of every page."""

# The sandbox for one's own code inherits this policy, and any page can swap to a program. So it
# allows what static/js/features/code/python/sandbox.js needs: its script, blobs and WebAssembly.
_SANDBOX = "'sha256-/t6Qj+jMZr/5PcSq6yI2hxn41jnoTt9RfpFC9oWxIQ8=' blob: 'wasm-unsafe-eval'"

POLICY = (
    f"default-src 'self'; script-src 'self' {_SANDBOX}; worker-src 'self' blob:; "
    "img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'"
)
