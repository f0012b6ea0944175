"""What the Print dialog needs beside its actions: its form, what it remembers, and its downloads."""
