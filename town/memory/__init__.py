"""The memory stream, its index and the embedder."""
