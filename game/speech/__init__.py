"""One way to speak, with screen readers, the system's voice and a built-in one behind it."""
