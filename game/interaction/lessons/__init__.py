"""What lessons are made of, and the referee that keeps a match to one."""
