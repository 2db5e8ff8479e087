"""Sizes past which work is refused before its memory is spent. docs/hosting.md lists them."""

UPLOAD_BYTES = 1_000 * 2**20
UNPACKED_BYTES = 2_000 * 2**20
TEXT_BYTES = 500 * 2**20  # Of one file that is decoded whole.
WORD_LIST_BYTES = 100 * 2**20  # Of a dictionary in plain text. Ding has 25 MB.
ROWS = 2_000_000
CELLS = 20_000_000
# ENAMDICT has 740,000 entries. EDICT's fullest word has under 100 translations.
DICTIONARY_ENTRIES = 2_000_000
DICTIONARY_TRANSLATIONS = 5_000_000
WORD_TRANSLATIONS = 2_000
DOCUMENT_CHARACTERS = 2_000_000
# Beyond either, a report has only the list, and no glossed documents.
REPORT_DOCUMENTS = 5_000
REPORT_WORDS = 1_000_000
# Words times their translations, in one batch of documents. The longest real document has half.
WEIGHED_TRANSLATIONS = 8_000_000
CLASSES = 200
TOPICS = 500
CONCURRENT_RUNS = 2  # Of training, and as many again of evaluation.
# A whole class may press Train at once, so runs past the limit wait, up to this many.
WAITING_RUNS = 40
# A class of thirty with a model each, and the models offered to all. Others are read again.
MODELS_IN_MEMORY = 40
# One visitor's quota: uploads in memory, and models on disk.
VISITOR_UPLOAD_BYTES = 1_000 * 2**20
VISITOR_MODELS = 100
VISITOR_MODEL_BYTES = 2_000 * 2**20
