"""The page flow that every document of several pages is set with."""
