"""The checks that a template and its Faces get unasked, and who is at fault for what they find."""
