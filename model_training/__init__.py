"""Scripts and data that produce the weights shipped in the `jawab` package. See README.md."""
