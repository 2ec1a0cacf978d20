"""The computer players of Mus. docs/mus-bots.md describes each level."""
