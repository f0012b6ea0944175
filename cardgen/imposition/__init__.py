"""Sizes and paper to slots on pages: pure geometry, no drawing."""
