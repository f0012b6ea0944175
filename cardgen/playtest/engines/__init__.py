"""The engines that a deck may name with `engine:`. Each module or package here offers one subclass of Engine."""
