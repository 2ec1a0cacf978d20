"""The computer players of Escoba. docs/escoba-bots.md describes each level."""
