"""Plays sound: the mixer, the cue files, and the placing of a sound in space."""
