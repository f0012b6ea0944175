"""Changing one value of a designer's file, and no other byte."""
