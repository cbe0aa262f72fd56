"""What a click or typed text means. No Discord."""
