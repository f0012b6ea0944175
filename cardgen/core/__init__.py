"""What every stage needs: problems, units, colours, geometry, outlines and the Face."""
