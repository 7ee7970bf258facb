"""One link for everyone: devices make their first links through Nostr relays."""
