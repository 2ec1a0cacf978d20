"""The pages of a table across computers. They are imported only when one is asked for."""
