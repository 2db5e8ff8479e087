"""Sizes past which work is refused before its memory is spent. docs/hosting.md lists them."""

UPLOAD_BYTES = 1_000 * 2**20
UNPACKED_BYTES = 2_000 * 2**20
DOCUMENT_CHARACTERS = 2_000_000
CLASSES = 200
TOPICS = 500
CONCURRENT_RUNS = 2
