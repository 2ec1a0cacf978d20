"""The Mus expert. docs/mus-bots.md says how its parts fit together."""
