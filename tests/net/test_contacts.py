from dataclasses import replace

import pytest

from game.net.contacts import MOST_CANDIDATES, Candidate, Contact

NAME = "0f1e2d3c-4b5a-4978-8796-a5b4c3d2e1f0.local"
FINGERPRINT = bytes(range(200, 232))


def description(*candidates):
    lines = [
        "v=0",
        f"a=fingerprint:sha-256 {FINGERPRINT.hex(':').upper()}",
        "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
        *(f"a=candidate:{candidate}" for candidate in candidates),
        "a=ice-pwd:0123456789abcdef0123456789abcdef",
        "a=ice-ufrag:a+/Z",
    ]
    return "\r\n".join(lines) + "\r\n"


CONTACT = Contact.from_description(
    description(
        f"1 1 udp 2113937151 {NAME} 40000 typ host generation 0 network-cost 999",
        f"2 1 tcp 1518280447 {NAME} 9 typ host tcptype active",
        "3 1 UDP 1686052863 203.0.113.7 40001 typ srflx raddr 0.0.0.0 rport 0",
        "4 1 UDP 1686052862 203.0.113.7 40001 typ srflx raddr 0.0.0.0 rport 0",
        "5 1 udp 33562367 2001:db8::7 40002 typ relay raddr :: rport 0",
        "6 1 udp 2113937151 printer.example 40003 typ host",
    )
)


def test_each_usable_address_is_kept_once():
    assert (
        Contact(
            "a+/Z",
            "0123456789abcdef0123456789abcdef",
            FINGERPRINT,
            (
                Candidate("host", NAME, 40000),
                Candidate("srflx", "203.0.113.7", 40001),
                Candidate("relay", "2001:db8::7", 40002),
            ),
        )
        == CONTACT
    )
    assert CONTACT.is_public
    assert not replace(CONTACT, candidates=CONTACT.candidates[:1]).is_public


def test_a_contact_survives_packing_and_describing():
    assert Contact.unpack(CONTACT.pack()) == CONTACT
    lines = "".join(f"a=candidate:1 {line}\r\n" for line in CONTACT.candidate_lines())
    assert Contact.from_description(CONTACT.description(offer=True) + lines) == CONTACT


def test_the_inviter_takes_the_active_part():
    assert "a=setup:active\r\n" in CONTACT.description(offer=True)
    assert "a=setup:passive\r\n" in CONTACT.description(offer=False)


def test_many_local_networks_do_not_crowd_out_the_public_address():
    hosts = [f"{n} 1 udp 9 192.0.2.{n} 40000 typ host" for n in range(20)]
    contact = Contact.from_description(description(*hosts, "x 1 udp 1 203.0.113.7 1 typ srflx"))
    assert len(contact.candidates) == MOST_CANDIDATES
    assert contact.is_public


@pytest.mark.parametrize(
    ("packed", "cause"),
    [
        (replace(CONTACT, username="abcd\r\na=x").pack(), "username"),
        (replace(CONTACT, candidates=CONTACT.candidates * 3).pack(), "too many"),
        (CONTACT.pack()[:-1], "too short"),
        (CONTACT.pack() + b"\x70", "unknown kind"),
        (b"", "too short"),
    ],
)
def test_a_bad_contact_is_refused(packed, cause):
    with pytest.raises(ValueError, match=cause):
        Contact.unpack(packed)


@pytest.mark.parametrize(
    ("kind", "address", "near"),
    [
        ("host", "192.168.1.7", True),
        ("host", "100.64.0.7", True),
        ("host", "fd00::7", True),
        ("host", "01234567-89ab-cdef-0123-456789abcdef.local", True),
        ("host", "131.111.9.7", True),  # a campus gives its devices public addresses
        ("host", "2a00:1:2:3::7", True),
        ("host", "131.112.9.7", False),
        ("host", "::ffff:131.112.9.7", False),
        ("host", "2a00:1:2:4::7", False),
        ("srflx", "131.111.9.7", False),
        ("relay", "192.168.1.7", False),
    ],
)
def test_an_address_beyond_the_network_is_not_near_whatever_it_claims(kind, address, near):
    def contact(*candidates):
        return Contact("user", "password", bytes(32), candidates)

    mine = contact(Candidate("host", "131.111.8.1", 9), Candidate("host", "2a00:1:2:3::1", 9))
    assert bool(contact(Candidate(kind, address, 9)).near(mine).candidates) == near
