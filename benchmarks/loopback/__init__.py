"""The real bot as a process, against a stand-in for Discord on this machine's loopback."""
