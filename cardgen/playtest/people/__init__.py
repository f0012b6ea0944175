"""Games that people played: the file that holds their results, its report, and a sheet to fill in."""
