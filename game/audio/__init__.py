"""The mixer, the cue catalogue, and placing a sound in space."""
