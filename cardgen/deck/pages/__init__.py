"""The pages of PDFs, and pictures of sheets, as lists of finished cards."""
