"""Mine the support history in data/logs/ for question-answer pairs, and derive phrasings and drafts from them."""
