"""The settings of a site that names no server, so that no test can reach a public one."""

NO_SERVERS = {"PYRAMIDION_STUN": "", "PYRAMIDION_TURN": "", "PYRAMIDION_RELAYS": ""}
