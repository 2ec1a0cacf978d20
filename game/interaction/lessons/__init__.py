"""The parts of a lesson, and the referee that makes a match follow one."""
