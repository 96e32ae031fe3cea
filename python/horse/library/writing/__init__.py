"""Writing tours: the formats, and files that are never left half written."""
