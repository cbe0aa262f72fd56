"""The mechanisms that every feature uses: a change, the outbox and timers. They hold no policy."""
